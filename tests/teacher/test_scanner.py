"""Results on their way to her page: scanned, pasted or opened as links, or refused."""

from itertools import permutations
from random import Random

import pytest

from tests.classroom import as_stored, played, school_class
from tests.desk import ADDRESS, Desk, Device, text_of
from tests.in_play import game_after, turns
from tests.school.screens import shown_code
from tests.teacher.pages import NOW, Teacher, code_of, held, pages_of, teacher_of
from tresteg.learn.thresholds import DAY
from tresteg.message import Escape
from tresteg.school.facts import SealedRound
from tresteg.ui.broadcasts import CameraFailed, CameraFault, CameraStarted
from tresteg.ui.effects import Tune

ROUND = played("fox", NOW - 60, [3, 7])
FOX, OWL = code_of(ROUND), code_of(played("owl", NOW - 60, [3], device=2))


@pytest.fixture
def teacher():
    teacher = teacher_of()
    teacher.tap("scan")
    return teacher


def gathered(teacher):
    return [animal for animal in ("fox", "owl", "cat") if teacher.pupil(animal).progress.rounds]


def test_code_after_code_is_taken_with_a_beep_and_she_sees_who_is_missing(teacher):
    assert teacher.text("count") == "0 of 3"
    for code in (FOX, FOX, FOX, OWL):
        teacher.scan(code)
    assert (teacher.text("count"), teacher.animals_in("missing")) == ("2 of 3", ["cat"])
    assert teacher.notes.tunes == [Tune.BEEP] * 2
    assert teacher.text("outcome") == "Received: Owl Received: Fox"


def test_an_earlier_days_round_does_not_count_a_pupil_as_here_today(teacher):
    teacher.scan(code_of(ROUND, played("owl", NOW - 3 * DAY, [3])))
    assert (gathered(teacher), teacher.animals_in("missing")) == (["fox", "owl"], ["cat", "owl"])


def test_a_lesson_that_is_gathered_late_is_counted_by_its_own_day(teacher):
    for device in (1, 2, 3):
        teacher.scan(code_of(played("fox", NOW - 2 * DAY, [3], device=device)))
    assert teacher.text("count") == "1 of 3" and "Missing on 2026-09" in teacher.text("missing")


def test_the_camera_runs_only_while_the_scanner_is_open_and_seen():
    teacher = teacher_of()
    assert not teacher.notes.filming
    for leave in (lambda: teacher.tap("done"), lambda: teacher.send(Escape()), teacher.reload):
        teacher.tap("scan")
        for unseen in (True, False):
            teacher.runtime.set_unseen(unseen)
            assert teacher.notes.filming is not unseen
        leave()
        assert not teacher.notes.filming


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        (CameraFault.DENIED, "not allowed"),
        (CameraFault.MISSING, "No camera could"),
        (CameraFault.STOPPED, "has stopped"),
    ],
)
def test_without_a_camera_she_is_told_why_and_can_paste(teacher, fault, told):
    teacher.runtime.send(CameraFailed(fault))
    assert (told in teacher.text("notice"), teacher.notes.filming) == (True, False)
    assert not teacher.find(id="camera")
    teacher.paste_results(FOX)
    assert gathered(teacher) == ["fox"]
    teacher.tap("camera 0")
    assert (teacher.text("notice"), teacher.notes.filming) == ("", True)


@pytest.mark.parametrize("way", ["scan", "paste_results"])
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (code_of(ROUND, class_id="xyz", label="1B"), "another class: 1B"),
        (f"{ADDRESS}#v=1&class=abc&open=lesson&end", "That is a class link"),
        (f"{ADDRESS}#class=abc&open=lesson", "That is a class link"),
        ("https://shop.example/milk", "no link from Tresteg"),
        (FOX[:-20], "end of the link is missing"),
        (FOX[:-12] + FOX[-10:], "changed on the way"),
        (code_of(ROUND, class_id="xyz").replace("xyz", "abc"), "changed on the way"),
        (FOX.replace("data=", "data=å"), "changed on the way"),
        (FOX.replace("data=", "data=" + "A" * 2_000_000), "too long"),
        (FOX.replace("r=3", "r=4"), "newer release"),
    ],
    ids=range(10),
)
def test_a_bad_code_is_named_and_changes_nothing(teacher, code, cause, way):
    before = dict(teacher.device.storage)
    getattr(teacher, way)(code)
    assert cause in teacher.text("notice")
    assert (teacher.device.storage, teacher.notes.tunes) == (before, [Tune.NOT_YET])
    teacher.scan(OWL)
    assert (teacher.text("notice"), gathered(teacher)) == ("", ["owl"])


def test_a_broken_link_among_others_is_named_and_holds_up_none(teacher):
    teacher.paste_results(FOX, code_of(played("cat", NOW - 60, [3]))[:-9], OWL)
    assert teacher.text("notice").startswith("Link 2 was not added: The end")
    assert gathered(teacher) == ["fox", "owl"]


