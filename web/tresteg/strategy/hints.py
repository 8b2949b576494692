"""The best action, with a reason that a child understands."""

from tresteg.rules import Action, Draw, Home, Lay, Move, Position, legal_actions
from tresteg.strategy.estimate import card_distances
from tresteg.strategy.hint import Hint, Reason
from tresteg.strategy.purse import ENOUGH, purse_of
from tresteg.strategy.search import best_action, rows_gained
from tresteg.strategy.table import judge_for

# A child who can go to the goal is not told to wait unless that gains more turns than this.
GOAL_BONUS = 0.02


def hint(position: Position) -> Hint:
    """Advice for the mover, between the opening roll and the win."""
    action = best_action(position, judge_for(position.board, position.rules), GOAL_BONUS)
    return Hint(action, reason_for(position, action))


def reason_for(position: Position, action: Action | None) -> Reason:
    match action:
        case None:
            return Reason.ROLL
        case Draw():
            return Reason.DRAW
        case Lay():
            return Reason.PAIR
        case Home():
            return Reason.GOAL
        case Move():
            return _step_reason(position, action)
        case _:
            can_step = any(isinstance(other, Move) for other in legal_actions(position))
            return Reason.STAY if can_step else Reason.NOTHING_FITS


def _step_reason(position: Position, step: Move) -> Reason:
    needs_cards = purse_of(position.mover, position.rules) != ENOUGH
    if needs_cards and step.target in position.board.card_squares:
        return Reason.CARD
    if rows_gained(step) > 0:
        return Reason.FORWARD
    distances = card_distances(position.board, position.mover.dice == 1)
    if needs_cards and distances[step.target] < distances[step.origin]:
        return Reason.TOWARDS_CARD
    return Reason.BETTER_PLACE
