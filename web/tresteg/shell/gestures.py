"""What presses mean, as children make them: slipping, drumming, and with a hand resting nearby."""

from math import dist

from tresteg.value import Value

# Pixels. A flat finger is up to 130 across, and a hand over 200.
PALM = 160
SLIP = 48  # A finger that slides less has tapped.
SLIP_WHEN_DRAGGING = 32  # Less than the smallest square, so that a short drag still counts.
NEAR, NEAR_IN_A_RUN = 32, 56
# Milliseconds.
RESTING = 2500
SOON, SOON_IF_WEIGHTY = 450, 700
RUN = 1200  # Presses with less time between them belong together.
DRUMMING = 500  # As `RUN`, for a finger that wanders.
# These cannot be undone, or hand the turn over.
WEIGHTY = "roll", "done", "bubble"
# What lies under the finger changes soon after these, while the finger may still be going.
STARTS_A_RUN = "hurry", "answer"

Point = tuple[float, float]


class Press(Value):
    name: str
    point: Point
    time: float
    screen: int  # Tells apart the screens that presses landed on.
    clicks: int | None = None  # As the browser counts them; None for a finger.
    draggable: bool = False
    repeatable: bool = False
    covers: bool = False  # It lies over a whole lane, so a slide of any length is meant for it.


def is_palm(width: float) -> bool:
    return width > PALM


def is_drag(press: Press, point: Point) -> bool:
    return press.draggable and dist(press.point, point) > SLIP_WHEN_DRAGGING


def is_tap(press: Press, point: Point, time: float, under: str) -> bool:
    """For a press that ends at this point, over the thing of that name."""
    is_still = not (press.draggable and dist(press.point, point) > SLIP_WHEN_DRAGGING)
    resting = press.clicks is None and time - press.time > RESTING and is_still
    stayed = press.covers or under == press.name or dist(press.point, point) < SLIP
    return stayed and not resting


class Bounce:
    """Tells a tap that was meant from the second half of a double tap, or the tail of a run.

    A double tap is timed from the last tap that was taken, so a child who keeps tapping gets
    through. A run is timed from the last press, so it lasts until the finger rests or moves on.
    """

    def __init__(self) -> None:
        self._taken: Press | None = None
        self._pressed: Press | None = None

    def forget(self) -> None:
        self._taken = self._pressed = None

    def accepts(self, tap: Press) -> bool:
        taken, pressed, self._pressed = self._taken, self._pressed, tap
        if taken and pressed and taken.name.startswith(STARTS_A_RUN):
            goes_on_hurrying = tap.name == taken.name == "hurry"
            meant = goes_on_hurrying or not _runs_on(taken, pressed, tap)
        else:
            meant = taken is None or _is_no_double_tap(taken, tap)
        if meant:
            self._taken = tap
        return meant


def _runs_on(taken: Press, pressed: Press, tap: Press) -> bool:
    gap = tap.time - pressed.time
    if taken.name == "hurry" and gap < DRUMMING:
        return True
    return gap < RUN and (tap.name == taken.name or dist(tap.point, pressed.point) < NEAR_IN_A_RUN)


def _is_no_double_tap(last: Press, tap: Press) -> bool:
    if tap.screen == last.screen and tap.name == last.name:
        if tap.repeatable:
            return True
        if tap.name.startswith("square"):  # Or one slow double tap would be two mistakes.
            return tap.time - last.time >= RUN
    weighty = tap.name in WEIGHTY or tap.name == "hurry"
    soon = tap.time - last.time < (SOON_IF_WEIGHTY if weighty else SOON)
    close = soon and dist(tap.point, last.point) < NEAR
    if weighty or tap.screen != last.screen or tap.clicks is None:
        return not close
    return not (close and tap.clicks > 1)


class Typing:
    """Keys that follow each other closely are one number, and are taken or dropped together."""

    def __init__(self) -> None:
        self.spoilt = False
        self._last = 0

    def accepts(self, time: int, watching: bool) -> bool:
        self.spoilt = watching or (self.spoilt and time - self._last < RUN)
        self._last = time
        return not self.spoilt


def digit_of(key: str, code: str) -> int | None:
    """On a French keyboard the digit row gives other signs unless Shift is held."""
    if key.isdecimal():
        return int(key)
    return int(code[-1]) if code.startswith("Digit") else None
