"""What her page tells her to do next, and how little an ordinary week takes."""

import pytest

from tests.classroom import a_class, as_stored, decided, played
from tests.desk import Desk, Device
from tests.teacher.pages import NOW, Teacher, code_of, teacher_of
from tresteg.learn.animals import Animal
from tresteg.learn.family import Family
from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.learn.rounds import RoundKind
from tresteg.learn.thresholds import DAY
from tresteg.school import fields

CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9]
SLOWLY = [(card, 10 - card, 1) for card in CARDS]


def lessons(animal, tries, count, ago=0, **more):
    return [played(animal, NOW - 60 - (ago + day) * DAY, tries, **more) for day in range(count)]


@pytest.mark.parametrize(("count", "named"), [(2, []), (3, ["fox"])])
def test_a_child_who_is_right_but_counts_is_named_after_three_lessons(count, named):
    teacher = teacher_of(*lessons("fox", SLOWLY, count), *lessons("owl", CARDS, 3))
    assert teacher.advice("counts") == teacher.advice("sit") == named
    assert ("Nobody just now" in teacher.text("advice")) is not bool(named)


@pytest.mark.parametrize(
    "facts",
    [
        [*lessons("fox", SLOWLY, 3, ago=1), *lessons("fox", CARDS, 1)],
        [*lessons("fox", SLOWLY, 3), decided(fields.HELP, Help.SHOW, "fox")],
        lessons("fox", SLOWLY, 3, kind=RoundKind.PRACTICE),
    ],
    ids=["has stopped", "always has the picture", "was helped"],
)
def test_a_child_is_not_called_a_counter_without_cause(facts):
    assert teacher_of(*facts).advice("sit") == []


def test_a_miss_is_named_until_a_later_lesson_has_it_right():
    missed = lessons("fox", [(3, 6, 0)], 1, ago=1)
    assert teacher_of(*missed).row("misses") == "Fox 3 + 7"
    assert teacher_of(*missed, *lessons("fox", [3], 1)).advice("sit") == []


def test_what_an_earlier_level_asked_and_is_now_missed_has_slipped():
    won = lessons("fox", CARDS * 4, 2, ago=2)
    review = lessons("fox", [(Family(3, 7), 6, 0)], 1, level="teens")
    teacher = teacher_of(*won, *review, decided(fields.LEVEL, Level.TEENS, "fox"))
    assert (teacher.row("slipped"), teacher.advice("misses")) == ("Fox 3 + 7", [])
    teacher.tap("see fox", "practise")
    assert teacher.taps(aria_pressed="true") == ["family 3 7"]


@pytest.mark.parametrize(("count", "named"), [(7, []), (8, ["fox"])])
def test_a_child_is_stuck_after_eight_lessons_without_a_cup(count, named):
    wrong = [(card, 0, 0) for card in CARDS]
    assert teacher_of(*lessons("fox", wrong, count)).advice("stuck") == named


def test_one_tap_tries_an_easier_level_for_a_child_who_is_stuck_and_one_undoes_it():
    teacher = teacher_of(*lessons("fox", [(card, 0, 0) for card in CARDS], 8))
    teacher.tap("easier fox")
    assert teacher.pupil("fox").level is Level.NINE
    teacher.tap("undo-move")
    assert teacher.pupil("fox").level is Level.TEN


def test_tomorrow_is_the_pair_that_most_lack_and_the_projector_opens_on_it():
    slow = [*lessons("fox", [(2, 8, 1), (4, 5, 0)], 1), *lessons("owl", [(2, 8, 1), (4, 6, 1)], 1)]
    teacher = teacher_of(*slow)
    assert "Show 6 + 4" in teacher.text("advice")
    teacher.tap("show")
    assert teacher.text("equation") == "6 + ? = 10"


def test_since_last_time_has_those_who_played_and_only_the_cups_that_are_new():
    old_cup = *lessons("owl", CARDS * 4, 2, ago=5), *lessons("owl", CARDS, 1)
    teacher = teacher_of(*lessons("fox", CARDS * 4, 2), *old_cup, *lessons("cat", [3], 1, ago=3))
    assert "2 of 3 have played" in teacher.text("advice")
    assert teacher.advice("cups") == ["fox"]


def levels_by_link(teacher):
    playing = Desk(link=teacher.link).world.playing
    teacher.open("class")
    return {pupil.animal: pupil.level for pupil in playing.pupils}


def test_several_are_moved_at_once_and_the_link_tells_it():
    teacher = teacher_of()
    teacher.tap("at 10", "pick all", "pick cat", "level 7", "close")
    assert levels_by_link(teacher) == {"fox": "7", "owl": "7", "cat": "10"}
    assert [tap for tap in teacher.taps() if tap.startswith("at ")] == ["at 10", "at 7"]


def test_several_are_held_at_once_and_go_on_when_she_lets_them():
    teacher = teacher_of(ceiling="100")
    teacher.tap("at 10", "pick fox", "pick owl", "hold", "close")
    won = (run for a in ("fox", "owl", "cat") for run in lessons(a, CARDS * 4, 2))
    teacher.paste_results(code_of(*won))
    teacher.tap("done")
    assert levels_by_link(teacher) == {"fox": "10", "owl": "10", "cat": "sums10"}
    teacher.tap("at 10", "pick owl", "hold", "close")
    assert levels_by_link(teacher) == {"fox": "10", "owl": "sums10", "cat": "sums10"}


def test_an_ordinary_week_is_four_taps_after_the_gate_whatever_the_children_won():
    teacher = Teacher(device=Device(as_stored(a_class(lessons=0, ceiling="100"))))
    teacher.enter_teachers_page()
    animals = [pupil.animal for pupil in teacher.world.school_class("abc").pupils]
    winners = [animal for animal in animals if teacher.pupil(animal).level is Level.TEN]
    teacher.tap("scan")
    for device, two in enumerate(zip(winners[::2], winners[1::2], strict=True), 1):
        teacher.scan(code_of(*(r for a in two for r in lessons(a, CARDS * 4, 2, device=device))))
    teacher.tap("done", "tab link", "copy")
    playing = Desk(link=teacher.notes.copied[-1]).world.playing
    assert len(winners) == 24
    assert {playing.wearing(Animal(animal)).level for animal in winners} == {Level.SUMS_10}
