"""The steps and ways to the goal of every placement, as arrays of placement numbers."""

import numpy as np
from numpy.typing import NDArray

from tresteg.rules.dice import NUMBERS
from tresteg.rules.position import PIECES
from tresteg.strategy.track import Track, at_home
from tresteg.value import Value

Indices = NDArray[np.intp]


class Graph(Value):
    """The placements with one number of pieces in the goal.

    In each array a column is a placement and a row one of its choices. -1 means no such choice.
    """

    placements: list[int]
    plain_steps: dict[int, Indices]  # by the number stepped onto
    card_steps: dict[int, Indices]
    homecomings: Indices  # into the next graph


def graphs_of(track: Track) -> list[Graph]:
    """The graph with none, one and two pieces in the goal."""
    everything = track.placements()
    groups = [[p for p in everything if at_home(p) == home] for home in range(PIECES + 1)]
    index = {pieces: i for group in groups for i, pieces in enumerate(group)}
    return [_graph(track, group, index) for group in groups[:PIECES]]


def _graph(track: Track, placements: list[int], index: dict[int, int]) -> Graph:
    steps = [track.steps(pieces) for pieces in placements]

    def onto(number: int, card: bool) -> Indices:
        return _padded([[index[to] for to, due in s[number] if bool(due) == card] for s in steps])

    return Graph(
        placements,
        {number: onto(number, card=False) for number in NUMBERS},
        {number: onto(number, card=True) for number in NUMBERS},
        _padded([[index[to] for to in track.homecomings(p, PIECES)] for p in placements]),
    )


def _padded(choices: list[list[int]]) -> Indices:
    most = max(1, *map(len, choices))
    return np.array([row + [-1] * (most - len(row)) for row in choices]).T.copy()
