"""How long a game on a board takes, by simulation."""

import random
from collections.abc import Iterator

from tresteg.rules import Board, RuleSet
from tresteg.strategy.beginner import beginner
from tresteg.strategy.playout import turns_taken

# A game is cut off here, so this length means "this many or more".
MAX_TURNS = 60


def game_lengths(board: Board, rules: RuleSet, rng: random.Random) -> Iterator[int]:
    """The winner's turns in one game of two beginners after another, without end."""
    while True:
        first = turns_taken(beginner, board, rules, rng, most=MAX_TURNS)
        yield turns_taken(beginner, board, rules, rng, most=first)
