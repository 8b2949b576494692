"""The next tap on the way to an action, which is where the hand points."""

from tresteg.message import Message
from tresteg.play.arrangement import Die
from tresteg.play.messages import (
    Done,
    Goal,
    PickCard,
    PickDie,
    PickPair,
    PickSquare,
    PickStart,
    Sign,
    TakeCard,
    Throw,
)
from tresteg.play.selection import Selection
from tresteg.play.table import Table
from tresteg.rules import START, Action, Draw, End, Home, Lay, Move
from tresteg.rules.cards import Pair, friend_of, without


def next_tap(table: Table, action: Action | None) -> Message:
    """No action stands for the roll."""
    match action:
        case Move(origin, target, pay):
            is_one_tap = not table.origin and table.only_way_to(target) == origin
            piece = None if is_one_tap else _pick_up(table, origin)
            return next_in_sum(table, pay.terms) or piece or PickSquare(target)
        case Home(origin, cards):
            return _pick_up(table, origin) or _choose_fare(table, cards) or Goal()
        case Lay(pair):
            return _find(table, pair)
        case Draw():
            return TakeCard()
        case End():
            return Done()
        case _:
            return Throw()


def piece_tap(table: Table, place: str) -> Message:
    if place != START:
        return PickSquare(place)
    held = table.selection.piece
    return PickStart(
        held if held is not None and table.origin == START else table.places.index(START)
    )


def _pick_up(table: Table, place: str) -> Message | None:
    return None if table.origin == place else piece_tap(table, place)


def next_in_sum(table: Table, wanted: tuple[int, ...]) -> Message | None:
    """None once the sum is built. A plain step needs no die to be touched."""
    chosen = table.selection
    missing = without(wanted, table.terms)
    if (table.sum_is_dead and missing is None) or not table.can_sum:
        chosen, missing = Selection(), wanted
    if len(wanted) == 1 and not chosen.dice:
        return None
    if chosen.sign and missing == ():
        return Sign(chosen.sign)
    if missing is None:
        return Sign(chosen.sign) if chosen.sign else PickDie(chosen.places[-1])
    if not missing:
        return None
    if chosen.dice and chosen.sign * missing[0] <= 0:
        return Sign(1 if missing[0] > 0 else -1)
    dice = enumerate(table.game.arrangement.dice)
    return PickDie(
        next(at for at, die in dice if die == Die(abs(missing[0])) and at not in chosen.places)
    )


def _find(table: Table, pair: Pair) -> Message:
    mover, first = table.position.mover, table.in_hand.card
    if first is None:
        return PickCard(mover.cards.index(pair[0]))
    if mover.cards[first] not in pair:
        return PickCard(first)
    wanted = friend_of(mover.cards[first], mover.target)
    return PickCard(
        next(at for at, card in enumerate(mover.cards) if card == wanted and at != first)
    )


def _choose_fare(table: Table, cards: tuple[int, ...]) -> Message | None:
    """Only needed when the fare is not the chosen one, or with none chosen, the oldest."""
    mover, chosen = table.position.mover, table.selection
    if table.position.rules.has_pairs:
        paying = mover.pairs[chosen.pair or 0] == cards
        return None if paying else PickPair(mover.pairs.index((cards[0], cards[1])))
    paying = mover.cards[chosen.card or 0] == cards[0]
    return None if paying else PickCard(mover.cards.index(cards[0]))
