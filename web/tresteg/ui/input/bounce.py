"""Tells the second half of a double tap from a tap that was meant."""

from math import dist
from typing import NamedTuple

SOON, NEAR = 450, 32  # Milliseconds and pixels.

# These cannot be undone, or hand the turn over.
WEIGHTY = "roll", "done", "hurry"
SOON_IF_WEIGHTY = 700


class Tap(NamedTuple):
    name: str
    point: tuple[float, float]
    time: float
    screen: int  # Tells apart the screens that the taps landed on.
    clicks: int | None  # As the browser counts them; None for a finger.
    repeatable: bool


class Bounce:
    def __init__(self) -> None:
        self._last: Tap | None = None

    def forget(self) -> None:
        self._last = None

    def accepts(self, tap: Tap) -> bool:
        last = self._last
        accepted = last is None or _meant(last, tap)
        # A burst stays one burst for as long as the taps keep coming.
        self._last = tap if accepted or last is None else last._replace(time=tap.time)
        return accepted


def _meant(last: Tap, tap: Tap) -> bool:
    soon = SOON_IF_WEIGHTY if tap.name in WEIGHTY else SOON
    close = tap.time - last.time < soon and dist(tap.point, last.point) < NEAR
    if tap.screen != last.screen:
        return not close
    if tap.repeatable and tap.name == last.name:
        return True
    if tap.name in WEIGHTY or tap.clicks is None:
        return not close
    return not (close and tap.clicks > 1)
