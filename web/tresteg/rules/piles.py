"""What a player's cards may be: five pairs that make the player's target."""

from collections.abc import Iterable

from tresteg.rules.cards import Pair, friend_of, without
from tresteg.value import Value

PAIRS_IN_PILE = 5
TARGETS = range(5, 101)


class Pile(Value):
    """It is dealt as these pairs, or as five of them where there are more."""

    target: int
    pairs: tuple[Pair, ...]

    @property
    def cards(self) -> list[int]:
        """Each card that it may hold, once."""
        return sorted({card for pair in self.pairs for card in pair})


def pile(target: int, lower_cards: Iterable[int]) -> Pile:
    return Pile(target, tuple((low, friend_of(low, target)) for low in lower_cards))


AUTHORS_PILE = pile(10, range(1, 6))
DECK = tuple(sorted(card for pair in AUTHORS_PILE.pairs for card in pair))


def is_pile(cards: Iterable[int], target: int) -> bool:
    """Whether the cards are five pairs that make the target."""
    held = sorted(cards)
    friends = [friend_of(card, target) for card in held]
    return len(held) == 2 * PAIRS_IN_PILE and held[0] >= 0 and without(held, friends) == ()
