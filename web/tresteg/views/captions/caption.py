"""A remark as it is shown."""

from enum import StrEnum, auto

from tresteg.art.svg import Row
from tresteg.value import Value


class Sought(StrEnum):
    """Which of the mover's things stand out."""

    CARD_SQUARES = auto()
    PIECES = auto()
    DICE = auto()
    SIGNS = auto()
    EVERYTHING = auto()


class Staging(StrEnum):
    """How a picture fills the stage. The styles know these names."""

    WHOLE = auto()
    CARD = auto()
    PRIZE = auto()
    PAIR = auto()
    JUMP = auto()


class Caption(Value):
    text: str
    picture: Row
    amount: Row = ()  # The same in counters, beside or below the picture.
    sought: Sought | None = None
    staging: Staging | None = None  # Without one, the dice and the cards stay in sight.
