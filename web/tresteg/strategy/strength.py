"""How well the computer plays. Apart from the rest, so that naming it loads no table."""

from enum import StrEnum


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    BEST = "best"
