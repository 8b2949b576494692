"""An amount as a picture, for any target: counters in frames, or rods and ones on a square.

The first number is blue, and the second is orange and hollow, so they differ without colour.
"""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import groupby

from tresteg.art.svg import (
    BLUE,
    INK,
    ORANGE,
    RUST,
    WHITE,
    WRONG,
    Markup,
    circle,
    group,
    path,
    placed,
    rect,
    stroke,
    svg,
    text,
)
from tresteg.value import Value

ONE_HAND, FRAME, MOST_IN_FRAMES = 5, 10, 20
_MISSING, _CLOTH, _SKIN, _FOLDED = "#ffd9d4", "#8a5cd6", "#f3c9a0", "#dfa977"


class Look(Enum):
    PLAIN = auto()
    SMALL = auto()  # For a card: two frames lie one above the other.
    DROPPING = auto()  # The second number falls in, one by one.
    JOINING = auto()  # Two frames slide into one.
    COUNT_EMPTY = auto()
    COUNT_FULL = auto()
    COVERED = auto()
    ADDED = auto()  # The empty cells are only empty, and not missing.
    TAKEN = auto()  # The first number is crossed out.


class Frames(Value):
    """Rows of five, with ten cells to a frame."""

    target: int
    stacked: bool
    cell: int = 20

    def corner(self, place: int) -> tuple[int, int]:
        if place >= self.target:  # What spills over lies beside the frame.
            over = place - self.target
            return self.size[0] + 10 + 19 * (over // self.rows), 20 * (over % self.rows)
        frame, within = divmod(place, FRAME)
        x, y = 20 * (within % 5), 20 * (within // 5)
        return (x, y + 44 * frame) if self.stacked else (x + 108 * frame, y)

    @property
    def rows(self) -> int:
        return 1 + (self.target > ONE_HAND)

    @property
    def size(self) -> tuple[int, int]:
        xs, ys = zip(*map(self.corner, range(self.target)), strict=True)
        return max(xs) + 20, max(ys) + 20

    def cells(self, places: range, fill: str) -> str:
        squares = "".join(f"M{x} {y}h20v20h-20z" for x, y in map(self.corner, places))
        return path(squares, fill, 1.8) if squares else ""

    def counters(self, places: range, second: bool) -> Iterator[str]:
        for x, y in map(self.corner, places):
            if second:
                yield circle(x + 10, y + 10, 7, ORANGE, 1, RUST) + circle(
                    x + 10, y + 10, 2.4, WHITE
                )
            else:
                yield circle(x + 10, y + 10, 7.2, BLUE)

    def tally(self, places: range, ink: str) -> Iterator[str]:
        for number, (x, y) in enumerate(map(self.corner, places), 1):
            yield text(x + 10, y + 14.3, 12 if ink == INK else 10.5, number, ink)


class _Square(Value):
    """Rows of ten. A full row is a rod."""

    target: int
    cell: int = 10

    def corner(self, place: int) -> tuple[int, int]:
        over = place >= self.target
        row, column = divmod(place - self.target * over, 10)
        return 10 * column + 108 * over, 10 * row

    @property
    def size(self) -> tuple[int, int]:
        return 100, self.corner(self.target - 1)[1] + 10

    def _runs(self, places: range) -> Iterator[tuple[int, int, int]]:
        for (_, y), run in groupby(map(self.corner, places), lambda at: (at[0] > 100, at[1])):
            corners = list(run)
            yield corners[0][0], y, len(corners)

    def cells(self, places: range, fill: str) -> str:
        runs = list(self._runs(places))
        rows = "".join(f"M{x} {y}h{10 * count}v10H{x}z" for x, y, count in runs)
        lines = "".join(f"M{x + 10 * n} {y}v10" for x, y, count in runs for n in range(1, count))
        return path(rows, fill, 0.9) + stroke(lines, 0.4, "#77758f") if rows else ""

    def counters(self, places: range, second: bool) -> Iterator[str]:
        fill, line = (ORANGE, RUST) if second else (BLUE, WHITE)
        for x, y, count in self._runs(places):
            if count == 10:
                notches = "".join(f"M{x + 10 * n} {y + 3}v4" for n in range(1, 10))
                yield rect(x + 1, y + 1.2, 98, 7.6, fill, r=2) + stroke(notches, 0.6, line)
            else:
                ones = "".join(f"M{x + 10 * n + 1.6} {y + 1.6}h6.8v6.8h-6.8z" for n in range(count))
                yield path(ones, fill, 0.5 * second, line)

    def tally(self, places: range, ink: str) -> Iterator[str]:
        total = 0
        for _, y, count in self._runs(places):
            total += count
            yield text(109, y + 8.4, 9.5, total)


def is_square(target: int) -> bool:
    return target > MOST_IN_FRAMES


@lru_cache(256)
def amount(target: int, first: int, second: int = 0, look: Look = Look.PLAIN) -> Markup:
    grid = _Square(target) if is_square(target) else Frames(target, look is Look.SMALL)
    (width, height), total = grid.size, first + second
    whole, empty = range(target), range(total, target)
    blue = grid.cells(whole, WHITE) + "".join(grid.counters(range(first), False))
    orange = list(grid.counters(range(first, total), True))
    if look is Look.JOINING:
        beside = grid.cells(range(first, target), WHITE) + "".join(orange)
        parts = [group(blue, name="from-left"), group(beside, name="from-right")]
    elif look is Look.DROPPING:
        falling = (group(counter, name="drop", order=n) for n, counter in enumerate(orange))
        parts = [blue, grid.cells(empty, _MISSING), *falling]
    else:
        parts = [
            blue,
            grid.cells(empty, _MISSING) if second and look is not Look.ADDED else "",
            *orange,
        ]
    if look in (Look.COUNT_EMPTY, Look.COUNT_FULL):
        numbers = grid.tally(*(empty, INK) if look is Look.COUNT_EMPTY else (range(first), WHITE))
        parts += [group(number, name="tally", order=n) for n, number in enumerate(numbers)]
    if look is Look.COVERED:
        parts.append(cloth([grid.corner(place) for place in range(first, target)], grid.cell))
    if look is Look.TAKEN:
        parts.append(_crossed_out([grid.corner(place) for place in range(first)], grid.cell))
    right = max([width, *(grid.corner(place)[0] + grid.cell for place in range(target, total))])
    if right > width:
        parts.append(stroke(f"M{width + 5} 2v{height - 4}", 1.6, WRONG))
    margin = 20 * (is_square(target) and look in (Look.COUNT_EMPTY, Look.COUNT_FULL))
    content = group(*parts, transform="translate(2 2)")
    shape = "amount " + ("square" if is_square(target) else "strip" if height == 20 else "frame")
    return svg(right + 4 + margin, height + 4, content, name=shape + " spilling" * (right > width))


def _crossed_out(corners: list[tuple[int, int]], cell: int) -> str:
    inset, span = cell * 0.15, cell * 0.7
    patches = "".join(f"M{x + 1} {y + 1}h{cell - 2}v{cell - 2}h-{cell - 2}z" for x, y in corners)
    slashes = "".join(f"M{x + inset:g} {y + inset + span:g}l{span:g} -{span:g}" for x, y in corners)
    return path(patches, "#ffffffaa") + stroke(slashes, cell / 10, INK)


def cloth(corners: list[tuple[int, int]], cell: int) -> str:
    """One soft shape, so that the cells under it cannot be counted."""
    if not corners:
        return ""
    rows = Counter(y for _, y in corners)
    full = [(x, y) for x, y in corners if rows[y] == max(rows.values())]
    x, y = (sum(values) / len(full) for values in zip(*full, strict=True))
    # It reaches over the gap to the frame before, or it would be taken for two.
    first = min(corners)[0]
    reaches = {left: (left - first) % cell for left, _ in corners}
    patches = "".join(
        f"M{left - reaches[left]} {top}h{cell + reaches[left]}v{cell}H{left - reaches[left]}z"
        for left, top in corners
    )
    fringe = f'<path d="{patches}" stroke="#c9b2f2" stroke-width="5" stroke-dasharray="1.2 1.3"/>'
    mark = text(x + cell / 2, y + cell * 0.8, cell * 0.9, "?", WHITE)
    return fringe + path(patches, _CLOTH, 2.4, _CLOTH) + mark


@cache
def blanket() -> Markup:
    return svg(52, 32, cloth([(6, 6), (26, 6)], 20), name="blanket")


@lru_cache(32)
def fingers(first: int, second: int = 0, missing: int = 0) -> Markup:
    """A hand with so many fingers up. Those that are missing are folded, and orange."""
    tips = (6, 31), (17, 11), (29, 6), (41, 10), (53, 18)
    roots = (20, 50), (21, 38), (30, 38), (39, 38), (46, 41)
    up, folded = [], []
    for place, (tip, (x, y)) in enumerate(zip(tips, roots, strict=True)):
        if place < first + second:
            finger = f"M{x} {y}L{tip[0]} {tip[1]}"
            up += [stroke(finger, 11, RUST), stroke(finger, 8.6, _SKIN)]
            up.append(circle(*tip, 3.8, BLUE if place < first else ORANGE))
        else:  # It lies over the palm.
            finger = f"M{x} {y - 1}v7" if place else "M17 52h9"
            folded += [
                stroke(finger, 9.6, RUST),
                stroke(finger, 7.6, ORANGE if place < first + missing else _FOLDED),
            ]
    palm = path("M16 36h34v10q0 14-15 14h-5q-14 0-14-14z", _SKIN)
    outline = stroke("M50.5 42v4q0 14.5-15.5 14.5h-5q-12 0-14-10", 1.2, RUST)
    return svg(60, 62, *up, palm, outline, *folded, name="fingers")


@lru_cache(32)
def hands(first: int, second: int, target: int) -> Markup:
    """As many hands as it takes. With no second number, the fingers up to the target stand out."""

    def on(hand: int, count: int) -> int:
        return min(max(count - ONE_HAND * hand, 0), ONE_HAND)

    count, parts = -(-max(first + second, target) // ONE_HAND), []
    for hand in range(count):
        up = on(hand, first)
        missing = 0 if second else on(hand, target) - up
        drawn = placed(
            fingers(up, on(hand, first + second) - up, missing), 66 * hand + 3, 2, 60, 62
        )
        is_left = hand == 0 and count > 1
        parts.append(group(drawn, transform="matrix(-1 0 0 1 66 0)") if is_left else drawn)
    return svg(66 * count, 66, *parts, name="fingers")


def pictures(
    target: int, first: int, second: int = 0, look: Look = Look.PLAIN
) -> tuple[Markup, ...]:
    """At five, the fingers go with the frame."""
    counted = amount(target, first, second, look)
    if target != ONE_HAND or look is Look.COVERED:
        return (counted,)
    return hands(first, second, target) if second else fingers(first), counted
