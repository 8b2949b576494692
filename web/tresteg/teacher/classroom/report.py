"""The class as a table for a spreadsheet."""

import csv
from collections.abc import Iterator
from io import StringIO

from tresteg.learn.family import Result
from tresteg.learn.medals import Standing, group_of, groups, lower_cards
from tresteg.rules.cards import friend_of
from tresteg.rules.levels import Level
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom.grid import STANDINGS
from tresteg.views.medals import medal_name
from tresteg.views.names import animal_name, level_name, written_date
from tresteg.words import Words

LATEST = 6  # Answers that are counted for each pair.


def as_csv(t: Words, school_class: SchoolClass) -> str:
    """With the semicolons and byte-order mark that Swedish Excel wants."""
    return "\ufeff" + _written(t, school_class, ";")


def as_table(t: Words, school_class: SchoolClass) -> str:
    """With tabs, which any spreadsheet takes from the clipboard."""
    return _written(t, school_class, "\t")


def _written(t: Words, school_class: SchoolClass, separator: str) -> str:
    text = StringIO()
    rows = csv.writer(text, delimiter=separator)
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
    return text.getvalue()


def _rows(t: Words, school_class: SchoolClass) -> Iterator[list[object]]:
    pupils = sorted(school_class.pupils, key=lambda pupil: animal_name(t, pupil.animal))
    for level in Level:
        for pupil in pupils:
            progress = pupil.progress
            if level not in (*progress.levels, pupil.level):
                continue
            tries: dict[int, list[tuple[int, bool]]] = {group: [] for group in groups(level)}
            for played in progress.at(level):
                for tried in played.tries:
                    right = tried.result is not Result.MISSED
                    tries[group_of(level, tried.family.part)].append((played.when, right))
            for group, medal, standing in zip(
                tries, progress.medals(level), progress.standings(level), strict=True
            ):
                latest = tries[group][-LATEST:]
                yield [
                    animal_name(t, pupil.animal),
                    level_name(t, level),
                    _pair_in_words(t, level, group),
                    medal_name(t, medal) if latest or medal else t(STANDINGS[Standing.NOT_ASKED]),
                    sum(right for _, right in latest),
                    len(latest),
                    _as_text(pupil.name),
                    t(STANDINGS[standing]),
                    written_date(latest[-1][0]) if latest else "",
                ]


def _pair_in_words(t: Words, level: Level, group: int) -> str:
    """A spreadsheet would take 3-7 or 3/7 for a date."""
    if len(lows := lower_cards(level, group)) > 1:
        return t("from {a} to {b}", a=lows[0], b=lows[-1])
    return t("{a} and {b}", a=group, b=friend_of(group, level.target))


def _as_text(name: str) -> str:
    """The apostrophe keeps a spreadsheet from taking it for a formula, a number or a date."""
    return name if not name or name[0].isalpha() else f"'{name}"
