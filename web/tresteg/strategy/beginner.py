"""A model of a beginner, which opponents and boards are measured against."""

import random

from tresteg.rules import Action, Board, End, Move, Position, legal_actions
from tresteg.rules.board import row_of
from tresteg.strategy.purse import ENOUGH, purse_of
from tresteg.strategy.search import rows_gained

# A step scores its rows gained and, while cards are needed, these.
_CARD_SQUARE = 1.5
_WAITING = 1.2


def beginner(position: Position, rng: random.Random) -> Action | None:
    """Pairs and the goal at once, single dice only, and the best step while any scores."""
    actions = legal_actions(position)
    if not actions or not isinstance(actions[0], Move):
        return actions[0] if actions else None
    needs_cards = purse_of(position.mover, position.rules) != ENOUGH
    steps = [step for step in actions if isinstance(step, Move) and len(step.pay.terms) == 1]
    scores = [_score(position, step, needs_cards) for step in steps]
    best = max(scores, default=0)
    if best <= 0:
        return End()
    return rng.choice([step for step, score in zip(steps, scores, strict=True) if score == best])


def can_finish(board: Board) -> bool:
    """A beginner goes back at most two rows for a card, and makes no sums."""
    return not board.is_high and max(map(row_of, board.card_squares)) >= len(board.rows) - 2


def _score(position: Position, step: Move, needs_cards: bool) -> float:
    card = step.target in position.board.card_squares
    waiting = position.board.on_last_row(step.origin)
    return rows_gained(step) + needs_cards * (_CARD_SQUARE * card + _WAITING * waiting)
