"""The class file: her backup, and her way from phone to laptop."""

import json
import re
import textwrap
from base64 import b64decode, b64encode
from binascii import crc_hqx
from itertools import combinations_with_replacement
from pathlib import Path

import pytest

from tests.classroom import TERM_START, a_class, as_stored, decided, id_of, played, school_class
from tests.desk import Desk, Device
from tests.saves.devices import (
    CLASS_RELAYS,
    answer,
    answers,
    class_file,
    in_plain,
    lesson_link,
    paste,
    pupil,
    result_link,
    set_for,
    teacher,
    unfold,
)
from tests.teacher.pages import code_of
from tresteg.learn.animals import Animal
from tresteg.learn.lessons import Correction
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.rounds import Round
from tresteg.rules import Board
from tresteg.saves.formats import boards
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.class_file import write_class
from tresteg.saves.formats.facts import PRIVATE, pack_fact, to_line
from tresteg.saves.formats.reading import MAX_FILE
from tresteg.saves.links.link import facts_in
from tresteg.school import fields, intake
from tresteg.school.facts import Decision, SealedRound
from tresteg.teacher.classroom.class_files import read_class

MOVED, AHEAD = played("owl", TERM_START + 5, [3, (3, 8, 0)]), played("lion", 2**32 - 1, [37], "100")
CLASS = a_class(3, 2).with_facts(
    MOVED,
    fields.OWNER.to(id_of("fox"), 2, MOVED.id),
    AHEAD,
    fields.CORRECTED.to(Correction(TERM_START, TERM_START), 1, AHEAD.id),
    Floor(id_of("fox"), Level.FIVE, (Medal.GOLD,) * 4, TERM_START),
    decided(fields.NAME, 'Åsa "ب";\n# end 1\u2028=1+1', "panda", 3),
    decided(fields.REMOVED, True, "hen"),
    SealedRound(played("hen", TERM_START, [3]).id, 1),
)
FILE = write_class(CLASS)
LINES = FILE.splitlines()
PLAYED = json.loads(
    (Path(__file__).parent.parent / "stored/format-3-played.json").read_text("utf-8")
)
OLD_FILE = PLAYED["class files"]["late"]["text"]
BOTH_FORMATS = pytest.mark.parametrize("text", [OLD_FILE, FILE], ids=["format 1", "format 2"])
BOARD = NamedBoard(Board.from_rows(["1 2 3 4", "4* 5 6* 1", "5 2* 2 5*"]), "Vår bana")


def but_for_notes(known):
    """Nor the decision that only moves the counter on."""
    notes = {*fields.NOTES, fields.PASSED.name}
    return {fact for fact in known.all_facts if getattr(fact, "field", "") not in notes}


def opening(text):
    her = teacher()
    unfold(her).type("file", text.encode())
    return her


def linked_medals(her):
    (roster,) = facts_in(lesson_link(her).partition("#")[2])
    return {medal for entry in roster.entries for medal in entry.medals}


def without(lines, *places):
    return "\n".join(line for at, line in enumerate(lines) if at not in places)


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
    assert (read.class_id, read.facts) == ("abc", CLASS.all_facts)
    assert (read.damaged_lines, read.is_cut) == (0, False)


def test_the_file_takes_the_class_to_an_empty_device_and_opening_it_again_changes_nothing():
    saved, laptop = class_file(teacher(CLASS)), teacher()
    unfold(laptop).type("file", saved.encode())
    once = laptop.world.classes["abc"].all_facts
    assert but_for_notes(laptop.world.classes["abc"]) == but_for_notes(CLASS)
    unfold(laptop).type("file", saved.encode())
    assert laptop.world.classes["abc"].all_facts == once
    assert unfold(laptop).offers("pupil fox")


def test_phone_and_laptop_agree_after_each_has_opened_the_others_file():
    phone, laptop = teacher(a_class(3, 1)), teacher(a_class(3, 1))
    paste(phone, code_of(played("fox", TERM_START + 5, [3, 4], device=99)))
    set_for(laptop, "lion", "level 20")
    files = [class_file(desk).encode() for desk in (phone, laptop)]
    for desk, content in zip((laptop, phone), files, strict=True):
        unfold(desk).type("file", content)
        assert (answers(desk, "abc")["fox"], pupil(desk, "lion", "abc").level) == (22, "20")


def test_a_file_that_differs_only_by_when_it_was_saved_leaves_the_link_as_it_is():
    laptop = teacher(CLASS)
    before = laptop.world.classes["abc"].version
    unfold(laptop).type("file", class_file(teacher(CLASS)).encode())
    assert laptop.world.classes["abc"].version == before


