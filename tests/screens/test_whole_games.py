"""Whole games through the real screens, from the first screen to the podium."""

import json
from itertools import combinations_with_replacement

import pytest

from tests.desk import Desk
from tests.in_play import TALLEST, game_after
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level
from tresteg.rules import Record, Side


def finished(desk):
    """The saved game, which the rules alone must agree with."""
    game = desk.play_to_the_end()
    *_, last = Record.from_json(json.loads(desk.stored("game"))).positions()
    assert last.player(last.winner).home == 3
    assert desk.screen == "ending"
    assert desk.find(last.winner, data_won=True)
    assert [note for note in game.log if note.kind == "miss"] == []
    return game


def sums(desk):
    return [action for action in desk.actions if "+" in action or "-" in action]


@pytest.mark.parametrize("rules", "ABC")
def test_two_children_play_to_the_end_and_are_asked_about_every_card(rules):
    desk = Desk()
    desk.begin(rules)
    game = finished(desk)
    assert len(game.replies) == desk.actions.count("draw") > 5
    assert bool(sums(desk)) == (rules == "B")
    assert any(action.startswith("pair") for action in desk.actions) == (rules != "C")


@pytest.mark.parametrize(("rules", "strength"), [("A", "easy"), ("B", "best"), ("C", "medium")])
def test_the_computer_plays_at_the_childs_level_and_asks_for_help(rules, strength):
    desk = Desk(link=f"v=1&opponent={strength}&level=20&board=short&end")
    desk.tap("animal fox", f"play {rules}", "begin")
    game = finished(desk)
    assert (game.seats[Side.RED], game.setup.red.target) == (strength, 20)
    assert [reply.side for reply in game.replies] == ["yellow"] * desk.actions.count("draw")


def test_a_child_on_five_plays_a_child_on_a_hundred():
    desk = Desk()
    desk.tap("animal fox", "animal owl")
    desk.tap("seat yellow", "level 5", "close", "seat red", "level 100", "close", "play A")
    if desk.screen == "offer":
        desk.tap("begin")
    finished(desk)
    assert json.loads(desk.stored("game"))["targets"] == {"yellow": 5, "red": 100}
    assert [len(row.content) for row in desk.find("medals")] == [4, 5]


def test_b_on_the_high_board_takes_sums():
    desk = Desk(link="v=1&board=high&end")
    desk.begin("B")
    finished(desk)
    assert len(sums(desk)) >= 3


def test_without_questions_the_same_dice_give_the_same_game():
    asking, authors = (Desk(link=f"v=1&board=short&ask={ask}&end") for ask in ("on", "off"))
    for desk in (asking, authors):
        desk.begin("A", "fox", "owl")
    assert finished(asking).replies and not finished(authors).replies
    assert asking.actions == authors.actions
    assert not authors.find("medals")


@pytest.mark.parametrize(("rules", "board"), [("A", {}), ("B", {"board": TALLEST}), ("C", {})])
def test_help_and_the_hand_alone_lead_to_the_winners_card(rules, board):
    desk = Desk(game_after(rules, [], red="easy", **board))
    for _ in range(1000):
        desk.hurry()
        if desk.screen == "ending":
            break
        assert not any(key.startswith("slip") for key in desk.play(desk.pointed or "help"))
    assert desk.screen == "ending"
    assert "miss" not in {note.kind for note in desk.game.log}


def test_the_ending_shows_both_childrens_medals_and_only_the_new_ones_arrive():
    desk, before = Desk(link="v=1&board=short&end"), [Medal.NONE] * 10
    desk.begin("A", "fox", "owl")
    for is_first in (True, False):
        finished(desk)
        items = desk.find(data_medal=True)
        medals = [Medal[item.attributes["data-medal"].upper()] for item in items]
        better = [new > old for new, old in zip(medals, before, strict=True)]
        assert ["data-new" in item.attributes for item in items] == better
        assert any(better[5:]) and not all(better)
        assert any(better[:5]) or not is_first
        desk.reload()
        assert desk.find(data_medal=True) == items
        desk.tap("again")
        assert desk.game.animals == {"yellow": "fox", "red": "owl"}
        before = medals


FEW = ("5", "sums20"), ("100", "sums10"), ("teens", "13")
PAIRS = [
    two if two in FEW else pytest.param(*two, marks=pytest.mark.soak)
    for two in (
        pair[::-1] if pair[::-1] in FEW else pair
        for pair in combinations_with_replacement([level.value for level in Level], 2)
    )
]


@pytest.mark.parametrize(("yellow", "red"), PAIRS)
def test_two_children_at_any_two_levels_run_a_relay_and_play_a_whole_game(yellow, red):
    desk = Desk(link="v=1&board=short&end", seed=Level(yellow).place)
    desk.tap("animal fox", "animal owl", "seat yellow", f"level {yellow}", "close")
    desk.tap("seat red", f"level {red}", "close", "relay")
    desk.run_relay()
    assert len(desk.relay.replies) == 24
    desk.tap("play")
    game = finished(desk)
    assert game.levels == {"yellow": yellow, "red": red}
    assert len(game.replies) == desk.actions.count("draw") > 5
    for side, level in game.levels.items():
        assert game.setup.player(side).target in {pile.target for pile in level.row.piles}
