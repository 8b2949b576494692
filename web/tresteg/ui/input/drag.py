"""Dragging a piece or a card. A drag is only another way to make the same two taps."""

from math import hypot
from typing import TYPE_CHECKING, Any, NamedTuple

import js
from pyodide.ffi import create_proxy

if TYPE_CHECKING:
    from tresteg.ui.app import App

THRESHOLD = 12  # Pixels, before a press is a drag.


class Grip(NamedTuple):
    pointer: int
    tap: str
    element_id: str
    x: float
    y: float


class Drag:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._grip: Grip | None = None
        self._element: Any = None  # Set once the thing has begun to move.
        # Listening only during a drag keeps Python asleep while the mouse wanders.
        self._on_move = create_proxy(app.guarded(self._move))

    def press(self, event: Any, target: Any) -> None:
        """A later finger takes over from one that only rests, but not from one that drags."""
        if not self._element and (element_id := target.getAttribute("data-drag")):
            tap = target.getAttribute("data-tap")
            self._grip = Grip(event.pointerId, tap, element_id, event.clientX, event.clientY)
            js.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        grip = self._grip
        if grip is None or event.pointerId != grip.pointer:
            return
        if not event.buttons:  # Let go outside the window.
            self.cancel()
            return
        across, down = event.clientX - grip.x, event.clientY - grip.y
        if not self._element and hypot(across, down) > THRESHOLD:
            self._element = js.document.getElementById(grip.element_id)
            self._lift(True)
        if self._element:
            self._element.style.translate = f"{across}px {down}px"

    def _lift(self, lifted: bool) -> None:
        """Its lane or mat rises too, or the thing would pass under the others."""
        if self._element:
            self._element.toggleAttribute("data-dragged", lifted)
            if area := self._element.closest(".lane, .mat"):
                area.toggleAttribute("data-dragging", lifted)

    def release(self, event: Any) -> bool:
        """Whether this ended a drag. One that ends on nothing only chooses the thing."""
        grip, moved = self._grip, bool(self._element)
        if grip is None or event.pointerId != grip.pointer:
            return False
        under = js.document.elementFromPoint(event.clientX, event.clientY) if moved else None
        target = under.closest("[data-tap]") if under else None
        self.cancel()
        if moved:
            for tap in _taps(grip.tap, target.getAttribute("data-tap") if target else ""):
                self._app.tap(tap)
        return moved

    def cancel(self, pointer: int | None = None) -> None:
        if self._grip and pointer in (None, self._grip.pointer):
            js.removeEventListener("pointermove", self._on_move)
            if self._element:
                self._lift(False)
                self._element.style.translate = ""
            self._grip = self._element = None


def _taps(source: str, target: str) -> list[str]:
    if source.startswith("card"):
        on_another = target.startswith("card") and target != source
        return ["clear", source, target] if on_another else ["clear", source]
    if target.startswith("square") and target != source:
        return [source, target.replace("square", "drop")]
    return [source, target] if target == "goal" else [source]
