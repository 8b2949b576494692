"""A board as text, the way a teacher types it or a spreadsheet saves it."""

import re
import unicodedata
from enum import StrEnum
from itertools import islice

from tresteg.rules import Board, BoardError
from tresteg.rules.board import COLUMNS, BoardFault
from tresteg.rules.record import text_of
from tresteg.saves.formats.boards import MAX_TITLE
from tresteg.value import Value, replace

MAX_BYTES = 1_000_000
MAX_LINES = 100
MAX_CHARACTERS = 20_000
_QUOTES = "\"'“”„‘’"
_EDGES = f" \t,;|{_QUOTES}"
# Around a board but no part of it: column letters, its two ends' names, Excel's note of its
# separator, a table's rule and a code fence.
_FRAME = re.compile(f"|{COLUMNS}|start|goal|mål|sep=|[-:]+|```[a-z]*")
# How a spreadsheet may dress a whole number: 2.0 or 2E+00.
_NUMBER_FORMAT = re.compile(r"(\d{1,2}(?:\.\d+)?(?:[Ee]\+?0*[01])?)(\*?)")
# A spreadsheet's numbered headings, as in Kolumn 1,Kolumn 2,Kolumn 3,Kolumn 4.
_HEADINGS = re.compile(r"([^\W\d]{2,})\W?1\1\W?2\1\W?3(\1\W?4.*)?", re.IGNORECASE)


class TextFault(StrEnum):
    """Why text is no board. A value is the English message."""

    TOO_LARGE = "the text is larger than 1 MB"
    TOO_LONG = "the text has more than 100 lines or 20000 characters"
    NOT_TEXT = "the file is not plain text; save it as text or CSV"
    NO_ROWS = "the text has no row of numbers, such as 1 2 3 4"
    STRAY = "line {row} has {found!r}, which is not a row of the board"
    ROW_LENGTH = "line {row} has {found} squares, not 4"
    CELL = "line {row} has {found!r}, which is not a number 1-12 with an optional *"
    FIRST_ROW = (
        "the row nearest the start must hold 1, 2, 3 and 4 once each, "
        "but neither line {row} nor line {found} does"
    )


class BoardTextError(ValueError):
    """`row` counts every line of the text from 1, as an editor or a spreadsheet does."""

    def __init__(self, fault: TextFault, row: int = 0, found: str | int = "") -> None:
        super().__init__(fault.format(row=row, found=found))
        self.fault, self.row, self.found = fault, row, found


class BoardText(Value):
    """`turned` says that the text had the goal at the top."""

    board: Board
    title: str
    turned: bool
    is_numbered: bool = False  # Its rows are, so there is no other way up.

    @property
    def other_way_up(self) -> Board | None:
        """The board that the text also could mean, if any."""
        try:
            other = Board.from_rows(self.board.rows[::-1])
        except BoardError:
            return None
        return None if other == self.board or self.is_numbered else other


class _Line(Value):
    number: int
    text: str
    cells: list[str]

    @property
    def is_comment(self) -> bool:
        """The space tells it from a row that begins with a spreadsheet's #REF!."""
        return self.text.startswith("# ")


def write_board(board: Board, title: str = "") -> str:
    """Text that `read_board` reads. The # keeps a title of numbers from being taken for a row."""
    heading = [f"# {' '.join(title.split())}"] if title.strip() else []
    return "".join(f"{line}\n" for line in [*heading, *board.rows])


def read_board(source: str | bytes) -> BoardText:
    """Raises BoardTextError, or BoardError for a fault of the whole board and no one line."""
    lines = _lines(_decode(source))
    rows = [line for line in lines if _is_row(line)]
    if not rows:
        raise BoardTextError(TextFault.NO_ROWS)
    for line in lines:
        if line.number > rows[0].number and line not in rows and not line.is_comment:
            raise BoardTextError(TextFault.STRAY, line.number, line.text[:20])
    title = "" if lines[0] is rows[0] else _title(lines[0])
    fault: ValueError = BoardTextError(TextFault.FIRST_ROW, rows[0].number, rows[-1].number)
    numbers, rising = (
        [row.cells[0].rstrip(".:") for row in rows],
        list(map(str, range(1, len(rows) + 1))),
    )
    if numbers in (rising, rising[::-1]) and sum(len(row.cells) > len(COLUMNS) for row in rows) > 1:
        bare = [replace(row, cells=row.cells[1:]) for row in rows]
        turned = numbers != rising
        return BoardText(_board(bare[::-1] if turned else bare), title, turned, is_numbered=True)
    for turned in (False, True):
        try:
            return BoardText(_board(rows[::-1] if turned else rows), title, turned)
        except BoardError as error:
            fault = fault if error.fault is BoardFault.FIRST_ROW else error
    raise fault


