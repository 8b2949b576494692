"""The three kinds of help, and the nudges."""

import re

import pytest

from tests import in_play as at
from tests.desk import desk_at
from tresteg.art.dice import counted_die, die
from tresteg.art.icons import unequal
from tresteg.rules.dice import FACES
from tresteg.ui.effects import Tune

PAIR_AND_STEPS = (*at.THREE_CARDS, "roll 5 3")
ONLY_A_SUM_GOES_FORWARD = (*at.ONE_CARD, "roll 2 4")
CAN_GO_HOME = (*at.LAST_ROW[:-1], f"{at.LAST_ROW[-1]}, pair 3 7")


def then_helped(desk, taps):
    """The help that a mistake has earned comes once the mistake has been seen."""
    desk.play(taps)
    if not desk.is_still:
        desk.wait()
    return desk.told[0]


def guidance(desk):
    return desk.pointed, desk.marked


@pytest.mark.parametrize("turns", [PAIR_AND_STEPS, ONLY_A_SUM_GOES_FORWARD])
def test_a_tap_on_what_a_clue_has_ringed_keeps_the_clue(turns):
    desk = desk_at("B", *turns)
    desk.tap("help")
    clue, (ringed,) = desk.caption, desk.marked
    desk.tap(ringed)
    assert (desk.caption, desk.marked) == (clue, {ringed})


def test_where_every_step_loses_ground_the_hand_is_on_done_and_the_step_is_still_allowed():
    desk = desk_at("A", *at.TWO_CARDS, "pair 3 7, roll 5 5 5")
    assert (desk.caption, desk.pointed) == ("Tap Done.", "done")
    desk.tap("square b3", "square b2")
    assert "move b3 b2 5" in desk.actions


def test_show_me_marks_the_possible_squares_and_pairs():
    desk = desk_at("A", *PAIR_AND_STEPS, yellow="show")
    pair, piece = {"card 0", "card 1"}, {"square a2", "square b2", "square b3"}
    assert desk.marked == pair | piece | {"start 1", "square c1"}
    desk.tap("square a2")
    assert desk.marked == pair | piece


@pytest.mark.parametrize("taps", ["help", "card 0, card 2, card 0, card 2"])
def test_a_stuck_child_gets_a_clue_first_and_the_answer_second(taps):
    desk = desk_at("A", *PAIR_AND_STEPS)
    assert guidance(desk) == (None, set())
    assert then_helped(desk, taps) == "advice.clue_pair"
    assert guidance(desk) == (None, {"card 0"})
    assert desk.play("help") == ["reason.pair"]
    assert guidance(desk) == ("card 1", {"card 0", "card 1"})


def test_one_miss_marks_nothing():
    desk = desk_at("A", *PAIR_AND_STEPS)
    desk.play("card 0, card 2")
    assert not desk.marked


@pytest.mark.parametrize(
    ("taps", "card"),
    [
        ("card 0, card 7, card 0, card 8", 3),
        ("card 7, card 0, card 8, card 0", 3),
        ("card 8, card 0, card 8, card 7", 8),
    ],
)
def test_help_is_about_the_card_that_the_child_keeps_trying(taps, card):
    desk = desk_at("A", *at.TEN_CARDS)
    then_helped(desk, taps)
    assert desk.caption.endswith(f"You have {card}. How many more make 10?")


@pytest.mark.parametrize(
    ("before", "taps", "picture"),
    [
        (at.TEN_CARDS, "card 0, card 7, card 0, card 8", "3 + ? = 10"),
        ((*at.ON_A1, "roll 4"), "square a1, square b1, square b2", "1 2 3 4 = ?"),
    ],
)
def test_help_after_a_miss_shows_its_own_picture(before, taps, picture):
    desk = desk_at("A", *before)
    assert then_helped(desk, taps).startswith("advice")
    assert desk.text("equation") == picture
    assert unequal() not in desk.html("show")
    assert desk.notes.tunes[-2:] == [Tune.NOT_YET] * 2


def test_misses_with_steps_get_help_with_steps_however_many_pairs_lie_there():
    desk = desk_at("A", *at.TEN_CARDS, "roll 4 5")
    assert then_helped(desk, "square b3, square a3, square c3") == "advice.clue_step"


def test_help_follows_the_child_from_steps_to_pairs():
    desk = desk_at("A", *PAIR_AND_STEPS)
    assert then_helped(desk, "square a2, square a3, square a1") == "advice.clue_step"
    assert then_helped(desk, "card 0, card 2") == "advice.clue_pair"


def test_the_answer_gives_a_reason():
    desk = desk_at("A", *at.ON_A1, "roll 4")
    assert desk.play("help, help") == ["reason.card"]
    assert desk.marked == {"square a1", "square a2"}


