"""Wires the page to the app."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_proxy

from tresteg.ui import routes
from tresteg.ui.input import focus
from tresteg.ui.input.pointer import Pointer

if TYPE_CHECKING:
    from tresteg.ui.app import App


def listen(app: "App") -> None:
    pointer = Pointer(app)

    def key(event: Any) -> None:
        app.focus.by_keyboard = True
        pressed, typing = event.key, event.target.matches("input, textarea, select")
        if pressed in ("Enter", " "):
            if event.repeat and not typing:
                event.preventDefault()  # A held key is one press.
            return
        pointer.bounce.forget()
        if pressed == "Escape":
            pointer.drag.cancel()
            app.handle(app.top.escape)
        elif (
            pressed in focus.ARROWS
            and not event.altKey
            and event.target.closest(".table, .keys, .editor-grid")
            and not typing
        ):
            event.preventDefault()
            focus.step(pressed)

    def entered(event: Any) -> None:
        if name := event.target.getAttribute("data-field"):
            app.enter(name, event.target)

    def menu(event: Any) -> None:
        # A long press must not open the system's menu, except where adults read and type.
        if not event.target.closest("a, input, textarea, .teacher"):
            event.preventDefault()

    def stored_elsewhere(event: Any) -> None:
        app.handle(lambda: routes.storage_changed(app, app.storage.removed_by(event)))

    callbacks: dict[str, Callable[[Any], None]] = {
        "click": pointer.click,
        "pointerdown": pointer.down,
        "pointerup": pointer.up,
        "pointercancel": pointer.cancel,
        "keydown": key,
        "input": entered,
        "contextmenu": menu,
        "resize": lambda _event: pointer.drag.cancel(),
        "blur": lambda _event: pointer.drag.cancel(),
        "popstate": lambda _event: app.handle(lambda: routes.went_back(app)),
        "storage": stored_elsewhere,
    }
    for name, callback in callbacks.items():
        js.addEventListener(name, create_proxy(app.guarded(callback)))
