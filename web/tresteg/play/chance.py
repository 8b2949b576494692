"""Dice and shuffles, from a source that can be replaced."""

from collections.abc import Callable

from tresteg.rules import Board, Player, Position, RuleSet
from tresteg.rules.cards import DECK
from tresteg.rules.dice import FACES

Chance = Callable[[int], int]
"""Given n, picks one of 0 to n - 1, each as likely as the others."""


def roll(chance: Chance, count: int) -> tuple[int, ...]:
    return tuple(FACES[chance(len(FACES))] for _ in range(count))


def shuffled_pile(chance: Chance) -> tuple[int, ...]:
    left = list(DECK)
    return tuple(left.pop(chance(len(left))) for _ in DECK)


def deal(chance: Chance, rules: RuleSet, board: Board) -> Position:
    return Position(rules, board, Player(shuffled_pile(chance)), Player(shuffled_pile(chance)))
