"""Runs inside Pyodide at build time: compiles /job/source and what it imports into /job/out.zip.

The runtime's library is cut to what Pyodide and PyScript import, and so stays the same when
the game changes. Any further library module that the game imports travels with the game.
"""

import ast
import importlib.util
import marshal
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

JOB = Path("/job")

# Imported by C or JavaScript, by a computed name or inside a function, and yet run.
UNSEEN = ["_pyodide._core_docs", "_pyodide._future_helper", "_pyodide._importhook", "_ast_unparse"]
UNSEEN += ["_pyodide.docs_argspec", "_pyodide.docstring", "_pyodide.jsbind", "pyodide.code"]
UNSEEN += ["pyodide._state", "pyodide.ffi", "pyodide.webloop", "_colorize", "copyreg", "traceback"]
UNSEEN += ["concurrent.futures", "heapq", "locale", "site", "warnings", "weakref", "zipimport"]
CODECS = ["ascii", "cp437", "latin_1", "unicode_escape", "utf_8", "utf_8_sig"]
CODECS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]
UNSEEN += [f"encodings.{name}" for name in CODECS]
# Imported only on another system, in a self-test, for types, or where a module in C is missing.
UNUSED = {"_py_abc", "_pydatetime", "_threading_local", "argparse", "asyncio.windows_events"}
UNUSED |= {"doctest", "getopt", "ntpath", "ssl", "unittest", "pyodide._package_loader"}


def module_of(path: str) -> str:
    return ".".join(PurePath(path).with_suffix("").parts).removesuffix(".__init__")


def imports(node: ast.AST, package: str, lazy: bool) -> Iterator[str]:
    """What may be a module among the names imported below a node, with `lazy` in functions too."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
    elif lazy or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from imports(child, package, lazy)


def imports_of(path: str, source: bytes, lazy: bool) -> Iterator[str]:
    return imports(ast.parse(source, path), ".".join(PurePath(path).parent.parts), lazy)


def library_closure(names: Iterable[str], already: set[str]) -> dict[str, bytes]:
    """The sources of these modules, and of all that importing them imports."""
    library = zipfile.ZipFile("/pyodide/python_stdlib.zip")
    paths = {module_of(path): path for path in library.namelist() if path.endswith(".py")}
    sources: dict[str, bytes] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name not in already and name not in UNUSED and (path := paths.pop(name, None)):
            sources[path] = library.read(path)
            waiting += [name.rpartition(".")[0], *imports_of(path, sources[path], lazy=False)]
    return sources


def drop_annotations(tree: ast.Module) -> None:
    """Each function's would be a function of its own to load. A class's are its fields."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def bytecode(path: str, source: bytes) -> bytes:
    # Docstrings and asserts go, but Pyodide reads its own docstrings.
    optimize = 0 if path.startswith("_pyodide/") else 2
    tree = ast.parse(source, path)
    if path.startswith("tresteg/"):
        drop_annotations(tree)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def pack(extra: Iterable[str], already: set[str]) -> None:
    folder = JOB / "source"
    files = {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
    names = list(extra)
    for path, source in sorted(files.items()):
        if path.endswith(".py"):
            names += imports_of(path, source, lazy=not path.startswith("pyscript/"))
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
    pack([], already=set(map(module_of, zipfile.ZipFile(JOB / "library.zip").namelist())))
