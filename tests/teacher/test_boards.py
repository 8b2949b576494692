"""Keeping her boards: their names, and where a saved one is used."""

import json
from html import escape

import pytest

from tests.desk import Desk, Device, text_of
from tests.in_play import TALLEST
from tests.teacher.pages import Teacher
from tresteg.rules import SHORT, STANDARD
from tresteg.saves.formats.board_text import write_board

MARKUP = '<img src=x onerror="alert(1)"> & </text>'
BUILT_IN = ["Standard", "Short", "High numbers"]
CORRECTED = ("1 2 3 4", "4* 2 6* 1", *SHORT.rows[2:])


@pytest.fixture
def teacher():
    return Teacher().open("boards")


def save(teacher, name, start="edit 1"):
    teacher.open("boards").tap(start)
    teacher.type("name", name)
    teacher.tap("save")


def offered(teacher):
    """For the class link, with the ticked one last."""
    nodes = teacher.choices().reveal("board 0").find("option")
    boards = [node for node in nodes if node.attributes["data-tap"].startswith("board")]
    boards.sort(key=lambda node: node.attributes["aria-pressed"])
    return [text_of(node.content[-1]) for node in boards]


def board_played(device=None, link=""):
    child = Desk(device=device, link=link)
    child.begin("A")
    return child.game.setup.board.rows


def test_her_own_board_is_kept_and_travels_in_the_link_under_any_name(teacher):
    save(teacher, MARKUP)
    teacher.reload()
    assert teacher.boards == [(MARKUP, SHORT.rows)]
    assert board_played(link=teacher.link) == SHORT.rows
    child = Teacher(link=teacher.link)
    for tab, taps in (("link", ["choices", "row board"]), ("boards", []), ("print", ["paper kit"])):
        child.open(tab).tap(*taps)
        page = child.html("teacher")
        assert ("<img" in page, escape("<img src=x") in page) == (False, True)


def test_a_corrected_board_takes_the_old_ones_place_everywhere(teacher):
    save(teacher, "1A")
    teacher.open("link").tap("use")
    teacher.open("boards").tap("cell 5", "put 2", "save")
    assert teacher.boards == [("1A", CORRECTED)]
    assert offered(teacher) == [*BUILT_IN, "1A"]
    assert board_played(link=teacher.link) == board_played(teacher.device) == CORRECTED


def test_under_a_new_name_it_is_a_new_board(teacher):
    save(teacher, "1A")
    teacher.tap("add")
    teacher.type("name", "Längre")
    teacher.tap("save", "edit 3", "delete", "yes")
    assert [name for name, _ in teacher.boards] == ["Längre"]


def test_a_deleted_board_is_no_longer_used(teacher):
    save(teacher, "1A")
    teacher.open("link").tap("use")
    teacher.open("boards").tap("delete", "yes")
    assert offered(teacher) == ["Short", "High numbers", "Standard"]
    assert board_played(teacher.device) == STANDARD.rows


@pytest.mark.parametrize("name", ["Åk 1", " åk  1 "])
def test_a_name_that_is_taken_is_given_only_by_replacing_that_board(teacher, name):
    save(teacher, "Åk 1")
    save(teacher, name, "edit 0")
    assert "already. Replace it?" in teacher.text("dialog")
    teacher.tap("close")
    assert teacher.boards == [("Åk 1", SHORT.rows)]
    teacher.tap("save", "yes")
    assert [rows for _, rows in teacher.boards] == [STANDARD.rows]


def test_a_colleagues_board_from_a_link_does_not_get_the_name_of_hers(teacher):
    save(teacher, "1A", "edit 0")
    teacher.follow("#v=1&board=short&name=1A&end")
    assert sorted(offered(teacher))[:2] == ["1A", "1A (2)"]
    teacher.open("boards").tap("edit 4", "save")
    assert "Replace it?" in teacher.text("dialog")
    teacher.tap("yes")
    assert teacher.boards == [("1A", SHORT.rows)]


def test_boards_without_a_name_are_numbered(teacher):
    save(teacher, "")
    save(teacher, " ", "edit 0")
    assert [name for name, _ in teacher.boards] == ["Own board", "Own board 2"]


def test_two_that_the_released_game_kept_under_one_name_are_told_apart():
    both = [{"name": "1A", "rows": board.rows} for board in (SHORT, TALLEST)]
    teacher = Teacher(device=Device({"boards": json.dumps({"format": 1, "boards": both})}))
    assert offered(teacher)[2:4] == ["1A", "1A (2)"]
    teacher.open("boards").tap("edit 4", "remove", "save")
    assert teacher.boards == [("1A", SHORT.rows), ("1A", TALLEST.rows[:-1])]


@pytest.mark.parametrize("taps", [["save"], ["read", "save"]])
@pytest.mark.parametrize("title", ["", "Från texten"])
def test_a_pasted_board_is_saved_under_the_name_that_she_typed(teacher, taps, title):
    teacher.type("name", "1A")
    teacher.type("text", write_board(TALLEST, title))
    teacher.tap(*taps)
    assert teacher.boards == [("1A", TALLEST.rows)]


@pytest.mark.parametrize("text", ["1 2 3 4\n1 2 3\n1 2 3 4*", "kom ihåg", write_board(TALLEST)])
def test_text_left_in_the_box_does_not_block_saving_the_squares(teacher, text):
    teacher.type("text", text)
    teacher.tap("cell 5", "put 2", "save")
    assert [rows[:2] for _, rows in teacher.boards] == [("1 2 3 4", "4* 2 6 1*")]
    assert "The text in the box was not used" in teacher.text("notice")


@pytest.mark.parametrize("title", ["1B v. 12", "Åk 1 2026", "2A"])
def test_a_title_with_numbers_is_not_taken_for_a_row(teacher, title):
    teacher.type("text", "\n".join([title, *TALLEST.rows]))
    teacher.tap("read", "save")
    assert teacher.boards == [(title, TALLEST.rows)]


def test_renaming_a_board_makes_no_copy_and_the_link_follows(teacher):
    save(teacher, "1A")
    teacher.type("name", "1B")
    teacher.tap("save")
    assert teacher.boards == [("1B", SHORT.rows)]
    assert "name=1B" in teacher.link


def test_a_text_without_a_title_leaves_the_name_and_replaces_a_board_only_if_she_agrees(teacher):
    save(teacher, "1A")
    teacher.type("text", write_board(TALLEST))
    teacher.tap("read")
    assert teacher.value(data_field="name") == "1A"
    teacher.tap("save")
    assert teacher.boards == [("1A", SHORT.rows)]
    teacher.tap("yes")
    assert teacher.boards == [("1A", TALLEST.rows)]


def test_each_file_brings_its_own_title(teacher):
    teacher.type("file", write_board(TALLEST, "Fel fil").encode())
    teacher.type("file", write_board(SHORT, "Rätt fil").encode())
    teacher.tap("yes", "save")
    assert teacher.boards == [("Rätt fil", SHORT.rows)]


def test_two_tabs_keep_each_others_boards(teacher):
    other = Teacher(device=teacher.device).open("boards")
    save(teacher, "1A")
    save(other, "1B")
    teacher.hear_of_another_tab()
    assert [name for name, _ in teacher.boards] == ["1A", "1B"]
    teacher.tap("edit 3", "delete", "yes")
    assert [name for name, _ in other.boards] == ["1B"]
