"""Medals, as a pure function of a pupil's rounds."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from enum import IntEnum

from tresteg.learn import thresholds
from tresteg.learn.family import FirstTry, Form, Result
from tresteg.learn.groups import Group
from tresteg.learn.lessons import NEVER, DatedRound
from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId, RoundId
from tresteg.value import Value


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


Medals = Mapping[Group, Medal]
PlacedMedals = tuple[Medal, ...]  # As they are stored: in the order of the level's groups.


class Floor(Value):
    """Medals that came without their rounds."""

    pupil: PupilId
    level: Level
    medals: PlacedMedals
    earned_by: int  # A time when its silver medals had been earned.


def by_group(level: Level, medals: PlacedMedals) -> Medals:
    """A group that was added after the medals were stored has none."""
    return dict.fromkeys(level.groups, Medal.NONE) | dict(zip(level.groups, medals, strict=False))


_Slipped = dict[RoundId, frozenset[tuple[int, int]]]  # The families, in each lesson.


def judged(rounds: Iterable[DatedRound]) -> Iterator[tuple[DatedRound, FirstTry, Result]]:
    slipped: _Slipped = {}
    return ((r, tried, _judged(slipped, r, tried)) for r in rounds for tried in r.tries)


def _judged(slipped: _Slipped, played: DatedRound, tried: FirstTry) -> Result:
    """Once a family is missed or helped, a right answer later in that lesson is only practice.

    A round with no number was played when each asking counted, and keeps what it earned.
    """
    result, in_lesson = tried.result, slipped.get(played.lesson, frozenset())
    if not tried.form.is_judged:
        return result
    if result is not Result.KNOWN:
        slipped[played.lesson] = in_lesson | {tried.family.parts}
    elif in_lesson and played.id.is_numbered and tried.family.parts in in_lesson:
        return Result.WORKED_OUT
    return result


class _Climb:
    """One group's way to gold."""

    def __init__(self, group: Group, medal: Medal, silver_by: int) -> None:
        self.group, self.medal, self.silver_by = group, medal, silver_by
        self.silver_lesson: RoundId | None = None
        self.right = self.known = 0  # In a row.
        self.gold_sides: set[int] = set()
        self.covered: set[tuple[tuple[int, int], int]] = set()  # Families and sides known.

    def copy(self) -> "_Climb":
        other = copy(self)
        other.gold_sides, other.covered = self.gold_sides.copy(), self.covered.copy()
        return other

    def side(self, tried: FirstTry) -> int:
        """A sum or a difference in a mixed group, and otherwise the lower or the higher card."""
        part, other = tried.family.part, tried.family.other
        if self.group.idea:
            return tried.form is Form.MINUS
        return 0 in self.gold_sides if part == other else part > other  # 5 and 5 take turns.

    @property
    def is_covered(self) -> bool:
        """Whether most of a mixed group's families have been known from both sides."""
        both = sum((parts, 1) in self.covered for parts, side in self.covered if not side)
        return not self.group.idea or 2 * both > len(self.group.families)

    def go_on(self, spare: int, played: DatedRound, tried: FirstTry) -> None:
        """After a right answer. `spare` is by how much the latest tries are better than luck."""
        if spare >= 0 and self.right >= thresholds.IN_A_ROW:
            self.medal = max(self.medal, Medal.BRONZE)
        if spare >= 0 and self.known:
            self.covered.add((tried.family.parts, self.side(tried)))
        if spare < thresholds.SPARE_FOR_SILVER or not self.known:
            return
        if self.known >= thresholds.IN_A_ROW:
            self.medal = max(self.medal, Medal.SILVER)
            if played.latest < self.silver_by:
                self.silver_by, self.silver_lesson = played.latest, played.lesson
        # The lesson must be later whatever the doubt about either date.
        is_later = played.earliest >= self.silver_by + thresholds.BETWEEN_LESSONS
        if is_later and played.lesson != self.silver_lesson:
            self.gold_sides.add(self.side(tried))
            if len(self.gold_sides) == 2 and self.is_covered:
                self.medal = Medal.GOLD


