"""What there is to tell about an action that was just played."""

from collections.abc import Iterator

from tresteg.play.cues import Cue, cue
from tresteg.play.log import Topic, topic_of
from tresteg.rules import Action, Draw, End, Home, Lay, Move, Open, Position, Roll


def report(
    before: Position, action: Action, after: Position, terms: tuple[int, ...]
) -> Iterator[Cue]:
    """`terms` is a step's sum in the order that the player built it."""
    side = before.turn
    match action:
        case Open(yellow, red):
            key = "news.begins" if after.turn else "news.tie"
            yield cue(key, side=after.turn, a=yellow, b=red)
        case Roll(dice):
            yield cue("event.rolled", side=side, dice=dice)
        case Move(_, target, pay):
            if topic_of(action) is Topic.SUM:
                yield cue("news.sum", terms=terms, number=pay.value)
            yield cue("event.stepped", side=side, square=target, number=pay.value)
        case Draw():
            card = after.mover.cards[-1]
            if before.rules.has_pairs:
                yield cue("news.card", a=card)
            else:
                yield cue("news.count", a=card, count=tuple(range(1, card + 1)))
        case Lay((low, high)):
            yield cue("news.pair", a=low, b=high)
        case Home():
            yield cue("news.won" if after.winner else "news.home", side=side)
        case End():
            yield cue("event.ended", side=side)
    if side and (earned := after.player(side).dice) > before.mover.dice:
        yield cue("news.earned", number=earned)
