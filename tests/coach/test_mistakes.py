"""Each tap that does not work gets its own answer, in words and in a picture."""

from unittest.mock import patch

import pytest

from tests import in_play as at
from tests.desk import Desk, desk_at
from tresteg.art.icons import unequal
from tresteg.play.events import Slip
from tresteg.rules import Board

FIVE_THREE_ONE = (*at.THREE_CARDS, "pair 3 7, roll 5 3 1")
MISTAKES = [
    ("A", at.TEN_CARDS, "card 0, card 7", "miss.too_few"),
    ("A", at.TEN_CARDS, "card 1, card 5", "miss.too_many"),
    ("A", ["roll 3"], "start 0, square b1", "miss.wrong_number"),
    ("A", FIVE_THREE_ONE, "square a2, square a3", "miss.no_die"),
    ("B", FIVE_THREE_ONE, "square a2, die 0, sign -, die 1, square a3", "miss.wrong_sum"),
    ("A", ["roll 3"], "square b1", "miss.wrong_number"),
    ("A", ["roll 5"], "start 0, square b2", "miss.too_far"),
    ("A", ["roll 5"], "square b2", "miss.too_far"),
    ("A", [*at.ON_A1, "roll 5"], "start 1 > square a1", "miss.taken"),
    ("A", at.LAST_ROW_POOR, "square b6, goal", "miss.no_pair_to_pay"),
    ("A", at.LAST_ROW, "square b6, goal", "miss.lay_first"),
    ("A", FIVE_THREE_ONE, "square a2, goal", "miss.not_last_row"),
    ("A", FIVE_THREE_ONE, "pair 0 > goal", "miss.not_last_row"),
    ("A", ["roll 5"], "goal", "miss.not_last_row"),
]
SLIPS = [
    ("A", [""], "start 0", Slip.ROLL_FIRST),
    ("A", [*at.ON_A1, "roll 4, move a1 a2 4"], "start 1", Slip.CARD_DUE),
    ("A", ["roll 5"], "pile", Slip.NO_CARD_DUE),
    ("A", [*at.ON_A1, "roll 2"], "square b1", Slip.NO_PIECE),
    ("A", ["roll 2"], "start 0 > wait", Slip.OWN_LANE),
    ("A", at.THREE_CARDS, "square b2", Slip.NO_DICE),
    ("A", at.TWO_CARDS, "die 0", Slip.USED_DIE),
    ("B", FIVE_THREE_ONE, "die 0, sign -, die 1, die 2", Slip.SIGN_FIRST),
    ("B", FIVE_THREE_ONE, "sign +", Slip.DIE_FIRST),
    ("A", [*at.ON_A1, "roll 1"], "start 1, square a1", Slip.TAKEN),
    ("A", ["roll 2"], "wait", Slip.WAIT),
    ("A", ["roll 2"], "wait > square b1", Slip.WAIT),
]


def picture_after(rules, before, taps, key):
    desk = desk_at(rules, *before)
    actions, prompt = desk.actions, desk.html("show")
    assert desk.play(taps) == [key]
    assert desk.actions == actions
    assert "<svg" in desk.html("show") != prompt
    return desk


@pytest.mark.parametrize(("rules", "before", "taps", "key"), MISTAKES)
def test_a_mistake_gets_its_own_answer_and_costs_nothing(rules, before, taps, key):
    desk = picture_after(rules, before, taps, key)
    assert [note.kind for note in desk.game.log] == ["miss"]


@pytest.mark.parametrize(("rules", "before", "taps", "slip"), SLIPS)
def test_a_tap_out_of_order_is_answered_and_never_counted(rules, before, taps, slip):
    desk = desk_at(rules, *before)
    saved = desk.stored("game")
    assert desk.play(taps) == [f"slip.{slip.name.lower()}"]
    assert "<svg" in desk.html("show")
    assert desk.stored("game") == saved


def test_nothing_is_played_before_the_opening_roll():
    assert Desk(at.game_after("A", [])).play("start 0") == ["slip.open_first"]


def test_different_mistakes_have_different_pictures():
    cases = {case[-1]: case for case in MISTAKES}.values()
    assert len({picture_after(*case).html("show") for case in cases}) == len(cases)


@pytest.mark.parametrize(
    ("second", "card", "verdict"), [("card 2", 1, "too few"), ("card 9", 9, "too many")]
)
def test_a_wrong_pair_is_plainly_not_ten_and_never_a_true_sum(second, card, verdict):
    desk = desk_at("A", *at.TEN_CARDS)
    desk.tap("card 0")
    assert desk.text("equation") == "3 + ? = 10"
    desk.tap(second)
    assert desk.caption == f"3 and {card} do not make 10. That is {verdict}."
    assert desk.text("equation") == f"3 + {card} 10"
    assert unequal() in desk.html("equation")


def test_a_wrong_step_counts_the_pips_of_the_die():
    desk = desk_at("A", "roll 4")
    desk.play("start 0, square b1")
    assert desk.caption == "The die shows 4, but the square shows 2."
    assert desk.numerals("show") == ["1", "2", "3", "4", "2"]
    assert unequal() in desk.html("show")


def test_under_c_the_goal_asks_for_a_card():
    board = Board.from_rows(["1 2 3 4", "4* 5 6 1", "6 3 2 5"])
    steps = "roll 2, move start b1 2", "roll 5, move b1 b2 5", "roll 3, move b2 b3 3", ""
    assert desk_at("C", *steps, board=board).play("square b3, goal") == ["miss.no_card_to_pay"]


@pytest.mark.parametrize(("first", "second"), [(3, 4), (4, 3)])
def test_with_3_4_and_6_in_hand_3_and_4_are_shown_not_to_be_ten_in_either_order(first, second):
    with patch.object(at, "PILE", (3, 4, 6, 7, 1, 9, 2, 8, 5, 5)):
        desk = desk_at("A", *at.THREE_CARDS)
    desk.tap(*(f"card {desk.game.position.yellow.cards.index(n)}" for n in (first, second)))
    assert desk.caption == f"{first} and {second} do not make 10. That is too few."
    assert unequal() in desk.html("equation") and desk.find("amounts")
