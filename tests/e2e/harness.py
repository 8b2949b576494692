"""A built site, a server and a browser, for tests and for plain scripts."""

import contextlib
import fcntl
import os
import shutil
import threading
from functools import partial
from pathlib import Path

from tresteg.cli.serve import Handler, Server
from tresteg.cli.site import NODE_MODULES, release, tools

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
# A name for this computer that is not localhost, so that plain http counts as insecure.
INSECURE_NAME = "school.test"
CHROMIUM_ARGS = ["--disable-quic", f"--host-resolver-rules=MAP {INSECURE_NAME} 127.0.0.1"]
# Chromium heeds only the last such list, so this one repeats Playwright's.
FEATURES_OFF = """
    AimEnabled AutoDeElevate AvoidCorsURLLoaderRestartOnRedirect
    AvoidUnnecessaryBeforeUnloadCheckSync BlockOriginHeaderModificationOnRedirect
    DestroyProfileOnBrowserClose DialMediaRouteProvider GlobalMediaControls HttpsUpgrades
    LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
    ThirdPartyStoragePartitioning Translate
"""
# Each new window would load these two pages for an address bar that it never shows.
FEATURES_OFF += "WebUIOmniboxPopup WebUIOmniboxAimPopup"
# A test's page is closed before optimising its WebAssembly has paid off.
QUICK_START = ["--js-flags=--liftoff-only", f"--disable-features={','.join(FEATURES_OFF.split())}"]
# Or where a key has scrolled to would depend on the machine's speed.
QUICK_START.append("--disable-smooth-scrolling")
CONTEXT_OPTIONS = {
    "viewport": {"width": 1366, "height": 657},
    "locale": "sv-SE",
    # Drawing every frame without a graphics card would double the time of the tests.
    "reduced_motion": "reduce",
    "service_workers": "block",
}
# Milliseconds. Only a test that fails waits this long, so it is set for a slow and busy machine.
PATIENCE = 60_000


@contextlib.contextmanager
def build_lock():
    """Makes parallel builders take turns."""
    with tools.LOCK.open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def build_site():
    """Bring web/ up to date and return its path."""
    with build_lock():
        return release.current_folder()


@contextlib.contextmanager
def serve(folder, handler=Handler):
    """Serve a folder on loopback, and yield its URL."""
    with Server(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def find_chromium(playwright):
    """The browser named by $CHROMIUM, one on the PATH, or Playwright's own; else None."""
    names = [os.environ.get("CHROMIUM", ""), *CHROMIUM_NAMES, playwright.chromium.executable_path]
    return next((Path(path) for path in map(shutil.which, names) if path), None)


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def launch_browser(playwright, *switches):
    """Not for measuring speed: `launch_profile` is."""
    return playwright.chromium.launch(**_launch_options(playwright, *QUICK_START, *switches))


def launch_profile(playwright, folder):
    """A context with its profile and caches on disk, as a pupil's browser has."""
    options = (
        _launch_options(playwright)
        | CONTEXT_OPTIONS
        | {"service_workers": "allow", "reduced_motion": "no-preference"}
    )
    return playwright.chromium.launch_persistent_context(folder, **options)


def _launch_options(playwright, *switches):
    path = find_chromium(playwright)
    if path is None:
        raise RuntimeError("No Chromium was found: run ./dev test, or name one in $CHROMIUM")
    return {"executable_path": path, "args": [*CHROMIUM_ARGS, *switches]}


def wait_until_ready(page):
    page.wait_for_selector("html[data-ready]", state="attached", timeout=2 * PATIENCE)


def wait_for_offline(page, state):
    """Wait until the first screen shows this state of the offline copy."""
    page.wait_for_selector(f"[data-offline={state}]", state="attached", timeout=2 * PATIENCE)
