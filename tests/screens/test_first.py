"""The first screen: who plays, and then which game."""

import re

import pytest

from tests.desk import Desk, desk_at
from tests.teacher.pages import teacher_of
from tresteg.learn.animals import Animal
from tresteg.rules import HIGH, SHORT, Side
from tresteg.value import replace
from tresteg.views.nodes import inner_html


def targets(desk):
    return [tap for tap in desk.taps() if not tap.startswith("animal")]


def animals(desk):
    return [node.attributes["data-tap"].split()[1] for node in desk.find("animal")]


def games(desk):
    return [tap.split()[1] for tap in desk.taps() if tap.startswith(("play", "set "))]


def test_no_step_shows_more_than_ten_targets_beside_the_map_and_each_has_its_own_picture():
    desk = desk_at("A", "roll 2")
    desk.tap("pause", "first")
    for taps in (["animal fox"], ["computer"], ["play A"]):
        buttons = [node for name in targets(desk) for node in desk.find(data_tap=name)]
        pictures = {tuple(re.findall("<svg.*?</svg>", inner_html(node))) for node in buttons}
        assert 0 < len(buttons) == len(pictures - {()}) <= 10 + desk.offers("map")
        desk.tap(*taps)


def test_there_are_thirty_animals_and_two_children_cannot_be_the_same():
    desk = Desk()
    assert len(set(animals(desk))) == 30 and not desk.offers("computer")
    desk.tap("animal fox")
    assert not desk.offers("animal fox") and desk.offers("computer")


def test_the_animals_never_change_places():
    desk = Desk()
    before = animals(desk)
    desk.begin("A", "whale", "turtle")
    desk.tap("pause", "first")
    assert animals(desk) == before
    desk.begin("A", "guest", "owl")
    assert desk.game.animals == {"yellow": None, "red": "owl"}


def test_in_a_class_the_label_shows_and_the_other_animals_are_gaps():
    desk = Desk(link=teacher_of(animals="fox owl turtle").link)
    (picker,) = desk.find("animals")
    places = [node.attributes.get("data-tap") for node in picker.content]
    assert places == [f"animal {a}" if a in ("fox", "owl", "turtle") else None for a in Animal]
    assert desk.text("class-label") == "1A"


def test_a_link_with_only_a_class_has_all_thirty_animals():
    desk = Desk(link="#class=1a&open=lesson")
    assert len(animals(desk)) == 30
    desk.tap("animal turtle", "animal fox")
    assert desk.screen == "relay"


def test_an_animal_keeps_its_level_and_help_on_either_side_and_ten_is_the_default():
    desk = Desk()
    desk.tap("animal fox", "guest", "seat yellow", "level 7", "seat own", "close")
    later = Desk(device=desk.device)
    later.begin("A", "owl", "fox")
    chosen = [later.game.entrant(side) for side in Side]
    assert [(entrant.level, entrant.seat) for entrant in chosen] == [("10", "stuck"), ("7", "own")]


def test_the_computer_follows_the_childs_level_and_its_strength_is_a_step_away():
    desk = Desk()
    desk.tap("guest", "computer", "seat red", "seat best", "close")
    desk.tap("seat yellow", "level tens", "close", "play A", "begin")
    assert (desk.game.seats[Side.RED], desk.game.levels[Side.RED]) == ("best", "tens")


def test_what_the_teacher_has_fixed_is_not_offered():
    desk = Desk(link="v=1&rules=C&level=5&help=own&opponent=friend&end")
    desk.tap("guest")
    assert not desk.offers("computer")
    desk.tap("guest")
    assert games(desk) == ["C"]
    assert not desk.offers("seat yellow") and not desk.offers("seat red")


def test_a_high_board_is_offered_only_with_the_rules_that_can_play_it():
    desk = Desk(link="v=1&board=high&end")
    desk.tap("guest", "computer")
    assert games(desk) == ["B"]
    desk.tap("rules B")
    assert games(desk) == ["B"]
    desk.tap("practise B", "skip")
    assert (desk.game.setup.rules, desk.game.setup.board) == ("B", HIGH)


