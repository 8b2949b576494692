"""The rows of the path. tests/rules/test_piles.py has their piles."""

import pytest

from tresteg.learn.family import Family, Form
from tresteg.learn.path import PATH, Level

PARTS, MIXED = {Form.FRIEND, Form.MINUS}, {Form.SUM, Form.MINUS}
ALL = PARTS | MIXED
# Its stored number, its wholes, how many families and medals it has, its forms and its wait.
ROWS = {
    "5": (0, range(2, 6), 7, 4, PARTS | {Form.COUNT}, 5),
    "6": (1, [6], 4, 4, PARTS, 5),
    "7": (2, [7], 4, 4, PARTS, 5),
    "8": (3, [8], 5, 5, PARTS, 5),
    "9": (4, [9], 5, 5, PARTS, 5),
    "10": (5, [10], 5, 5, PARTS, 5),
    "sums10": (9, range(2, 11), 25, 5, MIXED, 5),
    "teens": (10, range(11, 20), 9, 3, ALL, 5),
    "11": (11, [11], 4, 4, ALL, 8),
    "12": (12, [12], 4, 4, ALL, 8),
    "13": (13, [13], 3, 3, ALL, 8),
    "14": (14, [14], 3, 3, ALL, 8),
    "15": (15, range(15, 19), 6, 6, ALL, 8),
    "sums20": (16, range(11, 19), 20, 5, MIXED, 8),
    "20": (6, [20], 10, 10, PARTS, 8),
    "tens": (7, [100], 5, 5, PARTS, 8),
    "100": (8, [100], 45, 5, PARTS, 12),
}


def test_the_levels_stand_in_order_and_no_two_are_stored_alike():
    assert list(PATH) == list(ROWS)
    assert sorted(level.row.number for level in PATH) == list(range(len(PATH)))


@pytest.mark.parametrize("level", Level)
def test_what_a_level_asks(level):
    number, wholes, *rest = ROWS[level]
    row = level.row
    assert (row.number, list(level.wholes)) == (number, list(wholes))
    assert [len(level.families), len(level.groups), set(row.forms), row.wait] == rest
    assert len({family.parts for family in level.families}) == len(level.families)
    assert level.group_of(row.first, row.forms[0])


def test_the_mixed_levels_hold_all_81_sums_and_those_across_ten_each_have_a_level_before():
    sums = {Family(a, b).parts for a in range(1, 10) for b in range(1, 10)}
    assert {f.parts for f in Level.SUMS_10.families + Level.SUMS_20.families} == sums
    taught = (level.families for level in PATH[Level.ELEVEN.place : Level.SUMS_20.place])
    assert {family for some in taught for family in some} == set(Level.SUMS_20.families)


@pytest.mark.parametrize(
    ("level", "groups"),
    [
        ("5", "05, 14, 23, 11 12 13 22"),
        (
            "sums10",
            "11 22 33 44 55, 12 23 34 45, 13 14 15 16 17 18 19, 24 25 26 27 28, 35 36 37 46",
        ),
        ("sums20", "66 77 88 99, 56 67 78 89, 29 39 49 59 69 79, 38 48 58 68, 47 57"),
    ],
)
def test_a_family_belongs_to_the_first_group_that_fits(level, groups):
    found = (
        " ".join(f"{f.part}{f.other}" for f in group.families) for group in Level(level).groups
    )
    assert ", ".join(found) == groups


def test_a_card_of_ten_and_three_at_thirteen_is_review_of_teens():
    card = Family(10, 3), Form.FRIEND
    assert Level.TEENS.group_of(*card) and not Level.THIRTEEN.group_of(*card)
