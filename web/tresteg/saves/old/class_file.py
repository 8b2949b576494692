"""Class file 1: one fact a line, in sorted order under a heading for each animal."""

import re
from collections.abc import Iterator

from tresteg.learn.animals import Animal
from tresteg.saves.formats.class_file import ClassFile
from tresteg.saves.old.facts import (
    OldChoice,
    OldFact,
    OldName,
    OldOwnership,
    OldRegister,
    OldRemoval,
    read_line,
)
from tresteg.saves.old.school_class import converted
from tresteg.school.facts import ClassId
from tresteg.value import Value

_ANIMALS = tuple(Animal)
_HEADINGS: dict[str, Animal | None] = {"# class": None} | {f"# {a}": a for a in Animal}
_LIKE_A_HEADING = re.compile(r"#.*|[^\w[]*[a-z]{2,10}")
_LAST_LINE = "# end"
_MOST_PIECES = 12  # That a wrapped line is looked for in.
_ONE_OF_EACH = OldChoice, OldName, OldRemoval


class _Run(Value):
    """Lines that belong together. Without a heading it is not yet known whose they are."""

    heading: str
    lines: list[str]


def read_body(class_id: ClassId, text: str) -> ClassFile:
    lines = [line.strip(" \t\x1a") for line in text.replace("\xa0", " ").splitlines()]
    runs, damaged = _runs([line for line in lines if line])
    facts = [fact for run in runs if run.heading == "# class" for fact in _read(None, run)]
    listed = {a for fact in facts if isinstance(fact, OldRegister) for a in fact.animals or ()}
    for place, run in enumerate(runs):
        animal = _HEADINGS[run.heading] if run.heading else _the_only_fit(runs, place, listed)
        if animal:
            facts += _read(animal, run)
        elif not run.heading:
            damaged += len(run.lines)
    # A file is her own word of the class, also if it was saved on a device that was not hers.
    facts.append(OldOwnership(None, 0))
    return ClassFile(class_id, frozenset(converted(facts)), damaged, _LAST_LINE not in lines)


def _read(animal: Animal | None, run: _Run) -> Iterator[OldFact]:
    return filter(None, (read_line(animal, line) for line in run.lines))


def _runs(lines: list[str]) -> tuple[list[_Run], int]:
    """A line that breaks the sorted order, or repeats what a pupil has one of, begins a new run."""
    runs, damaged, at = [_Run("# class", [])], 0, 0
    kinds = set[type]()
    while at < len(lines):
        line, fact, pieces = _whole_line(lines[at : at + _MOST_PIECES])
        at += pieces
        run = runs[-1]
        if not fact:
            damaged += line not in (*_HEADINGS, _LAST_LINE)
            if _LIKE_A_HEADING.fullmatch(line):
                runs.append(_Run(line if line in _HEADINGS else "", []))
                kinds = set()
            continue
        of_the_class = fact.animal is None
        if of_the_class != (run.heading == "# class"):
            runs.append(_Run("# class" if of_the_class else "", []))
        elif not of_the_class and (type(fact) in kinds or (run.lines and line < run.lines[-1])):
            if line in run.lines[-1:] and type(fact) is not OldChoice:
                continue
            runs.append(_Run("", []))
        kinds = (kinds if runs[-1] is run else set()) | ({type(fact)} & {*_ONE_OF_EACH})
        runs[-1].lines.append(line)
    return [run for run in runs if run.lines], damaged


def _whole_line(pieces: list[str]) -> tuple[str, OldFact | None, int]:
    """The fact that begins here, put together again if it was wrapped, and its number of pieces."""
    for count in range(1, len(pieces) + 1):
        line = "".join(pieces[:count])
        if fact := read_line(_ANIMALS[0], line) or read_line(None, line):
            return line, fact, count
        if line.startswith("#"):
            break
    return pieces[0], None, 1


def _the_only_fit(runs: list[_Run], place: int, listed: set[Animal]) -> Animal | None:
    """For a run whose heading is lost: the only listed animal between its neighbours."""
    before = runs[place - 1].heading if place else "# class"
    after = runs[place + 1].heading if place + 1 < len(runs) else _LAST_LINE
    order = [*_HEADINGS, _LAST_LINE]
    if not (before and after):
        return None
    between = (_HEADINGS[name] for name in order[order.index(before) + 1 : order.index(after)])
    fitting = [animal for animal in between if animal in listed]
    return fitting[0] if len(fitting) == 1 else None
