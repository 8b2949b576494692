"""What the loader hands to PyScript and the page, each under the name that they ask for."""

import base64
import json
import re
from pathlib import Path

from tresteg.art.faces import BORROWED
from tresteg.art.heads import HEADS
from tresteg.art.venues import SCENERY
from tresteg.cli.site import NODE_MODULES, WEB, Files, bytecode, licences


def collect() -> Files:
    library = bytecode.runtime_library()
    return {
        **_pyodide(),
        "pyodide/python_stdlib.zip": library,
        **_pyscript(),
        **_scanner(),
        "pyscript.toml": (WEB / "pyscript.toml").read_bytes(),
        "tresteg.zip": bytecode.game(library),
        "style.css": (_font_faces() + _inline_imports(WEB / "style.css")).encode(),
        "faces.svg": faces().encode(),
        "licences.html": licences.page().encode(),
    }


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _pyodide() -> Files:
    names = ["pyodide/pyodide.asm.wasm", "pyodide/pyodide.asm.mjs", "pyodide/pyodide.mjs"]
    files = {name: (NODE_MODULES / name).read_bytes() for name in names}
    lock = "pyodide/pyodide-lock.json"
    info = json.loads((NODE_MODULES / lock).read_bytes())["info"]
    return files | {lock: json.dumps({"info": info, "packages": {}}).encode()}


def _pyscript() -> Files:
    """The entry, the core, and the two chunks that it loads even with every plugin off."""
    dist = NODE_MODULES / "@pyscript/core/dist"
    (core,) = dist.glob("core-*.js")
    lazy = re.findall(r'import\("\./((?:toml|error)-[\w-]+\.js)"\)', core.read_text("utf-8"))
    # A module in a blob cannot import by relative path, only by a name in the import map.
    relative = re.compile(rb'(from|import\()"\./')
    return {
        f"pyscript/{name}": relative.sub(rb'\1"pyscript/', (dist / name).read_bytes())
        for name in ["core.js", core.name, *lazy]
    }


def _scanner() -> Files:
    """The QR reader. It is in the offline copy, but is run only when the teacher scans."""
    sources = {name: (NODE_MODULES / name).read_bytes() for name in ("qr/decode.js", "qr/index.js")}
    return {
        name: source.replace(b"'./index.js'", b"'qr/index.js'") for name, source in sources.items()
    }


def faces() -> str:
    """The borrowed pictures that the game names, and our own heads, for its art to refer to."""
    icons = json.loads((NODE_MODULES / "@iconify-json/fluent-emoji-flat/icons.json").read_bytes())
    box = f"0 0 {icons['width']} {icons['height']}"
    symbols = "".join(
        f'<symbol id="fluent-{name}" viewBox="{box}">{icons["icons"][name]["body"]}</symbol>'
        for name in dict.fromkeys((*BORROWED, *SCENERY))
    )
    symbols += "".join(
        f'<symbol id="head-{animal}" viewBox="0 0 32 32">{head}</symbol>'
        for animal, head in HEADS.items()
    )
    return f'<svg class="symbols" aria-hidden="true">{symbols}</svg>'


def _font_faces() -> str:
    rules = []
    for weight in (400, 700):
        font = NODE_MODULES / f"@fontsource/andika/files/andika-latin-{weight}-normal.woff2"
        url = data_url("font/woff2", font.read_bytes())
        rules.append(
            f"@font-face {{ font-family: Andika; font-weight: {weight}; src: url({url}) }}\n"
        )
    return "".join(rules)


def _inline_imports(sheet: Path) -> str:
    return re.sub(
        r'^@import "(.+)";',
        lambda match: _inline_imports(sheet.parent / match[1]),
        sheet.read_text("utf-8"),
        flags=re.MULTILINE,
    )
