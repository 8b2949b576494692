"""A class and its pupils, as the stored facts make them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import TypeVar

from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.lessons import DatedRound
from tresteg.learn.medals import Floor
from tresteg.learn.progress import CACHED, Progress
from tresteg.learn.rounds import PupilId, Round, RoundId
from tresteg.school import fields
from tresteg.school.contents import Contents, contents_of
from tresteg.school.facts import ClassId, Decision, Fact, SealedRound, Subject
from tresteg.school.fields import Field
from tresteg.school.locker import first_secret
from tresteg.school.merging import Section, by_section
from tresteg.school.pupil import Pupil, rounds_of
from tresteg.school.register import Register, register_of
from tresteg.school.roster import Version
from tresteg.value import Value, replace

T = TypeVar("T")


class SchoolClass(Value):
    id: ClassId
    sections: Mapping[Section, frozenset[Fact]]

    def facts(self, section: Section) -> frozenset[Fact]:
        return self.sections.get(section, frozenset())

    def contents(self, section: Section) -> Contents:
        return contents_of((self.id, section), self.facts(section))

    @property
    def all_facts(self) -> frozenset[Fact]:
        return frozenset().union(*self.sections.values())

    def with_facts(self, *facts: Fact) -> "SchoolClass":
        return SchoolClass(self.id, by_section([*self.all_facts, *facts]))

    @property
    def register(self) -> Register:
        return register_of(self.facts(None))

    @property
    def label(self) -> str:
        return self.register.label

    @property
    def is_owned(self) -> bool:
        return self.register.is_owned

    @property
    def is_listed(self) -> bool:
        """A teacher has said who is in it, and sets their levels."""
        return self.register.is_listed

    @property
    def is_kept_elsewhere(self) -> bool:
        """This device knows its pupils only from a link, and the next link replaces them."""
        return self.register.roster is not None

    def decided(self, field: Field[T], subject: Subject = None) -> T | None:
        return field.of(self.register.decisions, subject)

    def deciding(self, field: Field[T], value: T, subject: Subject = None) -> Decision:
        """It overrules all that this device knows of."""
        if field.name in fields.NOTES:
            return field.to(
                value, (field.counter(self.register.decisions, subject) or 0) + 1, subject
            )
        return field.to(value, self.register.counter + 1, subject)

    @property
    def pupils(self) -> list[Pupil]:
        """In the animals' order. Where there is no list, those who have a name or have played."""
        register = self.register
        found = (
            self._pupil(pupil, animal)
            for animal, pupil in register.members.items()
            if register.is_listed or pupil in self.sections or pupil in register.known
        )
        return [p for p in found if register.is_listed or not p.is_unused]

    def pupil(self, pupil: PupilId | None) -> Pupil | None:
        """None for a guest, and for one who is not in the class."""
        seated = (animal for animal, known in self.register.members.items() if known == pupil)
        return self.wearing(next(seated, None))

    def wearing(self, animal: Animal | None) -> Pupil | None:
        members = self.register.members
        return self._pupil(members[animal], animal) if animal and animal in members else None

    def progress(self, pupil: PupilId | None) -> Progress:
        known = self.pupil(pupil)
        return known.progress if known else Progress()

    def _pupil(self, pupil: PupilId, animal: Animal) -> Pupil:
        sections = tuple(map(self.facts, _sections_with_rounds(self.register, pupil)))
        return _pupil(self.id, self.register, pupil, animal, sections)

    def is_withheld(self, pupil: PupilId) -> bool:
        """Whether even the adults' page hides the pupil, since any child may pass its gate."""
        return self.is_kept_elsewhere and self.is_locked(pupil)

    def is_locked(self, pupil: PupilId | None) -> bool:
        """Whether this device has yet to be given the pupil's secret pictures."""
        known = self.pupil(pupil)
        return bool(known and known.locker and known.locker != self.decided(fields.OPENED, pupil))

    def rounds_of(self, pupil: PupilId) -> tuple[DatedRound, ...]:
        """All that are the pupil's, or were until the pupil left. Struck ones too."""
        sections = tuple(map(self.facts, _sections_with_rounds(self.register, pupil)))
        return rounds_of(pupil, sections, *_moved(self.register, pupil))

    def played_as(self, pupil: PupilId) -> tuple[DatedRound, ...]:
        """The rounds played as the pupil, also those that were struck out or moved."""
        return rounds_of(pupil, (self.facts(pupil),), frozenset(), frozenset())

    def owner_of(self, played: RoundId) -> PupilId:
        return self.register.owners.get(played, played.pupil)

    def beside_rounds(self, pupil: PupilId) -> fields.Decisions:
        return self.contents(pupil).decisions

    @property
    def stored_rounds(self) -> Iterator[Round | SealedRound]:
        return chain.from_iterable(self.contents(section).rounds for section in self.sections)

    @property
    def has_answers(self) -> bool:
        return any(section is not None for section in self.sections)

    @property
    def answers(self) -> int:
        """How many have ever been stored, so it only grows."""
        return sum(self.contents(section).answers for section in self.sections)

    @property
    def last_played(self) -> int:
        return max((pupil.progress.last_seen or 0 for pupil in self.pupils), default=0)

    @property
    def version(self) -> Version:
        roster = self.register.roster
        return roster.version if roster else (self.register.counter, self.answers)


