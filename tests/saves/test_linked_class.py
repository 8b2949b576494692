"""The class link with its pupils: what reaches a child's device, and what never does."""

import re
from base64 import b32decode
from itertools import cycle, permutations
from urllib.parse import unquote

import pytest

from tests.classroom import (
    NAMES,
    TERM_START,
    a_class,
    as_stored,
    decided,
    id_of,
    listed,
    played,
    school_class,
)
from tests.desk import ADDRESS, Desk, Device
from tests.saves.devices import (
    CLASS_RELAYS,
    answer,
    answers,
    class_file,
    lesson_link,
    paste,
    placed,
    pupil,
    result_link,
    set_for,
    teacher,
    unfold,
)
from tests.teacher.pages import NOW, code_of
from tresteg.learn.animals import Animal
from tresteg.learn.cups import Cup
from tresteg.learn.family import Family
from tresteg.learn.help import Help
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.progress import Told
from tresteg.learn.thresholds import DAY
from tresteg.play.settings import Opening, Settings
from tresteg.rules import SHORT
from tresteg.saves.formats.packing import to_letters
from tresteg.saves.formats.roster import pack_roster, unpack_roster
from tresteg.saves.links import link, results
from tresteg.saves.links.fragment import LinkError, LinkFault
from tresteg.school import fields
from tresteg.school.locker import SECRETS
from tresteg.school.roster import Entry, Roster
from tresteg.value import replace

LESSON = Settings(opening=Opening.LESSON, board=SHORT)
ONLY_FOX = listed(["fox"])
SILVER = played("fox", TERM_START + 10, [1, 2, 3, 4, 5] * 4)


def thirty(levels, label="1A"):
    facts = listed(Animal, label)
    for place, (animal, level, help_) in enumerate(zip(Animal, cycle(levels), cycle(Help))):
        medals = tuple(Medal((place + n) % 4) for n in range(len(level.groups)))
        facts += decided(fields.LEVEL, level, animal), decided(fields.HELP, help_, animal)
        facts.append(decided(fields.DOUBLE_WAIT, place % 2 == 0, animal))
        facts.append(Floor(id_of(animal), level, medals, TERM_START))
    return school_class(*facts)


def fullest(level, label):
    """Thirty newcomers, with every field full."""
    cups = tuple((met, Cup.WITH_STAR) for met in Level)
    season = Told(255, cups, Level.SUMS_20, (Family(10, 10),) * 3)
    gold = (Medal.GOLD,) * len(level.groups)
    entries = tuple(
        Entry(2**24 - 1 - id_of(a), a, level, Help.OWN, True, gold, True, True, season, SECRETS[-1])
        for a in Animal
    )
    return Roster((2**24 - 2, 2**32 - 1), label, entries, 600, 1200, 2**24 - 2, Level.HUNDRED)


def link_of(known):
    return f"{ADDRESS}#{link.write_link(LESSON, known, NOW)}"


def told(known):
    return {
        p.animal: (p.level, p.help, p.double_wait, placed(p.progress, p.level))
        for p in known.pupils
    }


def medals(desk, animal="fox"):
    return set(placed(pupil(desk, animal, "abc").progress, Level.TEN))


def offered(desk):
    return {name.split()[1] for name in desk.taps() if name.startswith("animal ")}


def test_each_pupils_level_help_wait_and_medals_reach_a_new_device():
    hers = thirty(Level, "Åk 1 & 2=ب")
    desk = Desk(link=link_of(hers))
    assert told(desk.world.playing) == told(hers)
    assert (desk.text("class-label"), answers(desk, "abc")) == ("Åk 1 & 2=ب", {})


def test_the_medals_can_be_left_out():
    hers = thirty(Level)
    there = told(
        Desk(link=link_of(hers.with_facts(decided(fields.SHOWS_MEDALS, False)))).world.playing
    )
    assert [pupil[:3] for pupil in there.values()] == [pupil[:3] for pupil in told(hers).values()]
    assert {medal for pupil in there.values() for medal in pupil[3]} == {Medal.NONE}


@pytest.mark.parametrize("label", ["1A", "الصف الأول ألف ب", "🦊" * 16])
@pytest.mark.parametrize("level", [Level.TEN, max(Level, key=lambda at: len(at.groups))])
def test_the_link_of_thirty_pupils_is_short_also_with_every_field_full(level, label):
    assert len(link_of(thirty([level], label))) <= 720
    roster = fullest(level, label)
    text = link_of(school_class(roster))
    assert len(text) < 1200
    assert link.facts_in(text.partition("#")[2]) == [roster]


