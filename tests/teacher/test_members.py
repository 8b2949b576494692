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


def test_a_name_and_the_label_are_saved_as_they_are_typed(teacher):
    for typed in ("Z", "Zo", "Z", "Al", "Alva"):
        teacher.type("name fox", typed)
    teacher.type("label", "2A")
    teacher.reload()
    assert "Alva" in teacher.open("class").unfold().text("grid")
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
    teacher.use_list(text)
    assert (names(teacher), teacher.text("outcome")) == (
        ["Alva", "Bo", "Cleo"],
        "3 names were added.",
    )


@pytest.mark.parametrize("count", [30, 31])
def test_a_list_of_more_than_thirty_waits_until_she_has_left_some_out(teacher, count):
    teacher.preview("\n".join(f"Al{'a' * n}x" for n in range(count)))
    assert ("only 30 animals" in teacher.text("notice")) == (count > 30)
    if count > 30:
        assert not teacher.offers("confirm")
        teacher.tap("line 4", "left-out")
    teacher.tap("confirm")
    assert len(set(names(teacher))) == 30


@pytest.mark.parametrize(
    ("text", "cause"),
    [(";;;\n--", "No names were found"), ("Bo\n" * 101, "more than 100"), ("B" * 20_001, "20,000")],
    ids=range(3),
)
def test_a_text_that_is_no_list_is_refused(teacher, text, cause):
    teacher.preview(text)
    assert (cause in teacher.text("notice"), names(teacher)) == (True, ["", ""])


def test_a_list_of_only_a_heading_names_nobody(teacher):
    teacher.preview("Namn\n;;;")
    assert (teacher.listed("left-out"), teacher.listed("new")) == (["Namn"], [])
    teacher.tap("confirm")
    assert names(teacher) == ["", ""]


@pytest.mark.parametrize(
    "taps",
    [
        [],
        ["grid"],
        ["at 10"],
        ["partners"],
        ["tab print"],
        ["scan"],
        *(["at 10", "pupil fox", *more] for more in ([], ["home-sheet"], ["practise"])),
    ],
)
def test_a_name_is_text_and_never_markup(teacher, taps):
    teacher.type("name fox", MARKUP)
    teacher.type("name panda", MARKUP)
    teacher.tap("done", *taps)
    page = teacher.html("dialog") or teacher.html("teacher")
    assert ("<img" in page, escape(MARKUP) in page) == (False, True)


def test_a_pupil_is_removed_only_after_a_question_and_leaves_the_link(teacher):
    teacher.tap("remove fox", "close")
    assert len(teacher.pupil("fox").progress.rounds) == 1
    teacher.tap("remove fox", "yes", "add", "done")
    assert list(teacher.grid()) == ["panda", "lion"]
    child = Desk(link=teacher.link)
    assert [tap for tap in child.taps() if "animal" in tap] == ["animal lion", "animal panda"]


def test_a_name_in_the_preview_is_text_and_never_markup(teacher):
    teacher.preview("<b>Bo</b>")
    for taps in ([], ["line 0"]):
        teacher.tap(*taps)
        page = teacher.html("dialog")
        assert ("<b>Bo" in page, escape("<b>Bo</b>") in page) == (False, True)


def test_a_newcomer_gets_an_animal_that_the_class_has_not_used(teacher):
    teacher.tap("remove fox", "yes", "add")
    assert (list(teacher.names), teacher.text("outcome")) == (
        ["panda", "lion"],
        "The new pupil is Lion.",
    )


def test_a_class_is_erased_only_after_a_question_and_stays_erased(teacher):
    teacher.type("name fox", "Alva")
    teacher.tap("erase-class", "close")
    assert teacher.pupil("fox").name == "Alva"
    teacher.tap("erase-class", "yes")
    assert teacher.find("new-class")
    teacher.reload()
    assert teacher.open("class").find("new-class")
    assert "Alva" not in f"{teacher.device.storage}{teacher.device.database}"


def test_the_unused_animals_go_at_once_when_she_has_named_the_others():
    teacher = teacher_of(played("owl", NOW - 60, [3]), animals="fox panda lion owl")
    teacher.open("class").tap("members")
    teacher.type("name fox", "Alva")
    teacher.tap("remove-unused", "yes")
    assert [pupil.animal for pupil in teacher.world.classes["abc"].pupils] == ["fox", "owl"]
