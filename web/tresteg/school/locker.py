"""The locker that holds a pupil's medals, cups and map. It stops the curious, not a programmer."""

import zlib
from enum import IntEnum
from itertools import combinations
from typing import Any

from tresteg.learn.rounds import PupilId


class Picture(IntEnum):
    """The class link holds their numbers."""

    APPLE = 0
    BALLOON = 1
    BICYCLE = 2
    CARROT = 3
    DRUM = 4
    FIRE = 5
    KEY = 6
    MOON = 7
    PIZZA = 8
    RAINBOW = 9
    TRAIN = 10
    UMBRELLA = 11


# Two of them, lower first, so that a child may tap them in either order.
Secret = tuple[Picture, ...]
SECRETS: tuple[Secret, ...] = tuple(combinations(Picture, 2))


def secret_of(numbers: Any) -> Secret:
    """Raises ValueError or TypeError."""
    first, second = sorted(set(map(Picture, numbers)))
    return first, second


def first_secret(class_id: str, pupil: PupilId) -> Secret:
    """Derived, so that her two devices print the same bib before they have met."""
    return SECRETS[zlib.crc32(f"{pupil} {class_id}".encode()) % len(SECRETS)]
