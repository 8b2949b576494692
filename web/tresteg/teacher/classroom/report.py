"""The class as a table for a spreadsheet."""

import csv
from collections.abc import Iterator
from io import StringIO

from tresteg.learn.family import Result
from tresteg.learn.groups import Group, Idea
from tresteg.learn.path import Level
from tresteg.learn.standing import Standing
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom.grid import STANDINGS
from tresteg.views.medals import group_name, medal_name
from tresteg.views.names import animal_name, level_name, written_date
from tresteg.words import Words

LATEST = 6  # Answers that are counted for each pair.


def as_csv(t: Words, school_class: SchoolClass) -> str:
    """With the semicolons and byte-order mark that Swedish Excel wants."""
    text = StringIO()
    rows = csv.writer(text, delimiter=";")
    rows.writerow(
        [
            t("Animal"),
            t("Level"),
            t("Pair"),
            t("Medal"),
            t("Right of the latest"),
            t("Latest answers"),
            t("Name"),
            t("Standing"),
            t("Last date"),
        ]
    )
    rows.writerows(_rows(t, school_class))
    return "\ufeff" + text.getvalue()


def _rows(t: Words, school_class: SchoolClass) -> Iterator[list[object]]:
    shown = (pupil for pupil in school_class.pupils if not school_class.is_withheld(pupil.id))
    pupils = sorted(shown, key=lambda pupil: animal_name(t, pupil.animal))
    for level in Level:
        for pupil in pupils:
            progress = pupil.progress
            if level not in (*progress.levels, pupil.level):
                continue
            tries: dict[Group, list[tuple[int, bool]]] = {group: [] for group in level.groups}
            for played in progress.from_on(level):
                for tried in played.tries:
                    if asked := level.group_of(tried.family, tried.form):
                        tries[asked].append((played.when, tried.result is not Result.MISSED))
            for group, medal in progress.medals(level).items():
                standing = progress.standings(level)[group]
                latest = tries[group][-LATEST:]
                yield [
                    animal_name(t, pupil.animal),
                    level_name(t, level),
                    _in_words(t, group),
                    medal_name(t, medal) if latest or medal else t(STANDINGS[Standing.NOT_ASKED]),
                    sum(right for _, right in latest),
                    len(latest),
                    _as_text(pupil.name),
                    t(STANDINGS[standing]),
                    written_date(latest[-1][0]) if latest else "",
                ]


def _in_words(t: Words, group: Group) -> str:
    """A spreadsheet would take 3-7 or 3/7 for a date."""
    first, last = group.families[0], group.families[-1]
    if group.idea is Idea.TEN_AND_MORE:
        return t("from {a} to {b}", a=first.whole, b=last.whole)
    if group.idea:
        return group_name(t, group)
    if first != last:
        return t("from {a} to {b}", a=first.part, b=last.part)
    return t("{a} and {b}", a=first.part, b=first.other)


def _as_text(name: str) -> str:
    """The apostrophe keeps a spreadsheet from taking it for a formula, a number or a date."""
    return name if not name or name[0].isalpha() else f"'{name}"
