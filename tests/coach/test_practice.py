"""The practice game."""

import pytest

from tests.desk import Desk, desk_at
from tresteg.learn.path import Level


def practising(rules, link=""):
    desk = Desk(link=link and f"v=1&{link}&end")
    desk.tap("animal fox", "guest", f"play {rules}", f"practise {rules}")
    return desk


def follow_the_hand(desk, until=None):
    """Help is asked for where no hand points. Gives all that was told."""
    told = []
    while desk.screen == "practice" and until not in desk.told:
        told += desk.told
        assert len(told) < 200
        desk.tap("hurry" if desk.offers("hurry") else desk.pointed or "help")
    return told


@pytest.mark.parametrize("link", ["", "ask=off"])
@pytest.mark.parametrize("rules", "ABC")
def test_the_hand_leads_through_the_chosen_rules_and_on_to_a_real_game(rules, link):
    desk = practising(rules, link)
    told = follow_the_hand(desk)
    assert not [key for key in told if key.startswith(("miss", "slip", "advice.nudge"))]
    assert {"prompt.nothing_fits", "prompt.why_draw", "news.earned", "news.home"} < set(told)
    assert ("news.pair" in told, "news.sum" in told) == (rules != "C", rules == "B")
    assert ("question" in told) == (not link)
    assert (desk.screen, desk.actions, desk.world.classes) == ("practised", [], {})
    desk.tap("onward")
    assert (desk.screen, desk.game.setup.rules, desk.actions) == ("game", rules, [])
    assert desk.game.animals["yellow"] == "fox"


@pytest.mark.parametrize("level", Level)
def test_the_pair_is_the_childs_to_find_among_other_cards_of_their_level(level):
    desk = practising("A", f"level={level}&ask=off")
    follow_the_hand(desk, until="prompt.pair")
    a, other, b = map(int, desk.numerals("cards"))
    assert a + b == level.pile.target not in (a + other, b + other)
    assert (desk.pointed, desk.marked) == (None, set())
    assert desk.play("card 0, card 1")[0].startswith("miss.too_")
    assert desk.play("card 0, card 2") == ["news.pair"]


def test_mistakes_are_answered_and_the_game_keeps_to_its_path():
    desk = practising("A")
    assert desk.play("roll, start 0, square b1") == ["miss.wrong_number"]
    assert desk.play("done") == ["slip.follow_hand"]
    assert (desk.owner, desk.pointed) == ("yellow", "square a1")


def test_it_can_be_skipped_into_the_real_game():
    desk = practising("B")
    desk.tap("skip")
    assert (desk.screen, desk.game.setup.rules) == ("game", "B")


def test_in_the_middle_of_a_real_game_it_leaves_that_one_alone():
    desk = desk_at("B", "roll 2")
    saved = desk.stored("game")
    desk.tap("pause", "rules B", "practise B")
    follow_the_hand(desk)
    desk.tap("onward")
    assert (desk.screen, desk.stored("game")) == ("game", saved)


def test_a_child_who_goes_past_the_pair_gets_a_clue_and_then_the_hand():
    desk = practising("A")
    follow_the_hand(desk, until="prompt.pair")
    assert (desk.play("done"), desk.pointed) == (["advice.clue_pair"], None)
    assert (desk.play("done"), desk.pointed) == (["reason.pair"], "card 2")


def test_both_children_practise_as_their_animals_also_after_a_reload():
    desk = Desk()
    desk.tap("animal fox", "animal owl", "play A", "practise A")
    desk.reload()
    assert desk.screen == "practice"
    assert "fluent-owl" in desk.html("lane") and "fluent-robot" not in desk.html("lane")
    desk.tap("skip")
    assert (desk.screen, desk.game.animals) == ("game", {"yellow": "fox", "red": "owl"})


@pytest.mark.parametrize("rules", "ABC")
def test_a_reload_after_any_action_goes_on_from_there(rules):
    desk, reloads = practising(rules, "ask=off"), 0
    while desk.screen == "practice":
        before = desk.scene.game.history
        desk.tap(desk.pointed or "help")
        while desk.screen == "practice" and desk.offers("hurry"):
            desk.tap("hurry")
        if desk.screen == "practice" and (played := desk.scene.game.history) != before:
            desk.reload()
            reloads += 1
            assert desk.scene.game.history == played
    assert desk.screen == "practised" and reloads > 15


def test_a_child_who_does_nothing_about_the_two_cards_gets_a_clue_and_then_the_hand():
    desk = practising("A")
    follow_the_hand(desk, until="prompt.pair")
    desk.wait()
    assert (desk.told, desk.pointed) == (["advice.clue_pair"], None)
    desk.wait()
    assert desk.pointed == "card 2"
