"""The three levels of help, the nudges and the practice game."""

import pytest

from tests import sittings as at
from tests.tables import can_be_said, last, table_at, tap
from tresteg.play.coach import guide
from tresteg.play.computer import Computer
from tresteg.play.tutorial import Tutorial
from tresteg.rules import RuleSet, Side

PAIR_AND_STEPS = (*at.THREE_CARDS, "roll 5 3")
ONLY_A_SUM_GOES_FORWARD = (*at.ONE_CARD, "roll 2 4")


def test_show_me_marks_the_possible_squares_and_pairs():
    table = table_at("A", *PAIR_AND_STEPS, yellow="show")
    pair, piece = {"card 0", "card 1"}, {"square a2", "square b2", "square b3"}
    assert guide(table).marks == pair | piece | {"start 1", "square c1"}
    tap(table, "square a2")
    assert guide(table).marks == pair | piece


@pytest.mark.parametrize("taps", ["help", "card 0, card 2, card 1, card 2"])
def test_a_stuck_child_gets_a_clue_first_and_the_answer_second(taps):
    table = table_at("A", *PAIR_AND_STEPS)
    assert guide(table)[1:] == (None, set())
    assert tap(table, taps)[-1] == "help.clue_pair"
    assert guide(table)[1:] == (None, {"card 0"})
    assert tap(table, "help") == ["help.pair"]
    assert guide(table)[1:] == ("card 0", {"card 0", "card 1"})


def test_one_miss_marks_nothing():
    table = table_at("A", *PAIR_AND_STEPS)
    tap(table, "card 0, card 2")
    assert not guide(table).marks


def test_misses_with_steps_get_help_with_steps_however_many_pairs_lie_there():
    table = table_at("A", *at.TEN_CARDS, "roll 4 5")
    assert tap(table, "square b3, square a3, square c3")[-1] == "help.clue_step"


def test_the_answer_gives_a_reason():
    table = table_at("A", *at.ON_A1, "roll 4")
    assert tap(table, "help, help") == ["help.card"]
    assert guide(table).marks == {"square a1", "square a2"}


def test_on_my_own_nothing_is_ever_marked():
    table = table_at("A", *PAIR_AND_STEPS, yellow="own")
    assert tap(table, "card 0, card 2, card 1, card 2, card 0, card 2") == ["miss.too_few"]
    assert tap(table, "help") == []
    assert guide(table)[1:] == (None, set())


@pytest.mark.parametrize(
    ("rules", "before", "nudge"),
    [("A", PAIR_AND_STEPS, "help.nudge_pair"), ("B", ONLY_A_SUM_GOES_FORWARD, "help.nudge_sum")],
)
def test_what_is_overlooked_gets_one_nudge_except_on_ones_own(rules, before, nudge):
    table = table_at(rules, *before)
    assert tap(table, "done") == [nudge]
    assert tap(table, "done") == ["event.ended"]
    assert tap(table_at(rules, *before, yellow="own"), "done") == ["event.ended"]


@pytest.mark.parametrize("rules", "AC")
def test_only_b_nudges_for_sums(rules):
    assert tap(table_at(rules, *ONLY_A_SUM_GOES_FORWARD), "done") == ["event.ended"]


def test_a_child_on_the_last_row_who_cannot_pay_is_shown_the_card_squares():
    assert guide(table_at("A", *at.LAST_ROW_POOR, "roll 5 2")).prompt.key == "prompt.need_cards"


@pytest.mark.parametrize("rules", RuleSet)
def test_following_the_hand_finishes_the_practice_game(rules):
    practice, taps, prompts = Tutorial(rules), 0, set()
    computer = Computer(practice, practice.wanted)
    while not practice.finished and taps < 60:
        taps += 1
        if practice.sitting.computers_turn:
            computer.step()
        else:
            prompts.add(practice.guidance().prompt.key)
            assert can_be_said([practice.guidance().prompt])
            practice.tap(practice.guidance().hand)
        assert all(told.kind != "miss" for told in practice.news)
    assert practice.position.player(Side.YELLOW).home == 1
    assert "prompt.look" not in prompts
    assert ({"prompt.pair", "prompt.pair_pays"} < prompts) == rules.has_pairs
    assert any("+" in action for action in practice.sitting.spelled) == (rules is RuleSet.B)


def test_the_practice_game_answers_mistakes_and_keeps_to_its_path():
    practice = Tutorial(RuleSet.A)
    assert tap(practice, "roll, start 0, square b1") == ["miss.wrong_number"]
    assert tap(practice, "done") == ["miss.follow_hand"]
    assert last(practice) == ["roll 1"]


def test_wrong_pairs_with_no_pair_to_find_give_no_step_away():
    table = table_at("A", *at.THREE_CARDS, "pair 3 7, roll 3 5 6, move a2 b3 3, draw")
    assert tap(table, "card 0, card 1, card 0, card 1") == ["miss.too_few", "help.no_pair"]
    assert not guide(table).marks


def test_help_follows_the_child_from_steps_to_pairs():
    table = table_at("A", *PAIR_AND_STEPS)
    assert tap(table, "square a2, square a3, square a1")[-1] == "help.clue_step"
    assert tap(table, "card 0, card 2")[-1] == "help.clue_pair"


def test_the_answer_says_its_sum():
    assert tap(table_at("B", *at.ONE_CARD, "roll 6 3"), "help, help") == ["help.card"]
    assert tap(table_at("B", *at.ONE_CARD, "roll 5 2"), "help, help") == ["help.sum", "help.card"]


def test_a_pair_is_nudged_for_once_in_a_turn():
    table = table_at("A", *PAIR_AND_STEPS)
    assert tap(table, "done, square a2, square b2, done") == ["event.ended"]


def test_a_stray_tap_on_a_card_leaves_the_hand_on_the_dice():
    table = table_at("A", *at.ONE_CARD, "")
    tap(table, "card 0")
    assert guide(table).hand == "roll"


def test_help_with_a_sum_is_about_that_sum():
    table = table_at("B", *at.ONE_CARD, "roll 5 1")
    assert tap(table, "die 0, sign +, die 1") == []
    assert guide(table).prompt.key == "prompt.sum_piece"
    tap(table, "square a2, square b2, square b3, square b3")
    assert (table.news[1].values["number"], guide(table).hand) == (6, "square a3")

    table = table_at("B", *at.ONE_CARD, "roll 5 4")
    taps = "square a2, die 0, sign +, die 1, square b2, square b3"
    assert tap(table, taps) == ["miss.wrong_sum", "help.sum_fits_nowhere"]
    assert tap(table, "die 0, sign -, die 0, square b2") == ["miss.nothing_left"]


def test_help_at_a_goal_that_cannot_be_paid_leads_to_a_card():
    table = table_at("A", *at.LAST_ROW_POOR, "roll 2 1")
    assert tap(table, "square b6, goal, goal, goal")[-1] == "help.card"
    assert guide(table).hand == "square b5"
