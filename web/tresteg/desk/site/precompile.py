"""Runs inside Pyodide at build time: compiles /job/source and what it imports into /job/out.zip.

The runtime's library is cut to what Pyodide and PyScript can reach, and so stays the same when
the game changes. Any further library module that the game imports travels with the game.
"""

import ast
import importlib.util
import marshal
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

JOB = Path("/job")

# Imported by C or JavaScript, or by a computed name, where reading the source cannot see it.
UNSEEN = ["_pyodide", "pyodide", "encodings", "_sysconfigdata__emscripten_wasm32-emscripten"]
UNSEEN += ["_strptime", "copyreg", "pkgutil", "traceback"]
CODECS = {"__init__", "aliases", "ascii", "cp437", "cp1252", "latin_1", "unicode_escape"}
CODECS |= {"utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"}

# Large, and reached only from corners of the library: self-tests, debuggers, processes, networks.
UNUSED = {"_pydatetime", "_pydecimal", "_pyrepl", "argparse", "compression", "ctypes", "doctest"}
UNUSED |= {"email", "http", "multiprocessing", "pdb", "pydoc", "tarfile", "unittest", "xml"}
UNUSED |= {"bz2", "lzma", "rlcompleter", "ssl", "statistics", "tracemalloc"}
UNUSED_PARTS = ["/__main__.py", "futures/process.py", "importlib/metadata/", "pyodide/console.py"]
UNUSED_PARTS += ["urllib/request.py", "urllib/robotparser.py", "asyncio/tools.py"]
UNUSED_PARTS += ["logging/config.py", "logging/handlers.py", "asyncio/windows_"]


def top_level(path: str) -> str:
    return PurePath(path).parts[0].partition(".")[0]


def imports(node: ast.AST) -> Iterator[str]:
    """The top-level names imported anywhere below a node."""
    if isinstance(node, ast.Import):
        yield from (alias.name.partition(".")[0] for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module.partition(".")[0]
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from imports(child)


def library_imports(source: bytes) -> Iterator[str]:
    """What a library module imports, less the unused modules that it can do without."""
    for statement in ast.parse(source).body:
        certain = isinstance(statement, ast.Import | ast.ImportFrom)
        yield from (name for name in imports(statement) if certain or name not in UNUSED)


def is_wanted(path: str) -> bool:
    if path.startswith("encodings/"):
        return PurePath(path).stem in CODECS
    return path.endswith(".py") and not any(part in path for part in UNUSED_PARTS)


def library_closure(names: Iterable[str], already: set[str]) -> dict[str, bytes]:
    """The sources of these modules and all they import. A package is taken as a whole."""
    library = zipfile.ZipFile("/pyodide/python_stdlib.zip")
    paths: dict[str, list[str]] = {}
    for path in filter(is_wanted, library.namelist()):
        paths.setdefault(top_level(path), []).append(path)
    sources: dict[str, bytes] = {}
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) not in already:
            for path in paths.pop(name, []):
                sources[path] = library.read(path)
                waiting += library_imports(sources[path])
    return sources


def bytecode(path: str, source: bytes) -> bytes:
    # Docstrings and asserts go from the library, but Pyodide reads its own docstrings.
    optimize = 0 if top_level(path) in ("tresteg", "_pyodide") else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def pack(extra: Iterable[str], already: set[str]) -> None:
    folder = JOB / "source"
    files = {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
    names = list(extra)
    for path, source in sorted(files.items()):
        if path.endswith(".py"):
            names += imports(ast.parse(source, path))
    files |= library_closure(names, already)
    # Stored, as sitecustomize.py expects: the browser unpacks the whole archive faster.
    with zipfile.ZipFile(JOB / "out.zip", "w") as archive:
        for path, content in sorted(files.items()):
            if path.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(path + "c"), bytecode(path, content))
            else:
                archive.writestr(zipfile.ZipInfo(path), content)


def runtime() -> None:
    pack(UNSEEN, already=set())


def game() -> None:
    pack([], already=set(map(top_level, zipfile.ZipFile(JOB / "library.zip").namelist())))
