"""Where the page runs: its folder, its offline copy and new releases. The loader keeps track."""

from collections.abc import Callable
from typing import Literal, cast

import js
from pyodide.ffi import create_proxy

Offline = Literal["working", "ready", "unavailable", "file"]


def offline() -> Offline:
    """Whether the game will start without a network. "file" is the single file, which does."""
    return cast(Offline, js.trestegHost.offline)


def on_change(callback: Callable[[], object]) -> None:
    """Call back whenever `offline()` or `release_waiting()` changes, for the life of the page."""
    js.addEventListener("tresteg:host", create_proxy(lambda _event: callback()))


def release_waiting() -> bool:
    """Whether a newer release has arrived whole."""
    return bool(js.trestegHost.releaseWaiting)


def take_release() -> None:
    """Switch to the waiting release, if any, and reload. Other tabs go on with their own."""
    js.trestegHost.takeRelease()


def framed() -> bool:
    """Whether the game is shown inside another page, such as a learning platform."""
    return bool(js.trestegHost.framed)


def single_file_url() -> str | None:
    """Where to download the whole game as one file, unless this is that file."""
    return None if offline() == "file" else str(js.trestegHost.singleFileUrl)


def licences_url() -> str:
    """The third-party licences. The address lives as long as this page: open it in a new tab."""
    return str(js.trestegHost.licencesUrl)


def folder() -> str:
    """The site's own path, by which copies on one origin keep their storage apart."""
    return str(js.trestegHost.folder)
