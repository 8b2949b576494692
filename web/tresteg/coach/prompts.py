"""What the table invites next: a prompt, a pointing hand, and the marks that the help allows."""

from tresteg.coach.pointing import next_tap, piece_tap
from tresteg.coach.remarks import News, Prompt, Remark
from tresteg.coach.tutor import Tutor, can_pay
from tresteg.message import Message
from tresteg.play.messages import Done, Goal, PickCard, PickSquare, TakeCard, Throw
from tresteg.play.table import Table
from tresteg.rules import Action, End, Home, Lay, Move, Sum, legal_actions
from tresteg.value import Value


class Guidance(Value):
    prompt: Remark
    hand: Message | None = None
    marks: frozenset[Message] = frozenset()


def guide(table: Table, tutor: Tutor) -> Guidance:
    game = table.game
    if not (help_ := game.help_of(game.actor)):
        return Guidance(Remark(Prompt.COMPUTER))
    legal = legal_actions(table.position)
    prompt, pointed = _prompt(table, legal)
    if tutor.hint and tutor.answer_shown:
        action = tutor.hint.action
        return Guidance(prompt, next_tap(table, action), _marks(table, [action] if action else []))
    if tutor.hint:
        return Guidance(prompt, pointed, _clue_marks(table, tutor.hint.action))
    fitting = [action for action in legal if _fits(table, action)] if help_.marks_choices else []
    return Guidance(prompt, pointed, _marks(table, fitting))


def _prompt(table: Table, legal: list[Action]) -> tuple[Remark, Message | None]:
    """The prompt and the hand, which points only at what takes no maths to find."""
    position = table.position
    homes = [action.origin for action in legal if isinstance(action, Home)]
    if position.winner:
        return Remark(News.WON), None
    if position.turn is None:
        return Remark(Prompt.OPEN), Throw()
    if position.card_due:
        return Remark(Prompt.DRAW), TakeCard()
    if building := _building(table):
        return building, Throw() if position.dice is None else None
    if table.origin in homes:
        return Remark(Prompt.GOAL, table.fare), Goal()
    if position.dice is None:
        return Remark(Prompt.ROLL), Throw()
    if homes and (table.origin is None or not position.dice):
        return Remark(Prompt.CAN_GO_HOME, table.fare), piece_tap(table, homes[0])
    if table.selection.card is not None and not homes:
        return Remark(Prompt.CARD_PAYS, table.fare), None
    if any(isinstance(action, Move) for action in legal):
        return _stepping(table, legal), None
    if any(isinstance(action, Lay) for action in legal):
        return Remark(Prompt.PAIR), None
    if position.dice and legal == [End()]:
        return Remark(Prompt.NOTHING_FITS), Done()
    return Remark(Prompt.DONE), Done()


def _building(table: Table) -> Remark | None:
    """The prompt while a pair or a sum is half made."""
    position, chosen, terms = table.position, table.selection, table.terms
    if chosen.card is not None and position.rules.has_pairs:
        return Remark(Prompt.FRIEND, (position.mover.cards[chosen.card],))
    if chosen.sign:
        return Remark(Prompt.NEXT_DIE, dice=terms, number=chosen.sign)
    if len(terms) < 2:
        return None
    if sum(terms) in position.board.numbers.values():
        return Remark(Prompt.SUM if table.origin else Prompt.SUM_PIECE, dice=terms)
    return Remark(Prompt.NO_SQUARE if sum(terms) >= 0 else Prompt.TOO_LITTLE, dice=terms)


def _stepping(table: Table, legal: list[Action]) -> Remark:
    position, terms = table.position, table.terms
    in_hand = [table.origin] if table.origin else position.mover.places
    waiting = any(map(position.board.on_last_row, in_hand)) and not can_pay(position)
    targets = {action.target for action in legal if isinstance(action, Move)}
    if waiting and (table.origin or targets & position.board.card_squares):
        return Remark(Prompt.NEED_CARDS)
    with_sums = position.rules.has_sums and len(position.dice or ()) > 1
    if terms and with_sums:
        return Remark(Prompt.SIGN, dice=terms)
    kind = Prompt.SQUARE if table.origin else Prompt.STEP_OR_SUM if with_sums else Prompt.STEP
    return Remark(kind, dice=terms)


def _fits(table: Table, action: Action) -> bool:
    """Whether the action agrees with what is picked up."""
    summing = len(table.terms) > 1 and table.sum_leads_on
    if isinstance(action, Move) and summing and action.pay != Sum.of(table.terms):
        return False
    return not isinstance(action, Move | Home) or table.origin in (None, action.origin)


def _marks(table: Table, actions: list[Action]) -> frozenset[Message]:
    marks: set[Message] = set()
    for action in actions:
        match action:
            case Move(origin, target):
                marks |= {piece_tap(table, origin), PickSquare(target)}
            case Home(origin):
                marks |= {piece_tap(table, origin), Goal()}
            case Lay(pair):
                held = enumerate(table.position.mover.cards)
                marks |= {PickCard(place) for place, card in held if card in pair}
    return frozenset(marks)


def _clue_marks(table: Table, action: Action | None) -> frozenset[Message]:
    """Where to begin looking, and not the answer."""
    match action:
        case Move(origin):
            return frozenset({piece_tap(table, origin)})
        case Lay((first, _)):
            return frozenset({PickCard(table.position.mover.cards.index(first))})
        case _:
            return frozenset(piece_tap(table, place) for place in table.position.mover.places)
