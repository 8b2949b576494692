"""Squares, the goal and whole halves as pictures. The table's own squares are buttons."""

from functools import cache

from tresteg.art.cards import card_symbol
from tresteg.art.pieces import emblem
from tresteg.art.svg import (
    CARD_COLOURS,
    CREAM,
    INK,
    PIECE_COLOURS,
    SAND,
    TRACK,
    WHITE,
    Markup,
    circle,
    path,
    placed,
    rect,
    stroke,
    svg,
    text,
)
from tresteg.rules import Board, Side
from tresteg.rules.board import COLUMNS, column_of, row_of
from tresteg.rules.position import PIECES

CELL = 60


@cache
def square(number: int | str = "", card_for: Side | None = None) -> Markup:
    fill, ink = (CARD_COLOURS[card_for], WHITE) if card_for else (CREAM, INK)
    return svg(
        CELL,
        CELL,
        rect(1.5, 1.5, 57, 57, fill, r=9, line=2),
        text(34 if card_for else 30, 45, 40, number, ink),
        card_symbol(13, 15, 16) if card_for else "",
    )


@cache
def symbol() -> Markup:
    return svg(20, 24, card_symbol(10, 12, 20), name="symbol")


@cache
def goal_flag() -> Markup:
    checks = (
        rect(14 + 9 * x, 8 + 9 * y, 9, 9, INK) for x in range(4) for y in range(3) if (x + y) % 2
    )
    return svg(
        60,
        60,
        path("M2 57q12-12 28 0z", "#dfb96b"),
        rect(14, 8, 36, 27, WHITE, line=2.5),
        *checks,
        stroke("M14 5v48", 4),
        name="flag",
    )


def half_size(board: Board) -> tuple[int, int]:
    """The start circles and the sand pit each take a row."""
    return CELL * len(COLUMNS) + 12, CELL * (len(board.rows) + 2) + 12


def half(board: Board, side: Side) -> Markup:
    (width, height), rows = half_size(board), len(board.rows)
    parts = [
        rect(1, 1, width - 2, height - 2, TRACK, r=16, line=2),
        rect(7.5, 7.5, width - 15, CELL - 3, SAND, r=11, line=2),
        placed(goal_flag(), width / 2 - 24, 12, 48, 48),
    ]
    for name, number in board.numbers.items():
        picture = square(number, side if name in board.card_squares else None)
        x, y = 6 + CELL * column_of(name), 6 + CELL * (rows + 1 - row_of(name))
        parts.append(placed(picture, x, y, CELL, CELL))
    for place in range(PIECES):
        x, y = 6 + CELL * (place + 1), 6 + CELL * (rows + 1) + CELL // 2
        parts += [circle(x, y, 27, PIECE_COLOURS[side], 2), emblem(side, x, y - 1, 26, WHITE, 1.5)]
    return svg(width, height, *parts)
