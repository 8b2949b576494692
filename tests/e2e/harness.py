"""A built site, a server and a browser, for tests and for plain scripts."""

import contextlib
import fcntl
import os
import shutil
import threading
from functools import partial
from pathlib import Path

from tresteg.desk.serve import Handler, Server
from tresteg.desk.site import NODE_MODULES, release, tools

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
CONTEXT_OPTIONS = {
    "viewport": {"width": 1366, "height": 657},
    "locale": "sv-SE",
    "service_workers": "block",
}


def build_site():
    """Bring web/ up to date and return its path. Parallel callers take turns."""
    with tools.LOCK.open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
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


def launch_browser(playwright, args=()):
    path = find_chromium(playwright)
    if path is None:
        raise RuntimeError("No Chromium was found: run ./dev test, or name one in $CHROMIUM")
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", *args])


def wait_until_ready(page):
    page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
