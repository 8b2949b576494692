"""Number cards, laid pairs, dice cards and the winner's card."""

from functools import cache

from tresteg.art.dice import die
from tresteg.art.pieces import emblem
from tresteg.art.svg import (
    BLUE,
    CARD_COLOURS,
    CREAM,
    GOLD,
    INK,
    WHITE,
    Markup,
    circle,
    group,
    path,
    placed,
    rect,
    star,
    stroke,
    svg,
    text,
)
from tresteg.rules import Side
from tresteg.rules.cards import TEN, friend_of

WIDTH, HEIGHT, PAIR_WIDTH = 60, 84, 96

# By a pair's lower card: a colour, and a pattern for those who cannot tell the colours apart.
_MARKS = {
    1: ("#f9a8c9", "".join(f"M{x} 0h.01" for x in range(-18, 19, 9)), 4.2),
    2: ("#8fd0f7", "".join(f"M{x} 2.5v-5" for x in range(-20, 21, 5)), 1.5),
    3: ("#ffbf69", "M-20 2" + "l4-4 4 4" * 5, 1.5),
    4: ("#a5e0a0", "M-20-1.7h40M-20 1.7h40", 1.3),
    5: (
        "#cbb2f5",
        "".join(f"M{x - 2.3} -2.3l4.6 4.6m0-4.6l-4.6 4.6" for x in (-15, -5, 5, 15)),
        1.4,
    ),
}


def _blank(fill: str = WHITE, width: int = WIDTH) -> str:
    return rect(1.25, 1.25, width - 2.5, HEIGHT - 2.5, fill, r=7, line=2.5)


def _mark(number: int, x: float) -> str:
    colour, pattern, line = _MARKS[min(number, friend_of(number))]
    band = rect(-24, -4.5, 48, 9, colour, r=4.5) + stroke(pattern, line)
    return group(band, transform=f"translate({x} 10.5)", name="friend-mark")


def _frame(x: float, y: float, cell: float) -> str:
    lines = "".join(f"M{x + cell * n:g} {y}v{cell * 2:g}" for n in range(1, 5))
    grid = stroke(f"{lines}M{x} {y + cell:g}h{cell * 5:g}", cell / 14)
    return group(rect(x, y, cell * 5, cell * 2, WHITE, r=1.5, line=cell / 8), grid, name="frame")


def _dots(x: float, y: float, cell: float, places: range, rings: bool = False) -> str:
    """The second of two numbers has rings, so the two differ without colour."""
    centres = ((x + cell * (n % 5 + 0.5), y + cell * (n // 5 + 0.5)) for n in places)
    if rings:
        return "".join(
            circle(*centre, cell * 0.28, GOLD, cell / 7, "#b4500f") for centre in centres
        )
    return "".join(circle(*centre, cell * 0.35, BLUE) for centre in centres)


@cache
def card(number: int, mark: bool = False, frame: bool = True) -> Markup:
    parts = [_blank(), _mark(number, WIDTH / 2) if mark else ""]
    if frame:
        parts += [
            text(30, 50 if mark else 46, 42, number),
            _frame(5, 57, 10),
            _dots(5, 57, 10, range(number)),
        ]
    else:
        parts.append(text(30, 63 if mark else 60, 54, number))
    return svg(WIDTH, HEIGHT, *parts, name="card-face tall")


@cache
def pair(low: int, high: int, frame: bool = True) -> Markup:
    """Two ten-friends, whose dots fill one frame."""
    parts = [_blank(CREAM, PAIR_WIDTH), _mark(low, PAIR_WIDTH / 2)]
    if frame:
        parts += [
            text(48, 37, 17, f"{low} + {high} = {TEN}"),
            _frame(8, 45, 16),
            group(_dots(8, 45, 16, range(low)), name="from-left"),
            group(_dots(8, 45, 16, range(low, TEN), rings=True), name="from-right"),
        ]
    else:
        parts += [text(48, 44, 28, f"{low} + {high}"), text(48, 73, 28, f"= {TEN}")]
    return svg(PAIR_WIDTH, HEIGHT, *parts, name="tall")


@cache
def ten_frame(first: int, second: int = 0) -> Markup:
    """Two numbers in one frame. Empty cells show what is missing; what is over lies beside it."""
    over = max(first + second - TEN, 0)
    beside = (
        _dots(108 + 20 * (n // 2), 10 + 20 * (n % 2), 20, range(1), True) for n in range(over)
    )
    return svg(
        104 + (6 + 20 * ((over + 1) // 2) if over else 0),
        60,
        _frame(2, 10, 20),
        _dots(2, 10, 20, range(first)),
        _dots(2, 10, 20, range(first, first + second - over), rings=True),
        *beside,
    )


@cache
def back(side: Side) -> Markup:
    return svg(
        WIDTH,
        HEIGHT,
        _blank(CARD_COLOURS[side]),
        rect(7, 7, 46, 70, "none", r=4, line=1.5, ink=CREAM),
        emblem(side, 30, 42, 32, CREAM),
        *(star(x, y, 4, CREAM) for x in (16, 44) for y in (17, 68)),
    )


@cache
def dice_card(count: int) -> Markup:
    spots: dict[int, list[tuple[float, float, float]]] = {
        2: [(7, 10, 31), (22, 43, 31)],
        3: [(17.5, 13, 25), (4.5, 44, 25), (30.5, 44, 25)],
    }
    dice = (placed(die(count), x, y, size, size) for x, y, size in spots[count])
    return svg(WIDTH, HEIGHT, _blank("#bfe0ff"), *dice, name="tall")


@cache
def winners_card() -> Markup:
    return svg(
        WIDTH,
        HEIGHT,
        _blank(BLUE),
        stroke("M18 24H9q0 15 12 16M42 24h9q0 15-12 16", 3.5, GOLD),
        path("M17 18h26v14q0 13-10 16v9h-6v-9q-10-3-10-16z", GOLD, 2),
        rect(18, 57, 24, 9, GOLD, r=2, line=2),
        star(30, 31, 8, WHITE, 1.2),
        *(star(x, y, 3.5, WHITE) for x, y in ((11, 11), (49, 11), (10, 73), (50, 73), (30, 75))),
    )


def card_symbol(x: float, y: float, height: float, fill: str = WHITE) -> str:
    """The small tilted card that marks a card square."""
    shape = rect(-7, -10, 14, 20, fill, r=2.5, line=1.5) + star(0, 0.3, 5, INK)
    return group(shape, transform=f"translate({x:g} {y:g}) rotate(-12) scale({height / 20:g})")
