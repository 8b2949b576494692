"""Result links of versions 1 and 2."""

import struct
from collections.abc import Iterable
from io import BytesIO

from tresteg.learn.animals import Animal
from tresteg.learn.medals import Floor
from tresteg.learn.rounds import Round, RoundKind, id_of_animal
from tresteg.saves.formats.packing import Bits, from_letters
from tresteg.saves.formats.results import Results
from tresteg.saves.old.first_pupils import read_pupil
from tresteg.saves.old.values import OLD_LEVELS, old_id, old_round, take_medals
from tresteg.school.facts import NO_CLASS, ClassId, Fact, SealedRound, size_of
from tresteg.value import Value

_ANIMALS = tuple(Animal)
_HEAD, _WEIGHT, _ROUND, _FLOOR = map(struct.Struct, [">HHB", ">3sII3s", ">BBIH", ">BBII3s"])
_IS_FLOOR, _NEW_DEVICE = 128, 64


class Weights(Value):
    """For each device: its first and last round's time, and its rounds and tries counted."""

    devices: tuple[tuple[bytes, int, int, bytes], ...]

    def are_among(self, rounds: Iterable[Round | SealedRound]) -> bool:
        held = [(r.id.device.to_bytes(3), r.id.began, 1 + size_of(r)) for r in rounds]
        return bool(self.devices) and all(
            sum(size for on, began, size in held if on == device and first <= began <= last)
            >= int.from_bytes(weight)
            for device, first, last, weight in self.devices
        )


def read_first(animal: str, letters: str) -> Results:
    return Results(NO_CLASS, "", tuple(read_pupil(Animal(animal.lower()), letters)))


def read_second(class_id: ClassId, label: str, letters: str) -> Results:
    data = from_letters(letters, class_id)
    stream, facts, device = BytesIO(data), list[Fact](), 0
    page, pages, count = _HEAD.unpack(stream.read(_HEAD.size))
    weights = Weights(tuple(_WEIGHT.unpack(stream.read(_WEIGHT.size)) for _ in range(count)))
    while (at := stream.tell()) < len(data):
        animal = _ANIMALS[data[at] & 31]
        if data[at] & _IS_FLOOR:
            _, number, _, earned_by, packed = _FLOOR.unpack(stream.read(_FLOOR.size))
            medals = take_medals(Bits(packed), OLD_LEVELS[number])
            facts.append(Floor(id_of_animal(animal), OLD_LEVELS[number], medals, earned_by))
            continue
        flags, kinds, began, length = _ROUND.unpack(stream.read(_ROUND.size))
        device = int.from_bytes(stream.read(3)) if flags & _NEW_DEVICE else device
        known = old_id(animal, device, began, RoundKind(kinds >> 4))
        facts.append(old_round(known, OLD_LEVELS[kinds & 15], stream.read(length)))
    return Results(class_id, label, tuple(facts), page, pages, weights)
