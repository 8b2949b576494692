"""A round is one child's first tries in one game, relay or check. Times are seconds since 1970."""

from enum import IntEnum
from typing import NamedTuple, NewType

from tresteg.learn.animals import Animal
from tresteg.learn.family import FirstTry
from tresteg.learn.path import Level
from tresteg.value import Value

PupilId = NewType("PupilId", int)
_ANIMALS = tuple(Animal)

# Each device numbers its rounds from here. Lower numbers mark rounds from before they were counted.
FIRST_NUMBER = 16


def id_of_animal(animal: Animal) -> PupilId:
    """For a child who is known only as an animal, and for a class's first child on it."""
    return PupilId(_ANIMALS.index(animal))


def animal_of_id(pupil: PupilId) -> Animal | None:
    return _ANIMALS[pupil] if pupil < len(_ANIMALS) else None


class RoundKind(IntEnum):
    GAME = 0
    RELAY = 1
    CHECK = 2
    SINGLE = 3  # One answer, with nothing known of what it was part of.
    PRACTICE = 4  # Beside an adult.


class RoundId(NamedTuple):
    """A tuple and not a `Value`, since a history hashes it several times for each round."""

    pupil: PupilId  # Whom it was played as. The teacher may say that it is another's.
    device: int  # Drawn once on each device.
    number: int
    began: int  # By that device's clock.

    @property
    def is_numbered(self) -> bool:
        return self.number >= FIRST_NUMBER


class Round(Value):
    id: RoundId
    kind: RoundKind
    level: Level
    tries: tuple[FirstTry, ...]
    # What the device knew of the class: its counter, and when its link was made, if there was one.
    counter: int
    link_time: int

    def __hash__(self) -> int:
        return hash(self.id)  # Hashing every try is slow.
