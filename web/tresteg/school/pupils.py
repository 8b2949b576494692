"""A class and its pupils, as the stored facts make them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

from tresteg.learn import thresholds
from tresteg.learn.animals import Animal
from tresteg.learn.evidence import (
    Backup,
    Choice,
    ClassId,
    Fact,
    FirstTry,
    Floor,
    Medal,
    Name,
    Ownership,
    Page,
    Register,
    Removal,
    Round,
    RoundId,
    RoundKind,
    Ruling,
)
from tresteg.learn.help import Help
from tresteg.learn.medals import Medals, Standing, medals_of, standings_of
from tresteg.rules.levels import AUTHORS, Level
from tresteg.value import Value, replace

F = TypeVar("F", bound=Fact)
_CACHED = 4 * len(Animal)


def _of_kind(kind: type[F], facts: Iterable[Fact]) -> Iterator[F]:
    return (fact for fact in facts if type(fact) is kind)


class Pupil(Value):
    """With no facts, a guest."""

    rounds: tuple[Round, ...] = ()  # Those that count, oldest first.
    floors: tuple[Floor, ...] = ()
    choice: Choice | None = None
    name: str = ""

    @property
    def level(self) -> Level:
        """The chosen one, or else the one played at."""
        return self.choice.level if self.choice else self.level_played

    @property
    def level_played(self) -> Level:
        """The one that the pupil has played most of lately. A link may have fixed it."""
        tries = dict.fromkeys(Level, 0)
        for played in reversed(self.rounds):
            tries[played.level] += len(played.tries)
            if tries[played.level] >= thresholds.TELLS_THE_LEVEL:
                break
        return max(tries, key=tries.__getitem__) if self.rounds else AUTHORS

    @property
    def help(self) -> Help:
        return self.choice.help if self.choice else Help.STUCK

    @property
    def double_wait(self) -> bool:
        return bool(self.choice and self.choice.double_wait)

    @property
    def last_seen(self) -> int | None:
        return self.rounds[-1].when if self.rounds else None

    @property
    def levels(self) -> list[Level]:
        """Those with any evidence."""
        met = {played.level for played in self.rounds}
        met |= {floor.level for floor in self.floors if any(floor.medals)}
        return [level for level in Level if level in met]

    def at(self, level: Level) -> list[Round]:
        return [played for played in self.rounds if played.level is level]

    def medals(self, level: Level) -> Medals:
        return _medals(self, level)

    def standings(self, level: Level) -> tuple[Standing, ...]:
        return _standings(self, level)

    def next_level(self, level: Level) -> Level | None:
        """The level after this one, if the pupil is ready for it."""
        medals, higher = self.medals(level), list(Level)[list(Level).index(level) + 1 :]
        ready = medals.count(Medal.GOLD) >= thresholds.READY * len(medals)
        return higher[0] if ready and higher else None


@lru_cache(_CACHED)
def _medals(pupil: Pupil, level: Level) -> Medals:
    return medals_of(
        level, pupil.at(level), [floor for floor in pupil.floors if floor.level is level]
    )


@lru_cache(_CACHED)
def _standings(pupil: Pupil, level: Level) -> tuple[Standing, ...]:
    return standings_of(level, pupil.at(level))


def in_time(played: Round) -> tuple[int, int, int, int, str]:
    return played.when, played.id.began, played.id.kind, played.id.device, played.animal


@lru_cache(_CACHED)
def _played(facts: frozenset[Fact]) -> tuple[Round, ...]:
    """A page's rounds since the animal was last removed, oldest first."""
    removed = max((removal.when for removal in _of_kind(Removal, facts)), default=-1)
    return tuple(sorted((r for r in _of_kind(Round, facts) if r.when > removed), key=in_time))


@lru_cache(_CACHED)
def _pupil(
    facts: frozenset[Fact], taken: frozenset[RoundId], given: tuple[Round, ...], owned: bool
) -> Pupil:
    removed = max((removal.when for removal in _of_kind(Removal, facts)), default=-1)
    rounds = [played for played in _played(facts) if not (taken and played.id in taken)]
    if given:
        rounds = sorted(
            [*rounds, *(played for played in given if played.when > removed)], key=in_time
        )
    # An answer of the older format may have come both in a link and in a code.
    once = {
        (r.id.began, r.tries) if r.id.kind is RoundKind.OLD else place: r
        for place, r in enumerate(rounds)
    }
    floors = (floor for floor in _of_kind(Floor, facts) if not (owned and floor.by_link))
    return Pupil(
        tuple(once.values()),
        tuple(sorted(floors, key=repr)),
        next(_of_kind(Choice, facts), None),
        next((name.text for name in _of_kind(Name, facts)), ""),
    )