def _decode(source: str | bytes) -> str:
    if len(source) > MAX_BYTES:
        raise BoardTextError(TextFault.TOO_LARGE)
    text = source if isinstance(source, str) else text_of(source)
    if "\0" in text:
        raise BoardTextError(TextFault.NOT_TEXT)
    # Byte-order marks, direction marks and Ctrl-Z, none of which the teacher can see.
    return re.sub("[\ufeff\u200b\u200e\u200f\x1a]", "", text)


def _lines(text: str) -> list[_Line]:
    """The lines that say something of the board."""
    numbered = enumerate(map(str.strip, text.splitlines()), 1)
    filled = list(islice(((n, line) for n, line in numbered if line.strip(_EDGES)), MAX_LINES + 1))
    if len(filled) > MAX_LINES or sum(len(line) for _, line in filled) > MAX_CHARACTERS:
        raise BoardTextError(TextFault.TOO_LONG)
    lines = [_Line(number, line, _cells(line)) for number, line in filled]
    joined = ("".join(line.cells).lower() for line in lines)
    around = [_FRAME.fullmatch(text) or _HEADINGS.fullmatch(text) for text in joined]
    return [line for line, found in zip(lines, around, strict=True) if not found]


def _cells(line: str) -> list[str]:
    # What could not be decoded still parts two squares, as a hard space does.
    plain = re.sub("(?<=[0-9*])\ufffd(?=[0-9])", " ", unicodedata.normalize("NFKC", line))
    # Commas are decimal ones where something else parts the numbers, or only zeros follow them.
    if re.search(r"\d[\s*]*[;\t|]", plain) or not re.search(r"\d,0*[1-9]", plain):
        plain = re.sub(r"(?<=\d),(?=\d)", ".", plain)
    return [_plain(cell) for cell in re.findall(rf"[^\s{_EDGES}]+", plain)]


def _plain(cell: str) -> str:
    """A link marks a card square with k, and a teacher may do so too."""
    found = _NUMBER_FORMAT.fullmatch(re.sub("[kK]$", "*", cell))
    return f"{float(found[1]):.15g}{found[2]}" if found else cell


def _is_row(line: _Line) -> bool:
    """Whether a line may be meant as a row. A mistyped one must not pass for a title."""
    if line.is_comment:
        return False
    text = re.sub(r"\b20\d\d\b(-\d\d){0,2}", "", " ".join(line.cells))
    # A word, a letter with a full stop as in "v. 12", or a class such as "1B".
    # A letter that could not be decoded is still one, as in "Åk".
    has_word = re.search(r"[^\W\d]{2}|[^\W\d][.\ufffd]|\ufffd[^\W\d]|\d[A-JL-Z]\b", text)
    only_squares = re.fullmatch(r"[1-9][0-9*kK]*", text)
    like_squares = len(line.cells) == len(COLUMNS) and max(map(len, line.cells)) <= 2
    numbers = len(re.findall(r"\d+", text))
    return numbers >= (3 if has_word else 2) or bool(only_squares) or like_squares


def _title(line: _Line) -> str:
    text = line.text[1:] if line.is_comment else line.text.strip(_EDGES)
    return " ".join(text.split())[:MAX_TITLE].strip()


def _board(rows: list[_Line]) -> Board:
    """A fault of one row is raised as a fault of its line."""
    try:
        return Board.from_rows([" ".join(row.cells) for row in rows])
    except BoardError as error:
        if error.fault is BoardFault.FIRST_ROW or not error.row:
            raise
        line = rows[error.row - 1].number
        raise BoardTextError(TextFault[error.fault.name], line, error.found) from None
