"""What to tell a child who is stuck, or who is about to overlook something."""

from typing import TYPE_CHECKING

from tresteg.play.cues import Cue, cue
from tresteg.play.log import Topic, topic_of
from tresteg.rules import Action, End, Home, Lay, Move, Position, apply, legal_actions
from tresteg.rules.board import row_of
from tresteg.rules.cards import pairs_among
from tresteg.rules.referee import fares

if TYPE_CHECKING:
    from tresteg.strategy.hints import Hint


def unnoticed(position: Position) -> list[Action]:
    """Pairs, and steps forward that only a sum can pay, that ending the turn would leave."""
    actions = legal_actions(position)
    if End() not in actions:
        return []
    steps = [action for action in actions if isinstance(action, Move)]
    plain = {step.target for step in steps if topic_of(step) is Topic.STEP}
    sums = (s for s in steps if s.target not in plain and row_of(s.target) > row_of(s.origin))
    return [*(action for action in actions if isinstance(action, Lay)), *sums]


def hint_about(position: Position, attempt: Action | None) -> "Hint":
    """What the child was trying to do, if it can be done; else the best action of that kind."""
    # Most games never ask, so this is loaded late.
    from tresteg.strategy.hints import Hint, hint, reason_for

    if step := next(iter(steps_meant(position, attempt)), None):
        return Hint(step, reason_for(position, step))
    best = following = hint(position)
    while isinstance(attempt, Move) and isinstance(following.action, Lay):
        position = apply(position, following.action)
        following = hint(position)
    return following if isinstance(following.action, Move) else best


def steps_meant(position: Position, attempt: Action | None) -> list[Move]:
    """Steps with the sum that was built, or for a card that the goal needs; that piece's first."""
    steps = [action for action in legal_actions(position) if isinstance(action, Move)]
    match attempt:
        case Move(origin, _, pay) if topic_of(attempt) is Topic.SUM:
            steps = [step for step in steps if step.pay == pay]
        case Home(origin) if position.board.on_last_row(origin) and not can_pay(position):
            steps = [step for step in steps if step.target in position.board.card_squares]
        case _:
            return []
    return sorted(steps, key=lambda step: (step.origin != origin, -row_of(step.target)))


def can_pay(position: Position) -> bool:
    """Whether the mover has what the goal costs, laid or not."""
    return bool(fares(position) or pairs_among(position.mover.cards))


def has_clue(hint: "Hint") -> bool:
    """Rolling, drawing and going to the goal leave nothing to work out."""
    return isinstance(hint.action, Lay | Move | End)


def word(position: Position, hint: "Hint", answer: bool) -> list[Cue]:
    side, dice = position.turn, position.dice
    match hint.action:
        case Lay((a, b)):
            return [cue("help.pair" if answer else "help.clue_pair", a=a, b=b)]
        case Move(pay=pay) as move if not answer:
            return [cue(f"help.clue_{topic_of(move)}", side=side, dice=pay.dice)]
        case Move(pay=pay) as move:
            keys = ["help.sum"] * (topic_of(move) is Topic.SUM) + [f"help.{hint.reason}"]
            return [cue(key, side=side, terms=pay.terms, number=pay.value) for key in keys]
        case End() if not answer and dice:
            return [cue("help.clue_look", side=side, dice=dice)]
        case _:
            return [cue(f"help.{hint.reason}", side=side)]
