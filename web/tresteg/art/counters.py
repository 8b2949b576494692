"""The parts of the picture that can be handled. Its discs are drawn apart, so they can glide."""

from functools import lru_cache

from tresteg.art.amounts import FRAME, ONE_HAND, Frames, cloth
from tresteg.art.svg import (
    BLUE,
    INK,
    ORANGE,
    RUST,
    WHITE,
    Markup,
    circle,
    group,
    path,
    rect,
    stroke,
    svg,
    text,
)
from tresteg.learn.counters import Counters
from tresteg.value import Value

CELL, _EDGE, _LABELS, _BOWL = 20, 2, 17, 46
_LIT, _FIVE, _FULL = "#ffe2b0", "#b9d0fa", "#d8f0cf"


class Layout(Value):
    """Where a picture's things lie."""

    grid: Frames
    top: int
    width: int
    height: int

    @classmethod
    def of(cls, picture: Counters) -> "Layout":
        grid = Frames(picture.cells, stacked=False)
        (width, height), top = grid.size, _EDGE + _LABELS * bool(picture.labels)
        if picture.labels:  # A second frame of one cell still needs room for its label.
            width = max(width, 108 + 34)
        return cls(
            grid,
            top,
            width + 2 * _EDGE + _BOWL * picture.has_bowl,
            max(height, 2 * CELL * picture.has_bowl) + top + _EDGE,
        )

    def corner(self, cell: int | None, order: int = 0) -> tuple[float, float]:
        """In the bowl the discs lie on one another, so that they cannot be counted."""
        if cell is None:
            return self.width - 32 + (-6, 6, 0)[order % 3], self.height - 33 - 4 * (order % 3 == 2)
        x, y = self.grid.corner(cell)
        return x + _EDGE, y + self.top


def _drawn(layout: Layout, *parts: str) -> Markup:
    content = group(*parts, transform=f"translate({_EDGE} {layout.top})")
    return svg(layout.width, layout.height, content)


def under(picture: Counters) -> Markup:
    """The frames. A full ten is tinted, a full five is one bar, and waiting cells are lit."""
    layout = Layout.of(picture)
    grid = layout.grid
    parts = [grid.cells(range(picture.cells), WHITE), _full_ten_or_five(picture, grid)]
    for cell in picture.waiting:
        x, y = grid.corner(cell)
        ring = circle(x + 10, y + 10, 6.4, "none", 1, RUST)
        parts += [
            grid.cells(range(cell, cell + 1), _LIT),
            f'<g stroke-dasharray="2 2.5">{ring}</g>',
        ]
    for frame, label in enumerate(picture.labels):
        x = 108 * frame + 10 * min(max(picture.cells - FRAME * frame, 2), ONE_HAND)
        parts += text(x, -4.5, 16, label, _ink(label, frame)), " "
    return _drawn(layout, *parts)


def _full_ten_or_five(picture: Counters, grid: Frames) -> str:
    lying = [disc for disc in picture.discs if not (disc.taken or picture.second_stands_out)]
    if picture.cells > FRAME and {disc.cell for disc in lying} >= {*range(FRAME)}:
        return grid.cells(range(FRAME), _FULL)
    has_five = {disc.cell for disc in lying if not disc.second} >= {*range(ONE_HAND)}
    return rect(1.6, 1.6, 96.8, 16.8, _FIVE, r=8.4) * (has_five and picture.cells > ONE_HAND)


def _ink(label: str, frame: int) -> str:
    """As the discs that it counts."""
    if label == str(FRAME):
        return INK
    return BLUE if label == "?" or (label.isdigit() and not frame) else RUST


def over(picture: Counters) -> Markup:
    """The cloth on what is covered, and the bowl's front."""
    layout = Layout.of(picture)
    covered = [
        layout.grid.corner(d.cell) for d in picture.discs if d.covered and d.cell is not None
    ]
    parts = [cloth(sorted(covered), CELL)]
    if picture.has_bowl:
        x, y = layout.width - _EDGE - 40, layout.height - layout.top - 22
        parts.append(path(f"M{x} {y}h36q-1 19-18 19t-18-19z", "#8fd0f7", 1.4, "#2f6f9f"))
        parts.append(stroke(f"M{x + 6} {y + 5}q2 7 8 9", 1.6, WHITE))
    return _drawn(layout, *parts)


@lru_cache(16)
def disc(second: bool, taken: bool, worth: int) -> Markup:
    """The second part is orange and hollow, so that it differs without colour."""
    shape = circle(10, 10, 7, ORANGE, 1, RUST) if second else circle(10, 10, 7.2, BLUE)
    if worth > 1:
        shape += text(10, 13, 8.5, worth, INK if second else WHITE)
    elif second:
        shape += circle(10, 10, 2.4, WHITE)
    if taken:
        shape = f'<g opacity=".3">{shape}</g>' + stroke("M3.5 16.5l13-13", 2)
    return svg(CELL, CELL, shape)
