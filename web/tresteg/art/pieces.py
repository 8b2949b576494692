"""The pieces: an animal in a vest. Yellow's vest is round and red's is pointed."""

from functools import lru_cache
from math import cos, pi, sin

from tresteg.art import faces, heads, wear
from tresteg.art.svg import (
    GOLD,
    PIECE_COLOURS,
    PIECE_EDGES,
    WHITE,
    Markup,
    circle,
    group,
    path,
    rect,
    star,
    stroke,
    svg,
    text,
)
from tresteg.learn.animals import Animal
from tresteg.learn.wear import Worn, outfit
from tresteg.rules import Side
from tresteg.strategy.strength import Strength
from tresteg.value import Value

_VESTS = {
    Side.YELLOW: "M32 30c15 0 23 12 23 24 0 13-10 18-23 18S9 67 9 54c0-12 8-24 23-24z",
    Side.RED: "M23 31h18l17 36q2 5-4 5H10q-6 0-4-5z",
}
_SHAPES = {Side.YELLOW: "M0-10a10 10 0 1 0 .01 0z", Side.RED: "M0-10 11 9h-22z"}


class Figure(Value):
    """Who plays a side. None is a guest."""

    side: Side
    who: Animal | Strength | None = None
    lessons: int = 0  # Taken part in, which give what it wears.

    @property
    def head(self) -> str:
        if isinstance(self.who, Strength):
            return faces.ROBOT
        return faces.ANIMALS[self.who] if self.who else faces.GUESTS[self.side is Side.RED]

    def dressed_head(self, x: float, y: float, size: float) -> str:
        animal = self.who if isinstance(self.who, Animal) else None
        hat = wear.hat(outfit(self.lessons).get(Worn.HEAD), animal, x, y, size)
        if animal and animal in heads.HEADS:
            return heads.head(animal, x, y, size) + hat
        return faces.borrowed(self.head, x, y, size) + hat

    @property
    def face(self) -> Markup:
        return faces.emblem(self.head)


def shape(side: Side, x: float, y: float, size: float, fill: str) -> str:
    """A side's bare shape, which tells whose a thing is without colour."""
    return group(
        path(_SHAPES[side], fill), transform=f"translate({x:g} {y:g}) scale({size / 20:g})"
    )


@lru_cache(128)
def piece(figure: Figure, bib: int | None = None, cheering: bool = False) -> Markup:
    """The bib shows the number of the square that the piece hides."""
    side = figure.side
    fill, edge = PIECE_COLOURS[side], PIECE_EDGES[side]
    worn, at_throat = outfit(figure.lessons), "translate(32 44) scale(.72)"
    arms = "M17 48 4 33M47 48l13-15"
    head, chest = figure.dressed_head(7.5, -2, 49), shape(side, 32, 58, 13, WHITE)
    if bib is not None:  # It is as easy to read as the numeral that it covers.
        head = figure.dressed_head(11, -5, 42)
        plate = rect(13, 35, 38, 36, WHITE, r=7, line=2, ink=edge)
        chest = plate + text(32, 67 if bib < 10 else 64, 40 if bib < 10 else 30, bib)
    return svg(
        64,
        76,
        '<ellipse cx="32" cy="71" rx="26" ry="5" opacity=".22"/>',
        group(wear.on_the_back(worn.get(Worn.BACK)), transform="translate(32 36) scale(.7)"),
        stroke(arms, 10, edge) + stroke(arms, 6.4, fill) if cheering else "",
        path(_VESTS[side], fill, 2, edge),
        group(wear.at_the_neck(worn.get(Worn.NECK)), transform=at_throat),
        head,
        chest,
        name="runner",
    )


@lru_cache(len(Strength))
def robot(strength: Strength) -> Markup:
    """The computer, with one bolt, two or three."""
    count = list(Strength).index(strength) + 1
    bolts = (
        group(
            path("M2-8-5 2h4l-1 7 7-10H1z", GOLD, 1.2),
            transform=f"translate({30 + 14 * (n - (count - 1) / 2):g} 51)",
        )
        for n in range(count)
    )
    return svg(60, 60, faces.borrowed(faces.ROBOT, 8, -1, 44), *bolts)


@lru_cache(len(Side))
def nobody_yet(side: Side) -> Markup:
    head = circle(32, 23, 19, WHITE, 2, PIECE_EDGES[side]) + text(32, 32, 26, "?")
    return svg(64, 76, path(_VESTS[side], PIECE_COLOURS[side], 2, PIECE_EDGES[side]), head)


@lru_cache(1)
def sparks() -> Markup:
    """Rays and stars behind something good. The middle is left to it."""
    rays = "".join(
        f"M70 50l{90 * cos(turn):.0f} {90 * sin(turn):.0f}"
        f"L{70 + 90 * cos(turn + pi / 12):.0f} {50 + 90 * sin(turn + pi / 12):.0f}z"
        for turn in (n * pi / 6 for n in range(12))
    )
    spots = (7, 12, 5), (3, 46, 3), (10, 80, 6), (134, 30, 5), (137, 62, 3), (130, 86, 5)
    stars = (star(x, y, r, GOLD, 0.5) for x, y, r in spots)
    return svg(140, 100, path(rays, "#8fdc7a55"), *stars, name="sparks")
