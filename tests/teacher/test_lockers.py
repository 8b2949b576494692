"""The lockers, as she hands them out and keeps them."""

import re

import pytest

from tests.classroom import decided, played
from tests.desk import Desk
from tests.saves.devices import class_file
from tests.teacher.pages import NOW, Teacher, teacher_of
from tresteg.learn.animals import Animal
from tresteg.school import fields
from tresteg.views.nodes import inner_html

SILVER = played("fox", NOW - 60, [3, 7] * 4)


def pictures(node):
    told = re.search('Secret pictures: ([^"]+)', inner_html(node))
    return tuple(re.findall("[A-Z][a-z]+", told[1])) if told else ()


def bibs(teacher):
    found = teacher.open("print").find(data_animal=True)
    teacher.open("class")
    return {bib.attributes["data-animal"]: pictures(bib) for bib in found}


def opens(child, secret):
    """Whether the fox comes to the map with these pictures."""
    child.reload()
    child.tap("animal fox", "map")
    assert child.screen == "locker"
    child.tap(*(f"picture {name.lower()}" for name in secret))
    return child.screen != "locker"


def test_the_pictures_on_a_bib_are_those_on_her_page_and_open_that_childs_locker():
    teacher = teacher_of(SILVER, lockers=True)
    secrets, child = bibs(teacher), Desk(link=teacher.link)
    assert {len(secret) for secret in secrets.values()} == {2}
    assert not opens(child, secrets["owl"]) and opens(child, secrets["fox"])
    teacher.open("class").open_pupil("fox")
    assert pictures(teacher.find("pupil-page")[0]) == secrets["fox"]
    assert not pictures(teacher.find("term")[0])


def test_new_pictures_need_a_new_link_and_shut_the_locker_where_it_was_open():
    teacher = teacher_of(SILVER, lockers=True)
    teacher.tap("tab link", "copy")
    old, child = bibs(teacher), Desk(link=teacher.notes.copied[0])
    assert opens(child, old["fox"])
    teacher.open_pupil("fox").tap("new-secret", "close", "close")
    assert "Share the lesson again" in teacher.text("notice")
    new = bibs(teacher)
    assert [animal for animal in new if new[animal] != old[animal]] == ["fox"]
    child.follow(teacher.link)
    assert not opens(child, old["fox"]) and opens(child, new["fox"])


@pytest.fixture
def stored():
    """A class from before there were lockers, with its backup in order."""
    saved = decided(fields.SAVED_AT, NOW), decided(fields.SAVED_ANSWERS, 8)
    return teacher_of(SILVER, *saved, animals="fox owl", lockers=None)


def test_a_stored_class_has_no_lockers_until_she_prints_new_bibs_and_is_then_told_to_share(stored):
    assert bibs(stored) == {"fox": (), "owl": ()}
    assert not Desk(link=stored.link).world.playing.wearing(Animal.FOX).locker
    assert "New bibs give them lockers" in stored.open("class").text("notice")
    stored.tap("lockers")
    assert (stored.screen, len(stored.find("flap"))) == ("teacher-print", 2)
    assert "Share the lesson again" in stored.open("class").text("notice")
    secret = bibs(stored)["fox"]
    assert opens(Desk(link=stored.link), secret)


def test_she_who_has_turned_lockers_off_is_not_led_to_them():
    teacher = teacher_of(lockers=True)
    teacher.choices().choose("lockers")
    assert not teacher.open("class").offers("lockers")
    assert set(bibs(teacher).values()) == {()}


def test_her_two_devices_print_the_same_bibs_and_keep_each_others_changes():
    laptop, phone = teacher_of(lockers=True), Teacher().open("class")
    phone.open_file(class_file(laptop).encode())
    first = bibs(laptop)
    assert bibs(phone) == first
    for device, animal in ((laptop, "fox"), (phone, "owl")):
        device.open_pupil(animal).tap("new-secret", "close", "close")
    wanted = first | {"fox": bibs(laptop)["fox"], "owl": bibs(phone)["owl"]}
    files = class_file(laptop), class_file(phone)
    for device, other in zip((phone, laptop), files, strict=True):
        device.open_file(other.encode())
    assert bibs(laptop) == bibs(phone) == wanted != first


def test_a_class_that_is_taken_over_from_its_link_keeps_its_pictures():
    teacher = teacher_of(lockers=True)
    teacher.open_pupil("fox").tap("new-secret", "close", "close")
    other = Teacher(link=teacher.link).open("class")
    other.open_file(class_file(other).encode())
    assert other.world.school_class("abc").is_owned and bibs(other) == bibs(teacher)


def test_a_pupils_device_shows_neither_pictures_nor_a_locked_childs_term_behind_the_gate():
    teacher = teacher_of(SILVER, lockers=True)
    child = Teacher(link=teacher.link)
    assert set(bibs(child).values()) == {()}
    child.open("class").tap("csv")
    assert "Fox" not in str(child.notes.downloads)
    assert child.open_pupil("fox").taps() == ["close"] and not child.find("term")
    assert opens(child, bibs(teacher)["fox"])
    child.reload()
    assert child.open("class").open_pupil("fox").find("term")
    assert not pictures(child.find("pupil-page")[0])
