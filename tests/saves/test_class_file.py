"""The class file: her backup, and her way from phone to laptop."""

import pytest

from tests.classroom import TERM_START, a_class, played, school_class
from tests.desk import ADDRESS
from tests.saves.devices import answers, class_file, paste, pupil, teacher
from tresteg.learn.animals import Animal
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.saves.formats.class_file import write_class
from tresteg.teacher.classroom.class_files import read_class
from tresteg.value import replace


def facts_of(known):
    return {fact for page in known.pages for fact in known.facts(page)}


def but_for_the_backup(known):
    return {fact for fact in facts_of(known) if not isinstance(fact, Backup)}


MOVED = played("owl", TERM_START + 5, [3, (3, 8, 0)])
CLASS = school_class(
    *facts_of(a_class(3, 2)),
    MOVED,
    Ruling(TERM_START + 6, Animal.OWL, MOVED.id, Animal.FOX),
    replace(played("lion", 2**32 - 1, [37], "100"), seen=TERM_START),
    Floor(Animal.FOX, TERM_START, Level.FIVE, (Medal.GOLD,) * 3, TERM_START, False),
    Name(Animal.PANDA, TERM_START + 1, 'Åsa "ب"\n# end\u2028=1+1'),
    Removal(Animal.HEN, TERM_START),
    Backup(TERM_START),
)
FILE = write_class(CLASS)
LINES = FILE.splitlines()


@pytest.mark.parametrize(
    "content",
    [
        FILE.encode(),
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.replace("\n", " \r\n\r\n").encode(),
    ],
    ids=["as written", "byte-order mark", "UTF-16", "other line ends"],
)
def test_every_kind_of_fact_comes_back(content):
    read = read_class(content)
    assert (read.class_id, read.facts) == ("abc", facts_of(CLASS))
    assert (read.damaged_lines, read.is_cut) == (0, False)


def test_the_file_takes_the_class_to_an_empty_device_and_opening_it_again_changes_nothing():
    saved, laptop = class_file(teacher(CLASS)), teacher()
    for _ in range(2):
        laptop.type("file", saved.encode())
        assert but_for_the_backup(laptop.world.classes["abc"]) == but_for_the_backup(CLASS)
    assert laptop.offers("pupil fox")


def test_phone_and_laptop_agree_after_each_has_opened_the_others_file():
    phone, laptop = teacher(a_class(3, 1)), teacher(a_class(3, 1))
    paste(phone, write_results(ADDRESS, school_class(replace(MOVED, animal=Animal.FOX)), False)[0])
    laptop.tap("pupil lion", "level 20", "close")
    files = [class_file(desk).encode() for desk in (phone, laptop)]
    for desk, content in zip((laptop, phone), files, strict=True):
        desk.type("file", content)
        assert (answers(desk, "abc")["fox"], pupil(desk, "lion", "abc").level) == (22, "20")


def test_a_removed_pupil_stays_removed_when_an_old_file_or_code_comes_in():
    her = teacher(CLASS)
    her.tap("members", "remove fox", "yes", "done")
    her.type("file", FILE.encode())
    paste(her, write_results(ADDRESS, CLASS, paged=False)[0])
    assert her.world.classes["abc"].animals == ["panda", "lion"]
    assert "Alva" not in class_file(her)


def test_the_file_brings_back_an_erased_class_for_good():
    her = teacher(CLASS)
    her.tap("members", "erase-class", "yes")
    her.type("file", FILE.encode())
    her.device.storage.clear()
    back = teacher(device=her.device).world.classes["abc"]
    assert but_for_the_backup(back) == but_for_the_backup(CLASS)


def test_a_file_cut_anywhere_says_so_and_gives_its_whole_lines():
    for length in range(len(LINES[0]), len(FILE) - 1):
        read = read_class(FILE[:length].encode())
        whole = [line for line in FILE[: length + 1].split("\n")[1:-1] if line[0] != "#"]
        assert (read.is_cut, len(read.facts)) == (True, len(whole))
        assert read.facts <= facts_of(CLASS)


def test_a_damaged_line_is_counted_and_costs_only_itself():
    for at in (at for at, line in enumerate(LINES) if at and line[0] != "#"):
        read = read_class("\n".join([*LINES[:at], LINES[at][:-2], *LINES[at + 1 :]]).encode())
        assert (read.damaged_lines, len(facts_of(CLASS) - read.facts)) == (1, 1)


@pytest.mark.parametrize("heading", ["# pamda\n", "panda\n", "? panda\n"])
def test_a_damaged_heading_gives_no_child_anothers_answers_or_name(heading):
    read = read_class(FILE.replace("# panda\n", heading).encode())
    assert read.facts <= facts_of(CLASS)
    assert read.damaged_lines


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (FILE[:-12].encode(), "The end of the file is missing"),
        (FILE.replace('"Alva"', '"Alva').encode(), "1 line was damaged"),
    ],
    ids=["cut", "damaged"],
)
def test_the_page_tells_of_what_was_lost_and_opens_the_rest(content, said):
    her = teacher()
    her.type("file", content)
    assert said in her.text("notice")
    assert her.offers("pupil panda")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "no class file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "no class file"),
        ("Djur;Nivå\r\n".encode(), "no class file"),
        (FILE.replace("file 1", "file 2").encode(), "newer release"),
        (FILE.encode().ljust(MAX_BYTES + 1), "4 MB"),
        (None, "could not be opened"),
    ],
    ids=["empty", "picture", "csv", "newer", "too large", "unreadable"],
)
def test_a_file_that_is_refused_is_named_and_changes_nothing(content, said):
    her = teacher(a_class(2, 0))
    before = dict(her.device.storage)
    her.type("file", content)
    assert said in her.text("notice")
    assert her.device.storage == before


def test_a_file_whose_spaces_a_mail_program_has_hardened_opens_whole():
    assert read_class(FILE.replace(" ", "\xa0").encode()) == read_class(FILE.encode())


def test_a_file_that_has_just_been_opened_is_backup_enough():
    laptop = teacher()
    laptop.type("file", FILE.encode())
    assert laptop.offers("pupil fox")
    assert not laptop.offers("overdue")