def test_the_answer_says_its_sum():
    desk = desk_at("B", *at.ONE_CARD, "roll 5 2")
    desk.play("help, help")
    assert desk.caption == "5 − 2 = 3. Go to 3. There you get a card."


def test_following_a_hint_never_ends_in_taken():
    # The start piece in hand could step to a1 with the 1, but for the piece that is hinted at.
    before = *at.ONE_CARD, "roll 1 6, move a2 a1 1", "roll 1 5"
    desk = desk_at("A", *before)
    desk.play("start 1, help, help")
    desk.tap(desk.pointed)
    assert desk.actions[-1] == "move a1 b2 5"


def test_help_with_a_sum_is_about_that_sum():
    desk = desk_at("B", *at.ONE_CARD, "roll 5 1")
    assert desk.play("die 0, sign +, die 1") == ["prompt.sum_piece"]
    assert then_helped(desk, "square a2, square b3, square b3") == "advice.count_sum"
    then_helped(desk, "square b3")
    assert "5 + 1 = 6" in desk.caption
    assert desk.pointed == "square a3"


def test_on_my_own_nothing_is_ever_marked():
    desk = desk_at("A", *PAIR_AND_STEPS, yellow="own")
    assert desk.play("card 0, card 2, card 0, card 2, card 0, card 2") == ["miss.too_few"]
    assert not desk.offers("help")
    assert guidance(desk) == (None, set())


@pytest.mark.parametrize(
    ("rules", "before", "nudge"),
    [
        ("A", PAIR_AND_STEPS, "advice.nudge_pair"),
        ("B", ONLY_A_SUM_GOES_FORWARD, "advice.nudge_sum"),
        ("A", (*at.ON_A1, "roll 4"), "advice.nudge_step"),
        ("A", CAN_GO_HOME, "advice.nudge_goal"),
        ("C", at.LAST_ROW_C, "advice.nudge_goal"),
    ],
)
def test_what_is_overlooked_gets_one_nudge_except_on_ones_own(rules, before, nudge):
    desk = desk_at(rules, *before)
    assert (desk.play("done"), desk.owner) == ([nudge], "yellow")
    assert (desk.play("done"), desk.owner) == (["prompt.roll"], "red")
    assert desk_at(rules, *before, yellow="own").play("done") == ["prompt.roll"]


@pytest.mark.parametrize("rules", "AC")
def test_only_b_nudges_for_sums(rules):
    assert desk_at(rules, *ONLY_A_SUM_GOES_FORWARD).play("done") != ["advice.nudge_sum"]


def test_after_a_step_a_die_may_be_left_with_no_nudge():
    assert desk_at("A", *at.ONE_CARD, "roll 5 2, move a2 b2 5").play("done") == ["prompt.roll"]


def test_a_square_that_two_pieces_can_step_to_makes_the_pieces_stand_out():
    desk = desk_at("A", *at.ON_A1, "roll 2")
    assert desk.play("square b1") == ["slip.no_piece"]
    assert desk.find("table", data_seeking="pieces")


def test_all_empty_squares_next_to_the_piece_in_hand_are_outlined_whatever_the_dice():
    desk = desk_at("A", *at.ON_A1, "roll 4")
    desk.tap("square a1")
    assert desk.taps(data_near=True) == ["square a2", "square b1", "square b2"]


def test_a_pair_is_nudged_for_once_in_a_turn():
    assert desk_at("A", *PAIR_AND_STEPS).play("done, square a2, square b2, done") == ["prompt.roll"]


def test_a_child_on_the_last_row_who_cannot_pay_is_shown_the_card_squares():
    desk = desk_at("A", *at.LAST_ROW_POOR, "roll 5 2")
    assert desk.told == ["prompt.need_cards"]
    assert desk.find("table", data_seeking=True)


def test_help_at_a_goal_that_cannot_be_paid_leads_to_a_card():
    desk = desk_at("A", *at.LAST_ROW_POOR, "roll 2 1")
    then_helped(desk, "square b6, goal, goal")
    assert then_helped(desk, "goal") == "reason.card"
    assert desk.pointed == "square b5"


def test_wrong_pairs_with_no_pair_to_find_give_no_step_away():
    desk = desk_at("A", *at.THREE_CARDS, "pair 3 7, roll 3 5 6, move a2 b3 3, draw")
    assert desk.play("card 0") == ["prompt.no_friend"]
    assert desk.play("card 1") == ["miss.too_few"]
    assert then_helped(desk, "card 0 > card 1") == "advice.no_pair"
    assert not desk.marked
    assert desk.find("table", data_seeking=True)


def test_a_stray_tap_on_a_card_leaves_the_hand_on_the_dice():
    desk = desk_at("A", *at.ONE_CARD, "")
    desk.tap("card 0")
    assert desk.pointed == "roll"


