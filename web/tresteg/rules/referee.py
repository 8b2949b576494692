"""What is allowed in a position. `broken_rule` decides; the lists of actions ask it."""

from tresteg.rules.actions import Action, Draw, End, Home, Lay, Move, Open, Roll
from tresteg.rules.cards import without
from tresteg.rules.dice import FACES, MAX_DICE, sums
from tresteg.rules.piles import AUTHORS_PILE
from tresteg.rules.position import Position
from tresteg.rules.refusal import Rule


def broken_rule(position: Position, action: Action) -> Rule | None:
    """The rule that forbids the action, or None if it is legal."""
    if position.winner:
        return Rule.GAME_OVER
    if position.turn is None and not isinstance(action, Open):
        return Rule.OPEN_FIRST
    if position.card_due:
        return None if isinstance(action, Draw) else Rule.CARD_DUE
    match action:
        case Open(yellow, red):
            return Rule.ALREADY_OPENED if position.turn else _check_faces((yellow, red))
        case Roll():
            return _check_roll(position, action)
        case Move():
            return _check_move(position, action)
        case Draw():
            return Rule.NO_CARD_DUE
        case Lay():
            return _check_lay(position, action)
        case Home():
            return _check_home(position, action)
        case End():
            return Rule.ROLL_FIRST if position.dice is None else None


def _check_faces(dice: tuple[int, ...]) -> Rule | None:
    return None if all(die in FACES for die in dice) else Rule.DIE_FACE


def _check_roll(position: Position, roll: Roll) -> Rule | None:
    if position.dice is not None:
        return Rule.ALREADY_ROLLED
    if len(roll.dice) != position.mover.dice:
        return Rule.DICE_COUNT
    return _check_faces(roll.dice)


def _check_move(position: Position, move: Move) -> Rule | None:
    if position.dice is None:
        return Rule.ROLL_FIRST
    if move.origin not in position.mover.places:
        return Rule.NO_PIECE
    if move.target not in position.board.reach[move.origin]:
        return Rule.TOO_FAR
    if move.target in position.mover.squares:
        return Rule.TAKEN
    if len(move.pay.terms) > 1 and not position.rules.has_sums:
        return Rule.NO_SUMS
    if without(position.dice, move.pay.dice) is None:
        return Rule.NO_SUCH_DIE
    if move.pay.value != position.board.numbers[move.target]:
        return Rule.WRONG_NUMBER
    return None


def _check_lay(position: Position, lay: Lay) -> Rule | None:
    if not position.rules.has_pairs:
        return Rule.NO_PAIRS
    if without(position.mover.cards, lay.pair) is None:
        return Rule.NO_SUCH_CARD
    if sum(lay.pair) == position.mover.target:
        return None
    return Rule.NOT_TEN if position.mover.target == AUTHORS_PILE.target else Rule.NOT_TARGET


def _check_home(position: Position, home: Home) -> Rule | None:
    if home.origin not in position.mover.squares:
        return Rule.NO_PIECE
    if not position.board.on_last_row(home.origin):
        return Rule.NOT_LAST_ROW
    if tuple(sorted(home.cards)) not in fares(position):
        return Rule.NO_PAIR_TO_PAY if position.rules.has_pairs else Rule.NO_CARD_TO_PAY
    return None


def fares(position: Position) -> list[tuple[int, ...]]:
    """What the mover could hand in at the goal, oldest first."""
    if position.rules.has_pairs:
        return list(dict.fromkeys(position.mover.pairs))
    return [(card,) for card in dict.fromkeys(position.mover.cards)]


def dice_due(position: Position) -> int:
    """How many dice may be rolled now: two for the opening roll, and 0 if none."""
    if position.turn is None:
        return 2
    waiting = position.dice is None and not position.winner
    return position.mover.dice if waiting else 0


def legal_actions(position: Position) -> list[Action]:
    """Every legal choice. Rolls are chance and not choice: see `dice_due`."""
    mover, board = position.mover, position.board
    pays = sums(position.dice or (), MAX_DICE if position.rules.has_sums else 1)
    candidates: list[Action] = [
        Draw(),
        *(Lay(pair) for pair in dict.fromkeys(mover.open_pairs)),
        *(Home(square, fare) for fare in fares(position) for square in sorted(mover.squares)),
        *(
            Move(origin, target, pay)
            for pay in pays
            for value in [pay.value]
            for origin in mover.places
            for target in board.reach[origin]
            if board.numbers[target] == value
        ),
        End(),
    ]
    return [action for action in candidates if broken_rule(position, action) is None]
