"""One half of the board: its squares, their numbers, and which square reaches which."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tresteg.rules.dice import FACES, NUMBERS

COLUMNS = "abcd"
MIN_ROWS, MAX_ROWS = 3, 8
START = "start"
CELLS = {f"{number}{mark}" for number in NUMBERS for mark in ("", "*")}


class BoardFault(StrEnum):
    """Why rows make no board. A value is the English message."""

    ROW_COUNT = "a board has 3 to 8 rows, not {found}"
    ROW_LENGTH = "row {row} has {found} squares, not 4"
    CELL = "row {row} has {found!r}, which is not a number 1-12 with an optional *"
    FIRST_ROW = "row 1 must hold 1, 2, 3 and 4 once each"
    NO_CARD = "the board has no card square (*)"
    NO_CARD_IN_REACH = "no card square can be reached from the start with one die, over 1-6"
    NEEDS_SUMS = "a board with numbers over 6 needs rule set B"


class BoardError(ValueError):
    def __init__(self, fault: BoardFault, row: int = 0, found: str | int = "") -> None:
        super().__init__(fault.format(row=row, found=found))
        self.fault, self.row, self.found = fault, row, found


def row_of(place: str) -> int:
    """A square's row, from 1. The start circles are row 0."""
    return 0 if place == START else int(place[1:])


def column_of(square: str) -> int:
    """A square's column, from 0."""
    return COLUMNS.index(square[0])


@dataclass(frozen=True)
class Board:
    """Rows as the record spells them, row 1 first. Squares have names such as "b2"."""

    rows: tuple[str, ...]

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Board":
        """Check rows such as "4* 5 6 1*" and make a board of them."""
        if not MIN_ROWS <= len(rows) <= MAX_ROWS:
            raise BoardError(BoardFault.ROW_COUNT, found=len(rows))
        grid = [row.split() for row in rows]
        for row, cells in enumerate(grid, 1):
            if len(cells) != len(COLUMNS):
                raise BoardError(BoardFault.ROW_LENGTH, row, len(cells))
            for cell in cells:
                if cell not in CELLS:
                    raise BoardError(BoardFault.CELL, row, cell[:20])
        board = cls(tuple(" ".join(cells) for cells in grid))
        if sorted(cell.rstrip("*") for cell in grid[0]) != ["1", "2", "3", "4"]:
            raise BoardError(BoardFault.FIRST_ROW, 1)
        if not board.card_squares:
            raise BoardError(BoardFault.NO_CARD)
        if not board.card_squares & board.within_one_die:
            raise BoardError(BoardFault.NO_CARD_IN_REACH)
        return board

    @cached_property
    def _cells(self) -> dict[str, str]:
        return {
            f"{column}{row}": cell
            for row, text in enumerate(self.rows, 1)
            for column, cell in zip(COLUMNS, text.split(), strict=True)
        }

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Every square and the number that it shows, row by row."""
        return {square: int(cell.rstrip("*")) for square, cell in self._cells.items()}

    @cached_property
    def card_squares(self) -> frozenset[str]:
        return frozenset(square for square, cell in self._cells.items() if cell.endswith("*"))

    @cached_property
    def reach(self) -> dict[str, tuple[str, ...]]:
        """The squares that are one step away from each square, and from START."""
        return {START: tuple(f"{column}1" for column in COLUMNS)} | {
            place: tuple(s for s in _around(place) if s in self.numbers and s != place)
            for place in self.numbers
        }

    @cached_property
    def is_high(self) -> bool:
        """Whether some square can be paid only with a sum."""
        return any(number not in FACES for number in self.numbers.values())

    @cached_property
    def within_one_die(self) -> frozenset[str]:
        """The squares that a player can get to before earning a second die."""
        if not self.is_high:
            return frozenset(self.numbers)
        found = list(self.reach[START])
        for place in found:
            found += [s for s in self.reach[place] if self.numbers[s] in FACES and s not in found]
        return frozenset(found)

    def on_last_row(self, place: str) -> bool:
        return row_of(place) == len(self.rows)


def _around(square: str) -> list[str]:
    row, column = row_of(square), column_of(square)
    columns = COLUMNS[max(column - 1, 0) : column + 2]
    return [f"{letter}{near}" for near in (row - 1, row, row + 1) for letter in columns]


STANDARD = Board.from_rows(
    ["1 2 3 4", "4* 5 6 1*", "6 3* 2 5", "1* 4 6* 3", "5 2* 1 4*", "3 6 5* 2"]
)
SHORT = Board.from_rows(["1 2 3 4", "4* 5 6* 1", "6 3* 2 5*", "2* 4 1* 3"])
HIGH = Board.from_rows(["1 2 3 4", "4* 5* 6* 1*", "7* 8 9* 7", "10 6* 11 8*", "9* 7 12* 10"])
BUILT_IN = {"standard": STANDARD, "short": SHORT, "high": HIGH}
