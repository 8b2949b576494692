"""The map, and the moment when a cup is won."""

import pytest

from tests.classroom import as_stored, decided, listed, played, school_class
from tests.desk import Desk, Device
from tests.teacher.pages import NOW, teacher_of
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.learn.thresholds import DAY, LESSONS_FOR_A_CUP
from tresteg.message import Escape
from tresteg.school import fields
from tresteg.ui.effects import Tune

CARDS = list(range(1, 10))
SILVER = [played("fox", NOW - DAY, CARDS * 4)]
GOLD = [played("fox", NOW - days * DAY, CARDS * 4) for days in (3, 1)]
SLOWLY = [
    played("fox", NOW - days * DAY, [(card, 10 - card, 1) for card in CARDS])
    for days in range(LESSONS_FOR_A_CUP - 1, 0, -1)
]
GOES_ON = decided(fields.CEILING, Level.HUNDRED)


def seated(*facts, link="open=warmup", two=("animal fox", "animal owl")):
    device = Device(as_stored(school_class(*facts, class_id="0")))
    desk = Desk(link=f"v=1&{link}&end", device=device)
    desk.tap(*two)
    return desk


def cups_shown(desk):
    """All that is said of cups while the screen is left alone."""
    said = []
    while desk.notes.timer:
        desk.wait()
        said += desk.notes.said[-1:] if desk.screen == "cup" else []
    return said


def test_the_map_is_one_tap_from_choosing_from_the_relay_the_landing_the_pause_and_the_podium():
    desk = seated(link="rules=A", two=["animal fox"])
    onward = (
        lambda: desk.tap("animal owl"),
        lambda: desk.tap("relay"),
        desk.run_relay,
        lambda: desk.tap("play", "pause"),
        lambda: desk.tap("stop"),
        lambda: None,
    )
    leaves = [lambda: desk.tap("close"), desk.go_back, lambda: desk.send(Escape())] * 2
    for go_on, leave in zip(onward, leaves, strict=True):
        screen, taps = desk.screen, desk.taps()
        desk.tap("map")
        assert (desk.screen, desk.notes.timer) == ("map", None)
        assert {f"place {level}" for level in Level} <= set(desk.taps())
        leave()
        assert (desk.screen, desk.taps()) == (screen, taps)
        go_on()


def test_each_of_the_two_has_a_map_and_a_guest_has_none():
    desk = seated(decided(fields.LEVEL, Level.FIVE, "owl"))
    desk.tap("map", "map red")
    foxs, owls = desk.notes.said[-2:]
    assert ("fox" in foxs.lower(), "owl" in owls.lower()) == (True, True)
    assert foxs.split(":")[1] != owls.split(":")[1]
    assert not seated(two=("guest", "guest")).offers("map")


@pytest.mark.parametrize("facts", [SILVER, SLOWLY], ids=["star", "no star"])
def test_a_cup_that_a_relay_gives_is_celebrated_once_and_the_child_goes_on(facts):
    desk = seated(*facts)
    while facts is SLOWLY and desk.screen == "relay":
        desk.pass_asides()
        desk.tap("help")
        desk.answer(desk.question.solution)
        desk.hurry() if len(desk.relay.replies) < 24 else desk.tap("hurry")
    desk.run_relay()
    assert desk.screen == "landing" and not desk.offers("again")
    (said,) = cups_shown(desk)
    assert "fox wins the cup" in said.lower() and desk.notes.tunes.count(Tune.WIN) == 1
    assert desk.find(data_cup="with_star" if facts is SILVER else "won")
    desk.reload()
    assert (desk.screen, cups_shown(desk)) == ("landing", [])
    desk.tap("again")
    assert [entrant.level for entrant in desk.relay.lineup] == ["sums10", "10"]
    desk.run_relay()
    assert cups_shown(desk) == []


def test_a_cup_that_a_game_gives_is_celebrated_once_and_the_child_goes_on():
    desk = seated(*SILVER, link="rules=A", two=("animal fox", "computer", "play A"))
    desk.play_to_the_end()
    assert len(cups_shown(desk)) == 1
    desk.reload()
    assert (desk.screen, cups_shown(desk)) == ("ending", [])
    desk.tap("again")
    assert desk.game.levels["yellow"] == "sums10"


def test_a_starless_cup_that_a_game_gives_is_celebrated_once():
    desk = seated(*SLOWLY, link="rules=A&help=show", two=("animal fox", "computer", "play A"))
    if desk.screen == "offer":
        desk.tap("begin")
    desk.play_to_the_end()
    assert cups_shown(desk) == ["Fox wins the cup!"] and desk.find(data_cup="won")
    desk.reload()
    assert (desk.screen, cups_shown(desk)) == ("ending", [])


def lesson_of(teacher, opening="lesson"):
    teacher.open("link").tap(f"open {opening}")
    device = Device()
    device.time += DAY * 1000
    return Desk(link=teacher.link, device=device)


def test_a_cup_from_her_record_comes_after_the_next_relay_and_never_before_a_question():
    desk = lesson_of(teacher_of(*GOLD, GOES_ON))
    for cups in (1, 0):
        desk.tap("animal fox", "animal owl")
        assert (desk.screen, desk.question.level) == ("relay", "sums10")
        desk.run_relay()
        assert cups_shown(desk).count("Fox wins the cup!") == cups
        desk.reload()
        assert cups_shown(desk) == []
        desk.tap("first")
        desk.device.time += DAY * 1000


def test_in_a_lesson_with_no_relay_a_cup_from_her_record_comes_after_the_game_and_only_once():
    desk = lesson_of(teacher_of(*GOLD, GOES_ON), "game")
    desk.begin("A", "fox", "owl")
    for said in (["Fox wins the cup!"], []):
        assert (desk.screen, desk.game.levels["yellow"]) == ("game", "sums10")
        desk.tap("pause", "stop")
        assert cups_shown(desk) == said
        desk.tap("close")
        desk.reload()


def test_a_cup_that_her_link_tells_of_as_old_is_not_celebrated():
    desk = lesson_of(teacher_of(*GOLD, played("fox", NOW - DAY // 2, CARDS)))
    desk.tap("animal fox", "computer")
    desk.run_relay()
    assert desk.find(data_cup="with_star") and cups_shown(desk) == []


@pytest.mark.parametrize("by", ["link", "class"])
def test_a_cup_moves_nobody_where_the_teacher_holds_the_level(by):
    if by == "link":
        desk = seated(*GOLD, link="open=warmup&level=10")
    else:
        desk = lesson_of(teacher_of(*GOLD))
        desk.tap("animal fox", "computer")
    desk.run_relay()
    cups_shown(desk)
    assert len(desk.find(data_medal="gold")) == 5
    desk.tap("play")
    assert desk.game.levels["yellow"] == "10"


def test_on_her_list_a_new_cups_level_lasts_out_the_lesson():
    desk = seated(*listed(["fox", "owl"], ceiling="100"), *SILVER)
    for level in ("10", "sums10"):
        desk.run_relay()
        cups_shown(desk)
        assert desk.world.playing.wearing(Animal.FOX).progress.cup(Level.TEN)
        desk.tap("play")
        assert desk.game.levels["yellow"] == level
        desk.device.time += DAY * 1000
        desk.tap("pause", "first", "animal fox", "computer")
