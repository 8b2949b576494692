"""A board in the editor, where it may be invalid for a while."""

from tresteg.rules import Board, BoardError
from tresteg.rules.board import COLUMNS, MAX_ROWS, MIN_ROWS
from tresteg.teacher.boards import NamedBoard

WIDTH = len(COLUMNS)


class Draft:
    """`cells` run from a1, row by row, and are spelled as in the record: "4" or "4*"."""

    def __init__(self, start: NamedBoard) -> None:
        self.cells = " ".join(start.board.rows).split()
        self.name = start.name
        self.cursor = 0

    @property
    def rows(self) -> tuple[str, ...]:
        starts = range(0, len(self.cells), WIDTH)
        return tuple(" ".join(self.cells[start : start + WIDTH]) for start in starts)

    @property
    def checked(self) -> Board | BoardError:
        try:
            return Board.from_rows(self.rows)
        except BoardError as error:
            return error

    def differs_from(self, kept: NamedBoard) -> bool:
        return (self.rows, self.name.strip()) != (kept.board.rows, kept.name)

    def put(self, cell: str) -> None:
        """The cursor moves on, so that copying a printed board takes one tap a square."""
        self.cells[self.cursor] = cell
        self.cursor = (self.cursor + 1) % len(self.cells)

    def add_row(self) -> None:
        if len(self.rows) < MAX_ROWS:
            self.cursor = len(self.cells)
            self.cells += [cell[0] for cell in self.cells[-3 * WIDTH : -2 * WIDTH]]

    def remove_row(self) -> None:
        if len(self.rows) > MIN_ROWS:
            del self.cells[-WIDTH:]
            self.cursor = min(self.cursor, len(self.cells) - 1)
