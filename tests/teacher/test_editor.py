"""Making a board: by taps, by keys and from text, and what is said of it."""

import pytest

from tests.in_play import TALLEST
from tests.teacher.pages import Teacher
from tresteg.message import Digit
from tresteg.rules import SHORT, STANDARD, Board, RuleSet
from tresteg.saves.formats.board_text import read_board
from tresteg.strategy.length import Forecast


@pytest.fixture
def teacher():
    return Teacher().open("boards")


def rows(teacher):
    """As the downloaded file has them."""
    teacher.tap("download")
    return read_board(teacher.notes.downloads["tresteg-board.txt"]).board.rows


def test_a_board_is_tapped_in_square_by_square_and_checked_on_the_way(teacher):
    teacher.tap("edit 1", "remove", "cell 0", "put 2*")
    assert "Row 1 must hold 1, 2, 3 and 4" in teacher.text("verdict")
    assert not (teacher.offers("save") or teacher.offers("download"))
    teacher.tap("put 1")
    assert rows(teacher) == ("2* 1 3 4", *SHORT.rows[1:3])


def test_a_board_keeps_to_three_to_eight_rows(teacher):
    teacher.tap("add", "add", "cell 31")
    assert (len(rows(teacher)), teacher.offers("add")) == (8, False)
    teacher.tap(*["remove"] * 5, "put 5")
    assert rows(teacher) == (*STANDARD.rows[:2], "5 3* 2 5")
    assert not teacher.offers("remove")


def test_digit_keys_fill_squares_and_keep_their_kind(teacher):
    teacher.tap("cell 4")
    for digit in (6, 0, 1, 0, 1, 2):
        teacher.send(Digit(digit))
    assert rows(teacher)[1] == "6* 10 1 2*"


def test_seven_to_twelve_make_a_high_board_that_a_child_plays_under_b(teacher):
    teacher.tap("cell 8", *(f"put {cell}" for cell in ("7", "8*", "9", "10*", "11", "12*")))
    assert "only with Plus and minus" in teacher.text("verdict")
    teacher.tap("save")
    child = Teacher(link=teacher.link)
    child.begin("B")
    assert child.game.setup.board.rows[2:4] == ("7 8* 9 10*", "11 12* 6* 3")


def test_a_board_with_no_card_in_reach_of_one_die_cannot_be_saved(teacher):
    teacher.tap("cell 4", "put 7*", "put 8", "put 9", "put 10")
    assert "in reach of one die" in teacher.text("verdict")
    assert not teacher.offers("save")


def test_the_length_of_a_game_is_worked_out_in_slices(teacher):
    teacher.tap("edit 1", "remove")
    assert "simulated" not in teacher.text("verdict")
    while teacher.notes.timer is not None:
        teacher.wait()
    assert "100 simulated games" in teacher.text("verdict")


def after(games, board):
    forecast = Forecast(board, RuleSet.A)
    while len(forecast.lengths) < games:
        forecast = forecast.advanced()
    return forecast


def test_the_forecast_agrees_with_the_rule_book_and_warns_of_a_hopeless_board():
    standard = after(100, STANDARD)
    assert 12 <= standard.usual <= 14 < standard.most <= 17
    assert not standard.endless
    assert after(5, Board.from_rows(["1 2 3 4", *["6 6 6 6"] * 6, "6 6 6 6*"])).usual > 25


def test_a_reload_remembers_her_unsaved_board_name_and_text(teacher):
    teacher.tap("cell 5", "put 2*")
    teacher.type("name", "Åk 1")
    teacher.type("text", "1 2 3")
    teacher.reload()
    assert rows(teacher.open("boards"))[1] == "4* 2* 6 1*"
    assert teacher.value(data_field="name") == "Åk 1"
    assert "1 2 3" in teacher.text("field-label")


def test_she_is_asked_before_an_unsaved_board_gives_way(teacher):
    teacher.tap("cell 5", "put 2*", "edit 1", "close")
    assert rows(teacher)[1] == "4* 2* 6 1*"
    teacher.tap("edit 1", "yes")
    assert rows(teacher) == SHORT.rows


def test_a_board_is_read_from_a_spreadsheets_file(teacher):
    text = "Åk 1\r\n" + "\r\n".join(row.replace(" ", ";") for row in reversed(TALLEST.rows))
    teacher.type("file", text.encode("utf-16"))
    assert "with the goal at the top" in teacher.text("outcome")
    assert not teacher.offers("turn")
    teacher.tap("save")
    assert teacher.boards == [("Åk 1", TALLEST.rows)]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "no row of numbers"),
        (None, "could not be opened"),
        (b"1" * 3_000_000, "larger than 1 MB"),
        (b"PK\3\4\0\0\x08\0", "not plain text"),
        ("", "no row of numbers"),
        ("1 2 3 4\n1 2 3\n1 2 3 4*", "Line 2 needs 4 squares, but has 3"),
        ("1 2 3 4\n4* 13 6 1\n1 2 3 4*", "Line 2 has “13”. A square is a number 1–12"),
        ("1 2 3 4\n7* 8 9 10\n5 2 3 4*", "in reach of one die"),
        ("1 2 3 4\n" * 5000, "more than 100 lines"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_file_or_text_is_refused_with_its_cause_and_changes_nothing(teacher, source, cause):
    teacher.tap("edit 1")
    teacher.type("text" if isinstance(source, str) else "file", source)
    if isinstance(source, str):
        teacher.tap("read")
    assert cause in teacher.text("notice")
    assert rows(teacher) == SHORT.rows


def test_when_both_ends_could_be_row_1_she_is_told_which_was_taken_and_can_turn_it(teacher):
    teacher.type("text", "\n".join(SHORT.rows[::-1]))
    teacher.tap("read")
    assert "The first was taken" in teacher.text("outcome")
    teacher.type("name", "Kort")
    teacher.tap("turn", "save")
    assert teacher.boards == [("Kort", SHORT.rows)]
    assert "The first was taken" not in teacher.text("outcome")


def test_she_is_told_so_too_when_she_saves_such_a_text_unread(teacher):
    teacher.type("text", "\n".join(SHORT.rows[::-1]))
    teacher.tap("save")
    assert "The first was taken" in teacher.text("outcome")
    teacher.tap("turn", "save")
    assert teacher.boards == [("Own board", SHORT.rows)]


@pytest.mark.parametrize("has_her_own", [False, True])
def test_saving_a_text_that_is_no_board_gives_the_cause_and_changes_nothing(teacher, has_her_own):
    if has_her_own:
        teacher.type("name", "Min")
        teacher.tap("cell 5", "put 2*", "save")
    before = teacher.boards, teacher.link
    teacher.open("boards").type("name", "Ny")
    teacher.type("text", "1 2 3 4\n4 5 6 1\n6 3 2 5")
    teacher.tap("save")
    assert "card" in teacher.text("notice") and "saved" not in teacher.text("outcome")
    assert (teacher.boards, teacher.link) == before


AS_IN_THE_RULES = """\
        goal
6    3   6   5*  2
5    5   2*  1   4*
4    1*  4   6*  3
3    6   3*  2   5
2    4*  5   6   1*
1    1   2   3   4
     a   b   c   d
        start
"""


@pytest.mark.parametrize("order", [1, -1])
def test_a_board_with_row_numbers_and_column_letters_is_read_the_right_way_up(teacher, order):
    teacher.tap("edit 1")
    teacher.type("text", "\n".join(AS_IN_THE_RULES.splitlines()[::order]))
    teacher.tap("read")
    assert (teacher.text("notice"), teacher.offers("turn")) == ("", False)
    assert rows(teacher) == STANDARD.rows
