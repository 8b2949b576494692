"""The part of a class link that holds the pupils: each one's level, help, wait and medals."""

from tresteg.learn.animals import Animal
from tresteg.learn.evidence import Choice, ClassId, Fact, Floor, Register, Removal
from tresteg.saves.formats.packing import HELP, LEVELS, Bits, from_letters, to_letters
from tresteg.school.pupils import SchoolClass

# More would make the link too long. The latest are kept.
MOST_REMOVALS = 4


def write_pupils(school_class: SchoolClass, with_medals: bool) -> str:
    bits, listed = Bits(), school_class.register.animals or frozenset()
    bits.put(school_class.version, 32)
    bits.put(school_class.last_played if with_medals else 0, 32)
    bits.put(with_medals, 1)
    for animal in Animal:
        bits.put(animal in listed, 1)
        if animal in listed:
            pupil = school_class.pupil(animal)
            bits.put(LEVELS.index(pupil.level), 4)
            bits.put(HELP.index(pupil.help), 2)
            bits.put(pupil.double_wait, 1)
            bits.put_medals(pupil.medals(pupil.level) if with_medals else ())
    # A device must not give a new child the rounds of the one who had the animal before.
    removals = filter(None, (school_class.removal(animal) for animal in Animal if animal in listed))
    for removal in sorted(removals, key=lambda removal: removal.when)[-MOST_REMOVALS:]:
        bits.put(list(Animal).index(removal.animal), 5)
        bits.put(removal.when, 32)
    return to_letters(bytes(bits), school_class.id)


def read_pupils(class_id: ClassId, label: str, letters: str) -> list[Fact]:
    """Each fact has the link's own time, so an old link never undoes a newer one.

    Raises ValueError or LookupError.
    """
    bits, facts, listed = Bits(from_letters(letters, class_id)), list[Fact](), set()
    when, last_played, with_medals = bits.take(32), bits.take(32), bits.take(1)
    for animal in Animal:
        if bits.take(1):
            listed.add(animal)
            level = LEVELS[bits.take(4)]
            facts.append(Choice(animal, when, level, HELP[bits.take(2)], bool(bits.take(1))))
            if with_medals:
                facts.append(Floor(animal, when, level, bits.take_medals(level), last_played, True))
    while bits.left >= 8:
        facts.append(Removal(list(Animal)[bits.take(5)], bits.take(32)))
    return [Register(when, label, frozenset(listed)), *facts]
