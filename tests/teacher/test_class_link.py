"""The gate, and starting the class."""

import pytest

from tests.classroom import NAMES, a_class, as_stored, played
from tests.desk import ADDRESS, Desk, Device
from tests.teacher.pages import NOW, Teacher, teacher_of
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.rules import SHORT, Side
from tresteg.saves.formats.board_text import write_board
from tresteg.ui.broadcasts import Shared
from tresteg.ui.world import VoiceKind
from tresteg.value import replace


@pytest.mark.parametrize("answer", ["11", "²²", "-42", "4 2"])
def test_the_gate_stays_shut_for_a_wrong_answer(answer):
    desk = Desk()
    desk.tap("teacher")
    desk.type("answer", answer)
    assert (desk.screen, "for adults" in desk.text("dialog")) == ("gate", True)


def test_a_class_link_sets_up_the_childrens_screen_and_stays():
    teacher = Teacher(language="sv").choices()
    teacher.choose("set rules B", "board 1", "set help show", "set level 20", "set language en")
    teacher.choose("switch ask", "switch locked", "copy")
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
    assert (child.game.setup.board, child.game.levels[Side.YELLOW]) == (SHORT, "20")
    assert child.game.seats == {Side.YELLOW: "show", Side.RED: "easy"}


def test_using_her_choices_here_is_as_opening_the_link():
    teacher = Teacher(link="#v=1&rules=A&end").choices()
    teacher.choose("set rules C", "open check")
    link = teacher.link
    teacher.tap("use")
    assert teacher.stored("settings") == Desk(link=link).stored("settings")
    assert (teacher.screen, teacher.notes.where.fragment) == ("first", "")


def test_a_reload_remembers_her_choices():
    teacher = Teacher().choices()
    teacher.choose("set rules C", "set level 5", "open warmup")
    teacher.reload()
    assert teacher.link == f"{ADDRESS}#v=1&rules=C&level=5&open=warmup&end"


@pytest.mark.parametrize("change", ["board 1", "set rules A", "switch frames"])
def test_the_word_that_the_link_is_copied_goes_when_the_link_changes(change):
    teacher = Teacher().choices()
    teacher.tap("copy")
    assert teacher.text("outcome") == "Copied."
    teacher.choose(change)
    assert teacher.text("outcome") == ""


def test_the_high_board_cannot_be_linked_with_rules_that_would_refuse_it():
    teacher = Teacher().choices()
    teacher.choose("set rules A", "board 2")
    assert teacher.value(id="class-link") == f"{ADDRESS}#v=1&board=high&end"
    teacher.reveal("set rules B")
    assert teacher.offers("set rules B")
    assert not (teacher.offers("set rules A") or teacher.offers("set rules C"))
    assert "only with Plus and minus" in teacher.text("settings")


@pytest.mark.parametrize("voice", [VoiceKind.ROBOTIC, VoiceKind.GOOD])
def test_she_is_told_when_only_espeak_is_there(voice):
    teacher = Teacher()
    teacher.notes.voice = voice
    assert ("eSpeak" in teacher.choices().text("notice")) is (voice is VoiceKind.ROBOTIC)


def medals_by_link(teacher):
    return (
        Desk(link=teacher.link)
        .world.playing.wearing(Animal.FOX)
        .progress.medals(Level.TEN)
        .values()
    )


def test_three_ready_lessons_stand_first_and_the_other_choices_are_folded_away():
    teacher = teacher_of().open("link")
    chosen = [tap for tap in teacher.taps() if tap.startswith(("open", "set", "switch", "board"))]
    assert chosen == ["open check", "open game", "open lesson"]
    teacher.tap("open check")
    assert "open=check" in teacher.link


def test_the_link_of_a_whole_class_is_short_and_no_name_is_in_it_or_in_a_code():
    teacher = Teacher(device=Device(as_stored(a_class(size=30, lessons=2))))
    link = teacher.link
    assert len(link) <= 500
    child = Desk(link=link)
    teacher.tap("use", "results", "copy")
    told = link, teacher.notes.copied[0], *child.device.storage.values()
    assert [name for name in NAMES for text in told if len(name) > 2 and name in text] == []
    assert {child.world.playing.wearing(animal).name for animal in Animal} == {""}


def test_names_change_nothing_in_the_link_or_the_code():
    told = []
    for name in ("Alva", "Zlatan"):
        teacher = teacher_of(played("fox", NOW - 60, [3, 7]))
        teacher.tap("members")
        teacher.type("name fox", name)
        teacher.tap("done")
        link = teacher.link
        teacher.tap("use", "results", "copy")
        told.append((link, teacher.notes.copied))
    assert told[0] == told[1]


def test_she_is_told_that_the_link_shows_medals_and_can_leave_them_out():
    teacher = teacher_of(played("fox", NOW - 60, [3, 7] * 4), lockers=True)
    assert any(medals_by_link(teacher))
    assert "secret pictures" in teacher.choices().reveal("medals").text("settings")
    teacher.tap("lockers")
    assert "Anyone who has the link can see" in teacher.text("settings")
    teacher.tap("medals")
    teacher.reload()
    assert not any(medals_by_link(teacher))


def test_medals_stay_out_of_the_link_when_she_reads_a_board_from_text():
    teacher = teacher_of(played("fox", NOW - 60, [3, 7] * 4))
    teacher.choices().choose("medals")
    teacher.open("boards").type("text", write_board(SHORT))
    teacher.tap("read")
    assert not any(medals_by_link(teacher))