class SchoolClass(Value):
    id: ClassId
    pages: Mapping[Page, frozenset[Fact]]

    def facts(self, page: Page) -> frozenset[Fact]:
        return self.pages.get(page, frozenset())

    @property
    def register(self) -> Register:
        return next(_of_kind(Register, self.facts(None)), Register(0, "", None))

    @property
    def label(self) -> str:
        return self.register.label

    @property
    def is_owned(self) -> bool:
        return Ownership() in self.facts(None)

    @property
    def is_listed(self) -> bool:
        """A teacher has said who is in it, and sets their levels."""
        return self.register.animals is not None

    @property
    def backed_up(self) -> int | None:
        return next((backup.when for backup in _of_kind(Backup, self.facts(None))), None)

    @property
    def animals(self) -> list[Animal]:
        """Those on the list, and any others who have evidence."""
        listed = self.register.animals or frozenset()
        return [a for a in Animal if a in listed or (a in self.pages and self.pupil(a).levels)]

    def played_as(self, animal: Animal) -> tuple[Round, ...]:
        """Whatever the teacher has ruled of them."""
        return _played(self.facts(animal))

    def removal(self, animal: Animal) -> Removal | None:
        return next(_of_kind(Removal, self.facts(animal)), None)

    def owner_of(self, played: Round) -> Animal | None:
        ruled = (r for r in self._rulings if (r.played_as, r.round) == (played.animal, played.id))
        return next((ruling.belongs_to for ruling in ruled), played.animal)

    @property
    def _rulings(self) -> list[Ruling]:
        return [r for r in _of_kind(Ruling, self.facts(None)) if r.belongs_to is not r.played_as]

    def pupil(self, animal: Animal | None) -> Pupil:
        if animal is None:
            return Pupil()
        rulings = self._rulings
        taken = frozenset(ruling.round for ruling in rulings if ruling.played_as is animal)
        given = (
            played
            for ruling in rulings
            if ruling.belongs_to is animal
            for played in self.played_as(ruling.played_as)
            if played.id == ruling.round
        )
        return _pupil(self.facts(animal), taken, tuple(sorted(given, key=in_time)), self.is_owned)

    @property
    def last_played(self) -> int:
        return max((r.when for a in Animal for r in self.played_as(a)[-1:]), default=0)

    @property
    def version(self) -> int:
        """The time of the latest thing that a class link would tell."""
        facts = (fact for page in self.pages for fact in self.facts(page))
        told = (
            fact.when for fact in facts if isinstance(fact, Choice | Removal | Register | Ruling)
        )
        return max(self.last_played, max(told, default=0))

    def stamp(self, now: int) -> int:
        """A time for a new fact, later than all before it whatever the clock says."""
        names = (name.when for page in self.pages for name in _of_kind(Name, self.facts(page)))
        return max(now, self.version + 1, max(names, default=0) + 1)

    def removing(self, animal: Animal, now: int) -> tuple[Fact, ...]:
        """It is not dated by `stamp`, which may lie years ahead and would void the next child."""
        before = (played.when for played in self.played_as(animal))
        earlier = (removal.when + 1 for removal in _of_kind(Removal, self.facts(animal)))
        return Removal(animal, max(now, *before, *earlier, 0)), Name(animal, self.stamp(now), "")

    def with_try(self, new: Round, since: int) -> Round:
        """A round of one try, joined to this device's round of the same game or relay.

        That is the one which began at `since` or later, and not too long ago.
        """
        began, wanted = new.id.began, (new.id.device, new.id.kind)
        ours = [
            r for r in _of_kind(Round, self.facts(new.animal)) if (r.id.device, r.id.kind) == wanted
        ]
        earliest = max(min(since, began), began - thresholds.LONGEST_ROUND)
        for played in ours:
            if earliest <= played.id.began <= began and played.level is new.level:
                return replace(played, tries=played.tries + new.tries)
        return new


def round_of(
    animal: Animal, device: int, now: int, kind: RoundKind, level: Level, tried: FirstTry
) -> Round:
    return Round(animal, RoundId(device, now, kind), level, (tried,))


def dated(facts: Iterable[Fact], now: int) -> list[Fact]:
    """A round from the future counts as just played, unless this clock is plainly the wrong one."""
    limit = now + thresholds.CLOCK_SLACK if now >= thresholds.EARLIEST_CLOCK else float("inf")
    return [
        replace(fact, seen=now - 1) if isinstance(fact, Round) and fact.when > limit else fact
        for fact in facts
    ]
