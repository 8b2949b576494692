"""Pupils' names, as a teacher types them or pastes them from a spreadsheet or a school register."""

import csv
import re

from tresteg.learn.evidence import MAX_NAME

MAX_CHARACTERS = 20_000
_FIRST = re.compile(r"(?i)förnamn|tilltalsnamn|(first|given) ?name|forename|الاسم الأول")
_WHOLE = re.compile(
    r"(?i)(elev(ens)? ?)?namn|elev(er)?|الاسم"
    r"|((pupil|student|full)('s)? ?)?names?|pupils?|students?"
)
_OTHER = re.compile(
    r"(?i)efternamn|(last|family) ?name|surname|klass|class|nr\.?|personn.*|e-?(post|mail)"
)


def read_names(text: str) -> list[str]:
    """In the list's own order. Numbers, addresses and the class's own column are left out."""
    lines = [line for line in text.removeprefix("\ufeff").splitlines() if re.search(r"\w", line)]
    is_tabbed = 2 * sum("\t" in line for line in lines) >= len(lines)
    delimiter = "\t" if is_tabbed else ";" if ";" in text else ","
    # Line by line, or one stray quotation mark would swallow the names after it.
    cells = (next(csv.reader([line], delimiter=delimiter)) for line in lines)
    rows = [[" ".join(cell.split()) for cell in row] for row in cells]
    heading = next(
        (place for place, row in enumerate(rows[:4]) if any(map(_is_heading, row))), None
    )
    if heading is not None:
        names = _under_heading(rows[heading], rows[heading + 1 :], delimiter)
    elif len(rows[0] if rows else ()) > 2 and (len(rows) == 1 or _runs_on(rows, delimiter)):
        names = [cell for row in rows for cell in row if _is_name(cell)]
    else:
        names = _without_heading(rows, delimiter)
    return [name[:MAX_NAME] for name in map(_tidied, names) if name]


def _runs_on(rows: list[list[str]], delimiter: str) -> bool:
    """A list with commas that is broken over lines: each line but the last ends in one."""
    return delimiter == "," and bool(rows[-1][-1]) and not any(row[-1] for row in rows[:-1])


def _is_heading(cell: str) -> bool:
    return any(kind.fullmatch(cell.rstrip(":")) for kind in (_FIRST, _WHOLE, _OTHER))


def _is_name(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", cell)) and "@" not in cell


def _under_heading(heading: list[str], rows: list[list[str]], delimiter: str) -> list[str]:
    columns = (
        at
        for kind in (_FIRST, _WHOLE)
        for at, cell in enumerate(heading)
        if kind.fullmatch(cell.rstrip(":"))
    )
    column = next(columns, None)
    if column is None or len(heading) == 1:
        return _without_heading(rows, delimiter)
    return [row[column] for row in rows if column < len(row)]


def _without_heading(rows: list[list[str]], delimiter: str) -> list[str]:
    """A column that is the same in every row is the class or the school."""
    same = {
        cell
        for cell in (rows[0] if len(rows) > 2 else ())
        if all(cell in row[1:] or (cell in row and len(row) > 1) for row in rows)
    }
    names = []
    for row in rows:
        # A cell alone on its line is a name, whatever it looks like.
        cells = (
            row if len(row) == 1 else [cell for cell in row if _is_name(cell) and cell not in same]
        )
        names.append((", " if delimiter == "," else " ").join(cells))
    return names


def _tidied(name: str) -> str:
    """Without a list's number, and with "Andersson, Anna" turned round."""
    name = re.sub(r"^(\d{1,2}[.)]?|[-•*]) +", "", name)
    last, comma, first = name.partition(", ")
    return f"{first} {last}" if comma else name
