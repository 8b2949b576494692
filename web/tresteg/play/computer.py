"""The computer's turn. Its choices have a random source of their own, apart from the dice."""

from random import Random

from tresteg.play.game import Game
from tresteg.rules import Action
from tresteg.strategy.strength import Strength


def next_action(game: Game) -> Action | None:
    """None is the roll. The seed comes from the game, so a reload gives the same choice."""
    from tresteg.strategy.opponent import choose  # Loaded late: two children never need it.

    seat = game.seats[game.actor]
    if not (game.position.turn and isinstance(seat, Strength)):
        return None
    return choose(game.position, seat, Random(game.started + len(game.history)))
