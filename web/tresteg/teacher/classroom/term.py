"""A pupil's term: how the pairs stood at the end of each week, and the commonest wrong answers."""

import time
from collections import Counter
from itertools import groupby

from tresteg.art.medals import sign_of
from tresteg.learn.family import FirstTry, Result
from tresteg.learn.help import Shown
from tresteg.learn.lessons import DatedRound, day_of
from tresteg.learn.path import Level
from tresteg.learn.rounds import RoundKind
from tresteg.learn.standing import Standing, standing_of, standings_of
from tresteg.learn.thresholds import TELLS_THE_LEVEL
from tresteg.school.pupil import Pupil
from tresteg.teacher.classroom.grid import STANDINGS
from tresteg.value import Value, replace
from tresteg.views.names import level_name, level_sign
from tresteg.views.nodes import Child, Node, h
from tresteg.words import Words

MOST_WEEKS, MOST_WRONG_ANSWERS = 22, 4
_THURSDAY = 3  # The weekday of day 0, counted from Monday.


class Week(Value):
    number: int
    level: Level
    standings: tuple[Standing, ...]
    had_check: bool


def _monday_weeks(played: DatedRound) -> int:
    return (day_of(played.when) + _THURSDAY) // 7


def weeks_of(pupil: Pupil) -> list[Week]:
    """Those in which the pupil played, once for each level that was more than a stray."""
    weeks, seen = [], 0
    for _, same_week in groupby(pupil.progress.rounds, _monday_weeks):
        rounds = list(same_week)
        seen += len(rounds)
        tries = Counter(played.level for played in rounds for _ in played.tries)
        enough = min(TELLS_THE_LEVEL, max(tries.values(), default=0))
        number = int(time.strftime("%V", time.localtime(rounds[0].when)))
        checked = {played.level for played in rounds if played.kind is RoundKind.CHECK}
        for level in (level for level in tries if tries[level] >= enough):
            so_far = [played for played in pupil.progress.rounds[:seen] if played.level is level]
            weeks.append(
                Week(number, level, tuple(standings_of(level, so_far).values()), level in checked)
            )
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
    how = t(
        "Each column is a week, with its number below. It has one sign for each pair, the known "
        "ones at the bottom, so the green grows as the child learns."
    )
    if len({week.number for week in weeks}) < len(weeks):
        how += " " + t("A week with two levels has two columns.")
    ring = any(week.had_check for week in weeks) and t("A ring round the number marks a check.")
    return h("ol.weeks", columns, dir="ltr"), h("p.aside", how), ring and h("p.aside", ring)


def _column(t: Words, week: Week, is_new_level: bool) -> Node:
    counts = Counter(week.standings)
    told = tuple(f"{t(name)} {counts[standing]}" for standing, name in STANDINGS.items())
    label = t("Week {number}: {standings}", number=week.number, standings=told)
    return h(
        "li",
        is_new_level and h("b", level_sign(week.level), title=level_name(t, week.level)),
        h("span.signs-of-week", map(sign_of, sorted(week.standings)), role="img", aria_label=label),
        h("span.week", str(week.number), data_check=week.had_check),
        data_many=len(week.level.groups) > 5,
    )


def commonest_mistakes(pupil: Pupil) -> list[tuple[FirstTry, int]]:
    """Of the families that the pupil does not know now, each with how often it was made."""
    latest = pupil.progress.latest.items()
    unsure = {parts for parts, tried in latest if standing_of(tried) is not Standing.KNOWS}
    every = (tried for played in pupil.progress.rounds for tried in played.tries)
    tries = (tried for tried in every if tried.family.parts in unsure)
    wrong = (tried for tried in tries if tried.result is Result.MISSED and tried.form.is_judged)
    missed = (replace(tried, shown=Shown.NUMERALS) for tried in wrong)
    return Counter(missed).most_common(MOST_WRONG_ANSWERS)