def test_where_her_two_devices_each_add_a_thirtieth_pupil_one_waits_and_loses_nothing():
    devices = {name: teacher(a_class(29, 0)) for name in ("Ylva", "Zack")}
    last = list(Animal)[-1]
    for name, her in devices.items():
        her.tap("members", "add")
        her.type(f"name {last}", name)
        her.tap("done")
        paste(her, result_link(answer(Desk(link=lesson_link(her)), last, 1)))
    her = devices["Ylva"]
    unfold(her).type("file", class_file(devices["Zack"]).encode())
    assert "more pupils than animals" in her.text("notice")
    assert intake.unclear(her.world.classes["abc"]) == []

    her = opening(class_file(her))
    her.tap("members", "remove fox", "yes", "done")
    assert {pupil(her, animal, "abc").name for animal in ("fox", last)} == {"Ylva", "Zack"}
    assert answers(her, "abc") == {"fox": 1, last: 1}


def test_a_removed_pupil_stays_removed_when_an_old_file_or_code_comes_in():
    her = teacher(CLASS)
    her.tap("members", "remove fox", "yes", "done")
    unfold(her).type("file", FILE.encode())
    paste(her, code_of(*CLASS.all_facts))
    assert [p.animal for p in her.world.classes["abc"].pupils] == ["panda", "lion"]
    assert ("Alva" in in_plain(FILE), "Alva" in in_plain(class_file(her))) == (True, False)


def test_the_file_brings_back_an_erased_class_for_good():
    her = teacher(CLASS)
    her.tap("members", "erase-class", "yes")
    unfold(her).type("file", FILE.encode())
    her.device.storage.clear()
    back = teacher(device=her.device).world.classes["abc"]
    assert but_for_notes(back) == but_for_notes(CLASS)


def test_a_file_cut_anywhere_says_so_and_gives_its_whole_lines():
    for length in range(len(LINES[0]), FILE.index("# end ") + len("# end ") + 1):
        read = read_class(FILE[:length].encode())
        assert read.is_cut
        assert len(read.facts) >= FILE[:length].count(";")
        assert read.facts <= CLASS.all_facts


@pytest.mark.parametrize(
    "damage",
    [lambda line: line[:-3] + ";", lambda line: line[:-3], lambda line: ""],
    ids=["shortened", "end lost", "lost"],
)
def test_a_damaged_line_is_counted_and_costs_only_itself(damage):
    for at in range(1, len(LINES) - 1):
        read = read_class("\n".join([*LINES[:at], damage(LINES[at]), *LINES[at + 1 :]]).encode())
        assert (read.damaged_lines, len(CLASS.all_facts - read.facts)) == (1, 1)
        assert read.facts <= CLASS.all_facts


def test_a_damaged_line_of_an_old_file_is_counted_and_costs_only_itself():
    lines = OLD_FILE.splitlines()
    for at in (at for at in range(1, len(lines), 3) if lines[at][0] != "#"):
        read = read_class(OLD_FILE.replace(lines[at], lines[at][:-2], 1).encode())
        assert read.damaged_lines == 1
        assert read.facts == read_class(OLD_FILE.replace(lines[at], "", 1).encode()).facts


@pytest.mark.parametrize("heading", ["", "# pamda\n", "panda\n", "? panda\n"])
def test_an_old_file_whose_panda_heading_is_lost_still_gives_the_panda_its_own(heading):
    damaged = OLD_FILE.replace("# panda\n", heading)
    assert read_class(damaged.encode()).facts == read_class(OLD_FILE.encode()).facts


def test_an_old_file_that_has_lost_any_two_headings_gives_no_child_anothers_answers_or_name():
    lines, whole = OLD_FILE.splitlines(), read_class(OLD_FILE.encode()).facts
    headings = [at for at, line in enumerate(lines) if line.startswith("#")]
    for lost in combinations_with_replacement(headings, 2):
        read = read_class(without(lines, *lost).encode())
        told = {f for f in read.facts if isinstance(f, Round) or getattr(f, "field", "") == "name"}
        assert told <= whole
        assert read.facts == whole or read.damaged_lines, [lines[at] for at in lost]


@BOTH_FORMATS
@pytest.mark.parametrize(
    "mailed",
    [
        lambda line: "\r\n".join(re.findall(".{1,76}", line)),
        lambda line: "\n".join(textwrap.wrap(line, 76)),
        lambda line: "\n".join(re.findall(".{1,40}", line)),
        lambda line: line.replace(" ", "\xa0"),
    ],
    ids=["cut at 76", "wrapped at 76", "cut at 40", "hard spaces"],
)
def test_a_file_opens_whole_after_a_mail_program_has_had_it(text, mailed):
    handled = "\n".join(map(mailed, text.splitlines()))
    assert handled != text.strip()
    assert read_class(handled.encode()) == read_class(text.encode())


def test_a_round_of_an_unknown_kind_in_an_old_file_is_counted_as_damaged():
    line = OLD_FILE.partition("# fox\n")[2].split()[0]
    data = bytearray(b64decode(line + "==")[:-2])
    data[7] |= 5 << 4
    unknown = b64encode(data + crc_hqx(data, 0).to_bytes(2)).decode().rstrip("=")
    read, rest = (read_class(OLD_FILE.replace(line, put).encode()) for put in (unknown, ""))
    assert (read.facts, read.damaged_lines) == (rest.facts, 1)


