"""Who is in the class, and what they are called."""

from html import escape

import pytest

from tests.classroom import played
from tests.desk import Desk
from tests.teacher.pages import NOW, teacher_of

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def teacher():
    teacher = teacher_of(played("fox", NOW - 60, [3]), animals="fox panda")
    teacher.tap("members")
    return teacher


def names(teacher):
    return [node.attributes["value"] for node in teacher.find(placeholder=True, data_field=True)]


def paste(teacher, text):
    teacher.type("names", text)
    teacher.tap("names")


def test_a_name_and_the_label_are_saved_as_they_are_typed(teacher):
    for typed in ("Z", "Zo", "Z", "Al", "Alva"):
        teacher.type("name fox", typed)
    teacher.type("label", "2A")
    teacher.reload()
    assert "Alva" in teacher.open("class").text("grid")
    assert Desk(link=teacher.link).text("class-label") == "2A"


@pytest.mark.parametrize(
    "text",
    [
        "Alva\nBo\nCleo",
        "Alva, Bo, Cleo",
        "1. Alva\r\n\r\n2. Bo\r\n3. Cleo\r\n",
        "Efternamn\tFörnamn\tKlass\nEk\tAlva\t1A\nAl\tBo\t1A\nAsp\tCleo\t1A",
    ],
)
def test_a_pasted_list_names_the_animals_in_order_and_adds_those_that_it_needs(teacher, text):
    paste(teacher, text)
    assert (names(teacher), teacher.text("outcome")) == (
        ["Alva", "Bo", "Cleo"],
        "3 names were added.",
    )


@pytest.mark.parametrize(("count", "taken"), [(30, 30), (31, 2)])
def test_a_list_of_more_than_thirty_is_refused(teacher, count, taken):
    paste(teacher, "\n".join(f"Elev{'a' * n}x" for n in range(count)))
    assert len(names(teacher)) == taken
    assert ("more than 30 names" in teacher.text("notice")) == (count > 30)


def test_a_list_with_no_names_is_refused(teacher):
    paste(teacher, "Namn\n;;;")
    assert ("No names were found" in teacher.text("notice"), names(teacher)) == (True, ["", ""])


@pytest.mark.parametrize(
    "taps", [[], ["pupil fox"], ["pupil fox", "home-sheet"], ["tab print"], ["scan"]]
)
def test_a_name_is_text_and_never_markup(teacher, taps):
    teacher.type("name fox", MARKUP)
    teacher.type("name panda", MARKUP)
    teacher.tap("done", *taps)
    page = teacher.html("dialog") or teacher.html("teacher")
    assert ("<img" in page, escape(MARKUP) in page) == (False, True)


def test_a_pupil_is_removed_only_after_a_question_and_leaves_the_link(teacher):
    teacher.tap("remove fox", "close")
    assert len(teacher.pupil("fox").rounds) == 1
    teacher.tap("remove fox", "yes", "add owl", "done")
    assert list(teacher.grid()) == ["panda", "owl"]
    child = Desk(link=teacher.link)
    assert [tap for tap in child.taps() if "animal" in tap] == ["animal owl", "animal panda"]


def test_a_new_pupil_who_takes_a_removed_ones_animal_begins_with_nothing(teacher):
    teacher.type("name fox", "Alva")
    teacher.tap("remove fox", "yes", "add fox")
    assert names(teacher) == ["", ""]
    teacher.type("name fox", "Bo")
    assert (teacher.pupil("fox").name, teacher.pupil("fox").rounds) == ("Bo", ())


def test_a_class_is_erased_only_after_a_question_and_stays_erased(teacher):
    teacher.type("name fox", "Alva")
    teacher.tap("erase-class", "close")
    assert teacher.pupil("fox").name == "Alva"
    teacher.tap("erase-class", "yes")
    assert teacher.find("new-class")
    teacher.reload()
    assert teacher.open("class").find("new-class")
    assert "Alva" not in f"{teacher.device.storage}{teacher.device.database}"
