"""How long a game on a board takes, by simulation."""

import random
from collections.abc import Iterator

from tresteg.rules import Board, RuleSet
from tresteg.strategy.beginner import beginner, can_finish
from tresteg.strategy.opponent import policy_of
from tresteg.strategy.playout import turns_taken
from tresteg.strategy.strength import Strength

# A game is cut off here, so this length means "this many or more".
MAX_TURNS = 60


def game_lengths(board: Board, rules: RuleSet, rng: random.Random) -> Iterator[int]:
    """The winner's turns in one game of two beginners after another, without end.

    Where the model beginner would wait for ever, its equal, the medium opponent, stands in.
    """
    policy = beginner if can_finish(board) else policy_of(Strength.MEDIUM)
    while True:
        first = turns_taken(policy, board, rules, rng, most=MAX_TURNS)
        yield turns_taken(policy, board, rules, rng, most=first)
