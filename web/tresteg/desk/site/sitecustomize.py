"""Goes into the runtime's library, where Python runs it first: spares the start needless work."""

import gc
import site
import sys
from collections import UserString
from importlib import import_module
from types import ModuleType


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


# Nearly all that a start makes is there to stay. The app turns the collector on again.
gc.disable()

# Only a traceback needs it.
defer("_colorize")

# Pyodide imports shutil, tempfile and zipfile to learn that no package is installed.
# It calls `__str__` on the paths from JavaScript, where a plain string has none.
defer(
    "pyodide._package_loader",
    SITE_PACKAGES=UserString(site.getsitepackages()[0]),
    DSO_DIR=UserString("/usr/lib"),
    init_loaded_packages=lambda: None,
)
