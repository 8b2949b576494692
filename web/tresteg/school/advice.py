"""What the class's evidence says about tomorrow."""

from collections import Counter
from itertools import groupby
from random import Random

from tresteg.learn import thresholds
from tresteg.learn.groups import Group
from tresteg.learn.lessons import day_of
from tresteg.learn.path import PATH, Level
from tresteg.learn.standing import Standing
from tresteg.school import fields
from tresteg.school.facts import Decision
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value

# As many as fit round a table, and as many pairs as she can take up there.
MOST_AT_THE_TABLE, MOST_PAIRS = 5, 2


class SmallGroup(Value):
    level: Level
    pupils: tuple[Pupil, ...]
    groups: tuple[Group, ...]


def by_level(school_class: SchoolClass) -> dict[Level, list[Pupil]]:
    """Each pupil at their own level, and the fullest level first."""
    levels: dict[Level, list[Pupil]] = {}
    for pupil in school_class.pupils:
        levels.setdefault(pupil.level, []).append(pupil)
    return dict(sorted(levels.items(), key=lambda item: -len(item[1])))


def level_ordered(school_class: SchoolClass, pupil: Pupil) -> Level | None:
    """The level played since the pupil's own was set, if a link has fixed another."""
    set_at = fields.LEVEL.counter(school_class.register.decisions, pupil.id) or 0
    since = any(played.counter >= set_at for played in pupil.progress.rounds[-1:])
    played_at = pupil.progress.level_played
    has_gone_on = played_at.place < pupil.level.place and pupil.progress.cup(played_at)
    return played_at if since and played_at is not pupil.level and not has_gone_on else None


def groups_at(pupil: Pupil, standing: Standing) -> list[Group]:
    found = pupil.progress.standings(pupil.level)
    return [group for group, now in found.items() if now is standing]


def to_sit_with(school_class: SchoolClass) -> list[SmallGroup]:
    """At each level, those with the most pairs that they do not know yet, and the commonest."""
    found = []
    for level, pupils in by_level(school_class).items():
        lacking = {p: pairs for p in pupils if (pairs := groups_at(p, Standing.NOT_YET))}
        chosen = sorted(lacking, key=lambda pupil: -len(lacking[pupil]))[:MOST_AT_THE_TABLE]
        common = Counter(g for g in level.groups for pupil in chosen if g in lacking[pupil])
        if chosen:
            commonest = sorted(dict(common.most_common(MOST_PAIRS)), key=level.groups.index)
            found.append(SmallGroup(level, tuple(chosen), tuple(commonest)))
    return found


def stuck(school_class: SchoolClass) -> dict[Pupil, Level | None]:
    """Those who have gone long without a cup, each with the easier level, if there is one."""
    found = (pupil for pupil in school_class.pupils if pupil.progress.is_stuck_at(pupil.level))
    return {pupil: PATH[pupil.level.place - 1] if pupil.level.place else None for pupil in found}


def not_seen(school_class: SchoolClass, now: int) -> list[Pupil]:
    """Counted from the class's latest lesson, so that a holiday does not list everyone."""
    latest = min(school_class.last_played, now)
    limit = latest - thresholds.NOT_SEEN_AFTER
    return [p for p in school_class.pupils if latest and (p.progress.last_seen or 0) < limit]


def partners(school_class: SchoolClass) -> list[tuple[Pupil, ...]]:
    """Of like level and about as sure, with some change after each lesson. One may be alone."""
    rng = Random(day_of(school_class.last_played))

    def rank(pupil: Pupil) -> tuple[int, float]:
        known = len(groups_at(pupil, Standing.KNOWS))
        return pupil.level.place, known + 2 * rng.random()

    in_order, odd_ones = list[Pupil](), list[Pupil]()
    for _, alike in groupby(sorted(school_class.pupils, key=rank), lambda pupil: pupil.level):
        same_level = list(alike)
        if len(same_level) % 2:  # From an even place, so that neighbours stay together.
            odd_ones.append(same_level.pop(rng.randrange(0, len(same_level), 2)))
        in_order += same_level
    in_order += odd_ones
    return [tuple(in_order[place : place + 2]) for place in range(0, len(in_order), 2)]


def backup_is_due(school_class: SchoolClass, now: int) -> bool:
    """There are answers that no class file holds, and the last file is getting old."""
    saved_at = school_class.decided(fields.SAVED_AT)
    is_recent = saved_at is not None and 0 <= now - saved_at <= thresholds.BACKUP_DUE_AFTER
    return not is_recent and school_class.answers > (
        school_class.decided(fields.SAVED_ANSWERS) or 0
    )


def noting_backup(school_class: SchoolClass, when: int, answers: int) -> tuple[Decision, ...]:
    saved = (fields.SAVED_AT, when), (fields.SAVED_ANSWERS, answers)
    return tuple(school_class.deciding(field, value) for field, value in saved)
