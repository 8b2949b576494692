"""The teacher's own boards, as this device keeps them."""

from typing import Any, NamedTuple

from tresteg.play.store import Store
from tresteg.rules import Board

FORMAT = 1
KEY = "boards"


class NamedBoard(NamedTuple):
    """A built-in board has no name here: the catalogues name it."""

    board: Board
    name: str = ""


def kept_boards(store: Store) -> list[NamedBoard]:
    return store.read(KEY, _from_json) or []


def replace_board(store: Store, old: NamedBoard, new: NamedBoard | None) -> list[NamedBoard]:
    """`old` need not be kept, and without `new` it is only deleted. Gives the boards now kept."""
    # Read afresh, since another tab may have changed them.
    boards = [kept for kept in kept_boards(store) if kept not in (old, new)]
    boards += [new] if new else []
    entries = [{"name": kept.name, "rows": kept.board.rows} for kept in boards]
    store.write(KEY, {"format": FORMAT, "boards": entries})
    return boards


def _from_json(data: dict[str, Any]) -> list[NamedBoard]:
    if data.get("format") != FORMAT:
        raise ValueError(f'"format" must be {FORMAT}')
    try:
        return [NamedBoard(Board.from_rows(b["rows"]), str(b["name"])) for b in data["boards"]]
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError("the boards are damaged") from error
