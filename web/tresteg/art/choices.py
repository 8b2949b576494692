"""Pictures of what can be chosen. Each shows what the child will then meet."""

from functools import cache

from tresteg.art.board import square
from tresteg.art.icons import bulb, crossed, hand
from tresteg.art.svg import BLUE, ORANGE, RUST, WHITE, Markup, placed, rect, stroke, svg

_MARK = "#35d3ff"


def _two_squares(*more: str) -> Markup:
    squares = (placed(square(number), x, 14, 40, 40) for x, number in ((2, 2), (46, 5)))
    return svg(130, 66, *squares, *more, name="help-picture")


@cache
def always_shown() -> Markup:
    ring = rect(45, 13, 42, 42, "none", r=9, line=5, ink=_MARK)
    return _two_squares(ring, placed(hand(), 72, 20, 48, 48))


@cache
def help_when_asked() -> Markup:
    return _two_squares(placed(bulb(), 86, 8, 46, 46))


@cache
def no_help() -> Markup:
    return _two_squares(placed(crossed(bulb()), 86, 8, 46, 46))


@cache
def rods(first: int) -> Markup:
    """Ten whole tens, standing apart, of which the first are blue."""
    parts = []
    for rod in range(10):
        fill, edge = (BLUE, WHITE) if rod < first else (ORANGE, RUST)
        notches = "".join(f"M{11 * rod + 3} {6 * n}h4" for n in range(1, 10))
        parts += [rect(11 * rod + 1, 0, 8, 60, fill, r=2), stroke(notches, 0.7, edge)]
    return svg(110, 60, *parts, name="amount")