@lru_cache(CACHED)
def _moved(register: Register, pupil: PupilId) -> tuple[frozenset[RoundId], frozenset[RoundId]]:
    """The rounds that were taken from the pupil, and those that were given."""
    moves = [(played, to) for played, to in register.owners.items() if played.pupil != to]
    taken = frozenset(played for played, _ in moves if played.pupil == pupil)
    return taken, frozenset(played for played, to in moves if to == pupil)


def _sections_with_rounds(register: Register, pupil: PupilId) -> list[PupilId]:
    return [pupil, *sorted({played.pupil for played in _moved(register, pupil)[1]})]


@lru_cache(CACHED)
def _pupil(
    class_id: ClassId,
    register: Register,
    pupil: PupilId,
    animal: Animal,
    sections: tuple[frozenset[Fact], ...],
) -> Pupil:
    taken, given = _moved(register, pupil)
    struck = frozenset(played for played in register.struck if played.pupil == pupil)
    rounds = rounds_of(pupil, sections, taken | struck, given - register.struck)
    decisions, roster = register.decisions, register.roster
    floors = contents_of((class_id, pupil), sections[0]).floors
    secret = fields.SECRET.of(decisions, pupil) or first_secret(class_id, pupil)
    named = Pupil(
        pupil,
        animal,
        Progress(rounds, floors),
        fields.NAME.of(decisions, pupil) or "",
        fields.SURNAME.of(decisions, pupil) or "",
        fields.LEVEL.of(decisions, pupil),
        fields.HELP.of(decisions, pupil) or Help.STUCK,
        bool(fields.DOUBLE_WAIT.of(decisions, pupil)),
        bool(fields.HELD.of(decisions, pupil)),
        register.ceiling,
        secret if fields.LOCKERS.of(decisions) else (),
    )
    if not roster:
        return named
    entry = next(entry for entry in roster.entries if entry.pupil == pupil)
    if entry.lost_a_round:  # The link does not say which, so its medals stand for all before it.
        rounds = tuple(played for played in rounds if played.counter >= roster.last_ruling)
    if entry.medals:
        floors += (Floor(pupil, entry.level, entry.medals, roster.earned_by),)
    return replace(
        named,
        progress=Progress(rounds, floors, replace(entry.told, link_time=roster.made)),
        chosen_level=entry.level,
        help=entry.help,
        double_wait=entry.double_wait,
        held=entry.held,
        locker=entry.locker,
    )