def test_the_link_can_be_sent_where_the_device_can_share():
    teacher = teacher_of().open("link")
    assert not teacher.offers("share")
    teacher.notes.where = replace(teacher.notes.where, can_share=True)
    teacher.runtime.host_changed()
    teacher.tap("share")
    assert teacher.notes.shared == [teacher.link]


@pytest.mark.parametrize("worked", [True, False, None], ids=["sent", "failed", "cancelled"])
def test_a_link_counts_as_shared_only_when_the_browser_says_that_it_was_sent(worked):
    teacher = teacher_of()
    teacher.notes.where = replace(teacher.notes.where, can_share=True)
    teacher.runtime.host_changed()
    teacher.tap("tab link", "copy", "tab class", "members", "add", "done", "tab link", "share")
    if worked is not None:
        teacher.runtime.send(Shared(worked))
    assert ("could not be sent" in teacher.text("notice")) is (worked is False)
    assert is_told_to_share(teacher) is (not worked)


def test_the_further_choices_are_rows_that_say_what_is_chosen_and_open_one_at_a_time():
    teacher = teacher_of().choices()
    assert not [tap for tap in teacher.taps() if tap.startswith(("set", "switch", "board"))]
    teacher.tap("row rules", "set rules B", "row level")
    assert teacher.offers("set level 20") and not teacher.offers("set rules B")
    assert "Rules Plus and minus (B)" in teacher.text("choice-row")


def test_her_rules_come_back_when_she_leaves_the_high_board():
    teacher = Teacher().choices()
    teacher.choose("set rules C", "board 2", "board 0")
    assert teacher.link == f"{ADDRESS}#v=1&rules=C&end"


@pytest.mark.parametrize("taps", [["settings", "speech", "close"], ["mute"]])
def test_her_own_sound_settings_do_not_slip_into_the_link(taps):
    teacher = Teacher()
    teacher.tap(*taps, "settings", "language sv", "close")
    assert teacher.link == f"{ADDRESS}#v=1&end"


@pytest.mark.parametrize("way", ["onward", "close"])
def test_no_button_on_a_cut_links_message_takes_the_lock_off_the_device(way):
    child = Desk(link="#v=1&rules=B&lock=on&end")
    before = child.stored("settings")
    child.follow("#v=1&rules=C&lo")
    assert "end of the link is missing" in child.text("dialog")
    assert child.taps() == ["close", "onward"]
    child.tap(way)
    child.reload()
    assert (child.screen, child.stored("settings")) == ("first", before)


@pytest.mark.parametrize(
    ("tap", "part"),
    [("open check", "open=check"), ("set level 20", "level=20"), ("switch locked", "lock=on")],
)
def test_a_choice_for_one_class_stays_out_of_anothers_link(tap, part):
    device = Device(as_stored(a_class(2, 0)) | as_stored(a_class(2, 0, "xyz", "1B")))
    teacher = Teacher(device=device).choices()
    teacher.choose(tap)
    teacher.tap("tab class", "class xyz")
    assert "class=xyz" in teacher.link and part not in teacher.link
    teacher.tap("tab class", "new-class")
    teacher.type("label", "1C")
    teacher.tap("make")
    assert part not in teacher.link
    teacher.reload()
    teacher.open("class").tap("class abc")
    assert part in teacher.link


def test_a_name_typed_on_a_pupils_device_does_not_stop_later_links():
    teacher = teacher_of()
    child = Teacher(link=teacher.link).open("class")
    child.tap("members")
    child.type("name fox", "Alva")
    child.use_list("Alva\nBo")
    child.tap("done", "leave")
    teacher.open("class").open_pupil("fox").tap("level 7", "close", "close")
    teacher.tap("members", "remove cat", "yes", "done")
    child.follow(teacher.link)
    assert not child.offers("animal cat")
    child.tap("animal fox", "computer")
    assert child.question.level == "7"


def is_told_to_share(teacher):
    return "Share the lesson again" in teacher.open("class").text("notice")


@pytest.mark.parametrize("change", [["add"], ["remove fox", "yes"], ["remove fox", "yes", "add"]])
@pytest.mark.parametrize("sharing", [["copy"], ["show", "close"]])
def test_she_is_told_to_share_again_from_when_the_pupils_change_until_she_does(change, sharing):
    teacher = teacher_of(animals=" ".join(list(Animal)[: 29 + ("yes" in change)]))
    teacher.tap("tab link", *sharing)
    assert not is_told_to_share(teacher)
    teacher.tap("members", *change, "done")
    teacher.reload()
    assert is_told_to_share(teacher)
    teacher.tap("tab link")
    assert is_told_to_share(teacher)
    teacher.tap("tab link", *sharing)
    assert not is_told_to_share(teacher)


@pytest.mark.parametrize("has_answers", [False, True])
def test_answers_show_that_a_link_is_out_though_she_copied_it_by_hand(has_answers):
    teacher = teacher_of(*[played("fox", NOW - 60, [3])] * has_answers)
    teacher.tap("members")
    teacher.type("name fox", "Alva")
    teacher.tap("done")
    assert not is_told_to_share(teacher)
    teacher.tap("members", "add", "done")
    assert is_told_to_share(teacher) is has_answers
