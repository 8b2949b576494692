"""Dice, and their pips laid out for counting."""

from functools import cache

from tresteg.art.svg import BLUE, INK, WHITE, Markup, circle, path, rect, stroke, svg, text

_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def _body() -> str:
    return rect(2, 2, 56, 56, WHITE, r=12, line=3)


@cache
def die(face: int) -> Markup:
    pips = (circle(30 + 14 * x, 30 + 14 * y, 5.4, INK) for x, y in _PIPS[face])
    return svg(60, 60, _body(), *pips, name="die-face")


@cache
def counted_die(face: int) -> Markup:
    """Each pip carries its number, as when a finger counts them."""
    parts = [_body()]
    for number, (x, y) in enumerate(_PIPS[face], 1):
        across, down = 30 + 15 * x, 30 + 16 * y
        parts.append(circle(across, down, 7.8, BLUE if number == face else INK))
        parts.append(text(across, down + 4.6, 13, number, WHITE))
    return svg(60, 60, *parts)


@cache
def unrolled_die() -> Markup:
    """Seen from a corner, so that no face reads as a result."""
    pips = [(30, 17), (13, 29), (22, 45), (38, 45), (42.5, 37), (47, 29)]
    return svg(
        60,
        60,
        path("M30 3 54 16v28L30 57 6 44V16z", WHITE),
        path("M30 30 54 16v28L30 57z", "#dcdaea"),
        stroke("M30 3 54 16v28L30 57 6 44V16zM6 16l24 14 24-14M30 30v27", 3),
        *(circle(x, y, 3.1, INK) for x, y in pips),
    )


@cache
def counters(terms: tuple[int, ...]) -> Markup:
    """A sum as dots in rows of five: the added ones, with the subtracted ones crossed out."""
    added = [order for order, term in enumerate(terms) if term > 0 for _ in range(term)]
    kept = sum(terms)
    parts = []
    rows = (len(added) + 4) // 5
    for place, order in enumerate(added):
        x, y = 9 + 16 * (place % 5), 38 - 8 * rows + 16 * (place // 5)
        parts.append(circle(x, y, 6, (INK, WHITE, BLUE)[order] if place < kept else WHITE, 2))
        if place >= kept:
            parts.append(stroke(f"M{x - 6} {y + 6}l12-12", 3, "#c62828"))
    return svg(82, 60, *parts)
