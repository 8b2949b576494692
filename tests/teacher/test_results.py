"""Results on their way into the class grid: scanned or pasted, in any order, or refused."""

import json
from functools import cache
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.classroom import FIRST_DAY
from tests.desk import ADDRESS, Desk
from tests.sittings import sitting, turns
from tests.teacher.pages import Teacher
from tresteg.learn.animals import Animal
from tresteg.learn.help import Shown
from tresteg.learn.medals import Attempt
from tresteg.learn.pupils import Pupil
from tresteg.rules.levels import Level
from tresteg.saves.results import write_results
from tresteg.saves.store import Store

DAY = 86_400
CONFIRM = "Take them in anyway?"


def link_of(pupil, animal="fox", level=Level.TEN):
    return write_results(ADDRESS, Animal(animal), pupil, level)


def answering(answers, day=FIRST_DAY, pupil=None, card=3):
    pupil = pupil or Pupil()
    for answer in answers:
        attempt = Attempt(day * DAY, card, answer, Shown.NUMERALS)
        pupil = pupil.after(Level.TEN, attempt, day)
    return pupil


def roster_of(desk):
    return Store(desk.device.storage).roster()


def scan(teacher, link):
    teacher.follow(link)
    teacher.tap("done")


FOX = link_of(answering([7, 7]))


@cache
def codes():
    """Two animals on three devices, each shown on four days and at two levels."""
    rng, links = Random(1), []
    for animal in ("fox", "owl"):
        for _device in range(3):
            pupil = Pupil(rng.choice(list(Level)), chosen=rng.randrange(2))
            for day in sorted(rng.sample(range(FIRST_DAY, FIRST_DAY + 6), 4)):
                level = rng.choice([Level.FIVE, Level.TWENTY])
                for card in rng.choices(level.cards, k=40):
                    answer = level.target - card if rng.random() < 0.75 else 1
                    shown = rng.choice([Shown.NUMERALS, *Shown])
                    pupil = pupil.after(level, Attempt(day * DAY, card, answer, shown), day)
                links.append(link_of(pupil, animal, level))
    return links


@settings(derandomize=True, max_examples=15, deadline=None, phases=[Phase.generate])
@given(st.lists(st.integers(0, 23), min_size=3, max_size=6, unique=True), st.data())
def test_adding_results_is_safe_to_repeat_in_any_order(chosen, data):
    links, once, anyhow = [codes()[n] for n in sorted(chosen)], Teacher(), Teacher()
    once.open("class").paste_results(*links)
    again = data.draw(st.lists(st.sampled_from(links), max_size=3))
    for link in data.draw(st.permutations(links + again)):
        scan(anyhow, link)
    assert anyhow.open("class").grid() == once.grid() != {}
    assert roster_of(anyhow) == roster_of(once)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("older", "then", "state"),
    [([7], [7], "Silver"), ([7, 7], [1, 1], "Silver (Slipping)"), ([7, 7, 1, 1], [7, 7], "Silver")],
)
def test_an_older_code_never_undoes_a_newer_one(older, then, state, order):
    first, teacher = answering(older), Teacher().open("class")
    for pupil in (first, answering(then, pupil=first))[::order]:
        teacher.paste_results(link_of(pupil))
    assert teacher.grid()["fox 10 3"] == state


def test_answers_on_two_devices_add_up_to_gold():
    teacher = Teacher().open("class")
    teacher.paste_results(FOX, link_of(answering([7], FIRST_DAY + 1)))
    assert teacher.grid()["fox 10 3"] == "Silver"
    teacher.paste_results(link_of(answering([3], FIRST_DAY + 2, card=7)))
    assert teacher.grid()["fox 10 3"] == "Gold"


def test_a_childs_code_carries_her_medals_to_another_device():
    child = Desk()
    child.tap("warmup", "animal fox")
    while child.screen == "warmup":
        child.answer(child.runtime.app.top.question.solution)
        child.wait()
    medals = child.html("medals").count('data-medal="none"')
    child.tap("code fox", "copy")
    other = Desk(link=child.notes.copied[0])
    assert "Added: Fox" in other.text("dialog")
    assert other.html("medals").count('data-medal="none"') == medals < 5
    assert roster_of(other).pupils == roster_of(child).pupils


