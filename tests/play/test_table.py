"""From taps to actions."""

import pytest

from tests import sittings as at
from tests.tables import last, table_at, tap
from tresteg.play.table import Table
from tresteg.rules import Side

FIVE_THREE_ONE = (*at.THREE_CARDS, "pair 3 7, roll 5 3 1")


def test_each_child_makes_their_own_opening_roll_and_a_tie_is_rolled_again():
    faces = iter([4, 4, 2, 6])
    table = Table(at.sitting("A", []), lambda _: next(faces) - 1)
    tap(table, "roll")
    assert (table.sitting.actor, table.sitting.actions) == (Side.RED, [])
    assert "news.tie" in tap(table, "roll")
    assert "news.begins" in tap(table, "roll, roll")
    assert table.sitting.spelled == ["open 4 4", "open 2 6"]
    assert (table.position.turn, table.position.dice) == (Side.RED, None)


def test_a_step_needs_no_tap_on_the_die_and_the_spent_turn_passes():
    table = table_at("A", "", dice=[3])
    tap(table, "roll, start 2, square c1")
    assert last(table, 3) == ["roll 3", "move start c1 3", "end"]
    assert table.pieces[Side.YELLOW] == ("start", "start", "c1")


def test_a_die_that_fits_nowhere_waits_for_the_child():
    table = table_at("A", "", dice=[6])
    tap(table, "roll")
    assert table.position.turn is Side.YELLOW
    tap(table, "done")
    assert table.position.turn is Side.RED


def test_the_child_turns_up_the_card_before_anything_else():
    table = table_at("A", *at.ON_A1, "roll 4")
    tap(table, "square a1, square a2")
    assert tap(table, "done") == ["miss.card_due"]
    assert tap(table, "pile") == ["news.card", "news.earned", "event.ended"]


@pytest.mark.parametrize(
    ("rules", "before", "pending"),
    [
        ("A", (*at.ONE_CARD, "roll 3 1, move start a1 1"), "square a2, square b3, pile"),
        (
            "C",
            (*at.TWO_CARDS, "roll 4 1 6, move b3 b4 4, move b4 c5 1"),
            "square c5, square b6",
        ),
    ],
)
def test_a_spent_turn_waits_while_a_pair_or_the_goal_is_pending(rules, before, pending):
    table = table_at(rules, *before)
    tap(table, pending)
    assert (table.position.turn, table.position.dice) == (Side.YELLOW, ())


@pytest.mark.parametrize(
    ("taps", "written"),
    [
        ("die 0, sign -, die 1, sign +, die 2, square a2, square b3", "move a2 b3 5+1-3"),
        ("square a2, die 0, sign +, die 2, square a3", "move a2 a3 5+1"),
        ("die 2, sign -, die 1, sign +, die 0, square a2, square b3", "move a2 b3 5+1-3"),
        ("die 0, sign +, die 2, die 2, sign -, die 1, start 1, square b1", "move start b1 5-3"),
        ("die 0, sign -, die 1, die 0, sign +, die 2, start 1, square d1", "move start d1 3+1"),
    ],
)
def test_a_sum_is_built_die_by_die_and_recorded_in_its_one_spelling(taps, written):
    table = table_at("B", *FIVE_THREE_ONE)
    tap(table, taps)
    assert last(table) == [written]


def test_a_sum_is_told_in_the_childs_own_order():
    table = table_at("B", *FIVE_THREE_ONE)
    tap(table, "die 0, sign -, die 1, sign +, die 2, square a2, square b3")
    assert table.news[0] == ("news.sum", {"terms": (5, -3, 1), "number": 3})


def test_a_square_that_takes_a_sum_is_not_given_away_without_one():
    table = table_at("B", *FIVE_THREE_ONE)
    assert tap(table, "square a2, square a3") == ["miss.build_sum"]
    assert table.sitting.log == []


def test_only_b_has_signs():
    table = table_at("A", *FIVE_THREE_ONE)
    tap(table, "die 0, sign +, die 2")
    assert table.terms == (1,)


