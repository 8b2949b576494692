"""What the class's evidence says about tomorrow."""

from collections import Counter
from itertools import groupby
from random import Random

from tresteg.learn import thresholds
from tresteg.learn.animals import Animal
from tresteg.learn.medals import Standing, day_of, groups
from tresteg.rules.levels import Level
from tresteg.school.pupils import Pupil, SchoolClass
from tresteg.value import Value

# As many as fit round a table, and as many pairs as she can take up there.
MOST_AT_THE_TABLE, MOST_PAIRS = 5, 2


class SmallGroup(Value):
    level: Level
    animals: tuple[Animal, ...]
    pairs: tuple[int, ...]  # By their groups.


def by_level(school_class: SchoolClass) -> dict[Level, list[Animal]]:
    """Each pupil at their own level, and the fullest level first."""
    levels: dict[Level, list[Animal]] = {}
    for animal in school_class.animals:
        levels.setdefault(school_class.pupil(animal).level, []).append(animal)
    return dict(sorted(levels.items(), key=lambda item: -len(item[1])))


def pairs_at(pupil: Pupil, standing: Standing) -> list[int]:
    found = zip(groups(pupil.level), pupil.standings(pupil.level), strict=True)
    return [group for group, now in found if now is standing]


def to_sit_with(school_class: SchoolClass) -> list[SmallGroup]:
    """At each level, those with the most pairs that they do not know yet, and the commonest."""
    found = []
    for level, animals in by_level(school_class).items():
        lacking = {
            a: pairs
            for a in animals
            if (pairs := pairs_at(school_class.pupil(a), Standing.NOT_YET))
        }
        chosen = sorted(lacking, key=lambda animal: -len(lacking[animal]))[:MOST_AT_THE_TABLE]
        common = Counter(sorted(pair for animal in chosen for pair in lacking[animal]))
        if chosen:
            pairs = sorted(pair for pair, _ in common.most_common(MOST_PAIRS))
            found.append(SmallGroup(level, tuple(chosen), tuple(pairs)))
    return found


def ready(school_class: SchoolClass) -> dict[Animal, Level]:
    """Those who could move up, and where to."""
    pupils = {animal: school_class.pupil(animal) for animal in school_class.animals}
    return {animal: to for animal, pupil in pupils.items() if (to := pupil.next_level(pupil.level))}


def not_seen(school_class: SchoolClass, now: int) -> list[Animal]:
    """Counted from the class's latest lesson, so that a holiday does not list everyone."""
    latest = min(school_class.last_played, now)
    seen = {animal: school_class.pupil(animal).last_seen for animal in school_class.animals}
    limit = latest - thresholds.NOT_SEEN_AFTER
    return [animal for animal, last in seen.items() if latest and (last is None or last < limit)]


def partners(school_class: SchoolClass) -> list[tuple[Animal, ...]]:
    """Of like level and about as sure, with some change after each lesson. One may be alone."""
    rng = Random(day_of(school_class.last_played))

    def rank(animal: Animal) -> tuple[int, float]:
        pupil = school_class.pupil(animal)
        return list(Level).index(pupil.level), len(
            pairs_at(pupil, Standing.KNOWS)
        ) + 2 * rng.random()

    in_order, odd_ones = list[Animal](), list[Animal]()
    ranked = sorted(school_class.animals, key=rank)
    for _, alike in groupby(ranked, lambda animal: school_class.pupil(animal).level):
        same_level = list(alike)
        if len(same_level) % 2:  # From an even place, so that neighbours stay together.
            odd_ones.append(same_level.pop(rng.randrange(0, len(same_level), 2)))
        in_order += same_level
    in_order += odd_ones
    return [tuple(in_order[place : place + 2]) for place in range(0, len(in_order), 2)]


def backup_is_due(school_class: SchoolClass, now: int) -> bool:
    """There are answers that no class file holds, and the last file is getting old."""
    played, saved = school_class.last_played, school_class.backed_up
    if saved is None:
        return played > 0
    return played > saved and now - saved > thresholds.BACKUP_DUE_AFTER
