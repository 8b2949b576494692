"""Puts a release together: hashed assets, the loader, the service worker and the single file."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from tresteg.cli.site import WEB, Files, assets, catalogues, tools
from tresteg.cli.site.folder import read_site, write_site

# Where a wheel keeps the site that was built into it.
PACKAGED = Path(__file__).parent / "packaged"

# Served as they are in web/.
STATIC = ["manifest.json", "loader/loader.css", "loader/icon.svg", "loader/icon.png"]
LOADER = ["copy.js", "screen.js", "assets.js", "database.js", "early.js", "python.js"]
LOADER += ["host.js", "main.js"]
WORKER = ["copy.js", "worker.js"]
# Those that a browser insists on.
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
TYPES |= {".css": "text/css", ".html": "text/html"}


def current_folder() -> Path:
    """A folder that holds today's site: the wheel's own, or web/ brought up to date."""
    if PACKAGED.is_dir():
        return PACKAGED
    tools.install_packages()
    catalogues.compile_into_package()
    write_site(WEB, generate(assets.collect()))
    return WEB


def current_files() -> Files:
    folder = current_folder()
    static = {name: (folder / name).read_bytes() for name in [*STATIC, "index.html"]}
    files = read_site(folder) | static
    # The service worker last, since it is what makes browsers fetch the rest.
    return dict(sorted(files.items(), key=lambda item: item[0] == "sw.js"))


def generate(contents: Files) -> Files:
    """The generated files of a site that holds these assets."""
    packed: Files = {}
    entries = []
    for name, content in contents.items():
        url, data = _pack(name, content)
        packed[url] = data
        media_type = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        entries.append({"name": name, "type": media_type, "size": len(data), **_entry(url, data)})
    page = (WEB / "index.html").read_text("utf-8")
    for_loader = {"assets": entries, "words": catalogues.loader_words()}
    # By this, a page tells whether a worker holds the release that the page runs.
    identity = {"id": _digest(_script(LOADER, for_loader) + page.encode())}
    boot = _script(LOADER, for_loader | identity)

    shell = {name: (WEB / name).read_bytes() for name in STATIC} | {"boot.js": boot}
    shell_entries = [_entry(url, data) for url, data in shell.items()]
    worker = _script(WORKER, {"assets": entries, "shell": shell_entries, "page": page} | identity)
    single = _single_file(page, boot, packed)
    return packed | {"boot.js": boot, "tresteg.html": single, "sw.js": worker}


def _pack(name: str, content: bytes) -> tuple[str, bytes]:
    """Gzip it ourselves, for hosts that do not. Not as .gz, which some hosts would unpack."""
    import deflate  # Packs 4% tighter than zlib. A wheel's ready site needs no packing.

    base = PurePosixPath(name).name
    data = tools.cached(
        f"{base}.gzip", [content], lambda: bytes(deflate.gzip_compress(content, compresslevel=12))
    )
    return f"assets/{base.replace('.', '-')}-{hashlib.sha256(data).hexdigest()[:12]}.bin", data


def _entry(url: str, data: bytes) -> dict[str, str]:
    return {"url": url, "integrity": _digest(data)}


def _digest(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _script(names: list[str], release: Mapping[str, object]) -> bytes:
    sources = "\n".join((WEB / "loader" / name).read_text("utf-8") for name in names)
    header = '// Generated from web/loader/.\n"use strict";\n'
    return f"{header}{{\nconst RELEASE = {json.dumps(release)};\n\n{sources}}}\n".encode()


def _single_file(page: str, boot: bytes, packed: Files) -> bytes:
    """The same page, with everything that it would fetch inside it."""
    page = re.sub(r' *<link rel="(manifest|apple-touch-icon)".*\n', "", page)
    for name, media_type in [
        ("loader/loader.css", "text/css"),
        ("loader/icon.svg", "image/svg+xml"),
    ]:
        page = page.replace(name, assets.data_url(media_type, (WEB / name).read_bytes()))
    blocks = {url: base64.b64encode(data) for url, data in packed.items()}
    blocks["boot.js"] = boot.replace(b"</", rb"<\/")
    embedded = "".join(
        f'<script type="text/plain" id="{name}">{text.decode()}</script>\n'
        for name, text in blocks.items()
    )
    return page.replace("</main>\n", f"</main>\n{embedded}").encode()
