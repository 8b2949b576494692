"""What she prints."""

import re

import pytest

from tests.classroom import decided
from tests.teacher.pages import Teacher, teacher_of
from tresteg.learn.path import Level
from tresteg.school import fields
from tresteg.views.nodes import inner_html


def test_each_pupil_gets_a_bib_with_their_name_or_animal():
    teacher = teacher_of(decided(fields.NAME, "Alva", "fox")).open("print")
    assert teacher.text("front") == "Alva 1A Cat 1A Owl 1A"


def test_choices_for_printing_leave_the_class_link_alone():
    teacher = Teacher().choices()
    teacher.choose("set rules A", "set level 5")
    link = teacher.link
    teacher.open("print").tap("paper kit", "set level 20", "board 2", "print")
    assert (teacher.notes.printed, teacher.link) == (1, link)


@pytest.mark.parametrize(
    ("choice", "heading"),
    [
        ("set rules A", "Ten-friends (A)"),
        ("set rules B", "Plus and minus (B)"),
        ("set rules C", "Count the dots (C)"),
        ("board 2", "Plus and minus (B)"),
    ],
)
def test_the_kit_is_headed_by_the_rules_that_she_chose(choice, heading):
    teacher = Teacher().choices()
    teacher.choose(choice)
    teacher.open("print").tap("paper kit")
    assert teacher.text("written").startswith(f"Tresteg: {heading}")


def test_the_kit_can_save_ink():
    teacher = Teacher().open("print")
    teacher.tap("paper kit")
    assert not teacher.find("sheets", data_saves_ink=True)
    teacher.tap("ink")
    assert teacher.find("sheets", data_saves_ink=True)


@pytest.mark.parametrize("level", Level)
def test_the_kit_has_two_piles_of_each_levels_cards(level):
    teacher = Teacher().open("print")
    teacher.tap("paper kit", f"set level {level}")
    (fronts,) = teacher.find("sheet", aria_label="Number cards")
    numerals = set(map(int, re.findall(r"<text[^>]*>(\d+)</text>", inner_html(fronts))))
    assert len(numerals) >= 5 and numerals <= {*level.pile.cards}
    assert numerals == {level.pile.target - card for card in numerals}
    assert len(teacher.find("sheet")) == 5


def test_a_long_name_is_set_smaller_and_leaves_room_for_the_label():
    teacher = teacher_of(decided(fields.NAME, "Maximiliana-Alexandra", "fox")).open("print")
    sizes = re.findall(r"--size:([\d.]+)", teacher.html("bibs"))
    assert [float(size) < 1 for size in sizes] == [True, False, False]
    assert teacher.text("front").startswith("Maximiliana-Alexandra 1A")
