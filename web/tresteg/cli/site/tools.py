"""Node and npm, and a cache for the slow steps."""

import hashlib
import shutil
import subprocess
from collections.abc import Callable, Iterable

from tresteg.cli.site import NODE_MODULES, ROOT, BuildError
from tresteg.cli.site.folder import write_file

CACHE = NODE_MODULES / ".cache" / "tresteg"
LOCK = ROOT / "package-lock.json"


def run(tool: str, *arguments: str) -> None:
    program = shutil.which(tool)
    if program is None:
        raise BuildError(f"{tool} was not found: building the site needs Node.js 20 or later")
    done = subprocess.run([program, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(f"{tool} failed:\n{done.stderr.strip()}")


def install_packages() -> None:
    """Make node_modules match the lock file."""
    installed = CACHE / LOCK.name
    if not installed.exists() or installed.read_bytes() != LOCK.read_bytes():
        run("npm", "ci", "--ignore-scripts", "--include=dev")
        write_file(installed, LOCK.read_bytes())


def cached(name: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """What `make` gave when last called under this name, if the inputs are still the same."""
    key = hashlib.sha256(b"\0".join(inputs)).digest()
    path = CACHE / name
    if path.exists() and (stored := path.read_bytes()).startswith(key):
        return stored.removeprefix(key)
    made = make()
    write_file(path, key + made)
    return made
