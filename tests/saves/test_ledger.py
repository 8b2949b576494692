"""Pupils' answers, in localStorage and in the database, when either or the clock lets them down."""

import json
from pathlib import Path

import pytest

from tests.classroom import a_class, as_stored, id_of
from tests.desk import MORNING, Desk, Device, MemoryStorage
from tests.saves.devices import (
    CLASS_RELAYS,
    RELAYS,
    all_stored,
    answer,
    answer_once,
    answers,
    erase_everything,
    fill,
    lesson_link,
    paste,
    pupil,
    result_link,
    set_for,
    teacher,
    unfold,
)
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level
from tresteg.learn.thresholds import DAY
from tresteg.saves.storage.ledger import MAX_CHARACTERS, key_of

STORED = json.loads((Path(__file__).parent.parent / "stored/format-2.json").read_text("utf-8"))
OLD_PUPILS, OLD_ANSWERS = STORED["storage"]["pupils"], {"fox": 10, "owl": 3}
FOX, FOX_OF_1A = (key_of(class_id, id_of("fox")) for class_id in ("0", "abc"))
A_DAY = DAY * 1000
YEARS_AHEAD = MORNING + 3000 * A_DAY


def with_answers():
    desk = Desk(link=RELAYS)
    return answer(answer(desk, "fox", 10), "owl").device


def with_old_pupils(pupils=OLD_PUPILS):
    """As the release before rounds left them, in both places."""
    device = Device({"pupils": json.dumps(pupils), "serial": str(MORNING)})
    device.database = dict(device.storage)
    return device


def emptied(device):
    device.storage.clear()


def full(device):
    device.storage.room = 0


def emptied_and_full(device):
    device.storage.clear()
    fill(device)


