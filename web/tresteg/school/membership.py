"""The facts that make a class, and that let pupils join and leave it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.medals import Floor
from tresteg.learn.path import AUTHORS, PATH, Level
from tresteg.learn.rounds import PupilId, id_of_animal
from tresteg.school import fields
from tresteg.school.facts import Decision, Fact
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass

NEWCOMERS_IDS = range(32, 2**24)


def founding(label: str, size: int, level: Level) -> Iterator[Decision]:
    for switch in (fields.OWNED, fields.LISTED, fields.SHOWS_MEDALS, fields.LOCKERS):
        yield switch.to(True, 1)
    yield fields.LABEL.to(label, 1)
    yield fields.FIRST_LEVEL.to(level, 1)
    yield fields.CEILING.to(PATH[-1], 1)
    for animal in list(Animal)[:size]:
        yield fields.ANIMAL.to(animal, 1, id_of_animal(animal))
        yield fields.LEVEL.to(level, 1, id_of_animal(animal))


def newcomers(school_class: SchoolClass, rng: Random) -> list[Pupil]:
    """One for each spare animal. Their ids are drawn, since her other device may add pupils too."""
    register, pupils = school_class.register, school_class.pupils
    if school_class.is_kept_elsewhere:
        return []
    animals = register.spare_animals({pupil.animal for pupil in pupils})
    if not school_class.is_listed:
        return [Pupil(id_of_animal(animal), animal) for animal in animals]
    levels = Counter(pupil.level for pupil in pupils)
    first = school_class.decided(fields.FIRST_LEVEL) or AUTHORS
    usual = max(levels, key=lambda level: (levels[level], level is first), default=first)
    drawn = rng.sample(NEWCOMERS_IDS, len(animals) + len(register.known))
    ids = (PupilId(number) for number in drawn if number not in register.known)
    return [Pupil(next(ids), animal, chosen_level=usual) for animal in animals]


def joining(school_class: SchoolClass, newcomer: Pupil) -> Iterator[Decision]:
    if newcomer.chosen_level:
        yield school_class.deciding(fields.ANIMAL, newcomer.animal, newcomer.id)
        yield school_class.deciding(fields.LEVEL, newcomer.chosen_level, newcomer.id)


def placing(
    school_class: SchoolClass, pupil: Pupil, level: Level, held: bool = False
) -> Sequence[Decision]:
    """A pupil who has that level's cup is held there, or would at once go on from it."""
    return (
        school_class.deciding(fields.LEVEL, level, pupil.id),
        school_class.deciding(fields.HELD, held or bool(pupil.progress.cup(level)), pupil.id),
    )


def holding(school_class: SchoolClass, pupil: Pupil, held: bool) -> Sequence[Decision]:
    """At the level that the pupil has come to."""
    if held:
        return placing(school_class, pupil, pupil.level, held=True)
    return (school_class.deciding(fields.HELD, False, pupil.id),)


def naming(
    school_class: SchoolClass, pupil: PupilId, name: str, surname: str = ""
) -> Sequence[Decision]:
    return (
        school_class.deciding(fields.NAME, name, pupil),
        school_class.deciding(fields.SURNAME, surname, pupil),
    )


def removing(school_class: SchoolClass, pupil: Pupil) -> Iterator[Decision]:
    """It erases just the rounds that are the pupil's now. Of any that come later she is asked."""
    for played in school_class.rounds_of(pupil.id):
        yield school_class.deciding(fields.ERASED, pupil.id, played.id)
    if floors := pupil.progress.floors:
        yield school_class.deciding(fields.FORGOTTEN, max(f.earned_by for f in floors), pupil.id)
    if school_class.is_listed:
        yield school_class.deciding(fields.REMOVED, True, pupil.id)
    else:  # The animal is the pupil, and another child may play as it.
        yield from naming(school_class, pupil.id, "")
        yield school_class.deciding(fields.LEVEL, AUTHORS, pupil.id)
        yield school_class.deciding(fields.HELD, False, pupil.id)
        yield school_class.deciding(fields.HELP, Help.STUCK, pupil.id)
        yield school_class.deciding(fields.DOUBLE_WAIT, False, pupil.id)
        yield school_class.deciding(fields.CELEBRATED, {}, pupil.id)


def adopting(school_class: SchoolClass) -> Iterator[Fact]:
    """Makes the class hers. If it is known only from a link, that link's pupils become its own."""
    if not school_class.is_owned:
        yield school_class.deciding(fields.OWNED, True)
    roster = school_class.register.heard
    if not roster or school_class.decided(fields.LISTED):
        return
    yield from (fields.LISTED.to(True, 0), fields.LABEL.to(roster.label, 0))
    if roster.ceiling:
        yield fields.CEILING.to(roster.ceiling, 0)
    if any(entry.locker for entry in roster.entries):
        yield fields.LOCKERS.to(True, 0)
    for entry in roster.entries:
        if entry.locker:
            yield fields.SECRET.to(entry.locker, 0, entry.pupil)
        yield fields.HELD.to(entry.held, 0, entry.pupil)
        yield fields.ANIMAL.to(entry.animal, 0, entry.pupil)
        yield fields.LEVEL.to(entry.level, 0, entry.pupil)
        yield fields.HELP.to(entry.help, 0, entry.pupil)
        yield fields.DOUBLE_WAIT.to(entry.double_wait, 0, entry.pupil)
        if any(entry.medals):
            yield Floor(entry.pupil, entry.level, entry.medals, roster.earned_by)


def displaced(school_class: SchoolClass) -> list[Pupil]:
    """Those whose animal her other device had given to another newcomer."""
    given = school_class.register.animal_given
    return [pupil for pupil in school_class.pupils if given(pupil.id) is not pupil.animal]
