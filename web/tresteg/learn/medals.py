"""Medals and standing, as pure functions of a pupil's rounds."""

import time
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache

from tresteg.learn import thresholds
from tresteg.learn.evidence import Floor, Medal, Result, Round
from tresteg.rules.cards import friend_of, pair_of
from tresteg.rules.levels import Level

Medals = tuple[Medal, ...]  # One for each of a level's groups.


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


def day_of(seconds: int) -> int:
    """Days since 1970, on this device's calendar."""
    return (seconds + time.localtime(seconds).tm_gmtoff) // thresholds.DAY


def _side(level: Level, card: int, taken: Iterable[int]) -> int:
    """0 for a pair's lower card and 1 for its higher. Two like cards, as 5 and 5, take turns."""
    friend = friend_of(card, level.target)
    return int(0 in taken) if card == friend else int(card > friend)


class _Climb:
    """One pair's way to gold."""

    def __init__(self, medal: Medal, silver_at: int) -> None:
        self.medal, self.silver_at = medal, silver_at
        self.right = self.known = 0  # In a row.
        self.gold_sides: set[int] = set()


def medals_of(level: Level, rounds: Sequence[Round], floors: Sequence[Floor]) -> Medals:
    """The rounds are the level's own, oldest first."""
    climbs = {group: _from_floors(place, floors) for place, group in enumerate(groups(level))}
    # Each of the latest tries: the numeral if it was a miss, or else None.
    latest = deque[int | None](maxlen=thresholds.LATEST_TRIES)
    for played in rounds:
        if all(climb.medal is Medal.GOLD for climb in climbs.values()):
            break
        for tried in played.tries:
            result, climb = tried.result(level.target), climbs[group_of(level, tried.card)]
            latest.append(tried.answer if result is Result.MISSED else None)
            if climb.medal is Medal.GOLD:
                continue
            climb.right = climb.right + 1 if result in (Result.KNOWN, Result.WORKED_OUT) else 0
            climb.known = climb.known + 1 if result is Result.KNOWN else 0
            if climb.right and latest.count(tried.answer) < thresholds.STRAY_NUMERALS:
                right = latest.count(None)
                spare = right - thresholds.RIGHT_PER_MISS * (len(latest) - right)
                _climb(climb, spare, played.when, _side(level, tried.card, climb.gold_sides))
    return tuple(climb.medal for climb in climbs.values())


def _from_floors(place: int, floors: Sequence[Floor]) -> _Climb:
    silver = [floor.earned_by for floor in floors if floor.medals[place] >= Medal.SILVER]
    best = max((floor.medals[place] for floor in floors), default=Medal.NONE)
    return _Climb(best, min(silver, default=-1))


def _climb(climb: _Climb, spare: int, when: int, side: int) -> None:
    """After a right answer. `spare` is by how much the latest tries are better than luck."""
    if spare >= 0 and climb.right >= thresholds.IN_A_ROW:
        climb.medal = max(climb.medal, Medal.BRONZE)
    if spare < thresholds.SPARE_FOR_SILVER or not climb.known:
        return
    if climb.known >= thresholds.IN_A_ROW and not 0 <= climb.silver_at <= when:
        climb.medal, climb.silver_at = max(climb.medal, Medal.SILVER), when
    rested = 0 <= climb.silver_at <= when - thresholds.GOLD_AFTER
    if rested and day_of(when) > day_of(climb.silver_at):
        climb.gold_sides.add(side)
        if len(climb.gold_sides) == 2:
            climb.medal = Medal.GOLD


def standings_of(level: Level, rounds: Sequence[Round]) -> tuple[Standing, ...]:
    """For each group, the worse of the latest answers to its two cards."""
    sides: dict[int, dict[int, Standing]] = {group: {} for group in groups(level)}
    for played in reversed(rounds):
        for tried in reversed(played.tries):
            known = sides[group_of(level, tried.card)]
            known.setdefault(
                _side(level, tried.card, known), _STANDINGS[tried.result(level.target)]
            )
        if all(len(known) == 2 for known in sides.values()):
            break
    return tuple(min(known.values(), default=Standing.NOT_ASKED) for known in sides.values())


def wrong_answers(level: Level, rounds: Sequence[Round]) -> Counter[tuple[int, int]]:
    """How often each wrong answer was given to each card."""
    tries = (tried for played in rounds for tried in played.tries)
    return Counter(
        (tried.card, tried.answer) for tried in tries if tried.card + tried.answer != level.target
    )