def later_round(at, byte):
    data = bytearray(pack_fact(played("fox", TERM_START, [3, 4], device=99)))
    data[at] = byte
    return bytes(data)


LATER = {
    "kind of round": later_round(20, 6 << 5 | 5),
    "level": later_round(20, 1 << 5 | 30),
    "form": later_round(21, 128 | 7 << 3),
    "fact": b"\x09later",
    "private fact": b"\xf0Alva",
    "field": pack_fact(Decision(id_of("fox"), "seat", 2, ("window", 3))),
    "value": pack_fact(Decision(id_of("fox"), "help", 9, "whisper")),
}


@pytest.mark.parametrize("data", LATER.values(), ids=list(LATER))
def test_what_a_later_release_wrote_counts_for_nothing_and_is_kept_and_passed_on(data):
    line = f"{to_line(data)};\n"
    her = opening(FILE.replace("# end", f"{line}# end"))
    assert pupil(her, "fox", "abc") == CLASS.wearing(Animal.FOX)
    assert "damaged" not in her.text("notice")
    child = answer(Desk(link=CLASS_RELAYS, device=her.device), "fox", 1)
    assert line in class_file(teacher(device=her.device))

    other = teacher(a_class(3, 0))
    paste(other, result_link(child))
    assert (line in class_file(other)) == (data[0] < PRIVATE)


def with_her_choices():
    her = teacher(
        device=Device(as_stored(CLASS) | {"boards": json.dumps(boards.to_json((BOARD,)))})
    )
    assert any(linked_medals(her))
    her.tap("tab link", "open check", "choices", "row medals", "medals")
    her.tap("row language", "set language sv", "row other", "switch locked", "row board")
    her.tap([name for name in her.taps() if name.startswith("board ")][-1], "tab class")
    return her


@pytest.mark.parametrize("opens", ["lesson", "check"])
def test_the_file_holds_all_her_choices_and_her_boards(opens):
    her = with_her_choices()
    her.tap("tab link", f"open {opens}", "tab class")
    laptop = opening(class_file(her))
    chosen = Desk(link=lesson_link(laptop)).world.settings
    assert (chosen.opening, chosen.language, chosen.locked) == (opens, "sv", True)
    assert laptop.world.boards == (NamedBoard(chosen.board, chosen.board_name),) == (BOARD,)
    assert not linked_medals(laptop)


def test_hidden_medals_stay_hidden_whichever_line_is_lost_and_when_an_older_file_comes_in():
    her = with_her_choices()
    lines = class_file(her).splitlines()
    for at in range(1, len(lines)):
        read = school_class(*read_class(without(lines, at).encode()).facts)
        assert not read.decided(fields.SHOWS_MEDALS)
    unfold(her).type("file", FILE.encode())
    assert not linked_medals(her)


def test_a_file_that_does_not_say_hides_the_medals_and_tells_her():
    shows = f"{to_line(pack_fact(fields.SHOWS_MEDALS.to(True, 1)))};\n"
    for text in (OLD_FILE, FILE.replace(shows, "")):
        her = opening(text)
        assert "whether the link may show medals" in her.text("notice")
        assert not linked_medals(her)


def test_a_check_or_a_level_that_is_chosen_for_one_class_stays_out_of_anothers_link():
    her = teacher(device=Device(as_stored(CLASS) | as_stored(a_class(2, 0, "def", "1B"))))
    her.tap("class abc", "tab link", "open check", "choices")
    her.tap("row level", "set level 20", "tab class")
    assert "&level=20&open=check&" in lesson_link(her)
    her.tap("class def")
    assert "&label=1B&open=lesson&pupils=" in lesson_link(her)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (FILE[:-12].encode(), "The end of the file is missing"),
        (FILE.replace(LINES[1], LINES[1][1:]).encode(), "1 line was damaged"),
    ],
    ids=["cut", "damaged"],
)
def test_the_page_tells_of_what_was_lost_and_opens_the_rest(content, said):
    her = teacher()
    unfold(her).type("file", content)
    assert said in her.text("notice")
    assert unfold(her).offers("pupil panda")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "no class file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "no class file"),
        ("Djur;Nivå\r\n".encode(), "no class file"),
        (FILE.replace("file 2", "file 3").encode(), "newer release"),
        (FILE.encode().ljust(MAX_FILE + 1), "10 MB"),
        (None, "could not be opened"),
    ],
    ids=["empty", "picture", "csv", "newer", "too large", "unreadable"],
)
def test_a_file_that_is_refused_is_named_and_changes_nothing(content, said):
    her = teacher(a_class(2, 0))
    before = dict(her.device.storage)
    unfold(her).type("file", content)
    assert said in her.text("notice")
    assert her.device.storage == before


def test_a_file_that_has_just_been_opened_is_backup_enough():
    laptop = teacher()
    unfold(laptop).type("file", FILE.encode())
    assert unfold(laptop).offers("pupil fox")
    assert not laptop.offers("overdue")