class Ascent:
    """One child's way to a level's medals, which can be taken up again where it was left."""

    def __init__(self, level: Level, floors: Sequence[Floor]) -> None:
        self._level = level
        self._climbs = {group: _from_floors(group, level, floors) for group in level.groups}
        # Each of the latest tries: the numeral if it was a miss, or else None.
        self._latest = deque[int | None](maxlen=thresholds.LATEST_TRIES)
        self._slipped: _Slipped = {}
        self._taken = 0  # Rounds.
        # The medals at first and at each change, with how many rounds had been taken by then.
        self._changes: tuple[tuple[int, Medals], ...] = ()
        self._note_medals()

    def _note_medals(self) -> None:
        medals = {group: climb.medal for group, climb in self._climbs.items()}
        self._changes += ((self._taken, medals),)
        self._is_done = min(medals.values()) is Medal.GOLD

    def medals_after(self, rounds: int) -> Medals:
        return next(medals for taken, medals in reversed(self._changes) if taken <= rounds)

    @property
    def medals(self) -> Medals:
        return self._changes[-1][1]

    def copy(self) -> "Ascent":
        other = copy(self)
        other._climbs = {group: climb.copy() for group, climb in self._climbs.items()}
        other._latest, other._slipped = self._latest.copy(), self._slipped.copy()
        return other

    def through(self, rounds: Iterable[DatedRound]) -> "Ascent":
        """Oldest first. Those of earlier levels do not count."""
        for played in rounds:
            if self._is_done:
                break
            self._taken += 1
            if played.level.place >= self._level.place:
                for tried in played.tries:
                    if tried.form.is_judged:
                        self._take(played, tried, _judged(self._slipped, played, tried))
        return self

    def _take(self, played: DatedRound, tried: FirstTry, result: Result) -> None:
        latest, group = self._latest, self._level.group_of(tried.family, tried.form)
        latest.append(tried.answer if result is Result.MISSED else None)
        if not group or (climb := self._climbs[group]).medal is Medal.GOLD:
            return
        climb.right = climb.right + 1 if result in (Result.KNOWN, Result.WORKED_OUT) else 0
        climb.known = climb.known + 1 if result is Result.KNOWN else 0
        if climb.right and latest.count(tried.answer) < thresholds.STRAY_NUMERALS:
            right, had = latest.count(None), climb.medal
            climb.go_on(right - thresholds.RIGHT_PER_MISS * (len(latest) - right), played, tried)
            if climb.medal is not had:
                self._note_medals()


# The rounds that each has been through. It is used again only if they still come first, unchanged.
_ASCENTS: dict[Hashable, tuple[tuple[DatedRound, ...], Ascent]] = {}
_MOST_ASCENTS = 2000


def medals_of(level: Level, rounds: Sequence[DatedRound], floors: Sequence[Floor]) -> Medals:
    """It goes on from the same child's last reckoning, so an answer costs only its own round."""
    settled, key = tuple(rounds[:-1]), (level, *floors, rounds[0].id if rounds else None)
    taken, ascent = _ASCENTS.get(key, ((), None))
    if ascent and len(rounds) <= len(taken) and taken[: len(rounds)] == tuple(rounds):
        return ascent.medals_after(len(rounds))
    _ASCENTS.pop(key, None)  # Until it has been through them all.
    if not ascent or settled[: len(taken)] != taken:
        taken, ascent = (), Ascent(level, floors)
    if len(_ASCENTS) > _MOST_ASCENTS:
        _ASCENTS.clear()
    _ASCENTS[key] = settled, ascent.through(settled[len(taken) :])
    return ascent.copy().through(rounds[-1:]).medals


def _from_floors(group: Group, level: Level, floors: Sequence[Floor]) -> _Climb:
    earned = [(by_group(level, floor.medals)[group], floor.earned_by) for floor in floors]
    silver_by = min((when for medal, when in earned if medal >= Medal.SILVER), default=NEVER)
    return _Climb(group, max((medal for medal, _ in earned), default=Medal.NONE), silver_by)
