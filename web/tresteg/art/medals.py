"""Medals. They differ by their number of stars, and not by colour alone."""

from functools import cache

from tresteg.art.svg import (
    BLUE,
    GREEN,
    WHITE,
    WRONG,
    Markup,
    circle,
    group,
    path,
    rect,
    star,
    stroke,
    svg,
)
from tresteg.learn.cups import Cup
from tresteg.learn.medals import Medal
from tresteg.learn.standing import Standing

_AMBER = "#b87400"
_METALS = {
    Medal.BRONZE: ("#d98b4f", "#8a4a1c"),
    Medal.SILVER: ("#d5dbe6", "#6f7a90"),
    Medal.GOLD: ("#ffd23f", "#a87200"),
}
_STARS: dict[Medal, list[tuple[float, float, float]]] = {
    Medal.BRONZE: [(30, 49, 12)],
    Medal.SILVER: [(21, 49, 8.5), (39, 49, 8.5)],
    Medal.GOLD: [(30, 40, 7.5), (21, 54, 7.5), (39, 54, 7.5)],
}
_RIBBONS = "M10 2h15l12 26H23z", "M50 2H35L23 28h14z"
_RING = f'<g stroke-dasharray="4 6">{circle(30, 49, 22, "#ffffff80", 2, "#77758f")}</g>'


@cache
def medal(kind: Medal) -> Markup:
    if kind is Medal.NONE:
        return svg(60, 76, _RING, name="medal")
    fill, edge = _METALS[kind]
    return svg(
        60,
        76,
        path(_RIBBONS[0], "#8fd0f7"),
        path(_RIBBONS[1], BLUE),
        circle(30, 49, 24, fill, 2.5, edge),
        *(star(x, y, r, WHITE, 1) for x, y, r in _STARS[kind]),
        name="medal",
    )


@cache
def sign_of(standing: Standing) -> Markup:
    """For the teacher's eyes only. The four differ in shape, and so survive any printer."""
    shapes = {
        Standing.KNOWS: circle(12, 12, 10, GREEN),
        Standing.WORKS_IT_OUT: circle(12, 12, 9, WHITE, 2, _AMBER)
        + path("M12 3a9 9 0 0 0 0 18z", _AMBER),
        Standing.NOT_YET: stroke("M6 6l12 12m0-12L6 18", 3.4, WRONG),
        Standing.NOT_ASKED: stroke("M8 12h8", 2, "#77758f"),
    }
    return svg(24, 24, shapes[standing], name="standing")


@cache
def to_colour(kind: Medal) -> Markup:
    """In black and white."""
    ribbons = (path(ribbon, WHITE, 1.2, "#000") for ribbon in _RIBBONS)
    stars = group(*(star(x, y, r, WHITE, 1) for x, y, r in _STARS[kind]))
    return svg(60, 76, *ribbons, circle(30, 49, 24, WHITE, 1.4, "#000"), stars)


@cache
def cup(kind: Cup) -> Markup:
    """Without the star it is silver, and with it gold."""
    fill, edge = _METALS[Medal.GOLD if kind is Cup.WITH_STAR else Medal.SILVER]
    handles = "M15 14H5q-1 17 14 19M45 14h10q1 17-14 19"
    return svg(
        60,
        66,
        stroke(handles, 6.5, edge) + stroke(handles, 3, fill),
        path("M14 5h32v16q0 17-12 20v9h7v5H19v-5h7v-9q-12-3-12-20z", fill, 2, edge),
        rect(14, 54, 32, 9, "#6f4423", r=2.5),
        star(30, 21, 10.5, WHITE, 1) if kind is Cup.WITH_STAR else stroke("M20 11v10", 2.5, WHITE),
        name="cup",
    )
