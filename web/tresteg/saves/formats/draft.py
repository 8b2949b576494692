"""What the teacher is working on: a link with no class, and a board that may be invalid for now."""

from typing import Any

from tresteg.play.settings import Opening, Settings
from tresteg.rules import Board, BoardError, RuleSet
from tresteg.rules.board import CELLS, COLUMNS, MAX_ROWS, MIN_ROWS
from tresteg.saves.formats import settings
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.reading import in_format, one_of, whole
from tresteg.school.facts import ClassId
from tresteg.value import Value, replace

FORMAT = 1
WIDTH = len(COLUMNS)


class Draft(Value):
    link: Settings
    origin: NamedBoard  # The board that the editor began from.
    cells: tuple[str, ...] = ()  # From a1, row by row, spelled as in the record: "4" or "4*".
    name: str = ""
    text: str = ""  # Typed or pasted, and not read yet.
    put_off_rules: RuleSet | None = None  # Her choice, while the board cannot be played by it.

    @classmethod
    def of(cls, device: Settings) -> "Draft":
        """From the link that the device follows, without what was chosen on the device itself."""
        language, speech, effects = device.linked
        link = replace(device, language=language, speech=speech, effects=effects)
        board = NamedBoard(link.board, link.board_name)
        return cls(link, board).editing(board)

    @property
    def linked(self) -> NamedBoard:
        return NamedBoard(self.link.board, self.link.board_name)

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

    @property
    def squares_changed(self) -> bool:
        return self.rows != self.origin.board.rows

    def with_rows(self, rows: tuple[str, ...]) -> "Draft":
        return replace(self, cells=tuple(" ".join(rows).split()))

    def editing(self, named: NamedBoard) -> "Draft":
        return replace(self.with_rows(named.board.rows), origin=named, name=named.name)

    def of_class(self, class_id: ClassId) -> "Draft":
        return replace(self, link=replace(self.link, class_id=class_id))

    def opening(self, opening: Opening) -> "Draft":
        """A board that she has not chosen herself follows the kind of lesson."""
        was_usual = self.linked == NamedBoard(self.link.opening.board)
        opened = replace(self, link=replace(self.link, opening=opening))
        return opened.linking(NamedBoard(opening.board)) if was_usual else opened

    def linking(self, named: NamedBoard) -> "Draft":
        """Rules that cannot be played on the board are put off, until a board suits them again."""
        wanted = self.link.rules or self.put_off_rules
        suits = wanted is None or wanted.suits(named.board)
        link = replace(
            self.link, board=named.board, board_name=named.name, rules=wanted if suits else None
        )
        return replace(self, link=link, put_off_rules=None if suits else wanted)


def to_json(draft: Draft) -> dict[str, Any]:
    origin = {"rows": draft.origin.board.rows, "name": draft.origin.name}
    return {"format": FORMAT, **vars(draft), "link": settings.to_json(draft.link), "origin": origin}


def from_json(data: dict[str, Any]) -> Draft:
    with in_format(data, FORMAT):
        whole(len(data["cells"]), range(MIN_ROWS * WIDTH, MAX_ROWS * WIDTH + 1, WIDTH))
        return Draft(
            settings.from_json(data["link"]),
            NamedBoard(Board.from_rows(data["origin"]["rows"]), str(data["origin"]["name"])),
            tuple(one_of(cell, CELLS) for cell in data["cells"]),
            str(data["name"]),
            str(data["text"]),
            one_of(data.get("put_off_rules"), (None, *RuleSet)),
        )
