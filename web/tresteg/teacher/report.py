"""What the class's medals add up to, on the page and as CSV."""

import csv
from collections import Counter
from io import StringIO
from operator import itemgetter

from tresteg.learn.animals import Animal
from tresteg.learn.medals import Medal, Standing, groups, lower_cards
from tresteg.learn.pupils import Pupil, Roster
from tresteg.rules.cards import friend_of
from tresteg.rules.levels import Level
from tresteg.views.medals import medal_name
from tresteg.views.names import animal_name, level_name
from tresteg.words import Words

Pupils = dict[Animal, Pupil]


def by_level(t: Words, roster: Roster) -> dict[Level, Pupils]:
    """The levels in use, the fullest first, each with those who have been asked at it."""
    in_order = sorted(roster.pupils.items(), key=lambda item: animal_name(t, item[0]))
    levels = {level: {a: pupil for a, pupil in in_order if pupil.has_met(level)} for level in Level}
    return dict(sorted(filter(itemgetter(1), levels.items()), key=lambda item: -len(item[1])))


def was_asked(standing: Standing) -> bool:
    return bool(standing.recent or standing.medal)


def lacking(level: Level, pupils: Pupils) -> list[int]:
    """The pairs that more than half have not shown with numerals alone, or are slipping at."""

    def lacks(pupil: Pupil, group: int) -> bool:
        standing = pupil.standing(level, group)
        return standing.medal < Medal.SILVER or standing.slipping

    return [g for g in groups(level) if 2 * sum(lacks(p, g) for p in pupils.values()) > len(pupils)]


def hardest(level: Level, pupils: Pupils) -> list[tuple[int, int]]:
    """The three pairs that most pupils missed when last asked, each with how many did."""
    missed = (one.group for pupil in pupils.values() for one in pupil.at(level) if one.just_missed)
    return Counter(sorted(missed)).most_common(3)


def ready(level: Level, pupils: Pupils) -> list[Animal]:
    """Those who have not yet gone on to a higher level, and could."""
    higher = list(Level)[list(Level).index(level) + 1 :]
    return [
        animal
        for animal, pupil in pupils.items()
        if higher and pupil.is_ready(level) and not any(map(pupil.has_met, higher))
    ]


def state_of(t: Words, standing: Standing) -> str:
    if not was_asked(standing):
        return t("Never asked")
    name = medal_name(t, standing.medal)
    return name + " (" + t("Slipping") + ")" if standing.slipping else name


def as_csv(t: Words, roster: Roster) -> str:
    """With the semicolons and byte-order mark that Swedish Excel wants.

    A pair is written in words, since a spreadsheet takes 3-7 or 3/7 for a date.
    """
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
        ]
    )
    for level, pupils in by_level(t, roster).items():
        for animal, pupil in pupils.items():
            for one in pupil.at(level):
                pair = t("{a} and {b}", a=one.group, b=friend_of(one.group, level.target))
                if len(lows := lower_cards(level, one.group)) > 1:
                    pair = t("from {a} to {b}", a=lows[0], b=lows[-1])
                counts = sum(map(one.is_right, one.recent)), len(one.recent)
                rows.writerow(
                    [animal_name(t, animal), level_name(t, level), pair, state_of(t, one), *counts]
                )
    return f"\ufeff{text.getvalue()}"
