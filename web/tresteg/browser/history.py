"""The tab's history: it tells a reload from a fresh visit, and keeps Back inside the game."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

FIRST = "first"


def place() -> str | None:
    """What `mark` last left on this entry. None on a fresh visit, or when a link is followed."""
    state = js.history.state
    return state if isinstance(state, str) else None


def mark(name: str) -> None:
    """The tab gets one entry above the first, so that Back has somewhere to go."""
    with suppress(JsException):
        if place() is None:
            js.history.replaceState(FIRST, "")
        if place() == FIRST:
            if name != FIRST:
                js.history.pushState(name, "")
        elif place() != (name := "returned" if name == FIRST else name):
            js.history.replaceState(name, "")


def fragment() -> str:
    return str(js.location.hash).removeprefix("#")


def address() -> str:
    """The page's own address, without a fragment."""
    return str(js.location.href).partition("#")[0]
