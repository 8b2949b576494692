"""What the table invites next: a prompt, a pointing hand, and the marks that the seat allows."""

from typing import NamedTuple

from tresteg.play.advice import can_pay
from tresteg.play.cues import Cue, cue
from tresteg.play.pointing import next_tap, piece_tap
from tresteg.play.seats import Help
from tresteg.play.table import Table
from tresteg.rules import Action, End, Home, Lay, Move, Sum, legal_actions


class Guidance(NamedTuple):
    prompt: Cue
    hand: str | None = None  # A tap, as are the marks.
    marks: frozenset[str] = frozenset()


def guide(table: Table) -> Guidance:
    if table.sitting.computers_turn:
        return Guidance(_narration(table))
    legal = legal_actions(table.position)
    prompt, hand = _prompt(table, legal)
    hint = table.tutor.hint
    if hint and table.tutor.answer_shown:
        action = hint.action
        return Guidance(prompt, next_tap(table, action), _marks(table, [action] if action else []))
    if hint:
        return Guidance(prompt, hand, _clue_marks(table, hint.action))
    if table.sitting.seat is Help.SHOW:
        hand = "done" if legal == [End()] else hand
        return Guidance(prompt, hand, _marks(table, [a for a in legal if _fits(table, a)]))
    return Guidance(prompt, hand)


def _narration(table: Table) -> Cue:
    if (card := table.selection.card) is not None and table.position.rules.has_pairs:
        return cue("prompt.computer_friend", a=table.position.mover.cards[card])
    if len(table.terms) > 1:
        return cue("prompt.computer_sum", terms=table.terms)
    return cue("prompt.computer", seat=table.sitting.seat)


def _prompt(table: Table, legal: list[Action]) -> tuple[Cue, str | None]:
    """The hand points only at what takes no maths to find."""
    position, side = table.position, table.sitting.actor
    homes = [action.origin for action in legal if isinstance(action, Home)]
    if position.winner:
        return cue("news.won", side=side), None
    if position.turn is None:
        return cue("prompt.open", side=side), "roll"
    if position.card_due:
        return cue("prompt.draw", side=side), "pile"
    if building := _building(table):
        return building, "roll" if position.dice is None else None
    if table.origin in homes:
        return cue("prompt.goal", side=side), "goal"
    if position.dice is None:
        return cue("prompt.roll", side=side, number=position.mover.dice), "roll"
    if homes and table.origin is None:
        return cue("prompt.can_go_home", side=side), piece_tap(table, homes[0])
    if not position.dice:
        if any(isinstance(action, Lay) for action in legal):
            return cue("prompt.look" if table.sitting.seat is Help.OWN else "prompt.pair"), None
        return cue("prompt.done"), "done"
    return _stepping(table, legal), None


def _building(table: Table) -> Cue | None:
    """The prompt while a pair or a sum is half made."""
    position, chosen, terms = table.position, table.selection, table.terms
    if chosen.card is not None and position.rules.has_pairs:
        return cue("prompt.friend", a=position.mover.cards[chosen.card])
    if chosen.sign:
        return cue("prompt.next_die", terms=terms, sign=chosen.sign)
    if len(terms) > 1:
        return cue("prompt.sum" if table.origin else "prompt.sum_piece", terms=terms)
    if terms and position.rules.has_sums and len(position.dice or ()) > 1:
        return cue("prompt.sign", terms=terms)
    return None


def _stepping(table: Table, legal: list[Action]) -> Cue:
    position, side = table.position, table.sitting.actor
    dice = table.terms or position.dice or ()
    in_hand = [table.origin] if table.origin else position.mover.places
    waiting = any(map(position.board.on_last_row, in_hand)) and not can_pay(position)
    targets = {action.target for action in legal if isinstance(action, Move)}
    if waiting and (table.origin or targets & position.board.card_squares):
        return cue("prompt.need_cards", side=side)
    if table.origin:
        return cue("prompt.square", side=side, dice=dice)
    with_sums = position.rules.has_sums and len(dice) > 1
    return cue("prompt.step_or_sum" if with_sums else "prompt.step", side=side, dice=dice)


def _fits(table: Table, action: Action) -> bool:
    """Whether the action agrees with what is picked up."""
    if isinstance(action, Move) and len(table.terms) > 1 and action.pay != Sum.of(table.terms):
        return False
    return not isinstance(action, Move | Home) or table.origin in (None, action.origin)


def _marks(table: Table, actions: list[Action]) -> frozenset[str]:
    marks: set[str] = set()
    for action in actions:
        match action:
            case Move(origin, target):
                marks |= {piece_tap(table, origin), f"square {target}"}
            case Home(origin):
                marks |= {piece_tap(table, origin), "goal"}
            case Lay(pair):
                cards = enumerate(table.position.mover.cards)
                marks |= {f"card {place}" for place, card in cards if card in pair}
    return frozenset(marks)


def _clue_marks(table: Table, action: Action | None) -> frozenset[str]:
    """Where to begin looking, and not the answer."""
    match action:
        case Move(origin):
            return frozenset({piece_tap(table, origin)})
        case Lay((low, _)):
            return frozenset({f"card {table.position.mover.cards.index(low)}"})
        case _:
            return frozenset(piece_tap(table, place) for place in table.position.mover.places)
