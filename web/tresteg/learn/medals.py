"""Medals and standing, as pure functions of a pupil's rounds."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import takewhile

from tresteg.learn import thresholds
from tresteg.learn.family import Family, FirstTry, Result
from tresteg.learn.lessons import NEVER, DatedRound
from tresteg.learn.rounds import PupilId, RoundId
from tresteg.rules.cards import pair_of
from tresteg.rules.levels import Level
from tresteg.value import Value


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


Medals = tuple[Medal, ...]  # One for each of a level's groups.


class Floor(Value):
    """Medals that came without their rounds."""

    pupil: PupilId
    level: Level
    medals: Medals
    earned_by: int  # A time when its silver medals had been earned.


class Standing(IntEnum):
    """How a pupil stands with a pair now."""

    NOT_ASKED = 0
    NOT_YET = 1
    WORKS_IT_OUT = 2
    KNOWS = 3


_STANDINGS = {
    Result.KNOWN: Standing.KNOWS,
    Result.WORKED_OUT: Standing.WORKS_IT_OUT,
    Result.SHOWN: Standing.NOT_YET,
    Result.MISSED: Standing.NOT_YET,
}


@cache
def group_of(level: Level, card: int) -> int:
    """What a medal is for: a pair's lower card, or where the pairs are too many, its tens."""
    low, _ = pair_of(card, level.target)
    return low - low % thresholds.GROUP_AT_HUNDRED if level is Level.HUNDRED else low


@cache
def groups(level: Level) -> list[int]:
    return sorted({group_of(level, low) for low, _ in level.pairs})


def lower_cards(level: Level, group: int) -> list[int]:
    """Of the pairs that share a medal."""
    return sorted({low for low, _ in level.pairs if group_of(level, low) == group})


def _side(family: Family, taken: Iterable[int]) -> int:
    """0 for a pair's lower card and 1 for its higher. Two like cards, as 5 and 5, take turns."""
    return int(0 in taken) if family.part == family.other else int(family.part > family.other)


def judged(rounds: Iterable[DatedRound]) -> Iterator[tuple[DatedRound, FirstTry, Result]]:
    """Once a family is missed or helped, a right answer later in that lesson is only practice.

    A round with no number was played when each asking counted, and keeps what it earned.
    """
    slipped = defaultdict[RoundId, set[tuple[int, int]]](set)
    for played in rounds:
        in_lesson, is_strict = slipped[played.lesson], played.id.is_numbered
        for tried in played.tries:
            result = tried.result
            if result is not Result.KNOWN:
                in_lesson.add(tried.family.parts)
            elif in_lesson and is_strict and tried.family.parts in in_lesson:
                result = Result.WORKED_OUT
            yield played, tried, result


class _Climb:
    """One pair's way to gold."""

    def __init__(self, medal: Medal, silver_by: int) -> None:
        self.medal, self.silver_by = medal, silver_by
        self.silver_lesson: RoundId | None = None
        self.right = self.known = 0  # In a row.
        self.gold_sides: set[int] = set()


def medals_of(level: Level, rounds: Sequence[DatedRound], floors: Sequence[Floor]) -> Medals:
    """The rounds are the level's own, oldest first."""
    climbs = {group: _from_floors(place, floors) for place, group in enumerate(groups(level))}
    # Each of the latest tries: the numeral if it was a miss, or else None.
    latest = deque[int | None](maxlen=thresholds.LATEST_TRIES)
    unfinished = takewhile(
        lambda _: any(climb.medal is not Medal.GOLD for climb in climbs.values()), rounds
    )
    for played, tried, result in judged(unfinished):
        climb = climbs[group_of(level, tried.family.part)]
        latest.append(tried.answer if result is Result.MISSED else None)
        if climb.medal is Medal.GOLD:
            continue
        climb.right = climb.right + 1 if result in (Result.KNOWN, Result.WORKED_OUT) else 0
        climb.known = climb.known + 1 if result is Result.KNOWN else 0
        if climb.right and latest.count(tried.answer) < thresholds.STRAY_NUMERALS:
            right = latest.count(None)
            spare = right - thresholds.RIGHT_PER_MISS * (len(latest) - right)
            _climb(climb, spare, played, _side(tried.family, climb.gold_sides))
    return tuple(climb.medal for climb in climbs.values())


def _from_floors(place: int, floors: Sequence[Floor]) -> _Climb:
    silver = [floor.earned_by for floor in floors if floor.medals[place] >= Medal.SILVER]
    best = max((floor.medals[place] for floor in floors), default=Medal.NONE)
    return _Climb(best, min(silver, default=NEVER))


def _climb(climb: _Climb, spare: int, played: DatedRound, side: int) -> None:
    """After a right answer. `spare` is by how much the latest tries are better than luck."""
    if spare >= 0 and climb.right >= thresholds.IN_A_ROW:
        climb.medal = max(climb.medal, Medal.BRONZE)
    if spare < thresholds.SPARE_FOR_SILVER or not climb.known:
        return
    if climb.known >= thresholds.IN_A_ROW:
        climb.medal = max(climb.medal, Medal.SILVER)
        if played.latest < climb.silver_by:
            climb.silver_by, climb.silver_lesson = played.latest, played.lesson
    # The lesson must be later whatever the doubt about either date.
    is_later = played.earliest >= climb.silver_by + thresholds.BETWEEN_LESSONS
    if is_later and played.lesson != climb.silver_lesson:
        climb.gold_sides.add(side)
        if len(climb.gold_sides) == 2:
            climb.medal = Medal.GOLD


def standings_of(level: Level, rounds: Sequence[DatedRound]) -> tuple[Standing, ...]:
    """For each group, its first asking in the latest lesson that asked it. The worst, if many."""
    lessons = defaultdict[RoundId, list[DatedRound]](list)
    for played in reversed(rounds):
        lessons[played.lesson].append(played)
    found = dict[int, Standing]()
    for lesson in takewhile(lambda _: len(found) < len(groups(level)), lessons.values()):
        firsts = {
            tried.family.parts: tried for played in lesson for tried in reversed(played.tries)
        }
        standings = ((_STANDINGS[tried.result], low) for (low, _), tried in firsts.items())
        for standing, low in sorted(standings):
            found.setdefault(group_of(level, low), standing)
    return tuple(found.get(group, Standing.NOT_ASKED) for group in groups(level))
