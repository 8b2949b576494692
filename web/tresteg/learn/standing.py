"""How a child stands, which the first asking of a family in a lesson says."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import chain

from tresteg.learn.family import FirstTry, Result
from tresteg.learn.groups import Group
from tresteg.learn.lessons import DatedRound
from tresteg.learn.path import Level
from tresteg.learn.rounds import RoundId, RoundKind


class Standing(IntEnum):
    """How a pupil stands with a family, or with a group of them, now."""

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


Standings = Mapping[Group, Standing]


def standing_of(tried: FirstTry) -> Standing:
    return _STANDINGS[tried.result]


def lessons_in(rounds: Iterable[DatedRound]) -> list[list[DatedRound]]:
    """In the order that they ended."""
    lessons = defaultdict[RoundId, list[DatedRound]](list)
    for played in rounds:
        lessons[played.lesson] = [*lessons.pop(played.lesson, ()), played]
    return list(lessons.values())


def latest_lessons(rounds: Sequence[DatedRound]) -> Iterator[list[DatedRound]]:
    """As `lessons_in`, from the end. A lesson is given as soon as its first round is reached."""
    begun = dict[RoundId, list[DatedRound]]()
    for played in reversed(rounds):
        begun.setdefault(played.lesson, []).insert(0, played)
        while begun and (latest := next(iter(begun.values())))[0].id == latest[0].lesson:
            yield begun.pop(latest[0].lesson)
    yield from begun.values()


def first_askings(lesson: Sequence[DatedRound]) -> list[FirstTry]:
    """One for each family that was asked, unless an adult had practised it with the child first."""
    firsts = {
        tried.family.parts: None if played.kind is RoundKind.PRACTICE else tried
        for played in reversed(lesson)
        for tried in reversed(played.tries)
        if tried.form.is_judged
    }
    return [tried for tried in firsts.values() if tried]


def latest_askings(rounds: Sequence[DatedRound]) -> Iterator[list[FirstTry]]:
    """Each lesson's first askings, the latest lesson first."""
    return map(first_askings, latest_lessons(rounds))


def latest_tries(rounds: Sequence[DatedRound]) -> dict[tuple[int, int], FirstTry]:
    """For each family by its parts, the first asking in the latest lesson that asked it."""
    tries = list(chain.from_iterable(played.tries for played in rounds))
    unlike = dict(zip(map(id, tries), tries, strict=True)).values()  # Like tries are one object.
    asked = {tried.family.parts for tried in unlike if tried.form.is_judged}
    found = dict[tuple[int, int], FirstTry]()
    for askings in latest_askings(rounds):
        for tried in askings:
            found.setdefault(tried.family.parts, tried)
        if len(found) == len(asked):
            break
    return found


def standings_of(level: Level, rounds: Sequence[DatedRound]) -> Standings:
    """For each group, its first asking in the latest lesson that asked it. The worst, if many."""
    found = dict[Group, Standing]()
    for askings in latest_askings(rounds):
        for tried in sorted(askings, key=standing_of):
            if group := level.group_of(tried.family):
                found.setdefault(group, standing_of(tried))
        if len(found) == len(level.groups):
            break
    return {group: found.get(group, Standing.NOT_ASKED) for group in level.groups}
