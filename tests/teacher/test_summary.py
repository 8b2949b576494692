import pytest

from tests import sittings as at
from tests.tables import table_at, tap
from tresteg.rules import Side
from tresteg.teacher.summary import Observations, observe

# The 3 and the 7 have come together in this very turn.
NEW_PAIR = (*at.ONE_CARD, "roll 3 4, move a2 b3 3, draw, move b3 a2 4, draw")
PAIR = [(3, 7)]


@pytest.mark.parametrize(
    ("level", "taps", "seen"),
    [
        ("stuck", "card 1, card 0", {"first_try": PAIR}),
        ("stuck", "card 2, card 0, card 1, card 0", {"later": PAIR, "wrong_pairs": [(1, 3)]}),
        ("stuck", "help, card 1, card 0", {"helped": PAIR}),
        ("stuck", "done, card 1, card 0", {"helped": PAIR}),
        ("show", "card 1, card 0", {"helped": PAIR}),
        ("own", "done", {"missed": PAIR}),
        ("own", "done, roll, done, card 0, card 1", {"later": PAIR}),
        ("own", "card 0, card 1, undo, undo, card 0, card 1", {"first_try": PAIR}),
    ],
)
def test_how_a_pair_was_found(level, taps, seen):
    table = table_at("A", *NEW_PAIR, yellow=level, red="own", dice=[6, 6])
    tap(table, taps)
    assert observe(table.sitting, Side.YELLOW) == Observations(steps=4, **seen)


def test_sums_are_noted_right_and_wrong_and_only_for_their_maker():
    table = table_at("B", *at.ONE_CARD, "roll 5 2")
    tap(table, "square a2, die 0, sign -, die 1, square a3, square b3")
    seen = observe(table.sitting, Side.YELLOW)
    assert (seen.sums, seen.wrong_sums, seen.helped_sums) == ([(5, -2, 3)], [(5, -2, 6)], [])
    assert observe(table.sitting, Side.RED) == Observations(steps=2)