def golden(animal):
    return [played(animal, NOW - days * DAY, [*range(1, 10)] * 4) for days in (3, 1)]


def test_lessons_cups_the_new_cup_the_ceiling_and_who_is_held_reach_a_new_device():
    facts = listed(["fox", "cat", "owl"], ceiling="teens")
    held = decided(fields.HELD, True, "owl")
    hers = school_class(*facts, *golden("fox"), *golden("owl"), held)
    there = Desk(link=link_of(hers)).world.playing
    assert there.register.ceiling is Level.TEENS
    assert [
        (p.level, p.held, p.progress.lessons, p.progress.cup(Level.TEN), p.progress.told.new_cup)
        for p in there.pupils
    ] == [
        ("sums10", False, 2, Cup.WITH_STAR, "10"),
        ("10", False, 0, Cup.NONE, None),
        ("10", True, 2, Cup.WITH_STAR, "10"),
    ]


def test_what_has_slipped_reaches_a_new_device_unless_she_hides_the_medals():
    missed = played("fox", NOW - 60, [(Family(6, 4), 5, 0)], "sums10")
    hers = school_class(*listed(["fox"], ceiling="100"), *golden("fox"), missed)
    shown, hidden = (
        pupil(Desk(link=link_of(known)), "fox", "abc").progress.told
        for known in (hers, hers.with_facts(decided(fields.SHOWS_MEDALS, False)))
    )
    assert shown.slipped == (Family(6, 4),)
    assert (hidden.slipped, hidden.new_cup, {*dict(hidden.cups).values()}) == ((), None, {Cup.NONE})


def through_the_link(season):
    roster = Roster((1, 0), "1A", (Entry(0, Animal.FOX, Level.TEN, told=season),))
    return unpack_roster(pack_roster(roster), "1A").entries[0].told


@pytest.mark.parametrize("level", Level)
def test_each_levels_cup_comes_back_and_its_families_come_back_or_are_left_out(level):
    for cup in Cup:
        season = Told(300, ((level, cup),), level)
        assert through_the_link(season) == replace(season, lessons=255)
    for family in (side for one in level.families for side in (one, one.swapped)):
        kept = (family,) if max(family.parts) <= 10 else ()
        assert through_the_link(Told(1, slipped=(family,))).slipped == kept


def test_a_level_in_the_link_holds_everybody_there_whatever_they_have_won():
    hers = school_class(*listed(["fox", "owl"], ceiling="100"), *golden("fox"))
    desk = Desk(link=link_of(hers).replace("&open=", "&level=10&open="))
    assert pupil(desk, "fox", "abc").level is Level.SUMS_10
    desk.tap("animal fox", "guest")
    assert [entrant.level for entrant in desk.relay.lineup] == ["10", "10"]


def test_what_a_later_release_adds_to_the_link_is_stored_and_passed_on():
    letters = to_letters(pack_roster(fullest(Level.TEN, "1A")) + b"\0later\0", "abc")
    device = Desk(link=f"#v=2&class=abc&label=1A&pupils={letters}&end").device
    device.storage.clear()
    assert f"&pupils={letters}&" in lesson_link(teacher(device=device))


def test_only_the_class_is_offered():
    assert offered(Desk(link=link_of(a_class(3, 0)))) == {"fox", "panda", "lion"}


@pytest.mark.parametrize(
    "typed", ["class=1a&open=lesson", "class=1A&open=lesson", "v=1&class=1a&open=lesson&end"]
)
def test_a_link_with_only_a_class_and_a_lesson_has_all_thirty_animals(typed):
    desk = Desk(link=f"#{typed}")
    assert offered(desk) == set(Animal)
    desk.tap("animal turtle", "animal fox")
    desk.pass_asides()
    desk.answer(desk.question.solution)
    assert (answers(desk, "1a"), answers(desk)) == ({"turtle": 1}, {})


def test_the_last_link_says_which_class_plays_and_the_classes_stay_apart():
    desk = answer(Desk(link=CLASS_RELAYS), "fox", 3)
    desk.follow(CLASS_RELAYS.replace("abc", "def"))
    answer(desk, "fox", 2)
    desk.follow("#v=1&open=warmup&end")
    answer(desk, "fox", 1)
    assert [answers(desk, name)["fox"] for name in ("abc", "def", "0")] == [3, 2, 1]


