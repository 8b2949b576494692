"""The pupils of a class link of version 1."""

from tresteg.learn.animals import Animal
from tresteg.learn.rounds import id_of_animal
from tresteg.saves.formats.packing import HELP, Bits
from tresteg.saves.old.values import OLD_LEVELS, take_medals, wearer
from tresteg.school.roster import Entry, Roster
from tresteg.value import replace


def read_roster(data: bytes, label: str) -> Roster:
    """It is older than any link with a counter. Raises ValueError or LookupError."""
    bits, entries = Bits(data), []
    changed, last_played, with_medals = bits.take(32), bits.take(32), bits.take(1)
    for animal in Animal:
        if bits.take(1):
            level, help_, doubled = OLD_LEVELS[bits.take(4)], HELP[bits.take(2)], bits.take(1)
            medals = take_medals(bits, level) if with_medals else ()
            entries.append(Entry(id_of_animal(animal), animal, level, help_, bool(doubled), medals))
    vacated = {}
    while bits.left >= 8:
        animal = list(Animal)[bits.take(5)]
        vacated[animal] = bits.take(32)
    with_ids = (replace(e, pupil=wearer(e.animal, vacated.get(e.animal))) for e in entries)
    return Roster((0, changed), label, tuple(with_ids), earned_by=last_played)
