"""What is stored about a class: facts, which merge in any order and any number of times.

Times are seconds since 1970. Of two facts that set the same thing, the later one holds.
"""

from collections.abc import Iterable
from enum import Enum, IntEnum, auto
from functools import cache
from typing import NewType

from tresteg.learn.animals import Animal
from tresteg.learn.help import Help, Shown
from tresteg.rules.levels import Level
from tresteg.value import Value, replace

ClassId = NewType("ClassId", str)
# Those who play without a class link, and all that was stored before there were classes.
NO_CLASS = ClassId("0")
MAX_LABEL, MAX_NAME = 16, 40


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Result(Enum):
    KNOWN = auto()  # Right within the wait.
    WORKED_OUT = auto()  # Right later, or with the picture.
    SHOWN = auto()  # Right with the answer on the screen.
    MISSED = auto()


_WHEN_RIGHT = Result.KNOWN, Result.WORKED_OUT, Result.SHOWN


class FirstTry(Value):
    card: int
    answer: int
    shown: Shown

    def result(self, target: int) -> Result:
        return _WHEN_RIGHT[self.shown] if self.card + self.answer == target else Result.MISSED


# A year has some hundred thousand tries, but only a few hundred that differ.
first_try = cache(FirstTry)


class RoundKind(IntEnum):
    GAME = 0
    RELAY = 1
    CHECK = 2
    OLD = 3  # One answer from before there were rounds.


class RoundId(Value):
    device: int  # Drawn once on each device.
    began: int  # By that device's clock.
    kind: RoundKind


class Round(Value):
    """One pupil's first tries in one game, relay or check, in order."""

    animal: Animal
    id: RoundId
    level: Level
    tries: tuple[FirstTry, ...]
    seen: int | None = None  # When it was first seen to be dated in the future.

    @property
    def when(self) -> int:
        return self.id.began if self.seen is None else self.seen

    def __hash__(self) -> int:
        return hash((self.id.began, self.animal))  # Hashing every try is slow.


class Choice(Value):
    animal: Animal
    when: int
    level: Level
    help: Help = Help.STUCK
    double_wait: bool = False


class Floor(Value):
    """Medals that came without their rounds: from the class link, or from an older format."""

    animal: Animal
    when: int
    level: Level
    medals: tuple[Medal, ...]
    earned_by: int  # A time when its silver medals had been earned.
    by_link: bool


class Name(Value):
    """It never leaves the teacher's device in a link or a code."""

    animal: Animal
    when: int
    text: str


class Removal(Value):
    """All that is known of the animal up to this time is void."""

    animal: Animal
    when: int


class Register(Value):
    when: int
    label: str
    animals: frozenset[Animal] | None  # None where the class has no list, and any may play.


class Ruling(Value):
    """The teacher says whose a round is. Nobody's means that it is struck out."""

    when: int
    played_as: Animal
    round: RoundId
    belongs_to: Animal | None


class Ownership(Value):
    """The class is kept on this device, so its own links have nothing to teach it."""


class Backup(Value):
    """The class file was saved."""

    when: int


PupilFact = Round | Choice | Floor | Name | Removal
ClassFact = Register | Ruling | Ownership | Backup
Fact = PupilFact | ClassFact
# Facts are stored on pages: one for each animal, and one, None, for the class as a whole.
Page = Animal | None
_BLANK = first_try(0, 0, Shown.ANSWER)


def page_of(fact: Fact) -> Page:
    return fact.animal if isinstance(fact, PupilFact) else None


def merged(facts: Iterable[Fact]) -> frozenset[Fact]:
    """The union of one page's facts, less what can no longer matter."""
    rounds: dict[RoundId, Round] = {}
    latest: dict[object, Choice | Name | Removal | Register | Ruling | Backup] = {}
    floors, kept = list[Floor](), set[Fact]()
    for fact in facts:
        match fact:
            case Round():
                if (copy := rounds.setdefault(fact.id, fact)) is not fact:
                    rounds[fact.id] = _longer(fact, copy)
            case Floor():
                floors.append(fact)
            case Ownership():
                kept.add(fact)
            case _:
                subject = (fact.played_as, fact.round) if isinstance(fact, Ruling) else type(fact)
                if (old := latest.setdefault(subject, fact)) is fact:
                    continue
                if fact.when > old.when or (fact.when == old.when and _order(fact) > _order(old)):
                    latest[subject] = fact
    removed = latest[Removal].when if Removal in latest else -1
    kept.update(fact for fact in latest.values() if fact.when > removed or type(fact) is Removal)
    kept.update(_standing_floors(floors, removed))
    # A void round keeps only its length, by which a scanner knows that it has seen the round.
    kept.update(
        played if played.when > removed else replace(played, tries=(_BLANK,) * len(played.tries))
        for played in rounds.values()
    )
    return frozenset(kept)


def _order(fact: Fact) -> str:
    """Settles a tie in the same way on every device."""
    if isinstance(fact, Register):
        return repr((fact.label, fact.animals is None, sorted(fact.animals or ())))
    return repr(fact)


def _longer(copy: Round, other: Round) -> Round:
    if copy == other:
        return copy
    sightings = [seen for seen in (copy.seen, other.seen) if seen is not None]
    longer = max(
        copy, other, key=lambda played: (len(played.tries), played.level, repr(played.tries))
    )
    return replace(longer, seen=min(sightings, default=None))


def _standing_floors(floors: list[Floor], removed: int) -> list[Floor]:
    """A newer link replaces an older one's medals, since the teacher may have struck a round."""
    linked = [floor for floor in floors if floor.by_link]
    return [
        floor
        for floor in floors
        if floor.when > removed
        and not (
            floor.by_link
            and any(new.level is floor.level and new.when > floor.when for new in linked)
        )
    ]
