"""Dice, and their pips laid out for counting."""

from functools import cache, lru_cache

from tresteg.art.svg import (
    BLUE,
    EDGE,
    INK,
    ORANGE,
    WHITE,
    WRONG,
    Markup,
    circle,
    group,
    path,
    rect,
    stroke,
    svg,
    text,
)

_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def _body() -> str:
    return rect(1, 2, 58, 58, "#b9b4cc", r=13) + rect(
        1, 0.7, 58, 56.5, WHITE, r=13, line=1.2, ink="#8c88a6"
    )


@cache
def die(face: int) -> Markup:
    pips = (circle(30 + 14 * x, 29 + 14 * y, 5.6, INK) for x, y in _PIPS[face])
    return svg(60, 60, _body(), *pips, name="die-face")


@cache
def counted_die(face: int) -> Markup:
    """Each pip carries its number, as when a finger counts them."""
    parts = [_body()]
    for number, (x, y) in enumerate(_PIPS[face], 1):
        across, down = 30 + 15 * x, 29 + 16 * y
        parts.append(circle(across, down, 7.8, BLUE if number == face else INK))
        parts.append(text(across, down + 4.6, 13, number, WHITE))
    return svg(60, 60, *parts, name="die-face")


@cache
def unrolled_die() -> Markup:
    """Seen from a corner, so that no face reads as a result."""
    pips = [(30, 17), (13, 29), (22, 45), (38, 45), (42.5, 37), (47, 29)]
    return svg(
        60,
        60,
        path("M30 3 54 16v28L30 57 6 44V16z", WHITE),
        path("M30 30 54 16v28L30 57z", "#dcdaea"),
        stroke("M30 3 54 16v28L30 57 6 44V16zM6 16l24 14 24-14M30 30v27", 1.8),
        # One element, since the racks show ten of these dice.
        group(stroke("".join(f"M{x} {y}h.01" for x, y in pips), 6.2), name="pips"),
    )


@lru_cache(32)
def counters(terms: tuple[int, ...]) -> Markup:
    """A sum as dots in rows of five: the added ones, with the subtracted ones crossed out.

    Where more is taken than there is, the crosses go on over nothing.
    """
    added = [order for order, term in enumerate(terms) if term > 0 for _ in range(term)]
    kept, parts = max(sum(terms), 0), []
    places = len(added) - min(sum(terms), 0)
    for place in range(places):
        x, y = 10 + 20 * (place % 5) + 108 * (place // 10), 10 + 20 * (place % 10 // 5)
        if place < len(added):
            parts.append(
                circle(x, y, 7, (BLUE, ORANGE, INK)[added[place]] if place < kept else EDGE)
            )
        if place >= kept:
            parts.append(stroke(f"M{x - 6} {y + 6}l12-12m-12 0 12 12", 2.4, WRONG))
    width = 20 * min(places, 5) if places <= 10 else 108 + 20 * min(places - 10, 5)
    return svg(width, 40, *parts, name="amount frame")
