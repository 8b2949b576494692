"""How much help a child gets, and what an answer rested on."""

from enum import IntEnum, StrEnum


class Help(StrEnum):
    SHOW = "show"
    STUCK = "stuck"
    OWN = "own"

    @property
    def marks_choices(self) -> bool:
        return self is Help.SHOW

    @property
    def hints(self) -> bool:
        """Nudges, clues and answers about the next move."""
        return self is not Help.OWN

    @property
    def colours_cards(self) -> bool:
        return self is not Help.OWN


class Shown(IntEnum):
    """What a question has on the screen, from least to most."""

    NUMERALS = 0
    PICTURE = 1
    ANSWER = 2
