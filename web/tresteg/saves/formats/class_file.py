"""The class file: all of one class, names too, and her boards. Opening one merges it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto

from tresteg.rules import decode
from tresteg.rules.record import text_of
from tresteg.saves.formats import boards as boards_format
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.facts import from_line, line_of, to_line, unpack_fact
from tresteg.saves.formats.reading import CLASS_ID, MAX_FILE
from tresteg.school.facts import ClassId, Fact
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value

FORMAT = 2

_FIRST_LINE = re.compile(rf"\W*Tresteg\s+class\s+file\s+(\d{{1,4}})\s+({CLASS_ID})")
_LAST_LINE = re.compile(r"#\s*end\s+(\d{1,9})")
_BOARD = bytes([255])  # In place of a fact's first byte.


class FileFault(Enum):
    TOO_LARGE = auto()
    NOT_CLASS_FILE = auto()
    NEWER = auto()


class ClassFileError(ValueError):
    def __init__(self, fault: FileFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


class ClassFile(Value):
    class_id: ClassId
    facts: frozenset[Fact]
    damaged_lines: int
    is_cut: bool
    boards: tuple[NamedBoard, ...] = ()


def write_class(school_class: SchoolClass, boards: tuple[NamedBoard, ...] = ()) -> str:
    """Each fact ends with a semicolon, so that it does not matter where the lines are broken."""
    lines = sorted(map(line_of, school_class.all_facts))
    lines += (to_line(_BOARD + json.dumps(boards_format.to_json((b,))).encode()) for b in boards)
    body = "".join(f"{line};\n" for line in lines)
    return f"Tresteg class file {FORMAT} {school_class.id}\n{body}# end {len(lines)}\n"


def heading_of(content: bytes) -> tuple[int, ClassId, str]:
    """A class file's format, its class, and the rest of its text. Raises ClassFileError."""
    if len(content) > MAX_FILE:
        raise ClassFileError(FileFault.TOO_LARGE)
    text = text_of(content)
    if not (found := _FIRST_LINE.match(text)):
        raise ClassFileError(FileFault.NOT_CLASS_FILE)
    if int(found[1]) > FORMAT:
        raise ClassFileError(FileFault.NEWER)
    return int(found[1]), ClassId(found[2]), text[found.end() :]


def read_body(class_id: ClassId, text: str) -> ClassFile:
    """All that can be read of it."""
    body, *end = _LAST_LINE.split(text, maxsplit=1)
    # Another class's file may follow one that has lost its end.
    body = re.split(r"Tresteg\s+class\s+file", body)[0]
    chunks = [c for c in re.sub(r"[^A-Za-z0-9+/;\r\n]", "", body).split(";") if c.strip()]
    facts, boards, read = set[Fact](), list[NamedBoard](), 0
    for data in (data for chunk in chunks for data in _checked(chunk.split())):
        with suppress(ValueError):
            if data.startswith(_BOARD):
                boards += boards_format.from_json(decode(data[1:]))
            else:
                facts.add(unpack_fact(data))
            read += 1
    written = int(end[0]) if end else len(chunks)
    return ClassFile(class_id, frozenset(facts), max(written - read, 0), not end, tuple(boards))


def _checked(lines: list[str]) -> Iterator[bytes]:
    """Between two semicolons is one fact, perhaps wrapped, unless a line has lost its own."""
    try:
        yield from_line("".join(lines))
    except ValueError:
        for line in lines:
            with suppress(ValueError):
                yield from_line(line)
