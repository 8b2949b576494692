"""A class of the first facts as today's facts. The same class gives the same on any device."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from tresteg.learn.animals import Animal
from tresteg.learn.lessons import Correction
from tresteg.learn.path import AUTHORS
from tresteg.learn.rounds import PupilId, Round, RoundId, id_of_animal
from tresteg.saves.old.facts import (
    OldBackup,
    OldChoice,
    OldFact,
    OldFloor,
    OldName,
    OldOwnership,
    OldRegister,
    OldRemoval,
    OldRound,
    OldRuling,
)
from tresteg.saves.old.values import counter_at, wearer
from tresteg.school import fields
from tresteg.school.facts import Fact, size_of
from tresteg.school.roster import Entry, Roster
from tresteg.value import replace

F = TypeVar("F", bound=OldFact)


def converted(facts: Iterable[OldFact]) -> list[Fact]:
    return list(_OldClass(facts).today())


class _OldClass:
    def __init__(self, facts: Iterable[OldFact]) -> None:
        self._facts = sorted(facts, key=lambda fact: fact.when)
        self._register = [OldRegister(None, 0, "", None), *self._all(OldRegister)][-1]
        self._listed = self._register.animals
        self._vacated = {removal.animal: removal.when for removal in self._all(OldRemoval)}
        self._is_owned = bool(self._all(OldOwnership))
        # Typing a name used to make any device hers. Hers never took medals from a link, unless
        # it was before she opened her file there.
        if any(floor.by_link for floor in self._all(OldFloor)) and not self._all(OldBackup):
            self._is_owned = False
        self._has_link = self._listed is not None and not self._is_owned

    def _all(self, kind: type[F]) -> list[F]:
        return [fact for fact in self._facts if isinstance(fact, kind)]

    def _current(self, kind: type[F]) -> list[F]:
        """Those that no removal had made void."""
        return [fact for fact in self._all(kind) if fact.when > self._vacated.get(fact.animal, -1)]

    def _id(self, animal: Animal | None) -> PupilId:
        """A child who played as an animal that had left the list is nobody's to guess."""
        assert animal
        is_listed = self._listed and animal in self._listed
        return wearer(animal, self._vacated.get(animal) if is_listed else None)

    def today(self) -> Iterator[Fact]:
        yield from self._rounds()
        for old in self._current(OldFloor):
            if not old.by_link:
                yield replace(old.floor, pupil=self._id(old.animal))
        for name in self._current(OldName):
            yield fields.NAME.to(name.text, counter_at(name.when), self._id(name.animal))
        for backup in self._all(OldBackup)[-1:]:
            saved = (r.played for r in self._all(OldRound) if r.when <= backup.when)
            yield fields.SAVED_AT.to(backup.when, counter_at(backup.when))
            yield fields.SAVED_ANSWERS.to(sum(map(size_of, set(saved))), counter_at(backup.when))
        for animal, when in self._vacated.items():
            assert animal
            yield fields.FORGOTTEN.to(when, counter_at(when), id_of_animal(animal))
        if self._has_link:
            yield self._roster()
        else:
            yield from self._decisions()

    def _rounds(self) -> Iterator[Fact]:
        rulings = {ruling.round: ruling for ruling in self._all(OldRuling)}
        seen = dict[RoundId, int]()
        for old in self._all(OldRound):
            yield old.played
            known = old.played.id
            if old.when != known.began and seen.setdefault(known, old.when) == old.when:
                yield fields.CORRECTED.to(Correction(old.when, old.when), -old.when, known)
        for old in self._all(OldRound):
            known, ruling = old.played.id, rulings.get(old.played.id)
            animal = (ruling and ruling.belongs_to) or old.animal
            assert animal
            is_void = seen.get(known, known.began) <= self._vacated.get(animal, -1)
            owner = id_of_animal(animal) if is_void else self._id(animal)
            counter = counter_at(ruling.when if ruling else self._vacated.get(animal, 0))
            if ruling or owner != known.pupil:
                yield fields.OWNER.to(owner, counter, known)
            if ruling:
                yield fields.STRUCK.to(ruling.belongs_to is None, counter, known)
            if is_void:
                yield fields.ERASED.to(owner, counter, known)

    def _decisions(self) -> Iterator[Fact]:
        register = self._register
        if register.label:
            yield fields.LABEL.to(register.label, counter_at(register.when))
        if self._is_owned:
            yield fields.OWNED.to(True, 1)
        for choice in self._current(OldChoice):
            counter, pupil = counter_at(choice.when), self._id(choice.animal)
            yield fields.LEVEL.to(choice.level, counter, pupil)
            yield fields.HELP.to(choice.help, counter, pupil)
            yield fields.DOUBLE_WAIT.to(choice.double_wait, counter, pupil)
        if self._listed is None:
            return
        yield fields.LISTED.to(True, counter_at(0))
        # Her page also showed those who had played without being on the list.
        played = {old.animal for old in self._all(OldRound) if isinstance(old.played, Round)}
        for animal in Animal:
            vacated = self._vacated.get(animal)
            if vacated is not None:
                yield fields.REMOVED.to(True, counter_at(vacated), id_of_animal(animal))
            if animal in self._listed or (animal in played and vacated is None):
                yield fields.ANIMAL.to(animal, counter_at(vacated or 0), self._id(animal))

    def _roster(self) -> Roster:
        choices = {choice.animal: choice for choice in self._current(OldChoice)}
        linked = [old for old in self._current(OldFloor) if old.by_link]
        medals = {(old.animal, old.floor.level): old.floor.medals for old in linked}
        entries = []
        for animal in (animal for animal in Animal if animal in (self._listed or ())):
            entry = Entry(self._id(animal), animal, AUTHORS)
            if chosen := choices.get(animal):
                entry = replace(
                    entry, level=chosen.level, help=chosen.help, double_wait=chosen.double_wait
                )
            entries.append(replace(entry, medals=medals.get((animal, entry.level), ())))
        earned_by = linked[-1].floor.earned_by if linked else 0
        version = 0, self._register.when
        return Roster(version, self._register.label, tuple(entries), earned_by=earned_by)
