"""From taps and drags to actions."""

import pytest

from tests import in_play as at
from tests.desk import Desk, desk_at
from tresteg.message import Digit, Escape, Rub
from tresteg.rules import Side

FIVE_THREE_ONE = (*at.THREE_CARDS, "pair 3 7, roll 5 3 1")
TWO_PAIRS_ON_THE_LAST_ROW = (
    *at.TEN_CARDS,
    "roll 4 1, move b3 b4 4, move b4 c5 1",
    "roll 6 6, move c5 b6 6, pair 4 6, pair 1 9",
)


def places(desk):
    return [piece.attributes["data-place"] for piece in desk.find("piece", data_place=True)[:3]]


def used(desk):
    return ["data-used" in die.attributes for die in desk.find("die")]


def chosen(desk):
    return desk.taps(aria_pressed="true")


def test_each_child_makes_their_own_opening_roll_and_a_tie_is_rolled_again():
    desk = Desk(at.game_after("A", []))
    desk.roll(4)
    assert (desk.owner, desk.actions) == ("red", [])
    desk.roll(4)
    assert desk.told == ["news.tie"]
    desk.hurry()
    desk.roll(2)
    desk.reload()
    desk.roll(6)
    assert desk.caption == "Alien got more and begins."
    assert desk.actions == ["open 4 4", "open 2 6"]


def test_a_step_needs_no_tap_on_the_die_and_the_spent_turn_passes():
    desk = desk_at("A", "")
    desk.roll(3)
    desk.play("start 2, square c1")
    assert desk.actions[1:] == ["roll 3", "move start c1 3", "end"]
    assert places(desk) == ["start", "start", "c1"]


@pytest.mark.parametrize("help_", ["show", "stuck", "own"])
@pytest.mark.parametrize("face", [5, 6])
def test_a_first_roll_that_fits_nowhere_is_shown_so_and_takes_one_tap(face, help_):
    desk = desk_at("A", "", yellow=help_)
    desk.roll(face)
    assert (desk.told, desk.pointed) == (["prompt.nothing_fits"], "done")
    assert desk.numerals("show") == ["1", "2", "3", "4"]
    desk.tap("done")
    assert (desk.owner, desk.pointed) == ("red", "roll")


def test_the_child_turns_up_the_card_before_anything_else():
    desk = desk_at("A", *at.ON_A1, "roll 4")
    assert desk.play("square a1, square a2, done") == ["slip.card_due"]
    assert desk.pointed == "pile"


@pytest.mark.parametrize(
    ("rules", "before", "taps"),
    [
        ("A", (*at.ONE_CARD, "roll 3 1, move start a1 1"), "square a2, square b3, pile, answer 3"),
        ("C", (*at.TWO_CARDS, "roll 4 1 6, move b3 b4 4, move b4 c5 1"), "square c5, square b6"),
    ],
)
def test_a_spent_turn_waits_while_a_pair_or_the_goal_is_pending(rules, before, taps):
    desk = desk_at(rules, *before)
    desk.play(taps)
    desk.hurry()
    assert (desk.game.position.turn, desk.game.position.dice) == (Side.YELLOW, ())


def test_under_b_a_lifted_die_gives_way_openly_to_the_one_that_fits():
    desk = desk_at("B", *at.TWO_CARDS, "roll 4 2")
    assert desk.play("square b3, die 1, square b4") == ["slip.other_die"]
    assert "die 0" in desk.taps(aria_pressed="true")
    desk.tap("square b4")
    assert (desk.actions[-1], desk.game.log) == ("move b3 b4 4", ())


def test_a_die_that_is_touched_to_count_its_pips_binds_nobody():
    desk = desk_at("A", *at.TWO_CARDS, "roll 4 2")
    desk.play("square b3, die 1")
    assert desk.numerals("show")[:2] == ["1", "2"]
    desk.tap("square b4")
    assert (desk.actions[-1], desk.game.log, used(desk)) == ("move b3 b4 4", (), [True, False])


def test_after_taken_the_piece_in_hand_is_still_the_one_that_moves():
    before = "roll 2, move start b1 2", "roll 1, move start a1 1", *at.ONE_CARD[1:], "roll 2 5"
    desk = desk_at("A", *before)
    assert desk.play("square a2, square b1") == ["slip.taken"]
    desk.tap("square b2")
    assert desk.actions[-1] == "move a2 b2 5"
    desk.play("undo, square a2, square b1, square b1, square b2")
    assert (desk.actions[-1], desk.game.log) == ("move b1 b2 5", ())


@pytest.mark.parametrize(
    ("rules", "before", "drag", "action"),
    [
        ("A", ["roll 3"], "start 1 > square c1", "move start c1 3"),
        ("A", FIVE_THREE_ONE, "square a2 > square b2", "move a2 b2 5"),
        ("A", FIVE_THREE_ONE, "die 0 > square b2", "move a2 b2 5"),
        ("A", FIVE_THREE_ONE, "start 1, die 0 > square b2", "move a2 b2 5"),
        ("B", FIVE_THREE_ONE, "die 0, sign +, die 2, die 2 > square a3", "move a2 a3 5+1"),
        ("A", (*at.THREE_CARDS, ""), "card 1 > card 0", "pair 3 7"),
        ("A", (*at.THREE_CARDS, ""), "card 2, card 1 > card 0", "pair 3 7"),
        ("A", TWO_PAIRS_ON_THE_LAST_ROW, "square b6 > goal", "home b6 4 6"),
        ("A", TWO_PAIRS_ON_THE_LAST_ROW, "pair 1 > goal", "home b6 1 9"),
        ("A", TWO_PAIRS_ON_THE_LAST_ROW, "start 1, pair 1 > goal", "home b6 1 9"),
        ("C", (*at.LAST_ROW_C, ""), "card 1 > goal", "home b6 7"),
    ],
)
def test_a_drag_does_what_is_natural_with_the_thing(rules, before, drag, action):
    desk = desk_at(rules, *before)
    played = len(desk.actions)
    desk.play(drag)
    assert desk.actions[played : played + 1] == [action]


