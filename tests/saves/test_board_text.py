"""Boards as teachers type them and spreadsheets save them."""

import random
import re

import pytest

from tresteg.cli.main import main
from tresteg.rules import BUILT_IN, SHORT, STANDARD, BoardError
from tresteg.rules.board import BoardFault
from tresteg.saves.formats.board_text import (
    MAX_BYTES,
    BoardText,
    BoardTextError,
    TextFault,
    read_board,
    write_board,
)

PLAIN = write_board(STANDARD)
HIGH = BUILT_IN["high"]
HEADINGS = "Kolumn 1,Kolumn 2,Kolumn 3,Kolumn 4"
BELOW = "1* 4 6* 3\n4* 5 6 1*\n1 2 3 4\n"


def cells(pattern, separator, board=STANDARD):
    return "\n".join(separator.join(map(pattern.format, row.split())) for row in board.rows)


def dressed(board, number, separator):
    """A spreadsheet formats the plain squares, and leaves those with a * as text."""
    text = cells("{}", separator, board)
    return re.sub(r"\d+\b(?!\*)", lambda found: number(int(found[0])), text)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        *(PLAIN.replace(" ", gap) for gap in ["\t", ",", ";", ", ", "   ", "\xa0", " | "]),
        *(PLAIN.replace("\n", end) for end in ["\r\n", "\r", "\n\n", ";;\n;;;\n"]),
        *(cells(quoted, ",") for quoted in ['"{}"', "'{}'", "”{}”", '" {} "']),
        "\ufeff" + PLAIN,
        f"```text\n{PLAIN}```",
        PLAIN.replace("2", "2.0").replace("3", "3.00E+00"),
        "sep=;\n" + cells("{}", ";"),
        "a b c d\n" + PLAIN + "A,B,C,D\n# a note\n",
        *(f"{HEADINGS.replace(',', gap)}\n{cells('{}', gap)}" for gap in ",;\t"),
        "Column1,Column2,Column3,Column4\n" + cells("{}", ","),
        PLAIN.replace("*", "k"),
        PLAIN.replace("1", "１").replace("*", "＊"),
    ],
)
def test_every_spelling_gives_the_same_board(text):
    assert read_board(text) == BoardText(STANDARD, "", False)


@pytest.mark.parametrize("board", [STANDARD, HIGH], ids=["standard", "high"])
@pytest.mark.parametrize(
    ("number", "separator"),
    [
        (str, " "),
        (str, ","),
        ("{},0".format, ";"),
        ("{},00".format, "\t"),
        ('"{},0"'.format, ","),
        ("{}.0".format, ","),
        ("{:.2E}".format, ","),
        (lambda number: f"{number:.2E}".replace(".", ","), ";"),
    ],
)
def test_numbers_are_read_as_any_spreadsheet_formats_them(board, number, separator):
    assert read_board(dressed(board, number, separator)) == BoardText(board, "", False)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_encoding_gives_the_same_title(encoding):
    assert read_board(f"Vår bana\n{PLAIN}".encode(encoding)) == BoardText(
        STANDARD, "Vår bana", False
    )


@pytest.mark.parametrize("title", ["Vår bana", "Åk 1–3", "På 2 eller 3"])
@pytest.mark.parametrize("gap", [" ", ";", "\xa0"])
def test_a_board_in_the_old_windows_encoding_is_the_same_board(title, gap):
    text = f"{title}\r\n{cells('{}', gap)}"
    assert read_board(text.encode("cp1252")).board == read_board(text).board == STANDARD


@pytest.mark.parametrize("title", ["Bana 2", "1B", "Klass 1 2", "2026", "<b>Vår</b>, fina"])
def test_a_title_is_no_row(title):
    assert read_board(f'"{title}",,,\n{PLAIN}') == BoardText(STANDARD, title, False)


@pytest.mark.parametrize("title", ["", "1 2 3 4", "#1", "abcd", 'Vår "bana"', "Slut;"])
def test_what_is_written_is_read(title):
    assert read_board(write_board(SHORT, title)) == BoardText(SHORT, title, False)


def test_a_board_is_turned_only_when_just_its_last_line_can_be_row_1():
    assert read_board("\n".join(STANDARD.rows[::-1])) == BoardText(STANDARD, "", True)
    assert read_board("\n".join(SHORT.rows[::-1])).board.rows == SHORT.rows[::-1]


def test_only_a_board_that_can_begin_at_both_ends_has_another_way_up():
    assert read_board("\n".join(SHORT.rows[::-1])).other_way_up == SHORT
    assert read_board(PLAIN).other_way_up is None


@pytest.mark.parametrize("top", ["6k 3k 2k 5", "6K;3K;2K;5", "6* 3k 2* 5", '"6k","3k","2k","5"'])
def test_a_top_row_with_k_for_its_cards_is_read(top):
    read = read_board(f"{top}\n{BELOW}")
    assert (read.board.rows[3:], read.title, read.turned) == (("6* 3* 2* 5",), "", True)


