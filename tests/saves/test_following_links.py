"""What opening a class link does to a child's device."""

import pytest

from tests.desk import Desk
from tests.in_play import game_after, turns
from tests.positions import GAMES
from tresteg.rules import BUILT_IN, SHORT, Side, decode
from tresteg.saves.formats import game as game_format

TODAY = "#v=1&rules=A&end"
WON = decode((GAMES / "A.json").read_bytes())
ALL_BUT_WON = game_format.from_json(WON | {"actions": WON["actions"][:-1]})


def games_offered(desk):
    desk.tap("guest", "guest")
    return [name for name in desk.taps() if name.startswith("play")]


def is_muted(desk):
    return desk.find(data_tap="mute")[0].attributes["aria-pressed"] == "true"


def choose_language(desk, code):
    desk.tap("settings", f"language {code}", "close")


@pytest.mark.parametrize("link", [TODAY, "#v=1&rules=C&board=short&end"], ids=["same", "new"])
def test_tomorrows_link_leaves_the_childrens_choices(link):
    desk = Desk(link=TODAY)
    choose_language(desk, "ar")
    desk.tap("mute", "guest", "computer", "seat red", "seat best", "close")

    tomorrow = Desk(link=link, device=desk.device)
    assert (tomorrow.notes.language, is_muted(tomorrow)) == ("ar", True)
    tomorrow.begin(link[11], red="computer")
    assert tomorrow.game.seats[Side.RED] == "best"


def test_a_new_link_takes_back_all_that_the_old_one_chose():
    desk = Desk(link="#v=1&rules=B&level=20&board=high&language=ar&speech=off&ask=off&lock=on&end")
    desk.follow("#v=1&end")
    assert desk.stored("settings") == Desk(link="#v=1&end").stored("settings")
    assert desk.notes.language == "en"


@pytest.mark.parametrize(
    ("link", "language"),
    [("#v=1&language=sv&end", "sv"), ("#v=1&lock=on&end", "en"), ("#v=1&end", "ar")],
)
def test_a_childs_language_gives_way_only_to_a_link_that_names_or_locks_it(link, language):
    desk = Desk(link="#v=1&language=sv&end")
    choose_language(desk, "ar")
    assert Desk(link=link, device=desk.device).notes.language == language


def test_a_reload_does_not_read_the_link_again():
    desk = Desk(link="#v=1&language=sv&end")
    choose_language(desk, "ar")
    desk.reload()
    assert desk.notes.language == "ar"


def test_a_fixed_level_is_dealt_to_both_and_is_not_kept_as_the_childs_own():
    desk = Desk(link="#v=1&level=20&end")
    desk.begin("A", "fox", "computer")
    assert [desk.game.levels[side] for side in Side] == ["20", "20"]

    later = Desk(link="#v=1&end", device=desk.device)
    later.begin("A", "fox", "computer")
    assert [later.game.levels[side] for side in Side] == ["10", "10"]


def test_the_high_board_offers_a_child_only_the_game_that_it_suits():
    desk = Desk(link="#v=1&board=high&end")
    assert games_offered(desk) == ["play B"]
    desk.tap("play B", "begin")
    assert desk.game.setup.board == BUILT_IN["high"]


@pytest.mark.parametrize(
    ("opening", "title"), [("lesson", "Relay"), ("warmup", "Relay"), ("check", "Check")]
)
def test_a_link_opens_into_the_relay_or_the_check(opening, title):
    desk = Desk(link=f"#v=1&open={opening}&end")
    desk.tap("animal fox", "animal owl")
    assert desk.text("relay").startswith(title)


def test_a_new_link_says_that_the_unfinished_game_keeps_its_rules_and_offers_the_new_one():
    desk = Desk(game_after("A", turns("roll 2")))
    saved = desk.stored("game")
    desk.follow("#v=1&rules=C&end")
    desk.tap("guest", "guest")
    assert "keeps its rules (Ten-friends)" in desk.text("notice")
    assert desk.offers("resume")
    desk.tap("new")
    assert [name for name in desk.taps() if name.startswith("play")] == ["play C"]
    assert (desk.stored("game"), desk.stored("past/1")) == (None, saved)


def test_the_link_that_a_game_was_begun_under_makes_no_fuss():
    desk = Desk(link=TODAY)
    desk.begin("A")
    desk.follow(TODAY)
    desk.tap("guest", "guest")
    assert (desk.offers("resume"), desk.text("notice")) == (True, "")


@pytest.mark.parametrize(
    ("link", "rules", "board"),
    [("rules=C&board=short", "C", SHORT), ("board=high", "B", BUILT_IN["high"])],
)
def test_playing_again_follows_a_link_that_came_in_mid_game(link, rules, board):
    desk = Desk(ALL_BUT_WON)
    desk.follow(f"#v=1&{link}&end")
    desk.tap("resume")
    desk.play_action()
    desk.hurry()
    desk.tap("again")
    assert desk.game.setup[:2] == (rules, board)


def test_a_damaged_link_changes_nothing_and_the_link_before_it_still_holds():
    desk = Desk(link="#v=1&rules=C&end")
    before = dict(desk.device.storage)
    desk.follow("#v=1&rules=Z&end")
    assert "rules=Z" in desk.text("dialog")
    assert desk.device.storage == before
    desk.tap("onward")
    assert games_offered(desk) == ["play C"]
