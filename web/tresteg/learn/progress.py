"""How far one child has come, from that child's rounds and from what a link has told."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from operator import attrgetter

from tresteg.learn import thresholds
from tresteg.learn.animals import Animal
from tresteg.learn.cups import (
    Cup,
    counted_lessons,
    has_star,
    is_right_at_any_speed,
)
from tresteg.learn.family import Family, FirstTry
from tresteg.learn.lessons import DatedRound
from tresteg.learn.medals import Floor, Medals, medals_of
from tresteg.learn.path import AUTHORS, PATH, Level
from tresteg.learn.standing import (
    Standing,
    Standings,
    latest_askings,
    latest_lessons,
    latest_tries,
    standing_of,
    standings_of,
)
from tresteg.value import Value, replace

CACHED = 4 * len(Animal)


class Told(Value):
    """What her link says of a child's season, for a device that has seen little of it."""

    lessons: int = 0
    cups: tuple[tuple[Level, Cup], ...] = ()  # For each level that the child has met.
    new_cup: Level | None = None  # Won in the child's latest lesson.
    slipped: tuple[Family, ...] = ()
    link_time: int = 0  # When it was made. Rounds that carry this time were played on the link.


class Progress(Value):
    rounds: tuple[DatedRound, ...] = ()  # Those that count, oldest first.
    floors: tuple[Floor, ...] = ()
    told: Told = Told()

    def __hash__(self) -> int:
        return hash((len(self.rounds), self.rounds[-1:], self.told))  # All rounds would be slow.

    @property
    def level_played(self) -> Level:
        """The one that the child has played most of lately, which a link may have ordered."""
        tries = dict.fromkeys(Level, 0)
        for played in reversed(self.rounds):
            tries[played.level] += len(played.tries)
            if tries[played.level] >= thresholds.TELLS_THE_LEVEL:
                break
        return max(tries, key=tries.__getitem__) if self.rounds else AUTHORS

    @property
    def last_seen(self) -> int | None:
        return self.rounds[-1].when if self.rounds else None

    @property
    def levels(self) -> tuple[Level, ...]:
        """Those that the child has met."""
        return _levels(self)

    def at(self, level: Level) -> list[DatedRound]:
        return [played for played in self.rounds if played.level is level]

    def from_on(self, level: Level) -> list[DatedRound]:
        """The rounds that count for a level: its own, and those that may review it."""
        rounds = self.rounds if level in self.levels else ()
        return [played for played in rounds if played.level.place >= level.place]

    def floors_at(self, level: Level) -> list[Floor]:
        return [floor for floor in self.floors if floor.level is level]

    def medals(self, level: Level) -> Medals:
        return _medals(self, level)

    def standings(self, level: Level) -> Standings:
        return _standings(self, level)

    @property
    def latest(self) -> Mapping[tuple[int, int], FirstTry]:
        """What says how the child stands with each family, by its parts."""
        return _latest(self)

    def cup(self, level: Level) -> Cup:
        return _cup(self, level) if level in self.levels else Cup.NONE

    def level_from(self, first: Level, ceiling: Level) -> Level:
        """The first without a cup."""
        onward = PATH[first.place : ceiling.place]
        last = ceiling if onward else first
        return next((level for level in onward if not self.cup(level)), last)

    @property
    def lessons(self) -> int:
        """Taken part in. A link has counted those before it."""
        return _lessons(self)

    def is_stuck_at(self, level: Level) -> bool:
        return (
            not self.cup(level)
            and len(counted_lessons(self.at(level))) >= thresholds.LESSONS_UNTIL_STUCK
        )

    @property
    def new_cup(self) -> Level | None:
        """The level whose cup came with the latest lesson."""
        if not (self.rounds and self.cup(level := self.rounds[-1].level)):
            return None
        latest = self.rounds[-1].lesson
        before = replace(self, rounds=tuple(r for r in self.rounds if r.lesson != latest))
        return None if before.cup(level) else level

    def lesson_at(self, now: int) -> list[DatedRound]:
        """The rounds of the lesson that is going on at this time, if one is."""
        last = self.rounds[-1:]
        if not (last and 0 <= now - last[0].id.began < thresholds.BETWEEN_LESSONS):
            return []
        return next(latest_lessons(self.rounds))

    def before(self, lesson: Sequence[DatedRound]) -> "Progress":
        """As it was when the latest lesson began. It stays the same all through that lesson."""
        return replace(self, rounds=self.rounds[: len(self.rounds) - len(lesson)])

    def to_review(self, level: Level) -> tuple[Family, ...]:
        """Of earlier levels: what has slipped, and what has gone longest without an asking."""
        return self.told.slipped or _to_review(self, level)


@lru_cache(CACHED)
def _lessons(progress: Progress) -> int:
    told, rounds = progress.told, progress.rounds
    since = [played for played in rounds if played.link_time == told.link_time > 0]
    return max(told.lessons + len(counted_lessons(since)), len(counted_lessons(rounds)))


@lru_cache(CACHED)
def _levels(progress: Progress) -> tuple[Level, ...]:
    met = {*map(attrgetter("level"), progress.rounds)} | dict(progress.told.cups).keys()
    met |= {floor.level for floor in progress.floors if any(floor.medals)}
    return tuple(level for level in PATH if level in met)


@lru_cache(CACHED * len(PATH))
def _medals(progress: Progress, level: Level) -> Medals:
    rounds = progress.rounds if level in progress.levels else ()
    return medals_of(level, rounds, progress.floors_at(level))


@lru_cache(CACHED)
def _standings(progress: Progress, level: Level) -> Standings:
    return standings_of(level, progress.from_on(level))


@lru_cache(CACHED)
def _latest(progress: Progress) -> Mapping[tuple[int, int], FirstTry]:
    return latest_tries(progress.rounds)


@lru_cache(CACHED * len(PATH))
def _cup(progress: Progress, level: Level) -> Cup:
    told = dict(progress.told.cups).get(level, Cup.NONE)
    if told is Cup.WITH_STAR or has_star(level, progress.medals(level)):
        return Cup.WITH_STAR
    return Cup.WON if told or is_right_at_any_speed(level, progress.at(level)) else Cup.NONE


@lru_cache(CACHED)
def _to_review(progress: Progress, level: Level) -> tuple[Family, ...]:
    earlier = (met for met in progress.levels if met.place < level.place)
    unseen = {f.parts for met in earlier for f in met.families if max(f.parts) <= 10}
    waited = dict[Family, int]()
    for age, askings in enumerate(latest_askings(progress.rounds)):
        for tried in (tried for tried in askings if tried.family.parts in unseen):
            unseen.remove(tried.family.parts)
            has_slipped = standing_of(tried) is Standing.NOT_YET
            waited[tried.family] = age + thresholds.SLIP_COUNTS_AS * has_slipped
        if not unseen:
            break
    due = (family for family, lessons in waited.items() if lessons >= thresholds.LONG_UNASKED)
    return tuple(nlargest(thresholds.MOST_SLIPPED, due, key=waited.__getitem__))
