"""Which mistake lies behind an action that the rules refused."""

from dataclasses import replace

from tresteg.coach.remarks import Miss, Remark
from tresteg.play.events import Refused
from tresteg.play.table import steps
from tresteg.rules import Move, Position, Rule
from tresteg.rules.dice import FACES

_PLAIN = {
    Rule.TOO_FAR: Miss.TOO_FAR,
    Rule.TAKEN: Miss.TAKEN,
    Rule.NOT_LAST_ROW: Miss.NOT_LAST_ROW,
    Rule.NO_PAIR_TO_PAY: Miss.NO_PAIR_TO_PAY,
    Rule.NO_CARD_TO_PAY: Miss.NO_CARD_TO_PAY,
}


def explain(position: Position, refused: Refused) -> Remark:
    match refused.rule, refused.action:
        case Rule.NOT_TEN | Rule.NOT_TARGET, _:
            too_few = sum(refused.terms) < position.mover.target
            return Remark(Miss.TOO_FEW if too_few else Miss.TOO_MANY, cards=refused.terms)
        case Rule.WRONG_NUMBER, Move() as step:
            return _wrong_number(position, step, refused.terms)
        case Rule.NO_PAIR_TO_PAY, _ if position.mover.open_pairs:
            return Remark(Miss.LAY_FIRST)
    return Remark(_PLAIN[refused.rule])


def _wrong_number(position: Position, step: Move, built: tuple[int, ...]) -> Remark:
    number, dice = position.board.numbers[step.target], position.dice or ()
    if len(built) > 1:
        return Remark(Miss.WRONG_SUM, dice=built, number=number)
    if built and number in dice:  # One die was dragged there, and another would have fitted.
        return Remark(Miss.WRONG_NUMBER, dice=built, number=number)
    # The child may have made the sum in their head, and only not built it.
    sums = [other.pay.terms for other in steps(position) if replace(other, pay=step.pay) == step]
    if sums:
        return Remark(Miss.BUILD_SUM, dice=min(sums, key=len), number=number)
    if number not in FACES:
        return Remark(Miss.TAKES_A_SUM, dice=dice, number=number)
    return Remark(Miss.WRONG_NUMBER if len(dice) == 1 else Miss.NO_DIE, dice=dice, number=number)
