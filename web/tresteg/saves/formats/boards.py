"""The teacher's own boards, as JSON."""

from typing import Any

from tresteg.rules import Board
from tresteg.saves.formats.reading import in_format
from tresteg.value import Value

FORMAT = 1
MAX_TITLE = 80


class NamedBoard(Value):
    """A built-in board has no name here: the catalogues name it."""

    board: Board
    name: str = ""


def to_json(boards: tuple[NamedBoard, ...]) -> dict[str, Any]:
    return {"format": FORMAT, "boards": [{"name": b.name, "rows": b.board.rows} for b in boards]}


def from_json(data: dict[str, Any]) -> tuple[NamedBoard, ...]:
    with in_format(data, FORMAT):
        return tuple(NamedBoard(Board.from_rows(b["rows"]), str(b["name"])) for b in data["boards"])
