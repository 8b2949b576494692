"""A pasted list is matched by name, and she corrects it before anything changes."""

import pytest

from tests.classroom import decided, played
from tests.teacher.pages import NOW, teacher_of
from tresteg.learn.path import Level
from tresteg.message import Escape
from tresteg.school import fields

CLASS = {"fox": "Alva", "panda": "Bo", "lion": "Cleo"}


def teacher_with(names):
    """The first pupil has given one answer, the second two, and so on."""
    facts = [decided(fields.NAME, name, animal) for animal, name in names.items()]
    facts += (played(animal, NOW - 60, [3] * count) for count, animal in enumerate(names, 1))
    return teacher_of(*facts, animals=" ".join(names))


@pytest.fixture
def teacher():
    return teacher_with(CLASS)


def answers(teacher):
    return {
        name: sum(len(tries) for _, tries in teacher.rounds(animal))
        for animal, name in teacher.names.items()
    }


@pytest.mark.parametrize("text", ["Adam\nAlva\nBo\nCleo", "Adam", "cleo\nAdam\nBO\nAlva"])
def test_a_newcomer_in_the_list_takes_nobodys_place(teacher, text):
    teacher.use_list(text)
    assert teacher.names == CLASS | {"rabbit": "Adam"}
    assert answers(teacher) == {"Alva": 1, "Bo": 2, "Cleo": 3, "Adam": 0}


def test_names_beyond_the_classs_size_get_its_level():
    teacher = teacher_of(decided(fields.LEVEL, Level.FIVE, "fox"), animals="fox")
    teacher.use_list("Alva\nBo\nCleo")
    assert [teacher.pupil(animal).level for animal in teacher.names] == [Level.FIVE] * 3


def test_the_preview_has_four_parts_and_nothing_changes_before_she_confirms(teacher):
    teacher.tap("members")
    before = dict(teacher.device.storage)
    teacher.preview("Klass 1A\nAdam\nAlva\nBo")
    parts = [teacher.listed(part) for part in ("new", "staying", "unlisted", "left-out")]
    assert parts == [["Adam"], ["Alva", "Bo"], ["Cleo"], ["Klass 1A"]]
    teacher.tap("leave lion", "line 0", "new", "line 1", "animal panda", "back")
    assert teacher.value(data_field="names") == "Klass 1A\nAdam\nAlva\nBo"
    teacher.tap("names", "leave lion", "discard")
    assert (teacher.value(data_field="names"), teacher.device.storage) == ("", before)


def test_the_same_list_again_changes_nothing(teacher):
    text = "Förnamn;Efternamn\nAlva;Ek\nAlva;Lind\nBo;Al\nCleo;Asp\nAdam;Berg"
    teacher.use_list(text)
    before = teacher.world.school_class("abc").all_facts
    teacher.use_list(text)
    assert teacher.world.school_class("abc").all_facts == before


@pytest.mark.parametrize(
    ("ticks", "left"),
    [([], ["Bo", "Cleo"]), (["leave panda"], ["Cleo"]), (["leave panda"] * 2, ["Bo", "Cleo"])],
)
def test_those_no_longer_listed_stay_unless_she_ticks_them(teacher, ticks, left):
    teacher.preview("Alva\nAdam")
    teacher.tap(*ticks, "confirm")
    assert list(answers(teacher)) == ["Alva", *left, "Adam"]
    assert (teacher.names["rabbit"], answers(teacher)["Cleo"]) == ("Adam", 3)


def test_a_line_can_be_a_pupil_under_another_name_even_one_whom_she_had_ticked(teacher):
    teacher.preview("Alva\nBosse\nCleo")
    teacher.tap("leave panda", "line 1")
    assert teacher.text("dialog-head") == "Who is Bosse?"
    teacher.tap("animal panda")
    assert teacher.listed("staying") == ["Alva", "Bosse was Bo", "Cleo"]
    teacher.tap("confirm")
    assert answers(teacher) == {"Alva": 1, "Bosse": 2, "Cleo": 3}


