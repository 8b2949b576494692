"""Back, Escape and a reload, on each screen."""

import pytest

from tests.desk import Desk, desk_at
from tresteg.message import Escape
from tresteg.play.messages import Done
from tresteg.rules import SHORT
from tresteg.screens.table import TableScreen

TO_WHICH = "guest", "guest"
TO_GAME = *TO_WHICH, "play A", "begin"
TO_RELAY = *TO_WHICH, "relay"
TO_PRACTICE = *TO_WHICH, "play A", "practise A"


def where(desk):
    step = desk.find(data_step=True)
    return step[0].attributes["data-step"] if step else desk.screen


@pytest.mark.parametrize(
    ("taps", "back"),
    [
        (["settings"], ["who"]),
        (["teacher"], ["who"]),
        (TO_WHICH, ["who"]),
        ([*TO_WHICH, "seat red"], ["which", "who"]),
        (TO_PRACTICE, ["game", "pause"]),
        (TO_RELAY, ["pause", "relay", "pause"]),
        (TO_GAME, ["pause", "game", "pause"]),
        ([*TO_GAME, "pause", "rules A"], ["pause", "game"]),
        ([*TO_GAME, "pause", "stop"], ["game"]),
        ([*TO_GAME, "pause", "first", "guest"], ["who"]),
    ],
)
def test_back_goes_one_step_at_a_time_and_never_out_of_the_page(taps, back):
    desk = Desk()
    desk.tap(*taps)
    for expected in back:
        assert len(desk.notes.history) == 2
        desk.go_back()
        assert where(desk) == expected


def test_from_the_first_screen_back_leaves():
    desk = Desk()
    desk.tap("settings")
    desk.go_back()
    assert len(desk.notes.history) == 1


@pytest.mark.parametrize(
    ("taps", "after"),
    [(["settings"], "who"), (TO_WHICH, "who"), (TO_GAME, "game"), ([*TO_GAME, "pause"], "game")],
)
def test_escape_closes_a_dialog_but_never_leaves_the_table(taps, after):
    desk = Desk()
    desk.tap(*taps)
    desk.send(Escape())
    assert where(desk) == after


def test_the_winners_card_stays_until_a_button_is_pressed():
    desk = desk_at("C", "", board=SHORT)
    desk.play_to_the_end()
    for leave in (desk.go_back, lambda: desk.send(Escape()), desk.reload):
        leave()
        assert desk.screen == "ending"
    desk.tap("first")
    assert where(desk) == "who"


@pytest.mark.parametrize(
    ("taps", "after"),
    [
        (TO_GAME, "game"),
        ([*TO_GAME, "pause"], "game"),
        ([*TO_GAME, "pause", "first"], "who"),
        (TO_RELAY, "relay"),
        ([*TO_RELAY, "pause"], "relay"),
        ([*TO_RELAY, "pause", "first"], "who"),
        (TO_PRACTICE, "practice"),
    ],
)
def test_a_reload_returns_to_the_table_or_the_relay_only_from_there(taps, after):
    desk = Desk()
    desk.tap(*taps)
    desk.reload()
    assert where(desk) == after


def test_the_offer_to_continue_goes_if_another_tab_finishes_the_game_under_a_dialog():
    desk = desk_at("C", "", board=SHORT)
    other = Desk(device=desk.device)
    assert other.offers("resume")
    other.tap("settings")
    desk.play_to_the_end()
    other.hear_of_another_tab()
    other.tap("close")
    assert (where(other), other.offers("resume")) == ("who", False)


def test_a_message_that_nobody_takes_is_an_error_and_not_ignored():
    desk = Desk()
    desk.runtime.send(Done())
    assert "Expected code to be unreachable" in desk.text("trouble")


def test_nothing_under_a_dialog_answers():
    desk = desk_at("A", "")
    saved = desk.stored("game")
    desk.tap("pause")
    desk.runtime.tap("roll")
    desk.runtime.drop("start 0", "square a1")
    assert (desk.screen, desk.stored("game")) == ("pause", saved)


@pytest.mark.parametrize("broken", ["update", "view"])
def test_an_error_ends_on_a_friendly_screen_from_which_the_game_goes_on(broken, monkeypatch):
    desk = desk_at("A", "roll 2")
    with monkeypatch.context() as patched:
        patched.setattr(TableScreen, broken, lambda *_: 1 / 0)
        desk.runtime.tap("start 0")
    assert desk.screen == "trouble"
    assert "ZeroDivisionError" in desk.text("trouble")
    desk.tap("recover", "start 0", "square b1")
    assert "move start b1 2" in desk.actions
