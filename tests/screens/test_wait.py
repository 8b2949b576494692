"""The picture comes second, in a game and in a relay."""

import pytest

from tests import in_play as at
from tests.classroom import as_stored, decided, school_class
from tests.desk import Desk, Device
from tresteg.learn.animals import Animal
from tresteg.learn.help import Help, Shown
from tresteg.learn.path import Level
from tresteg.school import fields

WAITS = dict.fromkeys(("5", "6", "7", "8", "9", "10", "sums10", "teens"), 5)
WAITS |= dict.fromkeys(("11", "12", "13", "14", "15", "sums20", "20", "tens"), 8) | {"100": 12}


class Child(Desk):
    @property
    def asked(self):
        return self.question if self.screen == "relay" else self.game.question

    @property
    def has_picture(self):
        """Anything to count."""
        figure = self.html("figure")
        return bool(self.find("counters")) or ("amount" in figure and "part-whole" not in figure)

    @property
    def shown(self):
        """With each of the fox's stored answers."""
        rounds = self.world.playing.wearing(Animal.FOX).progress.rounds
        return [tried.shown for played in rounds for tried in played.tries]

    def think(self, seconds):
        """From when the question has been spoken."""
        passed = 0
        while not self.is_still and passed < seconds:
            passed += self.notes.timer // 1000
            self.wait()
        return passed

    def seconds_to_the_picture(self):
        seconds = 0
        while not self.has_picture:
            assert not self.is_still
            seconds += self.think(1)
        return seconds


def asking(where, level="10", help_="stuck", doubled=False):
    chosen = (fields.LEVEL, Level(level)), (fields.HELP, Help(help_)), (fields.DOUBLE_WAIT, doubled)
    choices = (decided(field, value, "fox") for field, value in chosen)
    device = Device(as_stored(school_class(*choices, class_id="0")))
    if where == "relay":
        child = Child(link="v=1&open=warmup&end", device=device)
        child.tap("animal fox", "computer")
        child.pass_asides()
        return child
    before = at.turns(*at.ON_A1, "roll 4, move a1 a2 4")
    game = at.game_after("A", before, help_, animals=("fox", "owl"), levels=(level, "10"))
    child = Child(game, device=device)
    child.tap("pile")
    return child


@pytest.fixture(params=["game", "relay"])
def where(request):
    return request.param


@pytest.fixture
def child(where):
    return asking(where)


@pytest.mark.parametrize(("level", "seconds"), WAITS.items())
@pytest.mark.parametrize("doubled", [False, True])
def test_the_numerals_stand_alone_for_the_levels_wait(where, level, seconds, doubled):
    child = asking(where, level, doubled=doubled)
    assert child.seconds_to_the_picture() == seconds * (1 + doubled)
    assert child.is_still


@pytest.mark.parametrize(("seconds", "shown"), [(0, 0), (4, 0), (5, 1), (60, 1)])
def test_a_quick_answer_and_a_slow_one_are_stored_differently(child, where, seconds, shown):
    child.think(seconds)
    child.answer(child.asked.solution)
    replies = (child.world.relay if where == "relay" else child.game).replies
    assert child.shown == [reply.tried.shown for reply in replies] == [shown]


def test_nothing_counts_down(child):
    page = child.html("page")
    child.think(4)
    assert child.html("page") == page


def test_the_wait_starts_when_the_question_has_been_spoken(child):
    assert child.notes.said[-1].startswith("Who is the ten-friend")
    child.notes.is_speaking = True
    for _ in range(10):
        child.wait()
    child.notes.is_speaking = False
    assert child.seconds_to_the_picture() == 5


def test_a_voice_that_hangs_does_not_keep_the_picture_away(child):
    child.notes.is_speaking = True
    child.think(5)
    assert child.has_picture


def test_the_wait_stands_still_under_a_dialog():
    child = asking("game")
    child.think(2)
    child.tap("pause")
    assert child.notes.timer is None
    child.tap("close")
    assert child.seconds_to_the_picture() == 3


def test_the_wait_stands_still_in_a_hidden_tab(child):
    child.think(2)
    child.runtime.set_unseen(True)
    assert child.notes.timer is None
    child.device.time += 600_000
    child.runtime.set_unseen(False)
    assert child.seconds_to_the_picture() == 3


@pytest.mark.parametrize("before", [3, 5])
def test_a_reload_does_not_start_the_wait_again(child, before):
    child.think(before)
    child.reload()
    assert child.seconds_to_the_picture() == 5 - before


def test_at_show_me_there_is_no_wait(where):
    child = asking(where, help_="show")
    assert child.has_picture and child.is_still
    child.answer(child.asked.solution)
    assert child.shown == [Shown.PICTURE]


@pytest.mark.parametrize(("taps", "shown"), [(["help"], 1), (["picture"], 1), (["help"] * 2, 2)])
@pytest.mark.parametrize("help_", ["stuck", "own"])
def test_the_bulb_brings_the_picture_at_once_and_then_the_answer(where, help_, taps, shown):
    child = asking(where, help_=help_)
    child.tap(*taps)
    assert (child.has_picture, child.notes.timer, bool(child.marked)) == (True, None, shown == 2)
    child.answer(child.asked.solution)
    assert child.shown == [shown]


@pytest.mark.parametrize(("answers", "wait"), [([7], 5), ([6, 7], 0)])
def test_in_a_game_a_pair_just_missed_has_no_wait(answers, wait):
    child = asking("game")
    for answer in answers:
        child.answer(answer)
        child.hurry()
    child.roll(6)
    child.tap("done")
    child.hurry()
    child.roll(3, 6)
    child.tap("square a2", "square b3")
    child.hurry()
    child.tap("pile")
    assert (child.asked.family.part, child.seconds_to_the_picture()) == (7, wait)


def test_in_a_relay_a_missed_card_returns_with_no_wait():
    child = asking("relay")
    missed = child.asked
    child.answer(missed.solution % 9 + 1)
    child.hurry()
    waits = []
    while not waits or child.asked.family.part != missed.family.part:
        waits.append(child.seconds_to_the_picture())
        child.answer(child.asked.solution)
        child.hurry()
        child.pass_asides()
    assert waits[1:] in ([5, 5], [5, 5, 5])
    assert child.has_picture


def test_a_guest_waits_too():
    child = Child()
    child.tap("guest", "guest", "relay")
    assert child.seconds_to_the_picture() == 5


def test_a_child_who_does_nothing_is_shown_what_to_do_and_the_answer_counts_as_before(child):
    child.settle()
    assert child.pointed is None
    child.wait()
    assert (child.pointed, child.marked, child.notes.timer) == ("frames", set(), None)
    assert child.notes.said[-1].startswith("Fill up to 10")
    child.answer(child.asked.solution)
    assert child.shown == [Shown.PICTURE]
