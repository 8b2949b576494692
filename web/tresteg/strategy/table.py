"""The solved turns of the built-in boards: how they are stored, and looking them up."""

import pkgutil
import struct
import zlib
from functools import cache
from itertools import product

from tresteg.rules import BUILT_IN, Board, RuleSet
from tresteg.strategy.lone import lone_judge
from tresteg.strategy.purse import Purse, purses
from tresteg.strategy.search import Judge
from tresteg.strategy.track import Pieces, track_of

# A value is 16 bits, so a table holds up to 32 turns.
UNITS_PER_TURN = 2048
_VALUE = struct.Struct("<H")


class SolvedTable:
    """The turns that best play needs on average, from the start of a turn."""

    def __init__(self, board: Board, rules: RuleSet, data: bytes) -> None:
        self._values = zlib.decompress(data)
        self._rows = {purse: row for row, purse in enumerate(purses(rules))}
        self._columns = {pieces: i for i, pieces in enumerate(track_of(board).placements())}

    def __call__(self, pieces: Pieces, purse: Purse) -> float:
        index = self._rows[purse] * len(self._columns) + self._columns[pieces]
        units: int = _VALUE.unpack_from(self._values, index * _VALUE.size)[0]
        return units / UNITS_PER_TURN


def encode(board: Board, rules: RuleSet, turns: dict[tuple[Pieces, Purse], float]) -> bytes:
    """A table's file. A position that is won or cannot arise gets 0."""
    cells = product(purses(rules), track_of(board).placements())
    units = (round(turns.get((pieces, purse), 0) * UNITS_PER_TURN) for purse, pieces in cells)
    return zlib.compress(b"".join(map(_VALUE.pack, units)), level=9)


def file_name(board_name: str, rules: RuleSet) -> str:
    return f"tables/{board_name}-{rules}.bin"


def judge_for(board: Board, rules: RuleSet) -> Judge:
    """The board's table, or an estimate if it has none."""
    for name, built_in in BUILT_IN.items():
        if board == built_in:
            return _shipped(name, rules)
    return lone_judge(board, rules)


@cache
def _shipped(board_name: str, rules: RuleSet) -> SolvedTable:
    data = pkgutil.get_data("tresteg.strategy", file_name(board_name, rules))
    return SolvedTable(BUILT_IN[board_name], rules, data or b"")
