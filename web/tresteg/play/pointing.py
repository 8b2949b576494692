"""The next tap on the way to an action: where the hand points, and what the computer taps."""

from tresteg.play.table import Table
from tresteg.rules import START, Action, Draw, End, Home, Lay, Move
from tresteg.rules.cards import friend_of, without


def next_tap(table: Table, action: Action | None) -> str:
    """No action stands for the roll."""
    match action:
        case Move(origin, target, pay):
            return _build(table, pay.terms) or _pick_up(table, origin) or f"square {target}"
        case Home(origin, cards):
            return _pick_up(table, origin) or _choose_fare(table, cards) or "goal"
        case Lay(pair):
            return _find(table, pair)
        case Draw():
            return "pile"
        case End():
            return "done"
        case _:
            return "roll"


def piece_tap(table: Table, place: str) -> str:
    if place != START:
        return f"square {place}"
    return f"start {table.selection.piece if table.origin == START else table.places.index(START)}"


def _pick_up(table: Table, place: str) -> str | None:
    return None if table.origin == place else piece_tap(table, place)


def _build(table: Table, wanted: tuple[int, ...]) -> str | None:
    chosen = table.selection
    missing = without(wanted, table.terms)
    if missing is None:
        return f"die {chosen.dice[-1][1]}"
    if not missing or len(wanted) == 1:
        return None
    if chosen.dice and chosen.sign * missing[0] <= 0:
        return "sign +" if missing[0] > 0 else "sign -"
    return next(
        f"die {place}"
        for place, die in enumerate(table.dice)
        if die.face == abs(missing[0]) and not die.used and not chosen.has_die(place)
    )


def _find(table: Table, pair: tuple[int, int]) -> str:
    cards, first = table.position.mover.cards, table.selection.card
    if first is None:
        return f"card {cards.index(pair[0])}"
    if cards[first] not in pair:
        return f"card {first}"
    wanted = friend_of(cards[first])
    return next(f"card {i}" for i, card in enumerate(cards) if card == wanted and i != first)


def _choose_fare(table: Table, cards: tuple[int, ...]) -> str | None:
    """Only needed when the fare is not the chosen one, or with none chosen, the oldest."""
    mover, chosen = table.position.mover, table.selection
    if table.position.rules.has_pairs:
        wanted = mover.pairs.index((cards[0], cards[1]))
        return None if wanted == (chosen.pair or 0) else f"pair {wanted}"
    paying = mover.cards[chosen.card or 0]
    return None if paying == cards[0] else f"card {mover.cards.index(cards[0])}"
