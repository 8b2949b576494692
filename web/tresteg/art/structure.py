"""Ways to see an answer without counting, and the diagram of a whole and its two parts."""

from functools import lru_cache
from itertools import pairwise

from tresteg.art.amounts import FRAME, ONE_HAND, Frames, hands
from tresteg.art.svg import (
    BLUE,
    INK,
    ORANGE,
    RUST,
    WHITE,
    WRONG,
    Markup,
    Row,
    circle,
    group,
    path,
    rect,
    stroke,
    svg,
    text,
)

_LIT = "#ffe2b0"


@lru_cache(64)
def part_whole(whole: int, first: int, second: int | None) -> Markup:
    """The whole above its parts. A part that is None is asked for. There are no cells to count."""
    split = 4 + 232 * first / whole
    left, right = split - 4, 236 - split
    asked = f'<g stroke-dasharray="6 5">{_bar(split, right, WHITE, 2.2)}</g>'
    labels = (first, left, 4, WHITE), ("?" if second is None else second, right, split, INK)
    # A numeral that its bar cannot hold stands below it, so that the bar can be true.
    fits = [width >= 21 * len(str(label)) for label, width, _, _ in labels]
    one, other = (
        text(x + width / 2, 85, 34, label, ink) if inside else _below(x + width / 2, label, line)
        for (label, width, x, ink), inside, line in zip(labels, fits, (BLUE, ORANGE), strict=True)
    )
    return svg(
        240,
        98 if all(fits) else 136,
        rect(4, 4, 232, 42, WHITE, r=8, line=2.4) + text(120, 37, 34, whole),
        group(_bar(4, left, BLUE), one, name="from-left"),
        group(asked if second is None else _bar(split, right, ORANGE), other, name="from-right"),
        name="amount part-whole",
    )


def _below(x: float, label: object, line: str) -> str:
    """On a line from its part, which may have no width at all."""
    margin = 10 * len(str(label)) - 6
    numeral = text(min(max(x, margin), 240 - margin), 132, 34, label)
    return stroke(f"M{x:g} 54v47", 3, line) + numeral


def _bar(x: float, width: float, fill: str, line: float = 0) -> str:
    gap = min(1, width / 8)
    return rect(
        x + gap, 52, width - 2 * gap, 42, fill, r=min(8, width / 3), line=line, ink=BLUE
    ) * (width > 0)


def _lit(grid: Frames, places: range, label: object) -> str:
    """The cells as one shape, to be seen at a glance. They are only faintly told apart."""
    if not places:
        return ""
    corners = [grid.corner(place) for place in places]
    shape = "".join(f"M{x} {y}h20v20h-20z" for x, y in corners)
    bottom = [(x, y) for x, y in corners if y == corners[-1][1]]
    x, y = (bottom[0][0] + bottom[-1][0]) / 2 + 10, bottom[0][1] + 10 - 10 * (len(places) == FRAME)
    width = 7 + 8 * len(str(label))
    return group(
        path(shape, ORANGE, 4.4, RUST),
        path(shape, _LIT, 0.7, "#f5c77e"),
        rect(x - width / 2, y - 7.5, width, 15, WHITE, r=5) + text(x, y + 5, 14, label),
        name="lit",
    )


@lru_cache(64)
def _frames(target: int, card: int, answered: bool) -> Markup:
    """A full five is one bar, and a full ten steps aside."""
    grid = Frames(target, stacked=False)
    (width, height), aside = grid.size, FRAME if target > card >= FRAME < target else 0
    full = grid.cells(range(aside), WHITE) + "".join(grid.counters(range(aside), False))
    parts = [group(full, name="aside"), grid.cells(range(aside, target), WHITE)]
    if card - aside >= ONE_HAND < target:
        x, y = grid.corner(aside)
        parts.append(rect(x + 1.6, y + 1.6, 96.8, 16.8, "#b9d0fa", r=8.4))
    parts += grid.counters(range(aside, card), False)
    if 0 < card < FRAME < target:
        parts += [
            _lit(grid, range(card, FRAME), f"+{FRAME - card}"),
            _lit(grid, range(FRAME, target), f"+{FRAME}"),
        ]
    else:
        parts.append(_lit(grid, range(card, target), target - card if answered else "?"))
    shape = "strip" if height == 20 else "frame"
    return svg(
        width + 4, height + 4, group(*parts, transform="translate(2 2)"), name=f"amount {shape}"
    )


@lru_cache(32)
def _rods(card: int, answered: bool) -> Markup:
    """Tens lie as ones do in a frame: five, and five more."""
    grid, count = Frames(FRAME, stacked=False), card // 10
    parts = [grid.cells(range(FRAME), WHITE)]
    for x, y in map(grid.corner, range(count)):
        notches = "".join(f"M{x + 7.6} {y + 1.7 * n + 1.5:g}h4.8" for n in range(1, 10))
        parts += [rect(x + 6.5, y + 1.5, 7, 17, BLUE, r=1.4), stroke(notches, 0.35, WHITE)]
    parts.append(_lit(grid, range(count, FRAME), "?" if not answered else 100 - card))
    return svg(104, 44, group(*parts, transform="translate(2 2)"), name="amount frame")


def _line(card: int, target: int, hops: list[tuple[int, str]]) -> Markup:
    """Hops from the card, each to a number and with a label. The line is not to scale."""
    numbers = sorted({card, target, *(to for to, _ in hops)})
    gaps = [max(high - low, 22) for low, high in pairwise(numbers)]
    place = {
        number: 22 + 236 * sum(gaps[:n]) / (sum(gaps) or 1) for n, number in enumerate(numbers)
    }
    parts, start = [stroke("M4 70h272", 2.4)], card
    for order, (to, label) in enumerate(hops):
        left, right = place[start], place[to]
        rise = min(40, 14 + (right - left) / 5)
        arc = stroke(
            f"M{left:g} 68Q{(left + right) / 2:g} {68 - 2 * rise:g} {right:g} 68", 4, ORANGE
        )
        parts.append(
            group(
                arc, text((left + right) / 2, 61 - rise, 22, label, RUST), name="tally", order=order
            )
        )
        start = to
    for number, x in place.items():
        ink = BLUE if number == card else WRONG if number == start != target else INK
        parts += [circle(x, 70, 4.5, ink), text(x, 97, 22, number, ink)]
    return svg(280, 102, *parts, name="amount line")


def _stops(card: int, end: int) -> list[int]:
    """The next ten, if it lies on the way, and the end."""
    ten = card + -card % 10
    return [ten, end] if card < ten < end else [end]


def hops_to(card: int, target: int, end: int, answered: bool = True) -> Markup:
    """A single hop is the whole answer, so it is not told until that may be shown."""
    stops = _stops(card, end) if end > card else []
    lengths = (to - start for start, to in zip([card, *stops], stops, strict=False))
    labels = [f"+{length}" for length in lengths] if answered or len(stops) > 1 else ["?"]
    return _line(card, target, list(zip(stops, labels, strict=False)))


def way_to_see(target: int, card: int, answered: bool) -> Row:
    if target > 2 * FRAME:
        whole_tens = target == 100 and card % 10 == 0 < card
        return (_rods(card, answered) if whole_tens else hops_to(card, target, target, answered),)
    return (_frames(target, card, answered), *([hands(card, 0, target)] if target <= FRAME else ()))
