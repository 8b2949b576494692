"""The class file and the CSV."""

import csv
import re

import pytest

from tests.classroom import TERM_START, a_class, as_stored, decided, played
from tests.desk import Device
from tests.teacher.pages import NOW, Teacher, held, teacher_of
from tresteg import words
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.learn.thresholds import BACKUP_DUE_AFTER, DAY
from tresteg.saves.formats.facts import line_of
from tresteg.school import fields
from tresteg.views.names import written_date

FOX = played("fox", NOW - 60, [1, 9] * 4 + [(2, 8, 1)] * 2 + [(7, 4, 0), 3])
ALVA = decided(fields.NAME, "Alva", "fox")
NAMED = line_of(ALVA).encode()


def class_file(teacher):
    teacher.notes.downloads.clear()
    teacher.open("class").unfold().tap("class-file", "file-saved")
    (text,) = teacher.notes.downloads.values()
    return text.encode()


def backup(when, answers=0):
    return decided(fields.SAVED_AT, when), decided(fields.SAVED_ANSWERS, answers)


def exported(teacher):
    teacher.tap("csv")
    return teacher.notes.downloads["tresteg.csv"]


def rows_of(text):
    return list(csv.reader(text.removeprefix("\ufeff").splitlines(), delimiter=";"))


@pytest.mark.parametrize(
    ("facts", "overdue"),
    [
        ([], False),
        ([FOX], True),
        ([FOX, *backup(NOW - BACKUP_DUE_AFTER)], False),
        ([FOX, *backup(NOW - BACKUP_DUE_AFTER - 1)], True),
        ([played("fox", NOW - 30 * DAY, [3]), *backup(NOW - 29 * DAY, 1)], False),
    ],
)
def test_the_class_file_is_overdue_when_answers_are_in_none_and_the_last_is_old(facts, overdue):
    assert teacher_of(*facts).offers("overdue") is overdue


@pytest.mark.parametrize("is_saved", [True, False])
def test_the_reminder_ends_only_when_she_says_that_the_file_is_saved(is_saved):
    teacher = teacher_of(FOX)
    teacher.tap("overdue")
    assert list(teacher.notes.downloads) == [f"tresteg-1A-{written_date(NOW)}.txt"]
    teacher.tap(*["file-saved"] * is_saved)
    teacher.reload()
    assert teacher.open("class").offers("overdue") is not is_saved


def test_the_class_file_takes_everything_from_her_phone_to_her_laptop():
    phone, laptop = teacher_of(FOX, ALVA), Teacher().open("class")
    laptop.type("file", class_file(phone))
    assert (laptop.pupil("fox"), laptop.grid()) == (phone.pupil("fox"), phone.grid())
    assert "Alva" in laptop.text("grid") and "merged" in laptop.text("outcome")


def test_opening_a_file_merges_it_however_often():
    teacher, content = teacher_of(played("owl", NOW - 60, [3])), class_file(teacher_of(FOX))
    for _ in range(2):
        teacher.open_file(content)
    assert [len(teacher.pupil(animal).progress.rounds) for animal in ("fox", "owl")] == [1, 1]


def test_an_old_file_brings_back_neither_a_removed_pupil_nor_a_struck_round():
    teacher = teacher_of(FOX, ALVA, played("owl", NOW - 60, [3]))
    old = class_file(teacher)
    teacher.tap("members", "remove fox", "yes", "done")
    teacher.rule_on("owl", "strike 0")
    teacher.open_file(old)
    assert teacher.grid() == dict.fromkeys(["cat", "owl"], ["not_asked"] * 5)
    assert "Alva" not in str(teacher.device.storage)


def test_a_class_file_brings_back_a_class_that_she_erased():
    teacher = teacher_of(FOX, ALVA)
    content, before = class_file(teacher), teacher.grid()
    teacher.tap("members", "erase-class", "yes")
    teacher.open_file(content)
    teacher.reload()
    assert teacher.open("class").grid() == before


