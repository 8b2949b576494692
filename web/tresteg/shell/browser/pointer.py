"""Taps and drags by finger, mouse or touchpad.

While two fingers are down a browser sends no clicks, and a click that slips lands on nothing.
So wherever children tap, presses are read from pointer events, and the click after one is dropped.
"""

from collections.abc import Callable
from math import dist
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from tresteg.shell.gestures import Bounce, Point, Press, is_drag, is_palm, is_tap
from tresteg.shell.runtime import Runtime
from tresteg.value import replace

LIFT = 12  # Pixels, before a thing follows the finger.
CHILDRENS = (
    ":is([data-cover], .table, :is(.table, .first, .relay, .landed, .season, .dialog) *)[data-tap]"
)

Listener = Callable[[Any], None]


def _point(event: Any) -> Point:
    return event.clientX, event.clientY


class Pointer:
    def __init__(self, runtime: Runtime, guarded: Callable[[Listener], Listener]) -> None:
        self._runtime = runtime
        self.bounce = Bounce()
        self._presses: dict[int, Press] = {}
        self._grip: tuple[int, str] | None = None  # The pointer that may drag, and the thing's id.
        self._lifted: Any = None
        self._handled = False
        # Listening only during a drag keeps Python asleep while the mouse wanders.
        self._on_move = create_proxy(guarded(self._move))

    def _press(self, target: Any, point: Point, clicks: int | None) -> Press:
        has = set(target.getAttributeNames())
        name, now = target.getAttribute("data-tap"), window.performance.now()
        repeatable = name == "hurry" or "data-repeat" in has
        screen = self._runtime.app.visit
        return Press(
            name, point, now, screen, clicks, "data-drag" in has, repeatable, "data-cover" in has
        )

    def down(self, event: Any) -> None:
        """Either button taps: on a touchpad the right one is a press with two fingers."""
        target = event.target.closest(CHILDRENS)
        self._handled = bool(target)
        if not target or target.matches(":disabled") or is_palm(max(event.width, event.height)):
            return
        pointer = event.pointerId
        press = self._presses[pointer] = self._press(
            target, _point(event), 1 if event.pointerType == "mouse" else None
        )
        # A later finger takes over from one that only rests, but not from one that drags.
        if press.draggable and not self._lifted:
            self._grip = pointer, target.getAttribute("data-drag")
            window.addEventListener("pointermove", self._on_move)

    def mouse_down(self, event: Any) -> None:
        """Only this event counts clicks. After a finger's tap it would move the focus again."""
        for pointer, press in self._presses.items():
            if press.clicks:
                self._presses[pointer] = replace(press, clicks=event.detail)
                return
        if self._handled:
            event.preventDefault()

    def _move(self, event: Any) -> None:
        if not self._grip or event.pointerId != self._grip[0]:
            return
        press, (x, y) = self._presses.get(self._grip[0]), _point(event)
        if not (press and event.buttons):  # Let go outside the window.
            self.cancel_all()
            return
        if not self._lifted and dist(press.point, (x, y)) > LIFT:
            self._lifted = document.getElementById(self._grip[1])
            self._lift(True)
        if self._lifted:
            self._lifted.style.translate = f"{x - press.point[0]}px {y - press.point[1]}px"

    def _lift(self, lifted: bool) -> None:
        """Its part of the table rises too, or the thing would pass under the others."""
        if self._lifted:
            self._lifted.toggleAttribute("data-dragged", lifted)
            if area := self._lifted.closest(".lane, .rack, .stage"):
                area.toggleAttribute("data-dragging", lifted)

    def _let_go(self) -> None:
        if self._grip:
            window.removeEventListener("pointermove", self._on_move)
        if self._lifted:
            self._lift(False)
            self._lifted.style.translate = ""
        self._grip = self._lifted = None

    def up(self, event: Any) -> None:
        press, point = self._presses.get(event.pointerId), _point(event)
        if press is None:
            return
        under = press.name
        if point != press.point:
            found = document.elementFromPoint(*point)
            target = found and found.closest("[data-tap]")
            under = target.getAttribute("data-tap") if target else ""
        self.cancel(event)
        self._handled, now = True, window.performance.now()
        if press.screen != self._runtime.app.visit:
            return
        if is_drag(press, point) and under != press.name:
            self.cancel_all()
            self.bounce.forget()
            self._runtime.drop(press.name, under)
        elif is_tap(press, point, now, under):
            self._carry_out(replace(press, time=now))

    def cancel(self, event: Any) -> None:
        self._presses.pop(event.pointerId, None)
        if self._grip and self._grip[0] == event.pointerId:
            self._let_go()

    def cancel_all(self, _event: object = None) -> None:
        self._presses.clear()
        self._let_go()

    def click(self, event: Any) -> None:
        """A key's click has no count and no place."""
        clicks = event.detail
        handled, self._handled = self._handled and clicks > 0, False
        if handled:
            event.preventDefault()
        elif target := event.target.closest("[data-tap]"):
            self._carry_out(self._press(target, _point(event) if clicks else (0, 0), clicks))

    def _carry_out(self, tap: Press) -> None:
        if tap.name == "wait":  # The other child's finger, which must not disturb the mover's.
            self._runtime.tap(tap.name)
        elif self.bounce.accepts(tap):
            self.cancel_all()  # Other fingers came down on a table that is about to change.
            self._runtime.tap(tap.name)