@pytest.mark.parametrize(
    "text", [FOX.upper(), FOX.partition("#")[2], f"> {FOX[:70]}\n> {FOX[70:]}\n", f"Hej! <{FOX}>."]
)
def test_a_pasted_link_is_found_in_capitals_bare_or_quoted(teacher, text):
    teacher.paste_results(f"{OWL}\n{text}")
    assert (teacher.text("notice"), gathered(teacher)) == ("", ["fox", "owl"])


def test_a_code_of_no_class_is_kept_apart_and_she_is_told(teacher):
    teacher.scan(code_of(ROUND, class_id="0", label=""))
    assert "not opened with your class link" in teacher.text("notice")
    assert (gathered(teacher), teacher.rounds("fox", "0")) == ([], held(ROUND))


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_an_older_code_never_undoes_a_newer_one(teacher, order):
    longer = played("fox", ROUND.id.began, [3, 7, (7, 4, 0)])
    other = played("fox", NOW - DAY, [1], device=2)
    for place in order:
        teacher.scan(code_of((ROUND, longer, other)[place]))
    assert teacher.rounds("fox") == held(other, longer)


MANY = [played("fox", NOW - hours * 3600, list(range(1, 10))) for hours in range(1, 41)]


def test_further_pages_are_asked_for_until_she_has_everything(teacher):
    *pages, last = pages_of(*MANY)
    assert pages
    for number, page in enumerate(pages, 2):
        teacher.scan(page)
        assert f"its page {number}" in teacher.text("notice")
    teacher.scan(last)
    assert (teacher.text("notice"), teacher.rounds("fox")) == ("", held(*reversed(MANY)))


@pytest.mark.parametrize(("lacking", "asked"), [(0, False), (1, True)])
def test_a_further_page_is_asked_for_only_if_she_lacks_something_on_it(lacking, asked):
    teacher = teacher_of(*MANY[2 : len(MANY) - lacking])
    teacher.tap("scan")
    teacher.scan(pages_of(*MANY)[0])
    assert ("its page 2" in teacher.text("notice")) is asked


def test_a_skipped_page_is_asked_for_when_she_has_scanned_the_last(teacher):
    first, *between, last = pages_of(*MANY, *(played("owl", r.id.began, [1] * 20) for r in MANY))
    assert between
    teacher.scan(first)
    teacher.scan(last)
    assert "That device has more" in teacher.text("notice")


def test_a_removed_pupil_stays_removed_when_an_old_code_comes_in():
    teacher = teacher_of(ROUND)
    teacher.tap("members", "remove fox", "yes", "done", "scan")
    teacher.scan(FOX)
    assert "a pupil whom you have removed" in teacher.text("gathered")
    teacher.scan(code_of(ROUND, played("fox", NOW - DAY, [1]), played("owl", NOW - 60, [3])))
    assert teacher.text("outcome").startswith("Received: Owl")
    assert "Fox" not in teacher.text("outcome") and "not clear" in teacher.text("notice")
    teacher.reload()
    assert list(teacher.open("class").grid()) == ["cat", "owl"]


def test_a_code_opened_by_the_phones_own_camera_is_added_once_and_shows_who_is_missing():
    phone = Teacher(link=FOX, device=teacher_of().device)
    assert (phone.text("outcome"), phone.animals_in("missing")) == ("Received: Fox", ["cat", "owl"])
    phone.reload()
    assert (phone.screen, phone.rounds("fox")) == ("first", held(ROUND))


def test_another_classs_code_opened_as_a_link_is_kept_apart():
    teacher = teacher_of()
    teacher.follow(code_of(ROUND, class_id="xyz", label="1B"))
    assert ("kept apart" in teacher.text("notice"), gathered(teacher)) == (True, [])


def test_a_cut_code_opened_as_a_link_is_named_and_changes_nothing():
    teacher = teacher_of()
    before = dict(teacher.device.storage)
    teacher.follow(FOX[:-20])
    assert "The results were not added" in teacher.text("dialog")
    assert teacher.device.storage == before


@pytest.mark.parametrize("new_tab", [False, True])
def test_opening_a_result_link_changes_no_setting_and_no_game(new_tab):
    desk = Desk(game_after("B", turns("roll 2")), link="#v=1&rules=B&level=5&lock=on&end")
    before = desk.stored("settings"), desk.stored("game")
    desk = Desk(link=FOX, device=desk.device) if new_tab else desk.follow(FOX) or desk
    desk.tap("done", "resume")
    assert (desk.stored("settings"), desk.stored("game")) == before


def test_she_is_told_when_results_cannot_be_stored(teacher):
    teacher.device.storage.room = 0
    teacher.scan(FOX)
    assert "cannot be saved" in teacher.text("dialog")