def test_an_old_link_never_undoes_a_newer_one():
    her = teacher(a_class(3, 0))
    links = [lesson_link(her)]
    paste(her, code_of(SILVER))
    set_for(her, "panda", "level 20", "help own", "wait-longer")
    links.append(lesson_link(her))
    her.tap("members", "remove lion", "yes", "add")
    her.type("label", "2A")
    her.tap("done")
    set_for(her, "panda", "level 5")
    links.append(lesson_link(her))

    wanted = told(her.world.classes["abc"])
    assert wanted["fox"][3] == (Medal.SILVER,) * 5 and wanted["panda"][:3] == ("5", "own", True)
    for order in permutations([*links, "#class=abc&label=1A&open=lesson"]):
        desk = Desk()
        for link_text in order:
            desk.follow(link_text)
        assert (told(desk.world.playing), desk.text("class-label")) == (wanted, "2A")


def test_a_lesson_that_is_gathered_late_reaches_a_device_that_has_the_link_from_before():
    today = played("fox", TERM_START + 999, [3])
    desk = Desk(link=link_of(school_class(*ONLY_FOX, today)))
    desk.follow(link_of(school_class(*ONLY_FOX, today, SILVER)))
    assert medals(desk) == {Medal.SILVER}


@pytest.mark.parametrize("held", [[], [SILVER]], ids=["another device", "where it was played"])
def test_medals_of_a_round_that_is_struck_out_go_with_the_next_link_and_stay_gone(held):
    struck = fields.STRUCK.to(True, 2, SILVER.id)
    old, new = (link_of(school_class(*ONLY_FOX, SILVER, *more)) for more in ([], [struck]))
    desk = Desk(link=old, device=Device(as_stored(school_class(*held))))
    assert medals(desk) == {Medal.SILVER}
    desk.follow(new)
    desk.follow(old)
    assert medals(desk) == {Medal.NONE}


def test_a_link_takes_nothing_from_what_was_earned_on_the_device():
    device = Device(as_stored(school_class(SILVER)))
    newer = school_class(*ONLY_FOX, decided(fields.LEVEL, Level.TEN, "fox", 99))
    desk = Desk(link=link_of(newer), device=device)
    assert medals(desk) == {Medal.SILVER}


def test_a_new_child_does_not_get_the_medals_of_the_one_who_had_the_animal():
    her = teacher(school_class(*listed(Animal), SILVER))
    old = lesson_link(her)
    desk = Desk(link=old, device=Device(as_stored(school_class(SILVER))))
    her.tap("members", "remove fox", "yes", "add", "done")
    desk.follow(lesson_link(her))
    desk.follow(old)
    assert (pupil(desk, "fox", "abc").progress.levels, offered(desk)) == ((), set(Animal))


def test_her_own_link_changes_nothing_in_her_class():
    hers = a_class(3, 2)
    desk = Desk(link=link_of(hers), device=Device(as_stored(hers)))
    assert dict(desk.world.playing.sections) == hers.sections


def test_no_name_is_in_a_link_or_a_code():
    named = a_class(15, 1).with_facts(decided(fields.SURNAME, "Lindqvist", "fox"))
    facts = (f for f in named.all_facts if getattr(f, "field", "") not in ("name", "surname"))
    sent = []
    for known in (named, school_class(*facts)):
        her = teacher(known)
        links = [lesson_link(her)]
        her.tap("tab link", "use")
        links += [result_link(her), *results.result_links(ADDRESS, known, NOW, paged=True)]
        sent.append(links)
    assert sent[0] == sent[1]
    for text in sent[0]:
        (letters,) = re.findall(r"(?:pupils|data)=(\w+)", text)
        plain = unquote(text.replace(letters, "")).encode() + b32decode(
            letters + "=" * (-len(letters) % 8)
        )
        assert [
            name for name in [*NAMES, "Lindqvist"] if len(name) > 2 and name.encode() in plain
        ] == []


