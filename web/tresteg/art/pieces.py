"""The pieces, and the faces of those who play. Yellow is round and red is pointed."""

from functools import cache

from tresteg.art.svg import (
    BLUE,
    GOLD,
    INK,
    PIECE_COLOURS,
    WHITE,
    Markup,
    circle,
    group,
    path,
    rect,
    star,
    stroke,
    svg,
)
from tresteg.rules import Side

OUTLINES = {
    Side.YELLOW: "M30 6a24 24 0 1 0 .01 0z",
    Side.RED: "M25.5 6q4.5-7 9 0l21 38q4.5 10-6 10h-39q-10.5 0-6-10z",
}


def _eyes(y: float, apart: float) -> str:
    eyes = (30 - apart, 30 + apart)
    return "".join(circle(x, y, 5, WHITE, 1.5) + circle(x, y - 0.6, 2.6, INK) for x in eyes)


@cache
def piece(side: Side, cheering: bool = False) -> Markup:
    round_one = side is Side.YELLOW
    y = 28 if round_one else 32
    band = "M10.5 16q19.5-4 39 0l2.5 5q-22-4-44 0z" if round_one else "M19.5 17h21l3 5.5h-27z"
    smile = f"M23 {y + 9}q7 14 14 0z" if cheering else f"M23 {y + 10}q7 7 14 0"
    return svg(
        60,
        60,
        rect(14, 51, 14, 7.5, WHITE, r=3.7, line=2.2),
        rect(32, 51, 14, 7.5, WHITE, r=3.7, line=2.2),
        path(OUTLINES[side], PIECE_COLOURS[side]),
        path(band, BLUE if round_one else WHITE),
        stroke(OUTLINES[side], 2.8),
        _eyes(y, 8.5 if round_one else 6.5),
        *(circle(x, y + 10, 3.4, "#ff9466" if round_one else "#ff9d9d") for x in (15.5, 44.5)),
        path(smile, INK if cheering else "none", 2.4),
    )


def emblem(side: Side, x: float, y: float, size: float, fill: str, line: float = 0) -> str:
    """A side's bare shape, which tells whose a thing is without colour."""
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 60:g})"
    return group(path(OUTLINES[side], fill, line * 60 / size), transform=place)


@cache
def robot(stars: int) -> Markup:
    """The computer: sleepy with one star, awake with two, and in glasses with three."""
    eyes = {
        1: stroke("M16 27q5 5 10 0M34 27q5 5 10 0", 2.6),
        2: _eyes(27, 9),
        3: circle(20.5, 27, 7.5, WHITE, 3)
        + circle(39.5, 27, 7.5, WHITE, 3)
        + circle(21, 27, 2.8, INK)
        + circle(39, 27, 2.8, INK),
    }
    return svg(
        60,
        60,
        stroke("M30 13V6", 2.6),
        circle(30, 5, 3.5, PIECE_COLOURS[Side.RED], 2),
        rect(2, 23, 56, 13, PIECE_COLOURS[Side.RED], r=4, line=2.2),
        rect(8, 13, 44, 33, ("#c8ecd0", "#bfe0ff", "#dccdf7")[stars - 1], r=10, line=2.6),
        eyes[stars],
        stroke("M24 38q6 4.5 12 0", 2.4),
        *(star(30 + 15 * (n - (stars - 1) / 2), 53, 6.5, GOLD, 1.5) for n in range(stars)),
    )


@cache
def friend() -> Markup:
    """Another child."""
    return svg(
        60,
        60,
        path("M11 58q0-16 19-16t19 16z", PIECE_COLOURS[Side.RED], 2.6),
        circle(30, 25, 19, "#d9a066", 2.6),
        path("M11 24a19 19 0 0 1 38 0q-9-1-14-9-9 9-24 9z", INK, 2),
        circle(23, 28, 2.3, INK),
        circle(37, 28, 2.3, INK),
        stroke("M24 34q6 6 12 0", 2.4),
    )
