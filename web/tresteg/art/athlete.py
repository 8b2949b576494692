"""The animal as a whole athlete, with arms and legs that the styles can swing."""

from enum import StrEnum, auto
from functools import lru_cache

from tresteg.art import wear
from tresteg.art.pieces import Figure, shape
from tresteg.art.svg import (
    BLUE,
    INK,
    PIECE_COLOURS,
    PIECE_EDGES,
    WHITE,
    Markup,
    circle,
    group,
    path,
    stroke,
    svg,
)
from tresteg.learn.animals import Animal
from tresteg.learn.wear import Worn, outfit
from tresteg.rules import Side

_COATS = {
    "#ff822d": "fox tiger",
    "#433b6b": "panda penguin",
    "#ffb02e": "lion cat giraffe",
    "#cdc4d6": "rabbit mouse unicorn zebra hen",
    "#00c269": "frog dragon",
    "#f3ad61": "dog hamster",
    "#9b9b9b": "koala wolf raccoon cow",
    "#7d4533": "owl monkey boar",
    "#ff8687": "pig octopus",
    "#a56953": "bear horse",
    "#636363": "gorilla",
    "#00a6ed": "whale",
    "#9bd13c": "turtle",
}
_COAT = {Animal(name): colour for colour, names in _COATS.items() for name in names.split()}
_OTHERS = {Side.YELLOW: "#d9d6e4", Side.RED: "#86d72f"}
_VESTS = {
    Side.YELLOW: "M37 56h26q11 6 10 26 0 14-4 20H31q-4-6-4-20-1-20 10-26z",
    Side.RED: "M39 56h22l13 46H26z",
}


class Pose(StrEnum):
    STANDING = auto()
    RUNNING = auto()
    CHEERING = auto()


# From the shoulder or the hip, to the hand or the ankle: the far limb, and then the near one.
_ARMS = {
    Pose.STANDING: (("M34 66q-9 10-10 26", 24, 92), ("M66 66q9 10 10 26", 76, 92)),
    Pose.RUNNING: (("M34 66l-14 9 4 14", 24, 89), ("M66 66l11 14 12-9", 89, 71)),
    Pose.CHEERING: (("M34 66Q18 62 10 42", 10, 42), ("M66 66q16-4 24-24", 90, 42)),
}
_STRAIGHT = ("M41 106v31", "translate(41 137)"), ("M59 106v31", "translate(59 137)")
_STRIDING = (
    ("M43 106l-6 17-15 3", "translate(21 126) rotate(75)"),
    ("M57 106l11 13-2 18", "translate(66 137)"),
)


@lru_cache(32)
def athlete(figure: Figure, pose: Pose = Pose.STANDING, with_baton: bool = False) -> Markup:
    side, worn = figure.side, outfit(figure.lessons)
    coat = _COAT[figure.who] if isinstance(figure.who, Animal) else _OTHERS[side]
    legs = (
        group(
            stroke(leg, 10, coat),
            group(wear.shoe(worn.get(Worn.FEET)), transform=at),
            name=f"leg {which}",
        )
        for which, (leg, at) in zip(
            ("far", "near"), _STRIDING if pose is Pose.RUNNING else _STRAIGHT, strict=True
        )
    )
    (far, far_x, far_y), (near, x, y) = _ARMS[pose]
    stick = f"M{x - 3} {y + 12}l8-28"
    baton = (
        stroke(stick, 10.5) + stroke(stick, 7, BLUE) + circle(x + 5, y - 16, 2.6, WHITE)
    ) * with_baton
    return svg(
        100,
        150,
        '<ellipse cx="52" cy="146" rx="30" ry="4.5" opacity=".2"/>',
        group(wear.on_the_back(worn.get(Worn.BACK)), transform="translate(50 62)"),
        group(stroke(far, 9, coat), circle(far_x, far_y, 6, coat), name="arm far"),
        *legs,
        path("M30 98h40l2 15H53l-3-5-3 5H28z", INK, 2),
        path(_VESTS[side], PIECE_COLOURS[side], 2, PIECE_EDGES[side]),
        shape(side, 50, 85, 16, WHITE),
        group(stroke(near, 9, coat), baton, circle(x, y, 6, coat), name="arm near"),
        group(wear.at_the_neck(worn.get(Worn.NECK)), transform="translate(50 62)"),
        figure.dressed_head(16, -2, 68),
        name=f"athlete is-{pose}",
    )
