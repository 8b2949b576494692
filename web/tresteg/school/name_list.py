"""Pupils' names, as a teacher types them or pastes them from a spreadsheet or a school register."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from tresteg.school.facts import MAX_NAME
from tresteg.value import Value, replace

MAX_CHARACTERS, MAX_LINES = 20_000, 100

_WHOSE = r"(?:(?:elev(?:ens)?|pupil(?:'s)?|student(?:'s)?|legal) ?)?"
_FIRST = re.compile(
    rf"{_WHOSE}(?:förnamn|tilltalsnamn|(?:first|given|preferred)(?: ?name)?|forename)"
    "|الاسم الأول"
)
_LAST = re.compile(rf"{_WHOSE}(?:efternamn|(?:last|family)(?: ?name)?|surname)|اسم العائلة|اللقب")
_WHOLE = re.compile(
    rf"{_WHOSE}(?:fullständigt |full ?|display ?|sortable )?(?:namn|names?)"
    "|för och efternamn|förnamn (?:och )?efternamn|efternamn (?:och )?förnamn"
    "|first (?:and )?last name|elev(?:er)?|pupils?|students?|الاسم(?: الكامل)?|اسم الطالب"
)
_OTHER = re.compile(
    rf"{_WHOSE}(?:id|nr|no|klass|class|grupp|group|grade|personn.*|(?:e ?)?(?:post|mail).*)"
)
# How a title, a count or a total begins, and how a school's name ends.
_NO_PUPIL = re.compile(
    r"(?:klass\w*|class(?:list)?|antal|total\w*|summa|sum|count|number of|elev(?:er|list\w*)"
    r"|pupils|students|roster|lärare|teacher|mentor|grupp\w*|group|pojkar|flickor|boys|girls"
    r"|points possible|manual posting|student test|test student|läsår|utskriv\w*|printed|sep="
    r"|الصف|عدد|المجموع)(?!\w).*|.*(?:skola|skolan|school)|.*:.*"
    r"|teachers|möjliga poäng|teststudent|actions|åtgärder|(?:sort by|sortera efter) .*"
    r"|(?:sida|page)(?: av| of)?|åk|årskurs|members|medlemmar|owners|ägare"
)
# After a mail's recipient, and after a label such as "To:" that has names behind it.
_BREAK = re.compile(
    r"(?im)(@[\w.-]+[>)]) *[,;]"
    r"|^((?:to|till|cc|kopia|klass|class|elever|pupils|students)\b[\w ]*:)(?=[^\n\t]*[<,])"
)
_LAST_OF_MANY = re.compile(r'(?m)(, [^\n,;\t"]{1,40}) (?:och|and) (?=[^\n,;\t"]{1,40}\r?$)')
_STATUS = re.compile(r"(?i)\((?:invited|inbjuden|guest|gäst|external|extern)\)")
_ADDRESS = re.compile(r"[<(]?(?:mailto:)?(?<![\w.+-])[\w.+-]+@[\w.-]+[>)]?")
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\x00\x1a]")
_NUMBER = re.compile(r"(?<!\S)\(?\d\S*")


class Line(Value):
    """One name, or one line that is no pupil."""

    text: str
    name: str = ""  # Empty if it is left out.
    surname: str = ""  # Where it had a column of its own.

    @property
    def as_pupil(self) -> "Line":
        """For when she says that it is one after all."""
        return self if self.name else replace(self, name=self.text[:MAX_NAME])


def may_be_one_name(text: str) -> bool:
    """As "Alva, Bo" may: two children, or a surname and a first name."""
    is_two = re.fullmatch(r'[^\n,;\t"@\d]*\w *[,;] *\w[^\n,;\t"@\d]*', text.strip())
    return bool(is_two) and not _LAST_OF_MANY.search(text)


def read_list(text: str, as_one_name: bool = False) -> list[Line]:
    """In the list's own order. `as_one_name` settles what `may_be_one_name` leaves open."""
    return [line for line in _lines(text, as_one_name) if line.text]


def _lines(text: str, as_one_name: bool) -> list[Line]:
    text = _UNSEEN.sub("", unicodedata.normalize("NFC", text))
    text = _LAST_OF_MANY.sub(r"\1, ", _BREAK.sub(r"\1\2\n", text))
    lines = [line for line in text.splitlines() if re.search(r"\w", line)]
    parted = [line for line in lines if re.search("[\t,;]", line)]
    is_tabbed = 2 * sum("\t" in line for line in parted) >= len(parted)
    delimiter = "\t" if is_tabbed else ";" if ";" in text else ","
    # Line by line, or one stray quotation mark would swallow the names after it.
    cells = (next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines)
    rows = _stacked(_without_roles([[" ".join(cell.split()) for cell in row] for row in cells]))
    heading = next((place for place, row in enumerate(rows) if _is_heading(row)), None)
    if heading is not None and len(rows[heading]) > 1:
        above = [Line(_as_text(row)) for row in rows[: heading + 1]]
        return [*above, *_under(rows[heading], rows[heading + 1 :], delimiter)]
    if (may_be_one_name(text) and not as_one_name) or _runs_on(rows, delimiter):
        rows = [[cell] for row in rows for cell in row if re.search(r"\w", cell)]
    return list(_without_heading(rows, delimiter))


def _without_roles(rows: list[list[str]]) -> list[list[str]]:
    """A word such as "Student" in row after row is no heading."""
    roles = {
        (at, cell)
        for row, below in pairwise(rows)
        for at, (cell, under) in enumerate(zip(row, below, strict=False))
        if len(row) > 1 and cell == under and _is_heading([cell])
    }
    return [["" if pair in roles else pair[1] for pair in enumerate(row)] for row in rows]


