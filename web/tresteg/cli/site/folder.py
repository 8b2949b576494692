"""Writes a site into a folder, and touches only the files that an earlier build put there."""

import os
from pathlib import Path

from tresteg.cli.site import BuildError, Files

LISTING = "assets/files.txt"


def write_file(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a running server never sends half of it."""
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    draft.write_bytes(content)
    draft.replace(path)


def own_files(folder: Path) -> set[str]:
    listing = folder / LISTING
    names = listing.read_text("utf-8").splitlines() if listing.exists() else []
    paths = {name: (folder / name).resolve() for name in names}
    inside = folder.resolve()
    return {name for name, path in paths.items() if path.is_file() and path.is_relative_to(inside)}


def read_site(folder: Path) -> Files:
    return {name: (folder / name).read_bytes() for name in sorted(own_files(folder))}


def write_site(folder: Path, files: Files) -> None:
    old = own_files(folder)
    for name, content in files.items():
        path = folder / name
        if name not in old and path.exists() and path.read_bytes() != content:
            raise BuildError(f"{path} is not from a Tresteg build: move it, or use another folder")
    # Listed before they are written, so that an interrupted build leaves no file unowned.
    _write_listing(folder, old | set(files))
    for name, content in files.items():
        write_file(folder / name, content)
    for name in old - set(files):
        (folder / name).unlink()
    _write_listing(folder, set(files))


def _write_listing(folder: Path, names: set[str]) -> None:
    write_file(folder / LISTING, "".join(f"{name}\n" for name in sorted(names)).encode())
