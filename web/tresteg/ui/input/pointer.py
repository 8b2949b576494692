"""Taps and drags by finger, mouse or touchpad.

While two fingers are down a browser sends no clicks, and at this table they often are.
So wherever children tap, a finger is read from pointer events, and the click after it is dropped.
"""

from math import dist
from typing import TYPE_CHECKING, Any

import js

from tresteg.ui.input.bounce import Bounce, Tap
from tresteg.ui.input.drag import Drag

if TYPE_CHECKING:
    from tresteg.ui.app import App

PALM = 80  # Pixels across.
SLIP = 48  # How far a finger may slide and still have tapped.
RESTING = 2500  # Milliseconds.
# The gate waits for the click, which would otherwise take the focus from its field.
CHILDRENS = ".table[data-tap], :is(.table, .first, .dialog) [data-tap]:not([data-tap=teacher])"


class Pointer:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.bounce = Bounce()
        self.drag = Drag(app)
        self._presses: dict[int, Tap] = {}
        self._drop_click = False

    def _tap_of(self, event: Any, target: Any, clicks: int | None) -> Tap:
        name = target.getAttribute("data-tap")
        repeatable = name == "hurry" or target.hasAttribute("data-repeat")
        # The keyboard has no place, so all its presses count as being in the same one.
        point = (0, 0) if clicks == 0 else (event.clientX, event.clientY)
        return Tap(name, point, js.performance.now(), id(self._app.top), clicks, repeatable)

    def down(self, event: Any) -> None:
        self._drop_click = False
        self._app.focus.by_keyboard = False
        target = event.target.closest(CHILDRENS)
        if not target or event.button != 0 or target.matches(":disabled"):
            return
        if event.pointerType != "mouse":
            if max(event.width, event.height) > PALM:
                self._drop_click = True
                return
            self._presses[event.pointerId] = self._tap_of(event, target, None)
        self.drag.press(event, target)

    def up(self, event: Any) -> None:
        press = self._presses.pop(event.pointerId, None)
        if self.drag.release(event):
            self._drop_click = True
            self._presses.clear()
        elif press:
            self._drop_click = True
            now, point = js.performance.now(), (event.clientX, event.clientY)
            still_there = press.screen == id(self._app.top) and dist(press.point, point) < SLIP
            if still_there and now - press.time < RESTING:
                self._carry_out(press._replace(time=now))
        elif event.pointerType != "mouse" and event.target.closest(".table"):
            self._drop_click = True

    def cancel(self, event: Any) -> None:
        self._presses.pop(event.pointerId, None)
        self.drag.cancel(event.pointerId)

    def click(self, event: Any) -> None:
        dropped, self._drop_click = self._drop_click and event.detail > 0, False
        if dropped:
            event.preventDefault()
        elif target := event.target.closest("[data-tap]"):
            self._carry_out(self._tap_of(event, target, event.detail))

    def _carry_out(self, tap: Tap) -> None:
        if not self.bounce.accepts(tap):
            return
        if tap.name != "wait":
            # Other fingers came down on a table that is about to change.
            self._presses.clear()
            self.drag.cancel()
        self._app.tap(tap.name)