def _stacked(rows: list[list[str]]) -> list[list[str]]:
    """Lists side by side, as under "Group 1" and "Group 2", are put one below the other."""
    for top, row in enumerate(rows):
        labels = [_plain(_NUMBER.sub("", cell)) for cell in row]
        if labels[0] in labels[1:] and _is_heading(labels):
            width = labels.index(labels[0], 1)
            if labels[width:] == labels[:-width]:
                starts = range(0, len(row), width)
                parts = (below[at : at + width] for at in starts for below in rows[top:])
                return [*rows[:top], *filter(any, parts)]
    return rows


def _as_text(row: list[str]) -> str:
    return " ".join(filter(None, row))


def _plain(cell: str) -> str:
    """As a heading is compared: "Full name (FULL_NAME)" and "full_name" are alike."""
    return " ".join(re.sub(r"\(.*\)|\[.*\]|[_,./*-]", " ", cell.casefold()).split())


def _is_heading(row: list[str]) -> bool:
    kinds, cells = (_FIRST, _LAST, _WHOLE, _OTHER), [_plain(cell.rstrip(":")) for cell in row]
    words = cells[0].split() if len(cells) == 1 else []
    found = [any(kind.fullmatch(cell) for kind in kinds) for cell in cells]
    all_words = len(words) > 1 and all(_is_heading([word]) for word in words)
    # A line such as "Elever, 26" is a count, and a heading has no number or address for a cell.
    has_values = any(cell[:1].isdigit() or "@" in cell for cell in cells)
    return all_words or (any(found) and not has_values)


def _is_no_pupil(row: list[str]) -> bool:
    first = next((cell for cell in row if _is_name(cell)), "")
    label = _plain(_NUMBER.sub("", _ADDRESS.sub("", first)))
    return _is_heading(row) or bool(_NO_PUPIL.fullmatch(label))


def _is_name(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", _ADDRESS.sub("", cell)))


def _runs_on(rows: list[list[str]], delimiter: str) -> bool:
    """Names side by side: on one line, or on lines that each but the last end in a comma."""
    filled = [[cell for cell in row if cell] for row in rows if not _is_no_pupil(row[:1])]
    if len(filled) == 1:
        names = sum(map(_is_name, filled[0]))
        return names == len(filled[0]) > 2
    ends_open = bool(rows) and bool(rows[-1][-1]) and not any(row[-1] for row in rows[:-1])
    is_long = all(sum(map(_is_name, row)) == len(row) > 2 for row in filled[:-1])
    is_ragged = len({len(row) for row in filled}) > 1
    # A table's third column would say the same of several pupils.
    all_differ = all(len(set(column)) == len(column) for column in zip(*filled, strict=False))
    return (delimiter == "," and ends_open) or (
        delimiter != "\t" and is_long and (is_ragged or all_differ)
    )


def _under(heading: list[str], rows: list[list[str]], delimiter: str) -> Iterator[Line]:
    first, last, whole = (
        next(
            (at for at, cell in enumerate(heading) if kind.fullmatch(_plain(cell.rstrip(":")))), -1
        )
        for kind in (_FIRST, _LAST, _WHOLE)
    )
    if first < 0 and whole < 0:
        yield from _without_heading(rows, delimiter)
        return
    seen = set[tuple[str, str]]()
    for row in rows:
        cells = dict(enumerate(row))
        name, surname = (_tidied(cells.get(at, "")) for at in (whole if first < 0 else first, last))
        is_total = _is_no_pupil(row[:1]) and sum(map(_is_name, row)) == 1
        is_title = len(row) == 1 and _NUMBER.search(row[0])
        # An export may have a row for each guardian, or for each visit.
        is_again = (name, surname) in seen and (surname or " " in name)
        seen.add((name, surname))
        if re.match(r"\D", name) and not (is_total or is_title or is_again or _is_no_pupil([name])):
            yield Line(_as_text(row), name, "" if surname in name.split() else surname)
        else:
            yield Line(_as_text(row))


def _without_heading(rows: list[list[str]], delimiter: str) -> Iterator[Line]:
    """A column with few values is the class, the school or the like."""
    columns = zip_longest(*(row for row in rows if len(row) > 1), fillvalue="")
    same = {cell for column in columns if 3 * len(set(column)) <= len(column) for cell in column}
    names = []
    for row in rows:
        # A cell alone on its line is a name, whatever signs it has.
        cells = row if len(row) == 1 else [c for c in row if _is_name(c) and c not in same]
        is_pupil = cells and not _is_no_pupil(cells) and not _is_heading(row)
        names.append(_tidied((", " if delimiter == "," else " ").join(cells)) if is_pupil else "")
    # Where most names have a number, it is an id. Where few have, those lines are titles or counts.
    are_ids = 2 * sum(bool(_NUMBER.search(name)) for name in names) > sum(map(bool, names))
    bare = [" ".join(_NUMBER.sub("", name).split()) for name in names]
    for row, name, without in zip(rows, names, bare, strict=True):
        has_namesake = without and bare.count(without) > 1  # As "Alva 1" and "Alva 2".
        kept = name if name == without or has_namesake else without if are_ids else ""
        yield Line(_as_text(row), kept)


def _tidied(name: str) -> str:
    """Without a list's number or an address, and with "Andersson, Anna" turned round."""
    name = _STATUS.sub("", name)
    name = re.sub(r"^(\d{1,2}[.)] *|(\d{1,2}|[-•*]) +)", "", _ADDRESS.sub("", name)).strip(' ,"')
    last, comma, first = name.partition(", ")
    return (f"{first} {last}" if comma else name)[:MAX_NAME].strip()
