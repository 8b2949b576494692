"""Squares, the sand pit and whole lanes as pictures. The table's own squares are buttons."""

from functools import cache

from tresteg.art import faces
from tresteg.art.cards import card_symbol
from tresteg.art.pieces import shape
from tresteg.art.svg import (
    BLUE,
    CARD_COLOURS,
    CREAM,
    EDGE,
    GREEN,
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
    star,
    stroke,
    svg,
    text,
)
from tresteg.learn.thresholds import WORLD_RECORD
from tresteg.rules import Board, Side
from tresteg.rules.board import COLUMNS, column_of, row_of
from tresteg.rules.position import PIECES

CELL = 60
_RAKED = "#dfbd72"

PIT_WIDTH, _BOARD = 560, 110


@cache
def square(number: int | str = "", card_for: Side | None = None) -> Markup:
    fill, ink = (CARD_COLOURS[card_for], WHITE) if card_for else (CREAM, INK)
    wide = len(str(number)) > 1
    return svg(
        CELL,
        CELL,
        rect(0, 0, 60, 60, TRACK, r=12),
        rect(2, 2, 56, 56, "#1d1c33" if card_for else EDGE, r=10),
        rect(2, 2, 56, 53.5, fill, r=10),
        text(33 if card_for else 30, 45 if wide else 43, 33 if wide else 40, number, ink),
        card_symbol(12, 13, 15) if card_for else "",
    )


@cache
def symbol() -> Markup:
    return svg(20, 24, card_symbol(10, 12, 20), name="symbol")


def _flag(x: float, y: float) -> str:
    checks = "".join(
        f"M{x + 7 * across} {y + 7 * down}h7v7h-7z"
        for across in range(4)
        for down in range(3)
        if (across + down) % 2
    )
    return rect(x, y, 28, 21, WHITE, line=1.8) + path(checks, INK) + stroke(f"M{x} {y - 2}v42", 3)


@cache
def flag() -> Markup:
    return svg(34, 48, _flag(3, 4), name="flag")


def _pit(x: float, y: float, width: float, height: float) -> str:
    wave = f"q{width / 4 - 5:g} -5 {width / 2 - 10:g} 0t{width / 2 - 10:g} 0"
    waves = "".join(f"M{x + 10} {y + height * share:g}{wave}" for share in (0.35, 0.65))
    return rect(x, y, width, height, SAND, r=10, line=3, ink=WHITE) + stroke(waves, 1.5, _RAKED)


@cache
def goal() -> Markup:
    return svg(76, 60, rect(0, 24, 76, 36, TRACK, r=12), _pit(4, 28, 68, 28), _flag(36, 3))


@cache
def runway() -> Markup:
    """The stadium from the side, for the hop, the step and the jump."""
    crowd = list(faces.ANIMALS.values())
    seats = (
        rect(0, 76 + 22 * row, 320, 26, colour)
        + "".join(
            faces.borrowed(crowd[8 + 9 * row + n], 6 + 15 * row + 34 * n, 62 + 22 * row, 27)
            for n in range(9)
        )
        for row, colour in enumerate(("#5a7ac2", "#3f5fa8"))
    )
    colours = (*PIECE_COLOURS.values(), WHITE)
    bunting = (
        path(f"M{6 + 24 * n} {20 - (n - 6) ** 2 / 3:.0f}h20l-10 17z", colours[n % 3])
        for n in range(13)
    )
    return svg(
        320,
        210,
        rect(0, 0, 320, 150, "#aee0fa", r=10),
        stroke("M0 6q160 29 320 0", 1, INK),
        *bunting,
        rect(0, 110, 320, 100, "#6fbf5f", r=10),
        *seats,
        rect(0, 113, 320, 13, WHITE),
        rect(0, 164, 210, 34, TRACK),
        stroke("M2 164h190M2 198h190", 2, WHITE),
        rect(158, 164, 9, 34, WHITE),
        _pit(186, 162, 128, 38),
        _flag(286, 128),
        name="runway",
    )


@cache
def sand_pit() -> Markup:
    """A run-up, the board, and a pit with a mark for every other metre. The star is the record."""
    marks = (
        stroke(f"M{x:g} 31v5", 1.6, WHITE) + text(x, 48, 12, metres, WHITE)
        for metres in range(2, 19, 2)
        for x in [pit_place(metres) * PIT_WIDTH]
    )
    record = pit_place(WORLD_RECORD / 100) * PIT_WIDTH
    return svg(
        PIT_WIDTH,
        54,
        rect(0, 0, PIT_WIDTH, 54, "#2f7a3d", r=12),
        rect(0, 6, 150, 24, TRACK),
        rect(_BOARD - 4, 6, 7, 24, WHITE),
        _pit(_BOARD + 26, 4, PIT_WIDTH - _BOARD - 34, 28),
        *marks,
        stroke(f"M{record:g} 18v-36", 1.8) + star(record, -22, 10, line=1),
        name="pit",
    )


def pit_place(metres: float) -> float:
    """As a share of the pit's width."""
    return (_BOARD + 23 * metres) / PIT_WIDTH


@cache
def baton() -> Markup:
    tube = rect(2, 4, 68, 14, BLUE, r=4, line=2.4) + stroke("M10 8.5h44", 2.4, "#9cc0ff")
    opening = rect(64, 4, 8, 14, WHITE, r=4, line=2.4)
    return svg(74, 22, tube, opening, name="baton")


@cache
def splash() -> Markup:
    grains = (8, 22, 4), (18, 8, 3), (27, 20, 5), (73, 20, 5), (83, 7, 3), (93, 22, 4), (50, 3, 3)
    return svg(100, 40, *(circle(x, y, r, _RAKED) for x, y, r in grains), name="splash")


def half_size(board: Board) -> tuple[int, int]:
    """The start circles and the sand pit each take a row."""
    return CELL * len(COLUMNS) + 12, CELL * (len(board.rows) + 2) + 12


def half(board: Board, side: Side) -> Markup:
    (width, height), rows = half_size(board), len(board.rows)
    line = 8 + CELL * (rows + 1)
    parts = [
        rect(0, 0, width, height, TRACK, r=16),
        _pit(8, 8, width - 16, CELL - 6),
        _flag(width / 2 - 12, 16),
        stroke(f"M9 {line}h{width - 18}", 3, WHITE),
    ]
    for name, number in board.numbers.items():
        picture = square(number, side if name in board.card_squares else None)
        x, y = 6 + CELL * column_of(name), 6 + CELL * (rows + 1 - row_of(name))
        parts.append(placed(picture, x, y, CELL, CELL))
    for place in range(PIECES):
        x, y = 6 + CELL * (place + 1), line + 32
        parts += [circle(x, y, 26, PIECE_COLOURS[side], 2, WHITE), shape(side, x, y - 1, 22, WHITE)]
    return svg(width, height, *parts)


@cache
def leap_arc(place: int, made: bool) -> Markup:
    """The hop is low, the step higher, and the jump ends in the sand."""
    rise = (26, 36, 50)[place]
    arc = stroke(f"M8 30Q75 {30 - rise} 142 30", 2.6, GREEN if made else "#8c88a6")
    ground = rect(0, 31, 150, 7, TRACK) + (rect(112, 30, 38, 8, SAND, r=2) if place == 2 else "")
    return svg(150, 38, ground, arc if made else f'<g stroke-dasharray="1 6">{arc}</g>', name="arc")