@pytest.mark.parametrize("way", ["done", "close", "escape", "back"])
def test_every_way_out_adds_what_is_pasted_before_it_closes(way):
    teacher = teacher_of()
    teacher.tap("scan")
    teacher.type("results", FOX)
    keys = {"escape": lambda: teacher.send(Escape()), "back": teacher.go_back}
    leave = keys.get(way, lambda: teacher.tap(way))
    leave()
    assert "Received: Fox" in teacher.text("gathered")
    leave()
    assert teacher.screen == "teacher-class"


def test_two_codes_in_view_beep_once_each(teacher):
    for code in (FOX, OWL) * 16:
        teacher.scan(code)
    assert (teacher.notes.tunes, gathered(teacher)) == ([Tune.BEEP] * 2, ["fox", "owl"])


def test_a_strange_code_that_stays_in_view_is_refused_once(teacher):
    for code in (FOX, "https://shop.example/milk") * 16:
        teacher.scan(code)
    assert teacher.notes.tunes == [Tune.BEEP, Tune.NOT_YET]


def showing(*rounds):
    """A pupils' device, with its code open."""
    child = Desk(link="#class=abc", device=Device(as_stored(school_class(*rounds))))
    child.tap("results")
    return child


LONG = [played("fox", NOW - hours * 3600, [1, 2, 3] * 8) for hours in range(1, 80)]


@pytest.mark.parametrize("blurred", [0, 0.3])
def test_a_code_that_turns_its_own_pages_is_read_to_the_end_with_one_beep(teacher, blurred):
    child, rng, waits = showing(*LONG), Random(1), []
    assert len(pages_of(*LONG)) > 4
    for _ in range(60):
        if rng.random() >= blurred:
            teacher.scan(shown_code(child))
        teacher.scan(OWL)
        has_all = len(teacher.rounds("fox")) == len(LONG)
        assert teacher.notes.tunes == [Tune.BEEP] * (1 + has_all)
        waits.append(child.notes.timer)
        child.wait()
    assert teacher.rounds("fox") == held(*reversed(LONG))
    assert min(waits) >= 1000 and waits[0] >= 3000


def test_a_code_beeps_when_all_that_she_lacked_of_it_was_an_erased_round():
    teacher = teacher_of(*LONG)
    teacher.tap("scan")
    for page in pages_of(*LONG, SealedRound(ROUND.id, len(ROUND.tries))):
        teacher.scan(page)
    assert teacher.notes.tunes == [Tune.BEEP]


def test_the_pages_stop_turning_once_one_is_turned_by_hand_and_one_page_never_turns():
    child = showing(*LONG)
    child.tap("page")
    assert (child.notes.timer, child.text("page-number")[:6]) == (None, "Page 2")
    assert showing(ROUND).notes.timer is None


def test_a_first_device_that_was_last_used_a_week_ago_does_not_set_the_day(teacher):
    teacher.scan(code_of(played("cat", NOW - 7 * DAY, [3], device=3)))
    assert (teacher.text("count"), "Missing today" in teacher.text("missing")) == ("0 of 3", True)
    assert teacher.text("outcome").startswith("Earlier results, from 2026-09")
    teacher.scan(FOX)
    assert (teacher.text("count"), teacher.animals_in("missing")) == ("1 of 3", ["cat", "owl"])


@pytest.mark.parametrize("seed", range(12))
def test_no_child_is_both_received_and_missing(teacher, seed):
    rng = Random(seed)
    for device in range(1, 7):
        animals = rng.sample(["fox", "owl", "cat"], rng.choice([1, 2]))
        days = (rng.choice([0, 1, 1, 1, 7]) for _ in animals)
        rounds = (
            played(animal, NOW - 60 - ago * DAY, [3], device=device, number=16 + ago)
            for animal, ago in zip(animals, days, strict=True)
        )
        teacher.scan(code_of(*rounds))
        told = (text_of(node).lower() for node in teacher.find("outcome"))
        received = " ".join(text for text in told if text.startswith("received"))
        assert [animal for animal in teacher.animals_in("missing") if animal in received] == []
    assert gathered(teacher)


def test_a_refused_link_leaves_the_box_and_is_not_refused_again(teacher):
    (box,) = teacher.find(data_field="results")
    teacher.paste_results(FOX[:-20])
    (emptied,) = teacher.find(data_field="results")
    assert emptied.key != box.key and not teacher.offers("add")
    teacher.paste_results(OWL)
    assert (teacher.text("notice"), gathered(teacher)) == ("", ["owl"])


@pytest.mark.parametrize(("cameras", "faces_her"), [(1, True), (2, False)])
def test_a_camera_that_faces_her_is_mirrored_and_another_can_be_chosen(teacher, cameras, faces_her):
    teacher.runtime.send(CameraStarted(cameras, faces_her))
    assert bool(teacher.find("camera", data_mirrored=True)) is faces_her
    assert teacher.offers("other-camera") is (cameras > 1)
    teacher.tap(*["other-camera"] * (cameras - 1))
    assert teacher.notes.camera == cameras - 1
