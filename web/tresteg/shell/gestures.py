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

# These cannot be undone, or hand the turn over.
WEIGHTY = "roll", "done", "hurry"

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
    resting = press.clicks is None and time - press.time > RESTING
    stayed = press.covers or under == press.name or dist(press.point, point) < SLIP
    return stayed and not resting


class Bounce:
    """Tells the second half of a double tap from a tap that was meant.

    Time counts from the last tap that was taken, so a child who keeps tapping gets through.
    """

    def __init__(self) -> None:
        self._last: Press | None = None

    def forget(self) -> None:
        self._last = None

    def accepts(self, tap: Press) -> bool:
        if accepted := self._last is None or _meant(self._last, tap):
            self._last = tap
        return accepted


def _meant(last: Press, tap: Press) -> bool:
    # What comes up under a finger that hurries must not be played by it.
    weighty = tap.name in WEIGHTY or last.name == "hurry"
    soon = tap.time - last.time < (SOON_IF_WEIGHTY if weighty else SOON)
    close = soon and dist(tap.point, last.point) < NEAR
    if tap.screen != last.screen:
        return not close
    if tap.repeatable and tap.name == last.name:
        return True
    if weighty or tap.clicks is None:
        return not close
    return not (close and tap.clicks > 1)