def test_a_card_that_is_put_beside_the_chosen_one_is_tried_with_it():
    desk = desk_at("A", *at.THREE_CARDS)
    desk.tap("card 0")
    desk.drag("card 1", "")
    assert "pair 3 7" in desk.actions


def test_a_die_that_two_pieces_could_use_moves_only_the_one_in_hand():
    desk = desk_at("A", *at.ON_A1, "roll 2")
    assert desk.play("die 0 > square b1") == ["slip.no_piece"]
    desk.play("start 1, die 0 > square b1")
    assert "move start b1 2" in desk.actions


def test_a_piece_that_is_let_go_over_nothing_stays_in_hand():
    desk = desk_at("A", *FIVE_THREE_ONE)
    desk.drag("square a2", "")
    assert chosen(desk) == ["square a2"]
    desk.send(Escape())
    assert chosen(desk) == []


@pytest.mark.parametrize(
    ("rules", "before", "other", "fares"),
    [
        ("A", TWO_PAIRS_ON_THE_LAST_ROW, "pair 1", ("4 6", "1 9")),
        ("C", (*at.LAST_ROW_C, ""), "card 1", ("3", "7")),
    ],
)
def test_the_goal_takes_the_oldest_fare_unless_another_is_chosen(rules, before, other, fares):
    desk = desk_at(rules, *before)
    desk.play("square b6, goal")
    assert desk.actions[-1] == f"home b6 {fares[0]}"
    desk.play(f"undo, {other}, square b6, goal")
    assert desk.actions[-1] == f"home b6 {fares[1]}"


def test_undo_stops_at_the_roll_and_at_a_card():
    desk = desk_at("A", *at.ONE_CARD, "roll 1 3")
    desk.play("start 1, square a1, undo")
    assert (desk.actions[-1], desk.offers("undo")) == ("roll 1 3", False)
    desk.play("square a2, square b3, pile")
    assert not desk.offers("undo")


@pytest.mark.parametrize("red", ["stuck", "easy"])
@pytest.mark.parametrize("taps", ["undo", "hurry, undo"])
def test_one_undo_takes_back_a_step_with_the_handover_that_it_caused(taps, red):
    desk = desk_at("A", "roll 2", red=red)
    desk.play(f"start 0, square b1, {taps}")
    assert (desk.owner, desk.actions[-1], desk.is_still) == ("yellow", "roll 2", True)
    assert places(desk) == ["start"] * 3


def test_done_is_undone_by_itself_and_only_until_the_next_roll():
    desk = desk_at("A", *at.ONE_CARD, "roll 5 5")
    desk.play("square a2, square b2, done, undo")
    assert (desk.owner, desk.actions[-1]) == ("yellow", "move a2 b2 5")
    desk.play("done, roll")
    assert not desk.offers("undo")


def test_undo_never_takes_back_the_computers_play():
    assert not desk_at("A", "roll 6", "", red="easy").offers("undo")


@pytest.mark.parametrize("die", [0, 1])
@pytest.mark.parametrize("piece", [1, 2])
def test_the_chosen_of_like_dice_and_pieces_stay_so_through_undo_and_a_reload(die, piece):
    desk = desk_at("A", *at.ONE_CARD, "roll 2 2")
    desk.play(f"start {piece}, die {die}, square b1")
    seen = used(desk), places(desk)
    assert seen[0][die] and not seen[0][1 - die] and seen[1][piece] == "b1"
    desk.play("done, undo")
    assert (used(desk), places(desk)) == seen
    desk.reload()
    assert (used(desk), places(desk)) == seen


def test_half_a_pair_is_put_down_when_the_child_turns_to_a_step():
    desk = desk_at("A", *at.ONE_CARD, "roll 5 5")
    desk.play("card 0, square a2")
    assert chosen(desk) == ["square a2"]


def test_real_dice_are_typed_with_digit_keys_and_played_only_when_confirmed():
    desk = desk_at("A", *at.ONE_CARD, "", real_dice=True)
    desk.tap("roll")
    for key in (Digit(7), Digit(0), Digit(2), Rub(), Digit(5)):
        desk.send(key)
    assert not desk.offers("confirm")
    desk.tap("face 1", "remove 1")
    for key in (Digit(3), Digit(4)):
        desk.send(key)
    assert desk.actions[-1] == "end"
    desk.tap("confirm")
    assert (desk.screen, desk.actions[-1]) == ("game", "roll 5 3")


def test_the_computer_rolls_its_own_dice_when_the_childs_are_real():
    desk = desk_at("A", "roll 6", red="easy", real_dice=True)
    desk.queue_dice(5)
    desk.tap("done")
    desk.wait()
    assert (desk.screen, desk.actions[-1]) == ("game", "roll 5")
