"""The class as its link tells it: all that a strange device needs, and no name or answer."""

from enum import IntEnum

from tresteg.learn.animals import Animal
from tresteg.learn.family import Family
from tresteg.learn.help import Help
from tresteg.learn.medals import Medals
from tresteg.learn.rounds import PupilId
from tresteg.rules.levels import Level
from tresteg.value import Value

# How new a link is, with no clock: the class's counter, and then how many answers she had.
Version = tuple[int, int]


class Cup(IntEnum):
    NONE = 0
    WON = 1
    WITH_STAR = 2


class Season(Value):
    """What the link has room for beside a pupil's level and medals."""

    held: bool = False  # The pupil does not go on by themselves.
    lessons: int = 0
    cups: tuple[Cup, ...] = ()  # By the levels' numbers.
    cup_is_new: bool = False
    slipped: tuple[Family, ...] = ()
    locker: tuple[int, ...] = ()  # Its two pictures, if it is on.


class Entry(Value):
    pupil: PupilId
    animal: Animal
    level: Level
    help: Help = Help.STUCK
    double_wait: bool = False
    medals: Medals = ()  # At that level, unless she keeps them out of the link.
    lost_a_round: bool = False  # She has struck out or moved one that was played as this pupil.
    season: Season = Season()


class Roster(Value):
    """A device keeps only the newest, so a pupil who is left out is gone from its first screen."""

    version: Version
    label: str
    entries: tuple[Entry, ...]
    made: int = 0  # By her clock, or 0 if that was plainly wrong.
    earned_by: int = 0  # A time when the medals had been earned.
    last_ruling: int = 0  # The counter when she last struck out or moved a round.
    ceiling: Level | None = None
    unread: bytes = b""  # What a later release has added at the end.