def test_the_goal_takes_the_oldest_pair_unless_another_is_chosen():
    before = (*at.TEN_CARDS, "roll 4 1, move b3 b4 4, move b4 c5 1", "roll 6 6, move c5 b6 6")
    table = table_at("A", *before[:-1], f"{before[-1]}, pair 4 6, pair 1 9")
    tap(table, "square b6, goal")
    assert last(table) == ["home b6 4 6"]
    tap(table, "undo, pair 1, square b6, goal")
    assert last(table) == ["home b6 1 9"]


def test_under_c_the_goal_takes_the_oldest_card_unless_another_is_chosen():
    table = table_at("C", *at.LAST_ROW_C, "")
    tap(table, "square b6, goal")
    assert last(table) == ["home b6 3"]
    tap(table, "undo, square b6, card 1, goal")
    assert last(table) == ["home b6 7"]


def test_undo_stops_at_the_roll_and_at_a_card():
    table = table_at("A", *at.ONE_CARD, "roll 1 3")
    tap(table, "start 1, square a1, undo, undo")
    assert last(table) == ["roll 1 3"]
    tap(table, "square a2, square b3, pile, undo")
    assert last(table) == ["draw"]


def test_undo_takes_back_the_handover_until_the_next_roll_and_the_turn_then_stays():
    table = table_at("A", "roll 2", dice=[5])
    tap(table, "start 0, square b1, undo")
    assert (table.position.turn, last(table)) == (Side.YELLOW, ["move start b1 2"])
    tap(table, "square b1, clear")
    assert table.position.turn is Side.YELLOW
    tap(table, "done, roll, undo")
    assert last(table, 2) == ["end", "roll 5"]


def test_undo_never_takes_back_the_computers_play():
    table = table_at("A", "roll 6", "", red="easy")
    assert not table.sitting.can_undo


@pytest.mark.parametrize(
    ("rules", "before", "taps", "key", "values"),
    [
        ("A", at.TEN_CARDS, "card 0, card 7", "too_few", {"a": 3, "b": 6, "total": 9, "number": 1}),
        ("A", at.TEN_CARDS, "card 1, card 5", "too_many", {"total": 12, "number": 2}),
        ("A", ["roll 3"], "start 0, square b1", "wrong_number", {"dice": (3,), "number": 2}),
        ("A", FIVE_THREE_ONE, "square a2, square a3", "no_die", {"number": 6}),
        ("B", FIVE_THREE_ONE, "square a2, die 0, sign -, die 1, square a3", "wrong_sum", {}),
        ("A", ["roll 5"], "start 0, square b2", "too_far", {}),
        ("A", [*at.ON_A1, "roll 1"], "start 1, square a1", "taken", {}),
        ("A", [*at.ON_A1, "roll 5"], "start 1, drop a1", "taken", {}),
        ("A", at.LAST_ROW_POOR, "square b6, goal", "no_pair_to_pay", {}),
        ("A", at.LAST_ROW, "square b6, goal", "lay_first", {}),
        ("A", FIVE_THREE_ONE, "square a2, goal", "not_last_row", {}),
        ("A", ["roll 5"], "pile", "no_card_due", {}),
        ("A", [""], "start 0", "roll_first", {}),
    ],
)
def test_a_mistake_gets_its_own_answer_and_costs_nothing(rules, before, taps, key, values):
    table = table_at(rules, *before)
    position = table.position
    assert tap(table, taps) == [f"miss.{key}"]
    assert table.news[0].values.items() >= values.items()
    assert table.position == position


def test_of_two_like_dice_the_chosen_one_is_used_up():
    table = table_at("A", *at.ONE_CARD, "roll 5 5")
    tap(table, "die 0, square a2, square b2")
    assert table.dice == [(5, True), (5, False)]


def test_half_a_pair_is_put_down_when_the_child_turns_to_a_step():
    table = table_at("A", *at.ONE_CARD, "roll 5 5")
    tap(table, "card 0, square a2")
    assert table.selection.card is None
