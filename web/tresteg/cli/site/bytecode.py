"""The two archives of precompiled Python: the runtime's library, and the game."""

import json
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from tresteg.cli.site import NODE_MODULES, WEB, Files, tools
from tresteg.cli.site.folder import write_file

HERE = Path(__file__).parent


def runtime_library() -> bytes:
    """The cut standard library, with Pyodide's and PyScript's own packages."""
    script = (NODE_MODULES / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    modules = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    sources = {f"pyscript/{name}": text.encode() for name, text in modules.items()}
    sources["sitecustomize.py"] = (HERE / "sitecustomize.py").read_bytes()
    return _precompile("runtime", sources)


def game(library: bytes) -> bytes:
    """Our package, and whatever it imports that `library` lacks."""
    return _precompile("game", game_sources(), library)


def game_sources() -> Files:
    """Our package without the command line, and the one other package that it needs."""
    sources = {"qrcodegen.py": qrcodegen_source()}
    for path in (WEB / "tresteg").rglob("*"):
        parts = path.relative_to(WEB).parts
        hidden = any(part == "__pycache__" or part.startswith(".") for part in parts)
        if path.is_file() and parts[1] != "cli" and not hidden:
            sources["/".join(parts)] = path.read_bytes()
    return sources


def qrcodegen_source() -> bytes:
    return Path(str(distribution("qrcodegen").locate_file("qrcodegen.py"))).read_bytes()


def _precompile(function: str, sources: Files, library: bytes = b"") -> bytes:
    def make() -> bytes:
        with tempfile.TemporaryDirectory() as job:
            for name, content in sources.items():
                write_file(Path(job, "source", name), content)
            arguments = [str(HERE / "precompile.mjs"), str(NODE_MODULES), job, function]
            if library:
                write_file(Path(job, "library.zip"), library)
            tools.run("node", *arguments)
            return Path(job, "out.zip").read_bytes()

    inputs = [library, *(path.read_bytes() for path in sorted(HERE.glob("precompile.*")))]
    inputs += [name.encode() + content for name, content in sorted(sources.items())]
    return tools.cached(f"{function}.zip", inputs, make)
