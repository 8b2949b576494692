"""What the table invites next: a prompt, a pointing hand, and the marks that the help allows."""

from tresteg.coach.pointing import next_tap, piece_tap
from tresteg.coach.remarks import News, Prompt, Remark
from tresteg.coach.tutor import Tutor, advice, can_pay
from tresteg.message import Message
from tresteg.play.events import Slip
from tresteg.play.messages import Done, Goal, PickCard, PickSquare, TakeCard, Throw
from tresteg.play.selection import Selection
from tresteg.play.table import Table, choices
from tresteg.rules import Action, Home, Lay, Move, Sum
from tresteg.rules.board import row_of
from tresteg.value import Value


class Guidance(Value):
    prompt: Remark
    hand: Message | None = None
    marks: frozenset[Message] = frozenset()


def guide(table: Table, tutor: Tutor) -> Guidance:
    game = table.game
    if not (help_ := game.help_of(game.actor)):
        return Guidance(Remark(Prompt.COMPUTER))
    legal = choices(table.position)
    prompt, pointed = _prompt(table, legal)
    if tutor.hint and tutor.answer_shown:
        action = tutor.hint.action
        told = advice(table.position, tutor.hint, answer=True)
        return Guidance(told, next_tap(table, action), _marks(table, [action] if action else []))
    if tutor.hint:
        return Guidance(prompt, pointed, _clue_marks(table, tutor.hint.action))
    fitting = [action for action in legal if _fits(table, action)] if help_.marks_choices else []
    return Guidance(prompt, pointed, _marks(table, fitting))


def _prompt(table: Table, legal: tuple[Action, ...]) -> tuple[Remark, Message | None]:
    """The prompt and the hand, which points only at what takes no maths to find."""
    prompt, hand = _next_thing(table, legal)
    if table.position.turn and (building := _building(table)):
        # The hand stays on the dice and on Done, which are right whatever is picked up.
        return building, hand if hand in (Throw(), Done()) else None
    return prompt, hand


def _next_thing(table: Table, legal: tuple[Action, ...]) -> tuple[Remark, Message | None]:
    position = table.position
    homes = [action.origin for action in legal if isinstance(action, Home)]
    moves = [action for action in legal if isinstance(action, Move)]
    if position.winner:
        return Remark(News.WON), None
    if position.turn is None:
        return Remark(Prompt.OPEN), Throw()
    if position.card_due:
        return Remark(Prompt.DRAW), TakeCard()
    if table.origin in homes:
        return Remark(Prompt.GOAL, table.fare), Goal()
    if position.dice is None:
        return Remark(Prompt.ROLL), Throw()
    if homes and not any(step.origin == table.origin for step in moves):
        return Remark(Prompt.CAN_GO_HOME, table.fare), Goal()
    if moves and (table.selection != Selection() or not _only_lose_ground(table, moves)):
        return _stepping(table, moves), None
    if any(isinstance(action, Lay) for action in legal):
        return Remark(Prompt.PAIR), None
    return Remark(Prompt.NOTHING_FITS if position.dice and not moves else Prompt.DONE), Done()


def _only_lose_ground(table: Table, moves: list[Move]) -> bool:
    cards = table.position.board.card_squares
    return all(row_of(m.target) < row_of(m.origin) and m.target not in cards for m in moves)


def _building(table: Table) -> Remark | None:
    """The prompt while a step, a pair or a sum is half made."""
    position, chosen, terms = table.position, table.selection, table.terms
    if chosen.square:
        return Remark(Slip.NO_PIECE)
    if chosen.card is not None and position.rules.has_pairs:
        kind = Prompt.NO_FRIEND if table.card_is_lonely else Prompt.FRIEND
        return Remark(kind, (position.mover.cards[chosen.card],))
    if chosen.sign:
        return Remark(Prompt.NEXT_DIE, dice=terms, number=chosen.sign)
    if table.sum_is_dead and sum(terms) >= 0 and table.third_die_saves_the_sum:
        return Remark(Prompt.THIRD_DIE, dice=terms)
    if table.sum_is_dead:
        return Remark(Prompt.NO_SQUARE if sum(terms) >= 0 else Prompt.TOO_LITTLE, dice=terms)
    if not table.live_sum:
        return None
    if any(step.origin == table.origin for step in table.steps_with(terms)):
        return Remark(Prompt.SUM, dice=terms)
    return Remark(Prompt.SUM_OTHER_PIECE if table.origin else Prompt.SUM_PIECE, dice=terms)


def _stepping(table: Table, moves: list[Move]) -> Remark:
    """It asks only for what can be done, with the piece in hand if there is one."""
    position, touched = table.position, table.terms[:1]
    usable = [step for step in moves if table.origin in (None, step.origin)]
    plain = [step for step in usable if len(step.pay.terms) == 1]
    if not usable:
        return Remark(Prompt.OTHER_PIECE)
    if touched and table.can_sum:
        steps_alone = any(step.pay.terms == touched for step in plain)
        return Remark(Prompt.SIGN_OR_STEP if steps_alone else Prompt.SIGN, dice=touched)
    if not plain:
        return Remark(Prompt.ONLY_SUMS)
    in_hand = [table.origin] if table.origin else position.mover.places
    waiting = any(map(position.board.on_last_row, in_hand)) and not can_pay(position)
    if waiting and any(step.target in position.board.card_squares for step in plain):
        return Remark(Prompt.NEED_CARDS)
    kind = Prompt.SQUARE if table.origin else Prompt.STEP_OR_SUM if table.can_sum else Prompt.STEP
    return Remark(kind, dice=touched)


def _fits(table: Table, action: Action) -> bool:
    """Whether the action agrees with what is picked up."""
    if isinstance(action, Move) and table.live_sum and action.pay != Sum.of(table.live_sum):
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
