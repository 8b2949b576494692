"""A lesson, from the teacher's link to her scanner."""

import pytest

from tests.desk import Desk, Device
from tests.teacher.pages import Teacher, teacher_of
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.learn.thresholds import DAY


def move_the_owl(teacher, level):
    teacher.open("class").open_pupil("owl").tap(f"level {level}")
    teacher.close_pupil()


@pytest.fixture
def teacher():
    teacher = teacher_of()
    move_the_owl(teacher, "5")
    teacher.open("link").tap("open lesson")
    return teacher


@pytest.fixture
def children(teacher):
    desk = Desk(link=teacher.link)
    desk.tap("animal fox", "animal owl")
    return desk


def code_on(desk):
    desk.tap("results", "copy", "close")
    return desk.notes.copied[-1]


def test_two_taps_lead_from_the_link_to_the_first_question(children):
    assert (children.screen, children.owner, children.question.family.whole) == (
        "relay",
        "yellow",
        10,
    )


def test_relay_and_game_alternate_with_nothing_to_choose_and_the_code_is_a_button_away(children):
    children.run_relay()
    assert [tap for tap in children.taps() if tap.startswith(("seat", "up", "play "))] == []
    children.tap("play")
    game = children.play_to_the_end()
    assert (game.setup.rules, game.setup.yellow.target, game.setup.red.target) == ("A", 10, 5)
    assert (len(children.find("medals")), len(children.find("qr"))) == (2, 0)
    assert children.find("podium") and children.find("button", data_tap="results")
    children.tap("results")
    assert children.find("qr")
    children.tap("close", "again")
    children.run_relay()
    children.tap("play")
    assert (children.actions, children.game.animals) == ([], game.animals)
    kinds = [
        played.kind.name for played in children.world.playing.wearing(Animal.OWL).progress.rounds
    ]
    assert kinds == ["RELAY", "GAME", "RELAY"]


def test_in_a_class_the_children_choose_no_level_or_help(teacher):
    teacher.tap("open game")
    desk = Desk(link=teacher.link)
    desk.tap("animal fox", "animal owl")
    assert not (desk.offers("seat yellow") or desk.offers("seat red"))
    desk.tap("play A", "begin", "pause", "settings")
    assert [tap for tap in desk.taps() if tap.startswith("level")] == []


def test_a_child_alone_runs_alone_and_plays_the_computer_at_her_own_level(teacher):
    desk = Desk(link=teacher.link)
    desk.tap("animal owl", "computer")
    desk.run_relay()
    desk.tap("play")
    assert len(desk.world.relay.replies) == 12
    assert (desk.game.seats["red"], desk.game.setup.red.target) == ("easy", 5)


def test_the_next_children_get_the_same_lesson_also_without_the_link(children):
    children.run_relay()
    children.tap("play")
    later = Desk(device=children.device)
    later.tap("animal cat", "animal fox")
    later.run_relay()
    assert not later.offers("resume")
    later.tap("play")
    assert later.game.animals == {"yellow": "cat", "red": "fox"}


def test_the_same_two_are_offered_their_unfinished_game_after_the_relay(children):
    children.run_relay()
    children.tap("play", "roll")
    children.hurry()
    saved = children.actions
    children.tap("pause", "first", "animal owl", "animal fox")
    children.run_relay()
    children.tap("resume")
    assert (children.screen, children.actions) == ("game", saved)


def test_the_code_is_at_most_two_taps_away_also_from_a_game_that_is_stopped(children):
    children.pass_asides()
    children.answer(children.question.solution)
    children.tap("pause", "first")
    assert children.offers("results")
    children.tap("animal fox", "animal owl")
    children.run_relay()
    assert children.offers("results")
    children.tap("play", "pause")
    assert children.offers("results")
    children.tap("stop", "results")
    assert children.find("qr")


def test_a_lesson_without_questions_is_the_authors_game_and_nothing_else():
    desk = Desk(link="v=1&class=abc&rules=A&open=lesson&ask=off&end")
    desk.begin("A", "fox", "owl")
    assert desk.play_to_the_end().replies == ()
    assert not desk.find("medals")
    desk.tap("again")
    assert (desk.screen, desk.stored("relay")) == ("game", None)


def test_one_scan_and_two_taps_give_each_child_their_medals_on_another_device(teacher, children):
    children.run_relay()
    teacher.device.time = children.device.time
    teacher.open("class").tap("scan")
    teacher.scan(code_on(children))
    assert teacher.animals_in("missing") == ["cat"]
    teacher.tap("done")
    teacher.tap("tab link", "copy")
    device = Device()
    device.time += DAY * 1000
    other = Desk(link=teacher.notes.copied[-1], device=device).world.playing
    for animal, level in ((Animal.FOX, Level.TEN), (Animal.OWL, Level.FIVE)):
        won = children.world.playing.wearing(animal).progress.medals(level)
        assert any(won)
        assert (other.wearing(animal).level, other.wearing(animal).progress.medals(level)) == (
            level,
            won,
        )


def test_a_new_year_needs_nothing_done_on_the_pupils_devices(teacher, children):
    children.run_relay()
    teacher.open("class").tap("new-class")
    teacher.type("label", "1B")
    teacher.tap("make")
    children.follow(teacher.link)
    assert children.text("class-label") == "1B"
    children.tap("animal owl", "animal cat")
    assert children.question.family.whole == 10
    children.pass_asides()
    children.answer(children.question.solution)
    children.tap("pause", "first")
    (gathered,) = Teacher(link=code_on(children)).world.classes.values()
    assert (gathered.label, [pupil.animal for pupil in gathered.pupils]) == ("1B", ["owl"])
    assert [len(played.tries) for played in gathered.wearing(Animal.OWL).progress.rounds] == [1]


def test_an_old_link_does_not_undo_a_newer_one(teacher):
    old = teacher.link
    move_the_owl(teacher, "7")
    desk = Desk(link=teacher.link)
    desk.follow(old)
    desk.tap("animal owl", "computer")
    assert desk.question.family.whole == 7


def test_a_game_from_an_earlier_lesson_leads_on_to_the_levels_that_the_two_have_now(
    teacher, children
):
    children.run_relay()
    children.tap("play")
    while not children.game.is_begun:
        children.play_action()
    move_the_owl(teacher, "7")
    children.device.time += DAY * 1000
    later = Desk(link=teacher.link, device=children.device)
    later.tap("resume")
    assert later.play_to_the_end().setup.red.target == 5
    later.settle()
    later.tap("again")
    assert [entrant.level for entrant in later.relay.lineup] == ["10", "7"]
