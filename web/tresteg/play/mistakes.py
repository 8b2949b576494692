"""A kind and specific answer to each refused action."""

from tresteg.play.cues import Cue, cue
from tresteg.rules import Action, Lay, Move, Position, Rule, legal_actions
from tresteg.rules.cards import TEN, pairs_among

# Slips of order, such as moving before the roll, say nothing about the maths.
COUNTED = {
    Rule.TOO_FAR,
    Rule.TAKEN,
    Rule.WRONG_NUMBER,
    Rule.NOT_TEN,
    Rule.NOT_LAST_ROW,
    Rule.NO_PAIR_TO_PAY,
    Rule.NO_CARD_TO_PAY,
}


def explain(position: Position, action: Action, rule: Rule, terms: tuple[int, ...] = ()) -> Cue:
    """`terms` are the dice that the child chose, if any."""
    side = position.turn
    match rule, action:
        case Rule.NOT_TEN, Lay((a, b)):
            key = "miss.too_few" if a + b < TEN else "miss.too_many"
            return cue(key, a=a, b=b, total=a + b, number=abs(TEN - a - b))
        case Rule.WRONG_NUMBER, Move() as move:
            return _wrong_number(position, move, terms)
        case Rule.NO_PAIR_TO_PAY, _ if pairs_among(position.mover.cards):
            return cue("miss.lay_first", side=side)
        case _:
            return cue(f"miss.{rule.name.lower()}", side=side)


def _wrong_number(position: Position, move: Move, terms: tuple[int, ...]) -> Cue:
    number = position.board.numbers[move.target]
    if len(terms) > 1:
        key = "miss.wrong_sum" if sum(terms) > 0 else "miss.nothing_left"
        return cue(key, terms=terms, number=number)
    dice = terms or position.dice or ()
    steps = (action for action in legal_actions(position) if isinstance(action, Move))
    if not terms and any(step.target == move.target for step in steps):
        return cue("miss.build_sum", dice=dice, number=number)
    return cue("miss.wrong_number" if len(dice) == 1 else "miss.no_die", dice=dice, number=number)
