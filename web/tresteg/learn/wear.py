"""Things to wear. They come with lessons, so a slow child has as many as a quick one."""

from enum import Enum, auto


class Worn(Enum):
    HEAD = auto()
    NECK = auto()
    BACK = auto()
    FEET = auto()


class Thing(Enum):
    """After how many lessons it comes, and where it is worn."""

    CAP = 1, Worn.HEAD
    RED_SHOES = 3, Worn.FEET
    SCARF = 6, Worn.NECK
    BOW = 9, Worn.HEAD
    CAPE = 13, Worn.BACK
    PARTY_HAT = 18, Worn.HEAD
    BOW_TIE = 23, Worn.NECK
    SUN_HAT = 29, Worn.HEAD
    GOLD_SHOES = 35, Worn.FEET
    TOP_HAT = 42, Worn.HEAD
    WINGS = 49, Worn.BACK
    GARLAND = 56, Worn.NECK
    CROWN = 63, Worn.HEAD
    STAR_CAPE = 70, Worn.BACK

    def __init__(self, lessons: int, worn: Worn) -> None:
        self.lessons, self.worn = lessons, worn


def things(lessons: int) -> list[Thing]:
    return [thing for thing in Thing if thing.lessons <= lessons]


def outfit(lessons: int) -> dict[Worn, Thing]:
    """The latest of each kind."""
    return {thing.worn: thing for thing in things(lessons)}
