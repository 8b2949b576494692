"""Who is in a class and what is decided, as the section of decisions tells it."""

from functools import lru_cache

from tresteg.learn.animals import Animal
from tresteg.learn.path import PATH
from tresteg.learn.rounds import PupilId, RoundId, animal_of_id, id_of_animal
from tresteg.school import fields
from tresteg.school.facts import Decision, Fact
from tresteg.school.fields import Decisions
from tresteg.school.roster import Roster


def decisions_in(facts: frozenset[Fact]) -> Decisions:
    return {(fact.subject, fact.field): fact for fact in facts if isinstance(fact, Decision)}


class Register:
    """`register_of` makes one for each state of the section, so it is known by its identity."""

    def __init__(self, facts: frozenset[Fact]) -> None:
        self.decisions = decisions = decisions_in(facts)
        self.is_owned = bool(fields.OWNED.of(decisions))
        self.heard = next((fact for fact in facts if isinstance(fact, Roster)), None)
        is_listed = bool(fields.LISTED.of(decisions))
        # Her own device knows more of the class than any link.
        self.roster = None if self.is_owned else self.heard
        self.is_listed = is_listed or bool(self.roster)
        counters = (made.counter for made in decisions.values() if made.field not in fields.NOTES)
        self.counter = max(1, self.heard.version[0] if self.heard else 0, *counters)
        self.label = self.roster.label if self.roster else fields.LABEL.of(decisions) or ""
        # With no teacher there is no ceiling.
        self.ceiling = fields.CEILING.of(decisions) if is_listed else PATH[-1]
        self.ceiling = self.roster.ceiling if self.roster else self.ceiling
        self.owners = {
            subject: owner
            for subject, field in decisions
            if isinstance(subject, RoundId) and field == fields.OWNER.name
            if (owner := fields.OWNER.of(decisions, subject)) is not None
        }
        self.struck = frozenset(
            subject
            for subject, field in decisions
            if isinstance(subject, RoundId) and field == fields.STRUCK.name
            if fields.STRUCK.of(decisions, subject)
        )
        # Everyone who is or has been in the class, in the order that they got their animals.
        self.known = sorted(
            {subject for subject, _ in decisions if isinstance(subject, int)},
            key=lambda pupil: (self._joined(pupil), pupil),
        )
        self.members = self._seated()

    @property
    def waiting(self) -> list[PupilId]:
        """Pupils with no animal, where her two devices have together added more than fit."""
        if self.roster or not self.is_listed:
            return []
        unseated = (pupil for pupil in self.known if pupil not in self.members.values())
        return [pupil for pupil in unseated if not self.is_removed(pupil)]

    def _joined(self, pupil: PupilId) -> int:
        return fields.ANIMAL.counter(self.decisions, pupil) or 0

    def animal_given(self, pupil: PupilId) -> Animal | None:
        return fields.ANIMAL.of(self.decisions, pupil) or animal_of_id(pupil)

    def is_removed(self, pupil: PupilId) -> bool:
        """A removal with a counter below 0 named only the animal, and meant all who had had it."""
        animal = self.animal_given(pupil)
        vacated = animal and fields.REMOVED.counter(self.decisions, id_of_animal(animal))
        by_animal = bool(vacated and self._joined(pupil) < vacated < 0)
        return by_animal or fields.REMOVED.counter(self.decisions, pupil) is not None

    def spare_animals(self, taken: set[Animal]) -> list[Animal]:
        """First those that the class has not used, and then those that were left longest ago."""
        left = {
            self.animal_given(pupil): fields.REMOVED.counter(self.decisions, pupil) or 0
            for pupil in self.known
        }
        free = (animal for animal in Animal if animal not in taken)
        return sorted(free, key=lambda animal: (animal in left, left.get(animal, 0)))

    def _seated(self) -> dict[Animal, PupilId]:
        """Where two devices gave one animal to two newcomers, the later gets a spare one."""
        if self.roster:
            return {entry.animal: entry.pupil for entry in self.roster.entries}
        if not self.is_listed:
            return {animal: id_of_animal(animal) for animal in Animal}
        seated, standing = dict[Animal, PupilId](), list[PupilId]()
        for pupil in (pupil for pupil in self.known if not self.is_removed(pupil)):
            animal = self.animal_given(pupil)
            if not animal or seated.setdefault(animal, pupil) != pupil:
                standing.append(pupil)
        seated.update(zip(self.spare_animals(set(seated)), standing, strict=False))
        return {animal: seated[animal] for animal in Animal if animal in seated}


@lru_cache(8)
def register_of(facts: frozenset[Fact]) -> Register:
    return Register(facts)
