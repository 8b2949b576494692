"""What is stored about a class: facts, which merge in any order and any number of times."""

from typing import NewType, TypeAlias

from tresteg.learn.medals import Floor
from tresteg.learn.rounds import PupilId, Round, RoundId
from tresteg.school.roster import Roster
from tresteg.value import Value

ClassId = NewType("ClassId", str)
# Those who play without a class link.
NO_CLASS = ClassId("0")
MAX_LABEL, MAX_NAME = 16, 40

Subject = PupilId | RoundId | None  # None is the class as a whole.
Plain: TypeAlias = "bool | int | str | tuple[Plain, ...] | None"
# The counter of a decision that any other overrules.
WEAKEST = -(2**32)


class Decision(Value):
    """One field of one subject. Of two, the higher counter holds. `fields.py` has the fields."""

    subject: Subject
    field: str
    counter: int
    value: Plain


class SealedRound(Value):
    """A round with no tries to read: they are erased, or a later release wrote them."""

    id: RoundId
    size: int  # How many tries there were, so that a scanner knows that it has seen them all.
    unread: bytes = b""


class Unread(Value):
    """A kind of fact that a later release wrote. It is kept, and passed on."""

    data: bytes


Fact = Round | SealedRound | Floor | Decision | Roster | Unread


def size_of(played: Round | SealedRound) -> int:
    return len(played.tries) if isinstance(played, Round) else played.size
