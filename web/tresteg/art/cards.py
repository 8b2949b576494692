"""Number cards, laid pairs, dice cards and the winner's card."""

from functools import cache, lru_cache

from tresteg.art import faces
from tresteg.art.amounts import FRAME, ONE_HAND, Look, amount, fingers
from tresteg.art.dice import unrolled_die
from tresteg.art.pieces import shape
from tresteg.art.svg import (
    BLUE,
    CARD_COLOURS,
    CREAM,
    EDGE,
    GREEN,
    INK,
    WHITE,
    Markup,
    group,
    path,
    placed,
    rect,
    star,
    stroke,
    svg,
    text,
)
from tresteg.rules import Player, Side
from tresteg.rules.cards import pair_of
from tresteg.value import Value, replace

WIDTH, HEIGHT = 60, 84

# A colour for each pair of a pile, and a pattern for those who cannot tell the colours apart.
_MARKS = (
    ("#f9a8c9", "".join(f"M{x} 0h.01" for x in range(-18, 19, 9)), 4.2),
    ("#8fd0f7", "".join(f"M{x} 2.5v-5" for x in range(-20, 21, 5)), 1.5),
    ("#ffbf69", "M-20 2" + "l4-4 4 4" * 5, 1.5),
    ("#a5e0a0", "M-20-1.7h40M-20 1.7h40", 1.3),
    ("#cbb2f5", "".join(f"M{x} -3l3 3-3 3-3-3z" for x in (-15, -5, 5, 15)), 1.4),
)


class Deck(Value):
    """How one player's cards look. `lows` are the lower cards of the pairs that have a colour."""

    target: int
    lows: tuple[int, ...] = ()
    frames: bool = True
    unmarked: frozenset[int] = frozenset()  # Of those, the ones that do not show it now.

    @classmethod
    def of(cls, dealt: Player, colours: bool, frames: bool) -> "Deck":
        lows = sorted({pair_of(card, dealt.target)[0] for card in dealt.pile})
        return cls(dealt.target, tuple(lows) if colours else (), frames)

    @property
    def plain(self) -> "Deck":
        return replace(self, lows=())


def _blank(fill: str = WHITE, edge: str = EDGE) -> str:
    return rect(0.5, 2, 59, 82, edge, r=8) + rect(0.5, 0.5, 59, 80.5, fill, r=8, line=1, ink=edge)


def _mark(deck: Deck, number: int) -> str:
    low, _ = pair_of(number, deck.target)
    if low not in deck.lows or low in deck.unmarked:
        return ""
    colour, pattern, line = _MARKS[deck.lows.index(low)]
    band = path("M-29 5v-5q0-6 7.5-6h43q7.5 0 7.5 6v5z", colour) + stroke(pattern, line)
    return group(band, transform="translate(30 7)", name="friend-mark")


@lru_cache(128)
def card(deck: Deck, number: int) -> Markup:
    target, small = deck.target, amount(deck.target, number, 0, Look.SMALL)
    if not deck.frames:
        face = text(30, 61, 52, number) if number < 10 else text(30, 57, 42, number)
    elif target == ONE_HAND:
        face = text(17, 52, 38, number) + placed(fingers(number), 29, 22, 28, 32)
        face += placed(small, 3, 59, 54, 18)
    elif target <= FRAME:
        face = text(30, 48, 42, number) + placed(small, 4, 53, 52, 24)
    else:
        face = text(30, 36, 28, number) + placed(small, 4, 39, 52, 40)
    return svg(WIDTH, HEIGHT, _blank(), _mark(deck, number), face, name="card-face")


@lru_cache(64)
def small_card(deck: Deck, number: int) -> Markup:
    """For the waiting player's rack, where the numeral needs the whole card."""
    face = text(30, 70, 64 if number < 10 else 46, number)
    edge = rect(1, 1, 58, 81, "none", r=8, line=2.4, ink="#8c88a6")  # Or 4 and 5 read as 45.
    return svg(WIDTH, HEIGHT, _blank(), _mark(deck, number), face, edge, name="card-face")


@lru_cache(8)
def gap(typed: str = "", answered: bool = False) -> Markup:
    """The place of a card that is asked for. A typed number shows the key that it waits for."""
    outline = rect(1.5, 1.5, 57, 80, "#ffffff99", r=8, line=2.2, ink=BLUE)
    if answered:  # Face down, so that it is neither right nor wrong.
        return svg(WIDTH, HEIGHT, _blank("#b9d0fa", BLUE), name="card-face")
    dashed = f'<g stroke-dasharray="6 5">{outline}</g>'
    if not typed:
        return svg(WIDTH, HEIGHT, dashed, text(30, 56, 44, "?", BLUE), name="card-face")
    number = text(30, 46, 44 if len(typed) < 2 else 36, typed, BLUE)
    enter = rect(14, 55, 32, 20, GREEN, r=5) + stroke("M39 60v6H21m5-4.5L21 66l5 4.5", 2.4, WHITE)
    return svg(WIDTH, HEIGHT, dashed, number, group(enter, name="enter"), name="card-face")


@lru_cache(32)
def wanted(number: int) -> Markup:
    """The friend that a card waits for. It is dashed, as every card that is not there is."""
    outline = rect(2, 2, 36, 42, "#eef4ff", r=7, line=2.4, ink=BLUE)
    numeral = text(20, 34 if number < 10 else 31, 32 if number < 10 else 25, number, BLUE)
    return svg(40, 46, f'<g stroke-dasharray="5 4.5">{outline}</g> ', numeral, name="wanted")


@lru_cache(32)
def pair(deck: Deck, low: int, high: int) -> Markup:
    """Two friends, as they lie in the rack."""
    under = group(_blank(), transform="rotate(7 30 60)")
    numbers = text(30, 42, 31, low), text(10, 69, 21, " + "), text(36, 72, 31, high)
    return svg(WIDTH, HEIGHT, under, _blank(), _mark(deck, low), *numbers, name="card-face")


@cache
def back(side: Side) -> Markup:
    return svg(
        WIDTH,
        HEIGHT,
        _blank(CARD_COLOURS[side], "#1d1c33"),
        rect(6, 6, 48, 69.5, "none", r=5, line=1.6, ink=CREAM),
        shape(side, 30, 41, 26, CREAM),
        *(shape(side, x, y, 7, CREAM) for x in (15, 45) for y in (16, 66)),
        name="card-face",
    )


@cache
def dice_card(count: int) -> Markup:
    spots = [(6, 8, 34), (20, 41, 34)] if count == 2 else [(15, 9, 30), (2, 41, 29), (29, 41, 29)]
    dice = (placed(unrolled_die(), x, y, size, size) for x, y, size in spots)
    return svg(WIDTH, HEIGHT, _blank("#8fd0f7", "#4a93c7"), *dice, name="card-face")


@cache
def winners_card() -> Markup:
    stars = (star(x, y, 4.5, WHITE) for x, y in ((11, 11), (49, 11), (11, 71), (49, 71)))
    trophy = faces.borrowed(faces.TROPHY, 5, 16, 50)
    return svg(WIDTH, HEIGHT, _blank(BLUE, INK), *stars, trophy, name="card-face")


def card_symbol(x: float, y: float, height: float) -> str:
    """The small tilted card that marks a card square."""
    outline = rect(-7, -10, 14, 20, WHITE, r=2.5) + rect(
        -4, -7, 8, 14, "none", r=1, line=1, ink=EDGE
    )
    return group(outline, transform=f"translate({x:g} {y:g}) rotate(-12) scale({height / 20:g})")
