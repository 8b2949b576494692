"""A local web host that can be told to misbehave, and that counts what it sends."""

import contextlib
import gzip
import io
import mimetypes
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from tests.e2e import harness
from tresteg.cli.serve import Handler
from tresteg.cli.site import assets, release
from tresteg.cli.site.folder import write_site

FILTER_PAGE = b"<!doctype html><title>Blocked</title><p>Ask your administrator."
COME_BACK = 'document.dispatchEvent(new Event("visibilitychange"))'


@dataclass
class Host:
    root: Path
    url: str = ""
    headers: dict = field(default_factory=lambda: {"Cache-Control": "max-age=600"})
    # With this, every type but these three is sent as the one given.
    unknown_type: str | None = None
    compresses: bool = False
    redirects_index: bool = False
    down: bool = False
    # Files whose path holds this text are cut off, or replaced by a web filter's page.
    cuts: str | None = None
    filters: str | None = None
    # The path and size of each body sent.
    sent: list = field(default_factory=list)

    def publish(self, folder="", changes=None):
        """Put the site in a folder, with some assets replaced, and return its URL."""
        with harness.build_lock():
            files = release.current_files()
            if changes:
                files = {name: data for name, data in files.items() if "assets/" not in name}
                files |= release.generate(assets.collect() | changes)
        write_site(self.root / folder, files)
        return self.url + quote(folder, safe="/@")

    def media_type(self, file):
        if self.unknown_type and file.suffix not in (".html", ".css", ".js"):
            return self.unknown_type
        return mimetypes.guess_type(file)[0] or "application/octet-stream"


def handler_for(host):
    class HostHandler(Handler):
        def do_GET(self):
            path = unquote(urlsplit(self.path).path)
            file = host.root / (path + "index.html" if path.endswith("/") else path).lstrip("/")
            if host.down:
                self.close_connection = True
            elif host.redirects_index and path.endswith("/index.html"):
                self.answer(308, {"Location": "./"}, b"")
            elif host.filters and host.filters in path:
                self.answer(200, {"Content-Type": "text/html"}, FILTER_PAGE)
            elif not file.is_file():
                self.answer(404, {}, b"")
            else:
                headers, body = {"Content-Type": host.media_type(file)}, file.read_bytes()
                if host.compresses:
                    headers["Content-Encoding"], body = "gzip", gzip.compress(body, 1)
                host.sent.append((path, len(body)))
                self.answer(200, headers, body, cut=host.cuts and host.cuts in path)

        def answer(self, status, headers, body, cut=False):
            self.send_response(status)
            for name, value in (host.headers | headers | {"Content-Length": len(body)}).items():
                self.send_header(name, value)
            # Past our own server's headers.
            super(Handler, self).end_headers()
            self.wfile.write(body[: len(body) // 2] if cut else body)

    return HostHandler


@contextlib.contextmanager
def running_host(root):
    host = Host(root)
    with harness.serve(root, handler_for(host)) as host.url:
        yield host


def publish_with_python(host, code):
    """The site, with `code` run before the game's start."""
    url = host.publish()
    page = host.root / "index.html"
    start = "    from tresteg.shell.browser.start import start\n"
    page.write_text(page.read_text().replace(start, f"    exec({code!r}, {{}})\n{start}"))
    return url


def next_release():
    """Changed assets for `publish`: other Python, and a style that `is_next_release` sees."""
    with harness.build_lock():
        current = assets.collect()
    code = io.BytesIO(current["tresteg.zip"])
    with zipfile.ZipFile(code, "a") as archive:
        archive.writestr("tresteg/news.py", "")
    style = current["style.css"] + b"html { --release: next }"
    return {"tresteg.zip": code.getvalue(), "style.css": style}


def is_next_release(page):
    style = "getComputedStyle(document.documentElement).getPropertyValue('--release')"
    return page.evaluate(style) == "next"


def fetch_new_release(page):
    """Come back to the tab, which makes it look for a release, and wait until that has arrived."""
    page.evaluate(f"""() => new Promise((arrived) => {{
        addEventListener("tresteg:host", () => trestegHost.releaseWaiting && arrived());
        {COME_BACK};
    }})""")