def test_any_change_to_the_pupils_or_a_cut_is_refused():
    text = link_of(a_class(3, 1)).partition("#")[2]
    places = range(text.index("pupils=") + len("pupils="), text.index("&end") - 1)
    changed = (text[:at] + "AB"[text[at] == "A"] + text[at + 1 :] for at in places)
    cases = dict.fromkeys([*changed, text.replace("=abc", "=abd")], LinkFault.DAMAGED)
    cases |= dict.fromkeys((text[:at] for at in places), LinkFault.CUT)
    for damaged, fault in cases.items():
        with pytest.raises(LinkError) as refusal:
            link.facts_in(damaged)
        assert refusal.value.fault is fault


def test_a_link_with_damaged_pupils_changes_nothing_and_needs_no_update():
    desk = Desk(link=link_of(a_class(3, 1)).replace("pupils=", "pupils=A"))
    assert "changed on the way" in desk.text("dialog")
    assert (desk.device.storage, desk.notes.looked_for_release) == ({}, 0)


@pytest.mark.parametrize("newer", ["v=3&end", "v=1&song=on&end", "v=1&open=race&end", "r=4&end"])
@pytest.mark.parametrize(("online", "said"), [(True, "Looking for"), (False, "Connect the device")])
def test_a_link_newer_than_the_release_looks_for_an_update(newer, online, said):
    desk = Desk()
    desk.notes.where = replace(desk.notes.where, online=online)
    desk.follow(f"#{newer}")
    assert said in desk.text("dialog")
    assert (desk.notes.looked_for_release, desk.notes.reloads, desk.device.storage) == (1, 0, {})


def update(desk):
    desk.notes.where = replace(desk.notes.where, release_waiting=True)
    desk.runtime.host_changed()
    assert desk.notes.reloads == 1
    desk.notes.where = replace(desk.notes.where, release_waiting=False)
    desk.reload()


@pytest.mark.parametrize("in_open_tab", [False, True])
def test_a_newer_class_link_is_read_again_after_the_update(in_open_tab, monkeypatch):
    newer = link_of(a_class(3, 0))
    with monkeypatch.context() as older_release:
        known = {key: field for key, field in link._FIELDS.items() if key != "open"}
        older_release.setattr(link, "_FIELDS", known)
        desk = Desk(link="" if in_open_tab else newer)
        if in_open_tab:
            desk.begin("A")
            desk.follow(newer)
    assert desk.screen == "bad-link"
    update(desk)
    assert (desk.text("class-label"), offered(desk)) == ("1A", {"fox", "panda", "lion"})


def test_a_newer_result_link_is_read_again_after_the_update(monkeypatch):
    newer = code_of(SILVER)
    with monkeypatch.context() as older_release:
        older_release.setattr(results, "VERSION", 1)
        desk = Desk(link=newer)
    assert desk.screen == "bad-link"
    update(desk)
    assert (desk.screen, answers(desk, "abc")) == ("received", {"fox": 20})


def test_any_number_of_removals_reach_a_device_and_it_erases_no_round():
    her, child = teacher(a_class(8, 0)), Desk(device=Device(as_stored(school_class(SILVER))))
    child.follow(lesson_link(her))
    her.tap("members")
    for animal in list(Animal)[:7]:
        her.tap(f"remove {animal}", "yes")
    her.tap("done")
    child.follow(lesson_link(her))
    assert (offered(child), list(child.world.playing.stored_rounds)) == (
        {list(Animal)[7]},
        [SILVER],
    )


def test_a_name_typed_on_a_pupils_device_does_not_make_it_deaf_to_later_links():
    her = teacher(a_class(2, 0))
    child = teacher(device=Desk(link=lesson_link(her)).device)
    child.tap("members")
    child.type("name fox", "Mickel")
    set_for(her, "fox", "level 20")
    child.follow(lesson_link(her))
    assert (pupil(child, "fox", "abc").level, child.world.playing.is_owned) == ("20", False)


@pytest.mark.parametrize("hears_by", ["code", "link"])
def test_a_class_restored_from_an_old_file_gets_past_the_devices(hears_by):
    lost = teacher(a_class(2, 0))
    saved = class_file(lost)
    set_for(lost, "fox", "level 5", "level 6", "level 7", "level 8")
    posted = lesson_link(lost)
    child = answer(Desk(link=posted), "panda")

    her = teacher()
    unfold(her).type("file", saved.encode())
    set_for(her, "fox", "level 20")
    if hears_by == "code":
        paste(her, result_link(child))
    else:
        her = teacher(device=Desk(link=posted, device=her.device).device)
    child.follow(lesson_link(her))
    child.follow(posted)
    assert pupil(child, "fox", "abc").level == "20"