def test_only_one_line_can_be_a_given_pupil(teacher):
    teacher.preview("Adam\nBosse")
    teacher.tap("line 0", "animal panda", "line 1", "animal panda", "confirm")
    assert answers(teacher) == {"Alva": 1, "Bosse": 2, "Cleo": 3, "Adam": 0}


def test_a_line_can_be_a_new_pupil_with_a_leavers_name(teacher):
    teacher.preview("Alva\nBo\nCleo")
    teacher.tap("line 0", "new", "leave fox", "confirm")
    assert answers(teacher) == {"Bo": 2, "Cleo": 3, "Alva": 0}


def test_a_line_can_be_no_pupil_and_one_that_was_left_out_can_be_a_pupil(teacher):
    teacher.preview("Karin Berg\nSum Yi")
    teacher.tap("line 0", "left-out", "line 1", "new", "confirm")
    assert teacher.names == CLASS | {"rabbit": "Sum Yi"}


def test_two_alvas_keep_their_surnames_and_their_own_answers_in_any_order():
    teacher = teacher_with({"fox": "", "panda": "", "lion": ""})
    for rows in ("Alva;Ek\nAlva;Lind\nBo;Al", "Bo;Al\nAlva;Lind\nAlva;Ek"):
        teacher.use_list(f"Förnamn;Efternamn\n{rows}")
        assert answers(teacher) == {"Alva Ek": 1, "Alva Lind": 2, "Bo": 3}


def test_a_second_alva_is_told_from_the_first_by_the_surname_in_an_earlier_list(teacher):
    teacher.use_list("Förnamn;Efternamn\nAlva;Ek")
    teacher.use_list("Förnamn;Efternamn\nAlva;Lind")
    assert answers(teacher) == {"Alva Ek": 1, "Bo": 2, "Cleo": 3, "Alva Lind": 0}


def test_she_is_asked_which_of_two_alvas_the_class_has(teacher):
    teacher.preview("Alva Ek\nAlva Lind")
    assert teacher.text("notice").count("may be in the class already") == 2
    teacher.tap("same 1 fox")
    assert teacher.text("notice") == ""
    teacher.tap("confirm")
    assert answers(teacher) == {"Alva Lind": 1, "Bo": 2, "Cleo": 3, "Alva Ek": 0}


@pytest.mark.parametrize(("taps", "names"), [([], ["Alva", "Bo"]), (["one-name"], ["Bo Alva"])])
def test_two_words_with_a_comma_can_be_read_either_way(taps, names):
    teacher = teacher_of(animals="fox")
    teacher.preview("Alva, Bo")
    assert "may be two pupils" in teacher.text("notice")
    teacher.tap(*taps, "confirm")
    assert list(teacher.names.values()) == names


def test_two_words_with_a_comma_are_one_name_if_the_class_has_it():
    teacher = teacher_with({"fox": "Alva Ek"})
    teacher.use_list("Ek, Alva")
    assert answers(teacher) == {"Alva Ek": 1}


@pytest.mark.parametrize("way", ["done", "close", "escape", "back"])
def test_leaving_with_a_list_in_the_box_does_not_throw_it_away(teacher, way):
    ways = {"escape": lambda: teacher.send(Escape()), "back": teacher.go_back}
    leave = ways.get(way, lambda: teacher.tap(way))
    teacher.tap("members")
    teacher.type("names", "Adam")
    leave()
    assert teacher.listed("new") == ["Adam"]
    teacher.tap("confirm")
    leave()
    assert (teacher.screen, teacher.names["rabbit"]) == ("teacher-class", "Adam")


def test_one_tap_ticks_the_animals_that_have_neither_a_name_nor_an_answer():
    teacher = teacher_of(played("owl", NOW - 60, [3]), animals="fox panda lion rabbit owl")
    teacher.preview("Alva")
    teacher.tap("leave unused", "confirm")
    assert [pupil.animal for pupil in teacher.world.classes["abc"].pupils] == ["fox", "owl"]
    assert "Removed: 3." in teacher.text("outcome")
