"""What presses mean, as children make them: slipping, drumming, and with a hand resting nearby."""

from math import dist

from tresteg.value import Value

# Pixels. A flat finger is up to 130 across, and a hand over 200.
PALM = 160
SLIP = 48  # A finger that slides less has tapped.
SLIP_WHEN_DRAGGING = 32  # Less than the smallest square, so that a short drag still counts.
NEAR = 32
# Milliseconds.
RESTING = 2500
SOON, SOON_IF_WEIGHTY = 450, 700
SAME_ANSWER = 1200  # The next question may have come up under the finger by then.
# These cannot be undone, or hand the turn over.
WEIGHTY = "roll", "done", "bubble"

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
    """Tells a tap that was meant from the second half of a double tap.

    Only the one tap after a tap that was taken can be dropped, so a child who taps twice is heard.
    The same answer again is timed from the one that was taken, so no tap prolongs that either.
    """

    def __init__(self) -> None:
        self._taken: Press | None = None
        self._answer: Press | None = None

    def forget(self) -> None:
        self._taken = self._answer = None

    def accepts(self, tap: Press) -> bool:
        is_echo = self._answer is not None and _is_same_answer(self._answer, tap)
        meant = not (is_echo or (self._taken and _is_second_half(self._taken, tap)))
        self._taken = tap if meant else None
        if meant and tap.name.startswith("answer"):
            self._answer = tap
        return meant


def _is_same_answer(last: Press, tap: Press) -> bool:
    return (tap.screen, tap.name) == (last.screen, last.name) and tap.time - last.time < SAME_ANSWER


def _is_second_half(last: Press, tap: Press) -> bool:
    gap, is_same = tap.time - last.time, (tap.screen, tap.name) == (last.screen, last.name)
    if is_same and tap.repeatable:
        return False
    if is_same and tap.name.startswith("square"):  # Or it would be a second mistake.
        return gap < SOON_IF_WEIGHTY
    weighty = tap.name in WEIGHTY or "hurry" in (tap.name, last.name)
    close = gap < (SOON_IF_WEIGHTY if weighty else SOON) and dist(tap.point, last.point) < NEAR
    is_counted = tap.clicks is not None and tap.screen == last.screen and not weighty
    return close and not (is_counted and tap.clicks in (0, 1))


class Typing:
    """A key that follows close on one pressed during a verdict is the rest of that number."""

    def __init__(self) -> None:
        self._spoilt_at: int | None = None

    def spoil(self, time: int) -> None:
        self._spoilt_at = time

    def accepts(self, time: int) -> bool:
        spoilt_at, self._spoilt_at = self._spoilt_at, None
        return spoilt_at is None or time - spoilt_at >= SOON_IF_WEIGHTY


def digit_of(key: str, code: str) -> int | None:
    """On a French keyboard the digit row gives other signs unless Shift is held."""
    if key.isdecimal():
        return int(key)
    return int(code[-1]) if code.startswith("Digit") else None
