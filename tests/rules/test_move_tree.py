"""How many lines of play there are from a position. Any change to what is legal moves a count."""

from itertools import combinations_with_replacement

import pytest

from tests.positions import fresh, yellow
from tresteg.rules import SHORT, Open, Roll, apply, dice_due, legal_actions

LATE = {"on": "b6 c5", "home": 1, "earned": 3, "dice": (5, 3, 2), "pile": (7,)}
HAND = {"cards": (3, 5, 5), "pairs": ((1, 9),)}
MIDDLE = {"on": "b2 c3", "earned": 3, "dice": (5, 3, 1), "cards": (9,)}
POSITIONS = {
    "the opening": fresh(),
    "the middle of A": yellow("A", **MIDDLE),
    "the middle of B": yellow("B", **MIDDLE),
    "like dice": yellow("B", on="a2 b3", earned=3, dice=(4, 3, 3), board=SHORT),
    "the end of A": yellow("A", **LATE, **HAND),
    "the end of B": yellow("B", **LATE, **HAND),
    "the end of C": yellow("C", **LATE, cards=(3, 5, 5)),
    "before the roll": yellow("A", on="a6 d5", earned=2, cards=(4, 6), pile=()),
}
# Release 1.0.0 gives the same counts.
COUNTS = {
    "the opening": [21, 216, 1446, 9276],
    "the middle of A": [10, 47, 163, 723, 5774],
    "the middle of B": [32, 134, 370, 1331, 16559],
    "like dice": [16, 44, 119, 594, 10562],
    "the end of A": [11, 58, 249, 1286, 8608],
    "the end of B": [22, 107, 430, 1833],
    "the end of C": [11, 51, 190, 960, 6940],
    "before the roll": [22, 171, 961, 4031],
}


def counts(position, depth):
    """The lines of one action, of two, and so on. Each sorted roll is one branch."""
    found, layer = [], [position]
    for _ in range(depth):
        branches = [(reached, action) for reached in layer for action in actions(reached)]
        found.append(len(branches))
        layer = (apply(*branch) for branch in branches)
    return found


def actions(position):
    due = dice_due(position)
    rolls = combinations_with_replacement(range(1, 7), due) if due else ()
    chance = (Roll(dice) if position.turn else Open(*dice) for dice in rolls)
    return [*legal_actions(position), *chance]


@pytest.mark.parametrize("name", POSITIONS)
def test_the_move_tree_has_its_size(name):
    assert counts(POSITIONS[name], len(COUNTS[name])) == COUNTS[name]
