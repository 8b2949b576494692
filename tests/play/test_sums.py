"""Building a sum under B, and getting out of one that leads nowhere."""

import pytest

from tests import in_play as at
from tests.desk import desk_at

FIVE_THREE_ONE = (*at.THREE_CARDS, "pair 3 7, roll 5 3 1")


@pytest.mark.parametrize(
    ("taps", "written"),
    [
        ("die 0, sign -, die 1, sign +, die 2, square a2, square b3", "move a2 b3 5+1-3"),
        ("square a2, die 0, sign +, die 2, square a3", "move a2 a3 5+1"),
        ("die 2, sign +, die 0, sign -, die 1, square a2, square b3", "move a2 b3 5+1-3"),
        ("die 0, sign +, die 2, die 2, sign -, die 1, start 1, square b1", "move start b1 5-3"),
        ("die 0, sign -, die 1, die 0, sign +, die 2, start 1, square d1", "move start d1 3+1"),
        ("die 0, sign +, sign -, die 1, start 1, square b1", "move start b1 5-3"),
        ("die 0, sign +, die 1, sign -, die 1, start 1, square b1", "move start b1 5-3"),
    ],
)
def test_a_sum_is_built_die_by_die_and_recorded_in_its_one_spelling(taps, written):
    desk = desk_at("B", *FIVE_THREE_ONE)
    desk.play(taps)
    assert desk.actions[-1] == written


def test_a_sum_is_told_in_the_childs_own_order_and_its_value_only_after_the_step():
    desk = desk_at("B", *FIVE_THREE_ONE)
    desk.play("die 0, sign -, die 1, sign +, die 2, square a2")
    assert (desk.caption, desk.numerals("show")) == ("What is 5 − 3 + 1? Hop there!", ["?"])
    desk.tap("square b3")
    assert desk.caption == "5 − 3 + 1 = 3."


def test_a_square_that_takes_a_sum_is_not_given_away_without_one_nor_held_against_the_child():
    desk = desk_at("B", *FIVE_THREE_ONE)
    assert desk.play("square a2, square a3") == ["miss.build_sum"]
    assert desk.game.log == ()


@pytest.mark.parametrize(("rules", "signs"), [("A", False), ("B", True), ("C", False)])
def test_only_b_has_signs(rules, signs):
    assert desk_at(rules, *at.ONE_CARD, "roll 5 3").offers("sign +") == signs


def test_the_last_sign_can_be_swapped():
    desk = desk_at("B", *at.ONE_CARD, "roll 5 3")
    desk.play("die 0, sign +, die 1, sign -, start 1, square b1")
    assert desk.actions[-2:] == ["move start b1 5-3", "end"]


@pytest.mark.parametrize(
    ("roll", "taps", "told"),
    [
        ("5 3 1", "die 0, sign +, die 1", ["prompt.no_square"]),
        ("5 3 1", "die 1, sign -, die 0", ["prompt.too_little"]),
        ("5 2 1", "die 1, sign -, die 0", ["prompt.too_little"]),
        ("5 3 3", "die 1, sign -, die 2", ["prompt.third_die"]),
        ("5 3 4", "die 0, sign -, die 1, sign -, die 2", ["prompt.too_little"]),
    ],
)
def test_a_sum_that_no_square_shows_is_explained_truly_and_blocks_no_step(roll, taps, told):
    desk = desk_at("B", *at.THREE_CARDS, f"pair 3 7, roll {roll}")
    assert desk.play(taps) == told
    assert desk.caption.endswith("largest die.") == (taps == "die 1, sign -, die 0")
    desk.play("square a2, square b2")
    assert (desk.actions[-1], desk.game.log) == ("move a2 b2 5", ())


def test_a_wrong_sum_that_fits_elsewhere_is_kept_for_another_try():
    desk = desk_at("B", *at.TEN_CARDS, "roll 5 3", yellow="own")
    assert desk.play("square b3, die 0, sign -, die 1, square b4") == ["miss.wrong_sum"]
    assert "2" not in desk.caption
    desk.tap("square c3")
    assert desk.caption == "5 − 3 = 2."


def test_below_zero_a_plus_takes_the_place_of_the_minus_though_a_die_is_left():
    desk = desk_at("B", *at.THREE_CARDS, "pair 3 7, roll 5 1 3")
    assert desk.play("die 1, sign -, die 0") == ["prompt.too_little"]
    desk.tap("sign +")
    assert desk.caption.startswith("What is 1 + 5?")
    desk.tap("square a3")
    assert desk.actions[-1] == "move a2 a3 5+1"