def cut(device):
    for key, text in device.storage.items():
        if key == "pupils" or key.startswith("facts/"):
            device.storage[key] = text[: len(text) // 2]


def erase_class(desk):
    desk.enter_teachers_page()
    desk.tap("members", "erase-class", "yes")


def remove_fox(desk):
    desk.enter_teachers_page()
    desk.tap("members", "remove fox", "yes")


def relays(device, count, animal="fox"):
    desk = Desk(link="#v=1&level=10&open=warmup&end", device=device)
    for _ in range(count):
        desk.tap(f"animal {animal}", "computer")
        desk.run_relay()
        desk.tap("first")
    return desk


@pytest.mark.parametrize("mishap", [emptied, full, emptied_and_full, cut])
@pytest.mark.parametrize("stored", [with_answers, with_old_pupils])
def test_pupils_survive_a_start_with_bad_storage_while_the_database_is_silent(stored, mishap):
    device = stored()
    mishap(device)
    device.answers = False
    desk = Desk(link=RELAYS, device=device)
    desk.tap("animal cat", "computer")
    answer_once(desk)

    device.answers, device.storage.room = True, float("inf")
    wanted = OLD_ANSWERS | ({"cat": 1} if mishap in (emptied, cut) else {})
    assert answers(Desk(device=device)) == wanted
    device.storage.clear()
    assert answers(Desk(device=device)) == wanted


@pytest.mark.parametrize("stored", [with_answers, with_old_pupils])
def test_one_animals_answers_from_before_and_during_the_silence_are_joined(stored):
    device = stored()
    emptied(device)
    device.answers = False
    answer(Desk(link=RELAYS, device=device), "fox", 2)
    device.answers = True
    assert answers(Desk(device=device)) == {"fox": 12, "owl": 3}


@pytest.mark.parametrize("stored", [with_answers, with_old_pupils])
def test_either_place_alone_fills_the_other(stored):
    device = Desk(device=stored()).device
    for lose in (lambda: device.database.clear(), device.storage.clear) * 2:
        lose()
        assert answers(Desk(device=device)) == OLD_ANSWERS


def test_answers_that_did_not_fit_are_warned_of_and_kept_by_the_database():
    desk = answer(Desk(link=RELAYS), "fox")
    full(desk.device)
    desk.tap("animal owl", "computer")
    answer_once(desk)
    desk.tap("pause", "first")
    assert "keep the page open" in desk.text("notice")
    assert answers(Desk(device=desk.device)) == {"fox": 3, "owl": 1}


def test_the_database_holds_one_copy_of_a_pupil_however_many_visits_there_were():
    device = Device()
    for _ in range(3):
        answer(Desk(link=RELAYS, device=device), "fox", 1)
    assert [text for key, text in device.database.items() if key.startswith(FOX)] == [
        device.storage[FOX]
    ]


@pytest.mark.parametrize("hears", [False, True])
@pytest.mark.parametrize("lost", ["storage", "database"])
def test_two_tabs_keep_each_others_answers(hears, lost):
    first = Desk(link=RELAYS)
    second = Desk(device=first.device)
    for desk, animal in ((first, "fox"), (second, "fox"), (first, "owl"), (second, "cat")):
        if hears:
            desk.hear_of_another_tab()
        answer(desk, animal, 2)
    getattr(first.device, lost).clear()
    assert answers(Desk(device=first.device)) == {"fox": 4, "owl": 2, "cat": 2}


def test_a_tab_shows_what_another_has_stored_as_soon_as_it_hears():
    first = Desk(link=RELAYS)
    answer(Desk(device=first.device), "fox")
    first.hear_of_another_tab()
    assert (answers(first), first.offers("results")) == ({"fox": 3}, True)


def test_a_tab_whose_save_once_failed_adds_to_newer_answers_and_overwrites_none():
    stale = Desk(link=RELAYS)
    stale.device.answers = False
    stale.reload()
    fill(stale.device)
    stale.tap("animal fox", "computer")
    answer_once(stale)
    stale.tap("pause", "first")
    fill(stale.device, spare=100_000)

    answer(Desk(device=stale.device), "fox", 4)
    answer(stale, "owl", 1)
    assert "cannot be saved" not in stale.text("notice")
    assert answers(Desk(device=stale.device)) == {"fox": 5, "owl": 1}


@pytest.mark.parametrize("missed_by", ["closed database", "silent database", "flat battery"])
@pytest.mark.parametrize("stored", [with_answers, with_old_pupils])
@pytest.mark.parametrize(
    ("erase", "left"), [(erase_everything, {}), (erase_class, {}), (remove_fox, {"owl": 3})]
)
def test_what_is_erased_does_not_come_back_from_the_place_that_missed_it(
    erase, left, stored, missed_by
):
    device = stored()
    device.answers = missed_by != "silent database"
    desk = Desk(device=device)
    storage, database = MemoryStorage(device.storage), dict(device.database)
    erase(desk)
    assert answers(desk) == left

    if missed_by == "flat battery":
        device.storage = storage
    else:
        device.database = database
    device.answers = True
    assert answers(Desk(device=device)) == left
    device.storage.clear()
    assert answers(Desk(device=device)) == left


@pytest.mark.parametrize("erase", [erase_everything, erase_class, remove_fox])
def test_a_tab_that_missed_the_erasing_stores_only_what_is_answered_after_it(erase):
    frozen = answer(Desk(link=RELAYS), "fox", 12)
    erase(Desk(device=frozen.device))
    answer(frozen, "fox", 2)
    assert answers(Desk(device=frozen.device)) == {"fox": 2}
    frozen.device.storage.clear()
    assert answers(Desk(device=frozen.device)) == {"fox": 2}


def test_erasing_one_class_leaves_the_other_in_both_places():
    both = as_stored(a_class(2, 1)) | as_stored(a_class(3, 1, "def", "1B"))
    erase_class(desk := Desk(device=Device(both)))
    desk.device.storage.clear()
    later = Desk(device=desk.device)
    assert (list(later.world.classes), sum(answers(later, "def").values())) == (["def"], 60)


@pytest.mark.parametrize("erase", [erase_everything, erase_class, remove_fox])
def test_an_erased_name_is_left_nowhere_on_the_device(erase):
    desk = Desk(device=Device(as_stored(a_class(2, 1))))
    assert "Alva" in all_stored(desk.device)
    erase(desk)
    assert "Alva" not in all_stored(desk.device)


@pytest.mark.parametrize("line", [0, 2, -1], ids=["first", "middle", "last"])
def test_a_damaged_line_costs_only_itself_and_is_kept_for_the_teacher(line):
    whole = a_class(3, 2)
    stored = as_stored(whole)
    lines = stored[FOX_OF_1A].split("\n")
    lines[line] = damaged = lines[line][:-3]
    device = Device(stored | {FOX_OF_1A: "\n".join(lines)})
    desk = answer(Desk(link=CLASS_RELAYS, device=device), "fox")
    lost = {
        page: len(facts - desk.world.playing.facts(page)) for page, facts in whole.sections.items()
    }
    assert lost == {None: 0, id_of("fox"): 1, id_of("panda"): 0, id_of("lion"): 0}

    desk.enter_teachers_page()
    desk.tap("more", "tab games")
    desk.wait()
    desk.tap("aside")
    assert json.loads(desk.notes.downloads["tresteg-unreadable.json"]) == {FOX_OF_1A: damaged}


def test_a_damaged_list_of_the_class_hides_no_pupil():
    device = Device(as_stored(a_class(3, 1)) | {key_of("abc", None): "[" * 100_000})
    assert unfold(teacher(device=device)).offers("pupil lion")


@pytest.mark.parametrize("letters", ["AAAA", "", 7, None, "å"])
@pytest.mark.parametrize("animal", ["fox", "yeti"])
def test_one_damaged_pupil_of_the_old_format_hides_no_other(animal, letters):
    pupils = OLD_PUPILS | {"pupils": {animal: letters, "owl": OLD_PUPILS["pupils"]["owl"]}}
    desk = Desk(device=with_old_pupils(pupils))
    assert answers(desk) == {"owl": 3}
    assert "could not be read" in desk.text("notice")
    assert json.loads(desk.stored("aside/1/pupils")) == pupils


def test_at_the_limit_the_device_says_so_and_loses_nothing_until_an_old_class_is_erased():
    old = as_stored(a_class(2, 1, "old", "0A"))
    padding = MAX_CHARACTERS - sum(map(len, old.values())) - 1
    desk = Desk(link=RELAYS, device=Device(old | {key_of("old", id_of("hen")): "?" * padding}))
    assert desk.text("notice") == ""
    answer(desk, "fox")
    assert "full of answers" in desk.text("notice")

    desk.enter_teachers_page()
    assert "no room" in paste(desk, result_link(answer(Desk(link=RELAYS), "owl")))
    desk.tap("members", "erase-class", "yes", "leave")
    assert (desk.text("notice"), answers(desk)) == ("", {"fox": 3})


def test_a_round_is_dated_by_the_clock_and_gold_waits_for_a_later_day():
    desk = relays(Device(), 4)
    times = [played.when for played in pupil(desk, "fox").progress.rounds]
    assert MORNING // 1000 < times[0] < times[1] < times[2] < times[3] < desk.device.time // 1000
    assert set(pupil(desk, "fox").progress.medals(Level.TEN).values()) == {Medal.SILVER}

    desk.device.time += A_DAY
    assert set(pupil(relays(desk.device, 2), "fox").progress.medals(Level.TEN).values()) == {
        Medal.GOLD
    }


@pytest.mark.parametrize("time", [0, -A_DAY, 2**33 * 1000], ids=["1970", "1969", "2242"])
def test_with_a_clock_that_is_far_wrong_answers_are_stored_and_reach_the_teacher(time):
    device = Device()
    device.time = time
    child = answer(Desk(link=CLASS_RELAYS, device=device), "fox", 12)
    assert answers(Desk(device=device), "abc") == {"fox": 12}

    her = teacher(a_class(2, 0))
    paste(her, result_link(child))
    assert answers(her, "abc") == {"fox": 12}
    assert pupil(her, "fox", "abc").progress.last_seen <= her.world.seconds


def test_a_teacher_whose_clock_is_at_1970_keeps_her_dates_and_her_changes_count():
    child = answer(Desk(link=CLASS_RELAYS), "fox")
    device = Device(as_stored(a_class(2, 0)))
    device.time = 0
    her = teacher(device=device)
    paste(her, result_link(child))
    set_for(her, "fox", "level 20")
    fox = pupil(her, "fox", "abc")
    assert (fox.progress, fox.level) == (pupil(child, "fox", "abc").progress, "20")


def test_a_day_in_the_future_does_not_block_gold_or_stay_the_latest():
    device = Device()
    device.time = YEARS_AHEAD
    ahead = pupil(relays(device, 3), "fox").progress.rounds
    for day in (0, 1):
        device.time = MORNING + day * A_DAY
        fox = pupil(relays(device, 2), "fox")
    assert set(fox.progress.medals(Level.TEN).values()) == {Medal.GOLD}
    assert [played.id for played in fox.progress.rounds[:3]] == [played.id for played in ahead]
    assert fox.progress.last_seen <= device.time // 1000


def test_after_a_change_made_in_the_future_the_teachers_next_link_still_counts():
    her = teacher(a_class(2, 0))
    her.device.time = YEARS_AHEAD
    set_for(her, "fox", "level 5")
    child = Desk(link=lesson_link(her))
    her.device.time = MORNING
    set_for(her, "fox", "level 20")
    child.follow(lesson_link(her))
    assert pupil(child, "fox", "abc").level == "20"


def test_after_a_day_in_the_future_a_new_child_can_still_take_over_an_animal():
    her = teacher(a_class(30, 1))
    her.device.time = YEARS_AHEAD
    set_for(her, "panda", "level 5")
    her.device.time = MORNING
    her.tap("members", "remove fox", "yes", "add", "done")

    device = Device()
    device.time = MORNING + A_DAY
    child = Desk(link=lesson_link(her), device=device)
    child.follow(CLASS_RELAYS)
    assert answers(answer(child, "fox"), "abc") == {"fox": 3}


def test_a_device_keeps_its_number_and_its_count_of_rounds_when_local_storage_is_lost():
    device = answer(Desk(link=RELAYS), "fox", 12).device
    device.storage.clear()
    first, second = pupil(answer(Desk(link=RELAYS, device=device), "fox"), "fox").progress.rounds
    assert (second.id.device, second.id.number) == (first.id.device, first.id.number + 1)


def test_a_silent_database_is_told_of_and_its_late_answer_joins_and_writes_everything():
    device = with_answers()
    emptied(device)
    device.answers = False
    desk = answer(Desk(link=RELAYS, device=device), "fox", 2)
    assert ("Saving is slow" in desk.text("notice"), answers(desk)) == (True, {"fox": 2})

    desk.let_the_database_answer()
    assert (desk.text("notice"), answers(desk)) == ("", {"fox": 12, "owl": 3})
    in_storage, in_database = Device(device.storage), Device()
    in_database.database = device.database
    for alone in (in_storage, in_database):
        assert answers(Desk(device=alone)) == {"fox": 12, "owl": 3}


def test_a_late_database_brings_back_the_class_link_and_interrupts_no_relay():
    device = Desk(link=CLASS_RELAYS).device
    emptied(device)
    device.answers = False
    desk = Desk(device=device)
    desk.tap("animal fox", "computer", "relay")
    desk.let_the_database_answer()
    desk.run_relay()
    assert answers(desk) == {"fox": 12}
    device.answers = True
    assert Desk(device=device).world.settings.class_id == "abc"


@pytest.mark.parametrize("then", ["reload", "hear_of_another_tab"])
@pytest.mark.parametrize("in_relay", [False, True], ids=["first screen", "relay"])
def test_a_tab_of_1a_records_into_1a_while_another_tab_follows_1b(then, in_relay):
    one_a, one_b = (lesson_link(teacher(a_class(3, 0, *c))) for c in (("a", "1A"), ("b", "1B")))
    desk = Desk(link=one_a)
    if in_relay:
        desk.tap("animal fox", "computer")
    other = Desk(link=one_b, device=desk.device)
    getattr(desk, then)()
    if not in_relay:
        assert desk.text("class-label") == "1A"
        desk.tap("animal fox", "computer")
    answer_once(desk)
    other.hear_of_another_tab()
    answer(other, "lion", 2)
    later = Desk(device=desk.device)
    assert (answers(later, "a"), answers(later, "b")) == ({"fox": 1}, {"lion": 2})
