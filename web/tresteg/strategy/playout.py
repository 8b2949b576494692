"""One player's race through the real rules. The sides never touch, so a game is two of these."""

import random
from collections.abc import Callable

from tresteg.rules import Action, Board, End, Player, Position, Roll, RuleSet, Side, apply
from tresteg.rules.cards import DECK
from tresteg.rules.dice import FACES

# The mover's next action, or None to roll.
Policy = Callable[[Position, random.Random], Action | None]


def turns_taken(policy: Policy, board: Board, rules: RuleSet, rng: random.Random, most: int) -> int:
    """How many turns it takes to bring every piece to the goal, or `most` if that is fewer."""
    player = Player(tuple(rng.sample(DECK, len(DECK))))
    position = Position(rules, board, player, player, Side.YELLOW)
    turn = 1
    while turn < most and not position.winner:
        action = policy(position, rng) or Roll(tuple(rng.choices(FACES, k=position.mover.dice)))
        position = apply(position, action)
        if isinstance(action, End):
            position = position._replace(turn=Side.YELLOW)
            turn += 1
    return turn
