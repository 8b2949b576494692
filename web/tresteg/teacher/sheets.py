"""The sheets of the print kit, measured in millimetres.

A sheet fits both A4 and Letter, and what it holds is centred, so the cards' backs line up.
"""

from collections.abc import Sequence

from tresteg.art import cards
from tresteg.art.board import half, half_size
from tresteg.art.pieces import piece
from tresteg.art.svg import INK, WHITE, Markup, circle, placed, svg, text
from tresteg.rules import Board, Side
from tresteg.rules.cards import DECK
from tresteg.rules.position import PIECES

WIDTH, HEIGHT = 196, 260
CARD_WIDTH, CARD_HEIGHT, GAP, ACROSS = 37, 51.8, 2, 5
TOP = 22
TOKEN = 21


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


def card_fronts(title: str, marks: bool, frames: bool) -> Markup:
    return _sheet(title, _card_grid([cards.card(n, marks, frames) for _ in Side for n in DECK]))


def card_backs(title: str) -> Markup:
    backs = [cards.back(side) for side in Side for _ in DECK]
    return _sheet(title, _card_grid(backs, mirrored=True))


def board_sheet(title: str, board: Board, credit: str) -> Markup:
    width, height = half_size(board)
    tall = height * WIDTH / 2 / width
    halves = (
        placed(half(board, side), place * WIDTH / 2, 15, WIDTH / 2, tall)
        for place, side in enumerate(Side)
    )
    return _sheet(title, *halves, text(WIDTH / 2, 20 + tall, 3.2, credit))


def extras(title: str) -> Markup:
    """The six pieces, the four dice cards and the winner's card."""
    parts = []
    for place, side in enumerate(side for side in Side for _ in range(PIECES)):
        x, y = WIDTH / 2 + (place - 2.5) * (TOKEN + 8), TOP + TOKEN / 2
        parts.append(circle(x, y, TOKEN / 2, WHITE, 0.3, INK))
        parts.append(placed(piece(side), x - 8, y - 9, 16, 16))
    dice_cards = [cards.dice_card(count) for count in (2, 2, 3, 3)]
    return _sheet(title, *parts, _card_grid([*dice_cards, cards.winners_card()], TOP + TOKEN + 12))
