"""The class as its link tells it: all that a strange device needs, and no name or answer."""

from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.medals import PlacedMedals
from tresteg.learn.path import Level
from tresteg.learn.progress import Told
from tresteg.learn.rounds import PupilId
from tresteg.school.locker import Secret
from tresteg.value import Value

# How new a link is, with no clock: the class's counter, and then how many answers she had.
Version = tuple[int, int]


class Entry(Value):
    pupil: PupilId
    animal: Animal
    level: Level
    help: Help = Help.STUCK
    double_wait: bool = False
    medals: PlacedMedals = ()  # At that level, unless she keeps them out of the link.
    lost_a_round: bool = False  # She has struck out or moved one that was played as this pupil.
    held: bool = False  # The pupil does not go on by themselves.
    told: Told = Told()
    locker: Secret = ()  # Empty if the class has no lockers.


class Roster(Value):
    """A device keeps only the newest, so a pupil who is left out is gone from its first screen."""

    version: Version
    label: str
    entries: tuple[Entry, ...]
    made: int = 0  # By her clock, or 0 if that was plainly wrong.
    earned_by: int = 0  # A time when the medals had been earned.
    last_ruling: int = 0  # The counter when she last struck out or moved a round.
    ceiling: Level | None = None  # Without one, nobody goes on.
    unread: bytes = b""  # What a later release has added at the end.
