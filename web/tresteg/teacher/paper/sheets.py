"""The sheets of the print kit, measured in millimetres.

A sheet fits both A4 and Letter, and what it holds is centred, so the cards' backs line up.
"""

from collections.abc import Sequence
from random import Random

from tresteg.art import cards
from tresteg.art.board import half, half_size
from tresteg.art.pieces import Figure, piece
from tresteg.art.svg import INK, WHITE, Markup, circle, group, placed, svg, text
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.rules import Board, Player, Side
from tresteg.rules.piles import PAIRS_IN_PILE
from tresteg.rules.position import PIECES

WIDTH, HEIGHT = 196, 260
CARD_WIDTH, CARD_HEIGHT, GAP, ACROSS = 37, 51.8, 2, 5
TOP = 22
TOKEN = 21
BOARD_TOP, BOARD_ROOM = 15, 238
_ANIMALS = {Side.YELLOW: Animal.FOX, Side.RED: Animal.PANDA}


def _sheet(title: str, *parts: str) -> Markup:
    size = min(7, 1.1 * WIDTH / max(len(title), 1))
    return svg(WIDTH, HEIGHT, text(WIDTH / 2, 10, size, title), *parts, name="sheet-art")


def _card_grid(pictures: Sequence[Markup], top: float = TOP, mirrored: bool = False) -> str:
    left = (WIDTH - ACROSS * (CARD_WIDTH + GAP) + GAP) / 2
    parts = []
    for place, picture in enumerate(pictures):
        row, column = divmod(place, ACROSS)
        x = left + (ACROSS - 1 - column if mirrored else column) * (CARD_WIDTH + GAP)
        parts.append(placed(picture, x, top + row * (CARD_HEIGHT + GAP), CARD_WIDTH, CARD_HEIGHT))
    return "".join(parts)


def card_fronts(title: str, level: Level, marks: bool, frames: bool) -> Markup:
    """Where a level has more pairs than a pile, the two piles hold different ones."""
    drawn = Random(0).sample(level.pile.pairs, min(len(level.pile.pairs), 2 * PAIRS_IN_PILE))
    piles = (
        Player(tuple(sorted(card for pair in pairs for card in pair)), target=level.pile.target)
        for pairs in (drawn[:PAIRS_IN_PILE], drawn[-PAIRS_IN_PILE:])
    )
    fronts = [
        cards.card(cards.Deck.of(dealt, marks, frames), number)
        for dealt in piles
        for number in dealt.pile
    ]
    return _sheet(title, _card_grid(fronts))


def card_backs(title: str) -> Markup:
    backs = [cards.back(side) for side in Side for _ in range(2 * PAIRS_IN_PILE)]
    return _sheet(title, _card_grid(backs, mirrored=True))


def board_sheet(title: str, board: Board, credit: str) -> Markup:
    """A short board lies on its side, where its squares get larger."""
    width, height = half_size(board)
    upright = min(WIDTH / 2 / width, BOARD_ROOM / height)
    lying = min(BOARD_ROOM / 2 / width, WIDTH / height)
    turned = lying > 1.1 * upright
    across, along = (side * (lying if turned else upright) for side in (width, height))
    halves = (
        placed(half(board, side), n * across, 0, across, along) for n, side in enumerate(Side)
    )
    place = f"translate({WIDTH / 2 - across:g} {BOARD_TOP})"
    if turned:
        place = f"translate({(WIDTH + along) / 2:g} {BOARD_TOP}) rotate(90)"
    bottom = BOARD_TOP + (2 * across if turned else along)
    return _sheet(title, group(*halves, transform=place), text(WIDTH / 2, bottom + 5, 3.2, credit))


def extras(title: str) -> Markup:
    """The six pieces, the four dice cards and the winner's card."""
    parts = []
    for place, side in enumerate(side for side in Side for _ in range(PIECES)):
        x, y = WIDTH / 2 + (place - 2.5) * (TOKEN + 8), TOP + TOKEN / 2
        parts.append(circle(x, y, TOKEN / 2, WHITE, 0.3, INK))
        parts.append(placed(piece(Figure(side, _ANIMALS[side])), x - 8, y - 9, 16, 17))
    dice_cards = [cards.dice_card(count) for count in (2, 2, 3, 3)]
    return _sheet(title, *parts, _card_grid([*dice_cards, cards.winners_card()], TOP + TOKEN + 12))