def test_each_child_has_their_own_help_which_can_be_changed_in_mid_game():
    desk = desk_at("A", "roll 3", red="show")
    assert desk.marked == set()
    desk.play("start 0, square c1, hurry")
    desk.roll(2)
    assert desk.marked == {"square b1", "start 0"}
    desk.tap("pause", "settings", "level red own", "close", "close")
    assert (desk.marked, desk.offers("help")) == (set(), False)
    assert desk.game.seats == {"yellow": "stuck", "red": "own"}


@pytest.mark.parametrize(
    ("rules", "more", "marks"),
    [
        ("A", {}, 3),
        ("A", {"yellow": "own"}, 0),
        ("A", {"link": "marks=off"}, 0),
        ("C", {}, 0),
    ],
)
def test_friend_colours_follow_the_seat_the_rules_and_the_teacher(rules, more, marks):
    before = at.THREE_CARDS if rules == "A" else at.TWO_CARDS
    assert desk_at(rules, *before, **more).html("cards").count("friend-mark") == marks


def test_on_my_own_a_pair_gets_its_colour_when_it_is_laid():
    desk = desk_at("A", *PAIR_AND_STEPS, yellow="own")
    desk.play("card 0, card 1, hurry")
    assert (desk.text("pair"), desk.html("pair").count("friend-mark")) == ("3 + 7", 1)


@pytest.mark.parametrize(("link", "counters"), [("", 3), ("frames=off", 0)])
def test_the_teacher_can_take_the_picture_off_the_cards(link, counters):
    assert desk_at("A", *at.ONE_CARD, "", link=link).html("cards").count("<circle") == counters


def test_a_sum_to_build_is_drawn_with_its_own_dice_in_an_order_that_works():
    desk = desk_at("B", *at.TWO_CARDS, "pair 3 7, roll 2 6 1")
    assert desk.play("square b3, square b4") == ["miss.build_sum"]
    assert re.findall("|".join(map(re.escape, map(die, FACES))), desk.html("show")) == [
        die(6),
        die(2),
    ]


def test_a_child_who_does_nothing_is_shown_the_things_and_then_gets_a_clue_and_is_left_in_peace():
    desk = desk_at("A", *["roll 6"] * 3, "roll 2")
    desk.notes.said.clear()
    desk.wait()
    assert desk.find("table", data_seeking=True) and desk.notes.said == [desk.caption]
    assert (desk.told, desk.marked) == (["prompt.step"], set())
    desk.wait()
    assert (desk.told, desk.notes.timer, desk.actions[-1]) == (["advice.clue_step"], None, "roll 2")
    desk.tap("die 0")
    assert desk.notes.timer is not None


@pytest.mark.parametrize(("turn", "help_"), [("roll 2", "own"), ("", "stuck"), ("roll 6", "stuck")])
def test_a_reminder_plays_nothing_and_gives_no_clue_that_is_not_wanted(turn, help_):
    desk = desk_at("A", turn, yellow=help_)
    saved = desk.stored("game")
    desk.wait()
    desk.wait()
    assert (desk.stored("game"), desk.marked, desk.notes.timer) == (saved, set(), None)


@pytest.mark.parametrize("rules", "AC")
@pytest.mark.parametrize(("roll", "shown"), [("3 5", [3, 5]), ("3 4", [3])])
def test_where_no_die_is_held_a_clue_shows_each_die_that_will_do(rules, roll, shown):
    desk = desk_at(rules, *at.ONE_CARD, f"roll {roll}")
    assert then_helped(desk, "square a2, square a3, square a3") == "advice.clue_step"
    assert [face for face in FACES if counted_die(face) in desk.html("show")] == shown


@pytest.mark.parametrize("taps", ["square a2, square a3", "help"])
def test_a_tap_on_the_others_piece_is_answered_beside_a_mistake_or_a_clue(taps):
    desk = desk_at("A", *PAIR_AND_STEPS)
    told, waves = desk.play(taps), set()
    for _ in range(2):
        desk.notes.said.clear()
        assert desk.play("wait") == told
        assert desk.notes.said == ["Ghost is playing now."]
        waves |= {node.key for node in desk.find("waving")}
    assert len(waves) == 2
    desk.tap("die 0")
    assert not desk.find("waving")


@pytest.mark.parametrize("taps", ["square a2, square a3", "help"])
def test_a_drag_to_the_others_lane_is_answered_also_after_a_mistake_or_a_clue(taps):
    desk = desk_at("A", *PAIR_AND_STEPS)
    desk.play(f"{taps}, square a2 > wait")
    assert desk.caption == desk.notes.said[-1] == "Stay in your own lane."
