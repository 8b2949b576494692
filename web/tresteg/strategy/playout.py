"""One player's race through the real rules. The sides never touch, so a game is two of these."""

import random
from collections.abc import Callable, Iterator
from itertools import count, islice

from tresteg.rules import Action, Board, Player, Position, Roll, RuleSet, Side, apply
from tresteg.rules.dice import FACES
from tresteg.rules.piles import DECK

# The mover's next action, or None to roll.
Policy = Callable[[Position, random.Random], Action | None]


def race(policy: Policy, board: Board, rules: RuleSet, rng: random.Random) -> Iterator[int]:
    """Each turn's number as it begins, until every piece is in the goal."""
    position = at_start(board, rules, rng)
    for turn in count(1):
        yield turn
        position = after_turn(policy, position, rng)
        if position.winner:
            return


def at_start(board: Board, rules: RuleSet, rng: random.Random) -> Position:
    player = Player(tuple(rng.sample(DECK, len(DECK))))
    return Position(rules, board, player, player, Side.YELLOW)


def after_turn(policy: Policy, position: Position, rng: random.Random) -> Position:
    """Yellow races alone, so the next turn is yellow's too."""
    while position.turn is Side.YELLOW and not position.winner:
        action = policy(position, rng) or Roll(tuple(rng.choices(FACES, k=position.mover.dice)))
        position = apply(position, action)
    return position._replace(turn=Side.YELLOW)


def turns_taken(policy: Policy, board: Board, rules: RuleSet, rng: random.Random, most: int) -> int:
    """How many turns it takes to bring every piece to the goal, or `most` if that is fewer."""
    return max(islice(race(policy, board, rules, rng), most))
