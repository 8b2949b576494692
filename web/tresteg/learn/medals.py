"""Medals, as a pure function of a pupil's rounds."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import takewhile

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
    """An earlier release may have stored fewer."""
    return dict.fromkeys(level.groups, Medal.NONE) | dict(zip(level.groups, medals, strict=False))


def judged(rounds: Iterable[DatedRound]) -> Iterator[tuple[DatedRound, FirstTry, Result]]:
    """Once a family is missed or helped, a right answer later in that lesson is only practice.

    A round with no number was played when each asking counted, and keeps what it earned.
    """
    slipped = defaultdict[RoundId, set[tuple[int, int]]](set)
    for played in rounds:
        in_lesson, is_strict = slipped[played.lesson], played.id.is_numbered
        for tried in played.tries:
            result = tried.result
            if not tried.form.is_judged:
                yield played, tried, result
                continue
            if result is not Result.KNOWN:
                in_lesson.add(tried.family.parts)
            elif in_lesson and is_strict and tried.family.parts in in_lesson:
                result = Result.WORKED_OUT
            yield played, tried, result


class _Climb:
    """One group's way to gold."""

    def __init__(self, group: Group, medal: Medal, silver_by: int) -> None:
        self.group, self.medal, self.silver_by = group, medal, silver_by
        self.silver_lesson: RoundId | None = None
        self.right = self.known = 0  # In a row.
        self.gold_sides: set[int] = set()
        self.covered: set[tuple[tuple[int, int], int]] = set()  # Families and sides known.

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


def medals_of(
    level: Level, rounds: Iterable[DatedRound], floors: Sequence[Floor], enough: int | None = None
) -> Medals:
    """The rounds are oldest first. It may stop once there are `enough` gold medals."""
    climbs = {group: _from_floors(group, level, floors) for group in level.groups}
    # Each of the latest tries: the numeral if it was a miss, or else None.
    latest = deque[int | None](maxlen=thresholds.LATEST_TRIES)

    def is_unfinished(_: object) -> bool:
        gold = sum(climb.medal is Medal.GOLD for climb in climbs.values())
        return gold < (enough or len(climbs))

    for played, tried, result in judged(takewhile(is_unfinished, rounds)):
        if tried.form.is_judged:
            latest.append(tried.answer if result is Result.MISSED else None)
        group = level.group_of(tried.family, tried.form)
        if not group or (climb := climbs[group]).medal is Medal.GOLD:
            continue
        climb.right = climb.right + 1 if result in (Result.KNOWN, Result.WORKED_OUT) else 0
        climb.known = climb.known + 1 if result is Result.KNOWN else 0
        if climb.right and latest.count(tried.answer) < thresholds.STRAY_NUMERALS:
            right = latest.count(None)
            climb.go_on(right - thresholds.RIGHT_PER_MISS * (len(latest) - right), played, tried)
    return {group: climb.medal for group, climb in climbs.items()}


def _from_floors(group: Group, level: Level, floors: Sequence[Floor]) -> _Climb:
    earned = [(by_group(level, floor.medals)[group], floor.earned_by) for floor in floors]
    silver_by = min((when for medal, when in earned if medal >= Medal.SILVER), default=NEVER)
    return _Climb(group, max((medal for medal, _ in earned), default=Medal.NONE), silver_by)