@pytest.mark.parametrize("title", ["", "Vår bana\n"])
@pytest.mark.parametrize(
    "top",
    ["6x 3x 2x 5", "6k3k2k5", "6 kort 3 kort 2 5", "6kort 3kort 2kort 5kort", "k6 k3 k2 5",
     "6-3-2-5", "(6) (3) 2 5", "ruta 6 ruta 3 ruta 2 ruta 5", "6 3 2 5 mål", "#6 3 2 5",
     "6k 3k", "1010", "10k"],
)  # fmt: skip
def test_a_line_that_may_be_a_row_is_refused_and_never_dropped(title, top):
    with pytest.raises(BoardTextError) as raised:
        read_board(f"{title}{top}\n{BELOW}")
    assert raised.value.row == 1 + bool(title)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"6x 3x 2x 5\n{BELOW}", "line 1 has '6x'"), ("", "no row of numbers")],
    ids=["mistyped", "empty"],
)
def test_the_solver_gives_no_number_for_a_file_that_it_cannot_read(text, cause, tmp_path, capsys):
    (file := tmp_path / "board.txt").write_text(text)
    assert main(["solve", str(file)]) == 1
    out, error = capsys.readouterr()
    assert (out, cause in error) == ("", True)


@pytest.mark.parametrize(
    ("text", "fault", "row", "found"),
    [
        ("Title\n\n1 2 3 4\n\n5 13* 1 2\n1 1 1 1", TextFault.CELL, 5, "13*"),
        ("3 6 S* 2\n5 2* 1 4\n6 6 6 6\n1 2 3 4", TextFault.CELL, 1, "S*"),
        ("3 6 5* 2\r\n5 2* 1\r\n6 6 6 6\r\n1 2 3 4", TextFault.ROW_LENGTH, 2, 3),
        ("365*2\n5 2* 1 4\n6 6 6 6\n1 2 3 4", TextFault.ROW_LENGTH, 1, 1),
        ("#REF!,6,5*,2\n5 2* 1 4\n6 6 6 6\n1 2 3 4", TextFault.CELL, 1, "#REF!"),
        (PLAIN.replace("5*", "5.5*"), TextFault.CELL, 6, "5.5*"),
        ("Title\n1 2 3 3\n5 2* 1 4\n6 6 6 6", TextFault.FIRST_ROW, 2, 4),
        ("1 2 3 4\nfem sex\n5 2* 1 4\n6 6 6 6", TextFault.STRAY, 2, "fem sex"),
        (PLAIN + "x x x x", TextFault.CELL, 7, "x"),
        ("1,0;2,0;3,0;4,0\n4*;5,5;6;1\n1;2;3;4", TextFault.CELL, 2, "5.5"),
        ("Kolumn 1,Kolumn 2,Kolumn 3\n1,2,3\n4*,5,6\n6,3,2", TextFault.ROW_LENGTH, 2, 3),
        (f"{HEADINGS},Anteckning\n1,2,3,4,ok\n4*,5,6,1\n6,3,2,5", TextFault.ROW_LENGTH, 2, 5),
        ("", TextFault.NO_ROWS, 0, ""),
        ("Only a title", TextFault.NO_ROWS, 0, ""),
        (b"PK\3\4\0\0\x08\0", TextFault.NOT_TEXT, 0, ""),
        ("1 2 3 4\n" * 101, TextFault.TOO_LONG, 0, ""),
        ("1 " * 11_000, TextFault.TOO_LONG, 0, ""),
        (b" " * (MAX_BYTES + 1), TextFault.TOO_LARGE, 0, ""),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_fault_names_its_line_and_cause(text, fault, row, found):
    with pytest.raises(BoardTextError) as raised:
        read_board(text)
    assert (raised.value.fault, raised.value.row, raised.value.found) == (fault, row, found)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (PLAIN.replace("*", ""), BoardFault.NO_CARD),
        (PLAIN * 2, BoardFault.ROW_COUNT),
        ("1 2 3 4\n7 8 9 10\n5* 5 6 6", BoardFault.NO_CARD_IN_REACH),
    ],
)
def test_a_fault_of_the_whole_board_is_the_rules_own(text, fault):
    with pytest.raises(BoardError) as raised:
        read_board(text)
    assert raised.value.fault is fault


def damaged(rng):
    data = bytearray(write_board(STANDARD, "Vår").encode(rng.choice(["utf-8", "utf-16"])))
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        patch = rng.choice([rng.randbytes(2), bytes(rng.choices(b'127* ,;"#\r\n', k=2))])
        data[at : at + rng.randint(0, 3)] = patch[: rng.randint(0, 2)]
    return bytes(data)


def test_damaged_text_is_read_or_refused_with_a_cause():
    rng, read = random.Random(1), 0
    for _ in range(1000):
        try:
            found = read_board(damaged(rng))
        except (BoardTextError, BoardError) as error:
            assert error.fault in [*TextFault, *BoardFault]
        else:
            read, board, title = read + 1, found.board, found.title
            assert read_board(write_board(board, title)) == BoardText(board, title, False)
    assert 30 < read < 970