@pytest.mark.parametrize("new_tab", [False, True])
def test_opening_a_result_link_changes_no_setting_and_no_game(new_tab):
    desk = Desk(sitting("B", turns("roll 2")), link="#v=1&rules=B&level=5&lock=on&end")
    before = desk.stored("settings"), desk.stored("game")
    desk = Desk(link=FOX, device=desk.device) if new_tab else desk.follow(FOX) or desk
    desk.tap("done", "resume")
    assert (desk.stored("settings"), desk.stored("game")) == before
    assert set(desk.device.storage) == {"settings", "game", "pupils", "serial"}


@pytest.mark.parametrize("way", ["scanned", "pasted"])
@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (FOX[:-20], "end of the link is missing"),
        (FOX[:-12] + FOX[-10:], "changed on the way"),
        (FOX.replace("fox", "owl"), "changed on the way"),
        (FOX.replace("fox", "Anna"), "changed on the way"),
        (FOX.replace("&data", "&å"), "changed on the way"),
        (FOX.replace("data=", "data=å"), "changed on the way"),
        (FOX.replace("data=", "data=" + "A" * 2000), "too long"),
        (FOX.replace("data=", "data=" + "A" * 1_000_000), "too long"),
        (FOX.replace("r=1", "r=2"), "newer release"),
    ],
    ids=range(9),
)
def test_a_bad_link_is_refused_with_the_cause_and_changes_nothing(link, cause, way):
    teacher = Teacher(link="#v=1&rules=B&end").open("class")
    teacher.paste_results(link_of(answering([1])))
    before = dict(teacher.device.storage)
    if way == "pasted":
        teacher.paste_results(link)
    else:
        teacher.follow(link)
    said = teacher.text("notice" if way == "pasted" else "dialog")
    assert ("The results were not added" in said, cause in said) == (True, True)
    assert (teacher.device.storage, teacher.offers("defaults")) == (before, False)


def test_a_broken_link_among_others_is_named_and_holds_up_none():
    teacher, owl = Teacher().open("class"), link_of(answering([7]), "owl")
    teacher.paste_results(FOX, link_of(answering([7]), "cat")[:-9], owl)
    assert teacher.text("notice").startswith("Link 2 was not added: The end")
    assert teacher.text("outcome") == "Added: Fox, Owl"
    assert set(roster_of(teacher).pupils) == {"fox", "owl"}


def test_a_class_link_is_no_result():
    teacher = Teacher().open("class")
    teacher.paste_results(f"{ADDRESS}#v=1&rules=B&end")
    assert "The results were not added" in teacher.text("notice")
    assert teacher.device.storage == {}


def test_she_is_told_when_results_cannot_be_stored():
    teacher = Teacher()
    teacher.device.storage.room = 0
    teacher.follow(FOX)
    assert "cannot be saved" in teacher.text("dialog")


@pytest.fixture
def foxless():
    teacher = Teacher().open("class")
    teacher.paste_results(FOX, link_of(answering([7]), "owl"))
    teacher.tap("pupil fox 10", "forget", "yes")
    return teacher


def test_a_forgotten_animal_leaves_the_grid_and_the_device(foxless):
    assert {cell.split()[0] for cell in foxless.grid()} == {"owl"}
    assert list(json.loads(foxless.stored("pupils"))["pupils"]) == ["owl"]


@pytest.mark.parametrize("way", ["scanned", "pasted"])
def test_an_old_code_brings_a_forgotten_animal_back_only_if_she_says_so(foxless, way):
    foxless.reload()
    for answer in ("close", "yes"):
        assert "fox" not in roster_of(foxless).pupils
        foxless.follow(FOX) if way == "scanned" else foxless.open("class").paste_results(FOX)
        assert CONFIRM in foxless.text("dialog")
        foxless.tap(answer)
    assert roster_of(foxless).of(Animal.FOX) == answering([7, 7])


def test_a_reload_does_not_scan_the_code_again():
    teacher = Teacher(link=FOX)
    teacher.tap("done")
    teacher.open("class").tap("pupil fox 10", "forget", "yes")
    teacher.reload()
    assert (teacher.screen, roster_of(teacher).pupils) == ("first", {})


def test_a_new_pupil_can_take_the_animal_and_the_old_code_still_asks(foxless):
    foxless.paste_results(link_of(answering([1], FIRST_DAY + 100)))
    assert foxless.grid()["fox 10 3"] == "No medal yet"
    foxless.paste_results(FOX)
    assert CONFIRM in foxless.text("dialog")
    foxless.tap("close")
    assert (foxless.grid()["fox 10 3"], foxless.text("outcome")) == ("No medal yet", "")