def test_playing_again_on_a_board_that_has_become_high_is_not_refused():
    desk = desk_at("C", "", board=SHORT)
    desk.play_to_the_end()
    other = Desk(link="v=1&board=high&end", device=desk.device)
    assert other.screen == "first"
    desk.hear_of_another_tab()
    desk.tap("again")
    assert (desk.screen, desk.game.setup.rules, desk.game.setup.board) == ("game", "B", HIGH)


@pytest.mark.parametrize(
    ("yellow", "red", "offered"),
    [("guest", "guest", False), ("animal fox", "animal cat", False), ("animal cat", "guest", True)],
)
def test_practice_is_pointed_at_on_a_first_visit_and_for_new_animals(yellow, red, offered):
    desk = Desk()
    desk.tap("animal fox", "guest", "play A")
    assert desk.screen == "offer"
    desk.tap("begin", "pause", "first", yellow, red, "play A")
    assert desk.screen == ("offer" if offered else "game")


def test_choosing_a_level_first_does_not_hide_the_practice_game():
    desk = Desk()
    desk.tap("animal fox", "guest", "seat yellow", "level 5", "close", "play A")
    assert desk.screen == "offer"


@pytest.fixture
def unfinished():
    desk = desk_at("A", "roll 2", animals=("fox", "owl"))
    desk.tap("pause", "first")
    return desk


def test_an_unfinished_game_is_a_small_button_with_its_two_animals(unfinished):
    saved, desk = unfinished.stored("game"), Desk(device=unfinished.device)
    assert len(animals(desk)) == 30
    (button,) = desk.find(data_tap="resume")
    assert re.findall(r"fluent-(\w+)", inner_html(button)) == ["fox", "owl"]
    desk.tap("resume")
    assert (desk.screen, desk.stored("game")) == ("game", saved)


@pytest.mark.parametrize(
    ("taps", "screen"),
    [
        (["animal fox", "animal owl"], "continue"),
        (["animal owl", "animal fox"], "continue"),
        (["animal fox", "animal cat"], "first"),
        (["animal fox", "guest"], "first"),
        (["animal fox", "computer"], "first"),
    ],
)
def test_an_unfinished_game_is_offered_to_its_own_two_only(unfinished, taps, screen):
    unfinished.tap(*taps)
    assert (unfinished.screen, unfinished.offers("resume")) == (screen, screen == "continue")


def test_a_game_that_is_declined_is_kept_among_the_past_ones_and_is_not_offered_again(unfinished):
    saved = unfinished.stored("game")
    unfinished.tap("animal fox", "animal owl", "new")
    assert (games(unfinished), unfinished.stored("past/1")) == (["A", "B", "C"], saved)
    unfinished.tap("relay")
    unfinished.run_relay()
    assert unfinished.offers("play") and not unfinished.offers("resume")


def test_on_a_shared_device_each_pair_finds_its_own_unfinished_game():
    desk, left = Desk(), {}
    for two in (("fox", "owl"), ("cat", "dog"), ("fox", "computer"), ("fox", "cat")):
        desk.begin("A", *two)
        while not desk.game.is_begun:
            desk.play_action()
        left[two] = desk.game
        desk.tap("pause", "first")
    for two, game in [*left.items()] * 2:
        desk = Desk(device=desk.device)
        taps = [who if who == "computer" else f"animal {who}" for who in two]
        desk.tap(*(taps if "computer" in taps else reversed(taps)), "resume")
        assert (desk.screen, desk.game) == ("game", game)


def test_another_class_is_not_shown_the_unfinished_game(unfinished):
    unfinished.follow("#v=1&class=other&end")
    assert not unfinished.offers("resume")
    unfinished.tap("animal fox", "animal owl")
    assert unfinished.screen == "first"


@pytest.mark.parametrize("online", [True, False])
def test_offline_the_single_file_is_not_offered_and_the_settings_say_why(online):
    desk = Desk()
    desk.notes.where = replace(desk.notes.where, single_file="tresteg.html", online=online)
    desk.reload()
    desk.tap("settings")
    assert bool(desk.find(href="tresteg.html")) is online
    assert ("only with a network" in desk.text("dialog")) is not online
