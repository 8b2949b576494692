"""The page of third-party licences."""

import json
from collections.abc import Iterator
from html import escape

from tresteg.cli.site import NODE_MODULES, ROOT, WEB, bytecode, catalogues, tools

# In the lock file, but not in the site; Pyodide's notices are in web/licences/.
NOT_FROM_NPM = {"pyodide", "ws", "@types/emscripten", "@iconify/types"}


def page() -> str:
    titles = (words["licences"] for words in catalogues.loader_words().values())
    title = escape(" · ".join(titles))
    sections = "".join(
        f'<h2>{escape(name)}</h2><pre style="white-space: pre-wrap">{escape(text)}</pre>'
        for name, text in notices()
    )
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width"><title>{title}</title>'
        '<main style="max-width: 48em; margin: auto; font-family: sans-serif">'
        f"<h1>{title}</h1>{sections}</main></html>"
    )


def notices() -> Iterator[tuple[str, str]]:
    for path in sorted((WEB / "licences").glob("*.txt")):
        title, _, text = path.read_text("utf-8").partition("\n")
        yield title, text
    for folder, package in json.loads(tools.LOCK.read_bytes())["packages"].items():
        name = folder.rpartition(f"{NODE_MODULES.name}/")[2]
        if name and name not in NOT_FROM_NPM and not package.get("dev"):
            own = WEB / "licences" / "npm" / f"{name.replace('/', '+')}.txt"  # Some bring none.
            file = next((f for f in (ROOT / folder).iterdir() if f.stem.upper() == "LICENSE"), own)
            yield f"{name} {package['version']}", file.read_text("utf-8")
    header = bytecode.qrcodegen_source().decode().partition("\n\n")[0]
    yield "qrcodegen", "\n".join(line.removeprefix("#").strip() for line in header.splitlines())
