"""The class file: all of one class, names too, as plain text. Opening one merges it."""

import json
import re
from enum import Enum, auto

from tresteg.learn.animals import Animal
from tresteg.learn.evidence import ClassId, Fact, Page
from tresteg.saves.formats.facts import read_page, write_page
from tresteg.saves.links.fragment import CLASS_ID
from tresteg.saves.storage.ledger import MAX_CHARACTERS, page_name
from tresteg.school.pupils import SchoolClass
from tresteg.value import Value

FORMAT = 1
MAX_BYTES = MAX_CHARACTERS
_FIRST_LINE = re.compile(rf"Tresteg class file (\d{{1,4}}) ({CLASS_ID})")
_HEADINGS: dict[str, Page] = {f"# {page_name(page)}": page for page in (None, *Animal)}
_LIKE_A_HEADING = re.compile(r"[^\w[]*[a-z]{2,10}")
_LAST_LINE = "# end"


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


def write_class(school_class: SchoolClass) -> str:
    lines = [f"Tresteg class file {FORMAT} {school_class.id}"]
    for heading, page in _HEADINGS.items():
        if facts := school_class.facts(page):
            lines += [heading, write_page(facts)]
    return "\n".join([*lines, _LAST_LINE, ""])


def read_class(content: bytes) -> ClassFile:
    """All that can be read of it. Raises ClassFileError."""
    if len(content) > MAX_BYTES:
        raise ClassFileError(FileFault.TOO_LARGE)
    text = content.decode(json.detect_encoding(content), errors="replace").strip("\x1a")
    first, *lines = [
        line.strip() for line in text.replace("\xa0", " ").splitlines() if line.strip()
    ] or [""]
    if not (found := _FIRST_LINE.fullmatch(first)):
        raise ClassFileError(FileFault.NOT_CLASS_FILE)
    if int(found[1]) > FORMAT:
        raise ClassFileError(FileFault.NEWER)
    pages: dict[Page, list[str]] = {}
    # Lines under a heading that cannot be read must not be given to the animal before.
    current, lost = list[str](), list[str]()
    for line in lines:
        if line in _HEADINGS:
            current = pages.setdefault(_HEADINGS[line], [])
        elif line.startswith("#"):
            current = lost
        elif _LIKE_A_HEADING.fullmatch(line):
            current = lost
            lost.append(line)
        else:
            (current if pages else lost).append(line)
    read = [read_page(page, "\n".join(page_lines)) for page, page_lines in pages.items()]
    facts = frozenset(fact for page in read for fact in page.facts)
    damaged = len(lost) + sum(len(page.damaged) for page in read)
    return ClassFile(ClassId(found[2]), facts, damaged, _LAST_LINE not in lines)
