"""What the class's evidence says about tomorrow."""

from bisect import bisect_left
from collections import Counter
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby, islice
from random import Random

from tresteg.learn import thresholds
from tresteg.learn.family import Family, FirstTry
from tresteg.learn.groups import Group
from tresteg.learn.help import Help
from tresteg.learn.lessons import NEVER, day_of
from tresteg.learn.path import AUTHORS, PATH, Level
from tresteg.learn.progress import CACHED, Progress
from tresteg.learn.standing import Standing, latest_askings, standing_of
from tresteg.school import fields
from tresteg.school.facts import Decision
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value, replace


class Concern(Enum):
    """Why to sit down with a pupil. One who has several is named for the first."""

    STUCK = auto()  # Long at a level, with no cup.
    COUNTS = auto()
    MISSES = auto()
    SLIPPED = auto()  # What an earlier level asked.


class Need(Value):
    pupil: Pupil
    concern: Concern
    families: tuple[Family, ...]  # To take up.


class Lately(Value):
    """Since the link that the class last played on, or else in its latest lesson."""

    played: tuple[Pupil, ...]
    cups: tuple[Pupil, ...]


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


def families_at(pupil: Pupil, standing: Standing) -> tuple[Family, ...]:
    """Of the pupil's own level."""
    latest = pupil.progress.latest
    asked = (latest[family.parts] for family in pupil.level.families if family.parts in latest)
    return tuple(tried.family for tried in asked if standing_of(tried) is standing)


def slipped(pupil: Pupil) -> tuple[Family, ...]:
    """Missed at the latest asking, though the cup of its level is won."""
    progress = pupil.progress
    won = [level for level in progress.levels if level is not pupil.level and progress.cup(level)]
    missed = (t.family for t in progress.latest.values() if standing_of(t) is Standing.NOT_YET)
    earlier = (family for family in missed if not pupil.level.group_of(family))
    return tuple(family for family in earlier if any(level.group_of(family) for level in won))


def still_counts(pupil: Pupil) -> bool:
    """Never said of a pupil who gets each picture at once. Very short lessons are left out."""
    latest = (askings for askings in latest_askings(pupil.progress.rounds) if len(askings) > 2)
    lessons = list(islice(latest, thresholds.LESSONS_OF_COUNTING))

    def counts(askings: list[FirstTry]) -> bool:
        slow = sum(standing_of(tried) is Standing.WORKS_IT_OUT for tried in askings)
        return slow > thresholds.WORKED_OUT_BY_A_COUNTER * len(askings)

    is_told = pupil.help is not Help.SHOW and len(lessons) == thresholds.LESSONS_OF_COUNTING
    return is_told and all(map(counts, lessons))


def need_of(pupil: Pupil) -> Need | None:
    need = _need_of(replace(pupil, name="", surname=""))  # Typing a name changes nothing here.
    return need and replace(need, pupil=pupil)


@lru_cache(CACHED)
def _need_of(pupil: Pupil) -> Need | None:
    missed = families_at(pupil, Standing.NOT_YET)
    if pupil.progress.is_stuck_at(pupil.level):
        return Need(pupil, Concern.STUCK, missed)
    if still_counts(pupil):
        return Need(pupil, Concern.COUNTS, families_at(pupil, Standing.WORKS_IT_OUT))
    if missed:
        return Need(pupil, Concern.MISSES, missed)
    return Need(pupil, Concern.SLIPPED, lost) if (lost := slipped(pupil)) else None


def to_sit_with(school_class: SchoolClass) -> list[Need]:
    """Those with the most to take up come first."""
    needs = filter(None, map(need_of, school_class.pupils))
    return sorted(needs, key=lambda need: -len(need.families))


def easier_level(pupil: Pupil) -> Level | None:
    return PATH[pupil.level.place - 1] if pupil.level.place else None


def level_reached(school_class: SchoolClass) -> Level:
    """The one that most pupils are at."""
    return next(iter(by_level(school_class)), AUTHORS)


def to_show(school_class: SchoolClass) -> Family:
    """Of the level that the class has reached: what most do not know, a miss counting double."""
    level, lacking = level_reached(school_class), Counter[tuple[int, int]]()
    for pupil in by_level(school_class).get(level, ()):
        unsure = (
            *families_at(pupil, Standing.NOT_YET) * 2,
            *families_at(pupil, Standing.WORKS_IT_OUT),
        )
        lacking.update(family.parts for family in unsure if min(family.parts))
    return Family(*max(lacking, key=lacking.__getitem__)).swapped if lacking else level.row.first


def news(school_class: SchoolClass) -> Lately:
    lasts = {p: p.progress.rounds[-1] for p in school_class.pupils if p.progress.rounds}
    # The middle one, so that a child who has played alone since then does not hide the class.
    marks = sorted(day_of(min(played.link_time or NEVER, played.when)) for played in lasts.values())
    since = marks[(len(marks) - 1) // 2] if marks else 0
    recent = tuple(pupil for pupil, played in lasts.items() if day_of(played.when) >= since)
    return Lately(recent, tuple(pupil for pupil in recent if _has_won_since(pupil.progress, since)))


@lru_cache(CACHED)
def _has_won_since(progress: Progress, day: int) -> bool:
    earlier = progress.rounds[: bisect_left(progress.rounds, day, key=lambda r: day_of(r.when))]
    before, levels = (
        replace(progress, rounds=earlier),
        {r.level for r in progress.rounds[len(earlier) :]},
    )
    return any(progress.cup(level) and not before.cup(level) for level in levels)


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
