"""One moment at a time, each as its owner's, before the turn passes."""

import pytest

from tests import in_play as at
from tests.desk import desk_at
from tresteg.message import Escape
from tresteg.rules import SHORT, Board
from tresteg.ui.effects import Tune

CARD_DUE = (*at.ON_A1, "roll 4, move a1 a2 4")


def watched(desk):
    """Whose the stage is and what it says, until nothing more comes by itself."""
    moments = [(desk.owner, *desk.told)]
    while not desk.is_still:
        assert "<svg" in desk.html("equation")
        desk.wait()
        moments.append((desk.owner, *desk.told))
    return moments


@pytest.mark.parametrize(
    ("before", "link", "taps", "moments"),
    [
        (CARD_DUE, "ask=off", "pile", ["news.card", "news.earned"]),
        (CARD_DUE, "", "pile, answer 7, hurry", ["news.earned"]),
        (at.THREE_CARDS, "", "card 0, card 1", ["news.pair", "news.earned"]),
        (
            (*at.LAST_ROW[:-1], "roll 6 2, move start b1 2, move c5 b6 6, pair 3 7"),
            "",
            "square b6, goal",
            ["news.home"],
        ),
        (
            (*at.TEN_CARDS, "pair 3 7, pair 1 9, pair 2 8, pair 4 6, pair 5 5, roll 2 1 4"),
            "",
            "start 1, square b1, start 2, square a1, square a1, square a2",
            ["news.pile_empty"],
        ),
    ],
)
def test_each_moment_is_its_owners_before_the_turn_passes(before, link, taps, moments):
    desk = desk_at("A", *before, link=link)
    desk.play(taps)
    saved = desk.stored("game")
    assert desk.actions[-1] == "end"
    assert watched(desk) == [*(("yellow", key) for key in moments), ("red", "prompt.roll")]
    assert desk.stored("game") == saved


def test_each_moment_has_its_sound_and_its_words_when_it_is_shown():
    desk = desk_at("A", *CARD_DUE, link="ask=off")
    desk.tap("pile")
    assert (desk.notes.tunes, desk.notes.said[-1]) == ([Tune.CARD], "The card shows 3.")
    desk.wait()
    assert desk.notes.tunes == [Tune.CARD, Tune.EARNED]
    assert desk.notes.said[-1] == "Ghost gets 2 dice next time!"


def test_an_earned_die_is_not_in_the_rack_before_its_moment():
    desk = desk_at("A", *CARD_DUE)
    red = len(desk.find("dice-card", data_earned=True))
    desk.tap("pile")
    assert len(desk.find("dice-card", data_earned=True)) == red == 0
    desk.tap("answer 7", "hurry")
    assert len(desk.find("dice-card", data_earned=True)) == 1


def test_a_reload_in_the_middle_of_a_moment_loses_nothing():
    desk = desk_at("A", *at.THREE_CARDS)
    desk.play("card 0, card 1")
    desk.reload()
    assert (desk.owner, desk.actions[-2:]) == ("red", ["pair 3 7", "end"])


@pytest.mark.parametrize(
    "hurry",
    [
        lambda desk: desk.tap("hurry"),
        lambda desk: desk.drag("hurry", "hurry"),
        lambda desk: desk.send(Escape()),
    ],
)
def test_a_tap_hurries_a_moment_and_does_nothing_else(hurry):
    desk = desk_at("A", *at.THREE_CARDS, "roll 5 3")
    desk.play("card 0, card 1")
    saved = desk.stored("game")
    for following in ("news.earned", "prompt.step"):
        assert set(desk.taps()) <= {"wait", "hurry", "pause", "undo", "mute", "help"}
        hurry(desk)
        assert (desk.told, desk.stored("game")) == ([following], saved)
    assert desk.taps(aria_pressed="true") == []


def test_no_time_passes_in_a_hidden_tab_and_a_cut_sentence_is_said_again():
    desk = desk_at("A", *at.THREE_CARDS)
    desk.play("card 0, card 1")
    lasts, sentence = desk.notes.timer, desk.notes.said.pop()
    desk.notes.is_speaking = True
    desk.runtime.set_unseen(True)
    assert (desk.notes.timer, desk.notes.is_speaking) == (None, False)
    desk.runtime.host_changed()
    assert desk.notes.timer is None
    desk.runtime.set_unseen(False)
    assert (desk.told, desk.notes.timer, desk.notes.said[-1]) == (["news.pair"], lasts, sentence)


def test_no_time_passes_under_a_dialog():
    desk = desk_at("A", "roll 6", red="easy")
    desk.tap("done", "pause")
    assert desk.notes.timer is None
    desk.tap("close")
    assert desk.notes.timer


def test_a_moment_waits_for_its_sentence_but_not_for_a_voice_that_hangs():
    desk = desk_at("A", *at.THREE_CARDS)
    desk.play("card 0, card 1")
    desk.notes.is_speaking, waited = True, []
    while desk.told == ["news.pair"] and len(waited) < 100:
        waited.append(desk.notes.timer)
        desk.wait()
    assert 1000 < sum(waited[1:]) < 5000


def test_the_computers_earned_die_is_told_as_its_own():
    desk = desk_at("A", *at.ON_A1, "roll 6", red="best", link="ask=off")
    desk.queue_dice(4)
    desk.tap("done")
    moments = watched(desk)
    assert moments[-3:] == [("red", "news.card"), ("red", "news.earned"), ("yellow", "prompt.roll")]
    assert "The computer gets 2 dice next time!" in desk.notes.said


@pytest.mark.parametrize(("before", "dice"), [((), [6]), (at.ONE_CARD, [5, 2])])
def test_the_computers_dice_stay_long_enough_to_be_counted(before, dice):
    desk = desk_at("A", *before, "roll 6 6" if before else "roll 6", yellow="own", red="best")
    desk.queue_dice(*dice)
    desk.play("done")
    desk.wait()
    shown = [die.attributes["aria-label"] for die in desk.find("die")]
    assert shown == [f"Die {face}" for face in dice]
    assert desk.notes.timer >= 1000 * len(dice) + 300


@pytest.mark.parametrize(
    ("dice", "ending"), [((5, 5), "news.computer_done"), ((1, 1), "news.nothing_fits")]
)
def test_the_computer_is_not_said_to_stay_after_it_has_moved(dice, ending):
    board = Board.from_rows(["1 2 3 4", "4* 5 6 6", "6 3* 2 6"])
    before = *at.ONE_CARD, "roll 1 2, move start a1 1, move start b1 2", "roll 1 1"
    desk = desk_at("A", *before, red="best", board=board)
    desk.queue_dice(*dice)
    desk.tap("done")
    assert watched(desk)[-2:] == [("red", ending), ("yellow", "prompt.roll")]


def test_the_last_jump_is_seen_before_the_podium():
    desk = desk_at("C", "", board=SHORT)
    while not desk.game.position.winner:
        desk.play_action()
    assert (desk.screen, desk.told) == ("game", ["news.home"])
    desk.wait()
    assert (desk.screen, desk.notes.tunes[-2:]) == ("ending", [Tune.JUMP, Tune.WIN])
