"""The levels: what number a player's pairs make, and which pairs a pile may hold."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from tresteg.rules.cards import Pair, friend_of, without

PAIRS_IN_PILE = 5
TARGETS = range(5, 101)


class Level(StrEnum):
    """Easiest first."""

    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    TWENTY = "20"
    TENS = "tens"
    HUNDRED = "100"

    @cached_property
    def target(self) -> int:
        return int(Level.HUNDRED if self is Level.TENS else self)

    @cached_property
    def pairs(self) -> tuple[Pair, ...]:
        """A pile is these, or five of them where there are more."""
        return tuple((low, friend_of(low, self.target)) for low in _LOWER_CARDS[self])

    @cached_property
    def cards(self) -> list[int]:
        """Each card that a pile may hold, once."""
        return sorted({card for pair in self.pairs for card in pair})


_LOWER_CARDS: dict[Level, Iterable[int]] = {
    Level.FIVE: (0, 1, 1, 2, 2),
    Level.SIX: (0, 1, 2, 2, 3),
    Level.SEVEN: (0, 1, 2, 3, 3),
    Level.EIGHT: range(5),
    Level.NINE: range(5),
    Level.TEN: range(1, 6),
    Level.TWENTY: range(1, 11),
    Level.TENS: range(10, 51, 10),
    Level.HUNDRED: [low for low in range(1, 50) if low % 10],
}

# The author's game.
AUTHORS = Level.TEN
DECK = tuple(sorted(card for pair in AUTHORS.pairs for card in pair))


def is_pile(cards: Iterable[int], target: int) -> bool:
    """Whether the cards are five pairs that make the target."""
    held = sorted(cards)
    friends = [friend_of(card, target) for card in held]
    return len(held) == 2 * PAIRS_IN_PILE and held[0] >= 0 and without(held, friends) == ()


def level_of(pile: Iterable[int], target: int) -> Level | None:
    """None for a pile that no level deals, which a record may hold."""
    held = set(pile)
    fitting = (level for level in Level if level.target == target and held <= set(level.cards))
    return next(fitting, None)
