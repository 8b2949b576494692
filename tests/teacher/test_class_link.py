"""The gate, and starting the class."""

import pytest

from tests.desk import ADDRESS, Desk
from tests.teacher.pages import Teacher
from tresteg.rules import SHORT, Side
from tresteg.screens.world import VoiceKind


@pytest.mark.parametrize("answer", ["11", "²²", "-42", "4 2"])
def test_the_gate_stays_shut_for_a_wrong_answer(answer):
    desk = Desk()
    desk.tap("teacher")
    desk.type("answer", answer)
    assert (desk.screen, "for adults" in desk.text("dialog")) == ("gate", True)


def test_a_class_link_sets_up_the_childrens_screen_and_stays():
    teacher = Teacher(language="sv").open("link")
    teacher.tap("set rules B", "board 1", "set help show", "set level 20", "set language en")
    teacher.tap("switch ask", "switch locked", "copy")
    (link,) = teacher.notes.copied
    assert (
        link
        == f"{ADDRESS}#v=1&rules=B&level=20&help=show&language=en&ask=off&lock=on&board=short&end"
    )
    assert teacher.stored("settings") is None
    teacher.tap("show")
    assert teacher.text("address") == link

    child = Desk(link=link, language="sv")
    child.tap("settings")
    assert "The teacher has locked" in child.text("dialog")
    assert not (child.offers("speech") or child.offers("language sv"))

    # An installed game starts without the fragment.
    child = Desk(device=child.device)
    child.tap("guest", "computer")
    assert [name for name in child.taps() if name.startswith("play")] == ["play B"]
    child.tap("play B", "begin")
    assert (child.sitting.setup.board, child.sitting.level(Side.YELLOW)) == (SHORT, "20")
    assert child.sitting.seats == {Side.YELLOW: "show", Side.RED: "easy"}


def test_using_her_choices_here_is_as_opening_the_link():
    teacher = Teacher(link="#v=1&rules=A&end").open("link")
    teacher.tap("set rules C", "set opening check")
    link = teacher.link
    teacher.tap("use")
    assert teacher.stored("settings") == Desk(link=link).stored("settings")
    assert (teacher.screen, teacher.notes.where.fragment) == ("first", "")


def test_a_reload_remembers_her_choices():
    teacher = Teacher().open("link")
    teacher.tap("set rules C", "set level 5", "set opening warmup")
    teacher.reload()
    assert teacher.link == f"{ADDRESS}#v=1&rules=C&level=5&open=warmup&end"


@pytest.mark.parametrize("change", ["board 1", "set rules A", "switch frames"])
def test_the_word_that_the_link_is_copied_goes_when_the_link_changes(change):
    teacher = Teacher().open("link")
    teacher.tap("copy")
    assert teacher.text("outcome") == "The link is copied."
    teacher.tap(change)
    assert teacher.text("outcome") == ""


def test_the_high_board_cannot_be_linked_with_rules_that_would_refuse_it():
    teacher = Teacher().open("link")
    teacher.tap("set rules A", "board 2")
    assert teacher.link == f"{ADDRESS}#v=1&board=high&end"
    assert not (teacher.offers("set rules A") or teacher.offers("set rules C"))
    assert "only with Plus and minus" in teacher.text("settings")


@pytest.mark.parametrize("voice", [VoiceKind.ROBOTIC, VoiceKind.GOOD])
def test_she_is_told_when_only_espeak_is_there(voice):
    teacher = Teacher()
    teacher.notes.voice = voice
    assert ("eSpeak" in teacher.open("link").text("notice")) is (voice is VoiceKind.ROBOTIC)
