"""A pupil's term: how the pairs stood at the end of each week, and the commonest wrong answers."""

import time
from collections import Counter
from itertools import groupby

from tresteg.art.medals import sign_of
from tresteg.learn.evidence import RoundKind
from tresteg.learn.medals import Standing, day_of, groups, standings_of, wrong_answers
from tresteg.learn.pupils import Pupil
from tresteg.rules.levels import Level
from tresteg.teacher.grid import STANDINGS
from tresteg.value import Value
from tresteg.views.names import level_name
from tresteg.views.nodes import Child, Node, h
from tresteg.words import Words

MOST_WEEKS, MOST_WRONG_ANSWERS = 22, 4
_THURSDAY = 3  # The weekday of day 0, counted from Monday.


class Week(Value):
    number: int
    level: Level
    standings: tuple[Standing, ...]
    had_check: bool


def weeks_of(pupil: Pupil) -> list[Week]:
    """Those in which the pupil played, each at the level played most."""
    weeks, seen = [], 0
    for _, same_week in groupby(
        pupil.rounds, lambda played: (day_of(played.when) + _THURSDAY) // 7
    ):
        rounds = list(same_week)
        seen += len(rounds)
        ((level, _),) = Counter(
            played.level for played in rounds for _ in played.tries
        ).most_common(1) or [(pupil.level, 0)]
        so_far = [played for played in pupil.rounds[:seen] if played.level is level]
        number = int(time.strftime("%V", time.localtime(rounds[0].when)))
        had_check = any(played.id.kind is RoundKind.CHECK for played in rounds)
        weeks.append(Week(number, level, standings_of(level, so_far), had_check))
    return weeks[-MOST_WEEKS:]


def chart(t: Words, pupil: Pupil) -> Child:
    """A column for each week, with a sign for each pair. The known ones lie at the bottom."""
    weeks = weeks_of(pupil)
    if not weeks:
        return h("p", t("No answers yet."))
    levels = [None, *(week.level for week in weeks)]
    columns = (
        _column(t, week, week.level is not before)
        for week, before in zip(weeks, levels, strict=False)
    )
    return h("ol.weeks", columns, dir="ltr"), h(
        "p.aside", t("Under each column is the week's number. A ring marks a check.")
    )


def _column(t: Words, week: Week, is_new_level: bool) -> Node:
    counts = Counter(week.standings)
    told = tuple(f"{t(name)} {counts[standing]}" for standing, name in STANDINGS.items())
    label = t("Week {number}: {standings}", number=week.number, standings=told)
    return h(
        "li",
        is_new_level and h("b", level_name(t, week.level)),
        h("span.signs-of-week", map(sign_of, sorted(week.standings)), role="img", aria_label=label),
        h("span.week", str(week.number), data_check=week.had_check),
        data_many=len(groups(week.level)) > 5,
    )


def commonest_mistakes(pupil: Pupil) -> list[tuple[int, int, int]]:
    """At the pupil's own level: the card, the wrong answer, and how often."""
    counted = wrong_answers(pupil.level, pupil.at(pupil.level)).most_common(MOST_WRONG_ANSWERS)
    return [(card, answer, times) for (card, answer), times in counted]
