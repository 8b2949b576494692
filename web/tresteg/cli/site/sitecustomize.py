"""Goes into the runtime's library, where Python runs it first: spares the start needless work."""

import os
import site
import sys
import zipimport
from collections import UserString
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType

ENTRY_HEADER = 30  # Bytes before an entry's name.


@cache
def opened(archive: str) -> int:
    return os.open(archive, os.O_RDONLY)


def read_entry(archive: str, entry: tuple[str, int, int, int, int, int, int, int]) -> bytes:
    """For the build's archives, whose entries are stored plainly and have no extra fields."""
    path, _, size, _, offset, *_ = entry
    name = path.removeprefix(f"{archive}/").encode()
    return os.pread(opened(archive), size, offset + ENTRY_HEADER + len(name))


def defer(name: str, **known: object) -> None:
    """Import a module only when something but these attributes is asked of it."""
    stand_in = sys.modules[name] = ModuleType(name)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):  # The import system is looking, and no user.
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(import_module(name), attribute)

    vars(stand_in).update(known, __getattr__=load)


# zipimport would open the archive and load a module's code twice for each import.
importer = vars(zipimport)
importer.update(_get_data=read_entry, _get_module_code=lru_cache(1)(importer["_get_module_code"]))


@cache
def event_loop() -> object:
    """The game awaits nothing. The loop starts if a promise ever reaches Python."""
    for name in ("asyncio", "pyodide.webloop"):
        if not hasattr(sys.modules[name], "__file__"):
            del sys.modules[name]
    import_module("pyodide.webloop")._initialize_event_loop()
    return sys.modules["asyncio"].get_event_loop()


defer("_colorize")  # Only a traceback needs it.
defer("ipaddress")  # Only urllib.parse's check of a host needs it.
defer("asyncio", get_event_loop=event_loop)
defer("pyodide.webloop", _initialize_event_loop=lambda: None)

# Pyodide's package loader is not shipped, since no package is installed.
# Pyodide calls `__str__` on the paths from JavaScript, where a plain string has none.
defer(
    "pyodide._package_loader",
    SITE_PACKAGES=UserString(site.getsitepackages()[0]),
    DSO_DIR=UserString("/usr/lib"),
    init_loaded_packages=lambda: None,
)