@pytest.mark.parametrize("has_class", [True, False])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "could not be opened"),
        (b"", "no class file"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "no class file"),
        (b'{"format": 1}', "no class file"),
        (b"Tresteg class file 3 abc\n# end", "newer release"),
        (b" " * 10_500_000, "larger than 10 MB"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(content, cause, has_class):
    teacher = teacher_of(FOX) if has_class else Teacher().open("class")
    before = dict(teacher.device.storage)
    teacher.open_file(content)
    assert cause in teacher.text("notice")
    assert teacher.device.storage == before


@pytest.mark.parametrize(
    ("damage", "told"),
    [((b"# end", b""), "end of the file is missing"), ((NAMED, NAMED[1:]), "1 line was damaged")],
)
def test_what_can_be_read_of_a_damaged_file_is_added_and_the_damage_is_named(damage, told):
    teacher = Teacher().open("class")
    teacher.type("file", class_file(teacher_of(FOX, ALVA)).replace(*damage))
    assert told in teacher.text("notice")
    assert teacher.rounds("fox") == held(FOX)


def test_the_csv_keeps_its_six_columns_and_then_has_name_standing_and_date():
    text = exported(teacher_of(FOX, ALVA, animals="fox", language="sv"))
    assert text.startswith("\ufeffDjur;Nivå;Par;Medalj;Rätt av de senaste;Senaste svar;")
    day = written_date(FOX.id.began)
    assert exported(teacher_of(FOX, ALVA, animals="fox")).split("\r\n")[1:] == [
        f"Fox;10;1 and 9;Silver;6;6;Alva;Knows;{day}",
        f"Fox;10;2 and 8;Bronze;2;2;Alva;Works it out;{day}",
        f"Fox;10;3 and 7;No medal yet;1;2;Alva;Not yet;{day}",
        "Fox;10;4 and 6;Not asked;0;0;Alva;Not asked;",
        "Fox;10;5 and 5;Not asked;0;0;Alva;Not asked;",
        "",
    ]


@pytest.mark.parametrize("name", ["=1+1", "+46", "-2", "@SUM(A1)", "3/7", '"=1;2', " =1+1"])
def test_a_name_stays_text_in_the_csv(name):
    teacher = teacher_of(FOX, animals="fox")
    teacher.tap("members")
    teacher.type("name fox", name)
    teacher.tap("done")
    text = exported(teacher)
    assert {row[6].replace(" ", "") for row in rows_of(text)[1:]} == {f"'{name.strip()}"}
    assert name.strip() in teacher.unfold().text("grid")


@pytest.mark.parametrize("language", words.languages())
def test_no_cell_of_the_first_six_can_become_a_formula_or_a_date(language):
    facts = [
        fact
        for animal, level in zip(Animal, Level, strict=False)
        for fact in (
            decided(fields.LEVEL, level, animal),
            played(animal, NOW - 60, level.pile.cards * 2, level),
        )
    ]
    text = exported(teacher_of(*facts, animals=" ".join(Animal), language=language))
    rows = rows_of(text)
    assert ({len(row) for row in rows}, len({row[0] for row in rows})) == ({9}, 31)
    # Sheets guesses the separator, so no other may be there.
    assert not re.search('[,\t"]', text)
    for cell in {cell for row in rows for cell in row[:6]}:
        # A whole number, or else words, with a word between any two numbers.
        assert re.fullmatch(r"\d{1,3}|(\d+ )?[^\W\d][^\d=+@/:-]*( \d+( [^\W\d]+ \d+)?)?", cell)


def test_the_csv_and_the_grid_agree():
    teacher = Teacher(device=Device(as_stored(a_class(lessons=3)))).open("class")
    listed = {}
    for row in rows_of(exported(teacher))[1:]:
        listed.setdefault(row[0].lower(), []).append(row[7].lower().replace(" ", "_"))
    assert sorted(listed.values()) == sorted(teacher.grid().values())


def test_the_csv_counts_the_latest_six_answers():
    teacher = teacher_of(played("fox", TERM_START, [(3, 6, 0)] * 4 + [3] * 5))
    teacher.tap("csv")
    rows = rows_of(teacher.notes.downloads["tresteg.csv"])
    assert [row[4:6] for row in rows if row[:3] == ["Fox", "10", "3 and 7"]] == [["5", "6"]]
