"""The number cards, and which of them are ten-friends."""

from collections.abc import Iterable

TEN = 10
DECK = (1, 2, 3, 4, 5, 5, 6, 7, 8, 9)

Pair = tuple[int, int]


def friend_of(card: int) -> int:
    return TEN - card


def pairs_among(cards: Iterable[int]) -> list[Pair]:
    """The ten-friends that these cards hold, lower card first."""
    held = list(cards)
    candidates = sorted({(card, friend_of(card)) for card in held if card <= friend_of(card)})
    return [pair for pair in candidates if without(held, pair) is not None]


def without(held: Iterable[int], taken: Iterable[int]) -> tuple[int, ...] | None:
    """What is left of some cards or dice, or None if they do not include all that is taken."""
    left = list(held)
    for number in taken:
        if number not in left:
            return None
        left.remove(number)
    return tuple(left)
