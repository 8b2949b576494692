"""Dice and shuffles, from a source that is handed in."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from tresteg.learn.path import Level
from tresteg.rules import Player
from tresteg.rules.cards import Pair
from tresteg.rules.dice import FACES
from tresteg.rules.piles import PAIRS_IN_PILE, Pile

Chance = Callable[[int], int]
"""Given n, picks one of 0 to n - 1, each as likely as the others."""

T = TypeVar("T")


def roll(chance: Chance, count: int) -> tuple[int, ...]:
    return tuple(FACES[chance(len(FACES))] for _ in range(count))


def _drawn(chance: Chance, things: Iterable[T], count: int) -> tuple[T, ...]:
    left = list(things)
    return tuple(left.pop(chance(len(left))) for _ in range(count))


def five_pairs(chance: Chance, pile: Pile) -> tuple[Pair, ...]:
    pairs = pile.pairs
    return pairs if len(pairs) == PAIRS_IN_PILE else _drawn(chance, pairs, PAIRS_IN_PILE)


def deal(chance: Chance, level: Level) -> Player:
    piles = level.row.piles
    pile = piles[chance(len(piles))] if len(piles) > 1 else piles[0]
    cards = sorted(card for pair in five_pairs(chance, pile) for card in pair)
    return Player(_drawn(chance, cards, len(cards)), target=pile.target)
