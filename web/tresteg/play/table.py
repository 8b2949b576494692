"""The table: taps add to a selection, and a finished selection is an action."""

from functools import lru_cache
from typing import Any, assert_never

from tresteg.message import Drop, Escape, Message
from tresteg.play.arrangement import GOAL, Pick
from tresteg.play.events import Event, Played, Refused, Slip, Undone
from tresteg.play.game import Game, is_spent
from tresteg.play.messages import (
    Done,
    Goal,
    OutOfTurn,
    PickCard,
    PickDie,
    PickPair,
    PickSquare,
    PickStart,
    Rolled,
    Sign,
    TableMessage,
    TakeCard,
    Touch,
    Undo,
)
from tresteg.play.selection import Selection
from tresteg.rules import (
    Action,
    Draw,
    End,
    Home,
    Lay,
    Move,
    Open,
    Position,
    Roll,
    Rule,
    Sum,
    broken_rule,
    dice_due,
    legal_actions,
)
from tresteg.rules.referee import fares
from tresteg.value import Value, replace

Outcome = tuple["Table", Event | None]


@lru_cache(4)
def choices(position: Position) -> tuple[Action, ...]:
    """The legal actions, which one tap asks for several times."""
    return tuple(legal_actions(position))


def steps(position: Position) -> list[Move]:
    return [action for action in choices(position) if isinstance(action, Move)]


class Table(Value):
    game: Game
    selection: Selection = Selection()

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def places(self) -> tuple[str, ...]:
        """Where each of the mover's pieces stands."""
        return self.game.arrangement.pieces(self.game.actor)

    @property
    def origin(self) -> str | None:
        """Where the piece in hand stands."""
        return None if self.selection.piece is None else self.places[self.selection.piece]

    @property
    def terms(self) -> tuple[int, ...]:
        return self.selection.terms(self.game.arrangement.dice)

    @property
    def sum_is_dead(self) -> bool:
        """No piece can use the finished sum. Its dice count as given back, but a sign goes on."""
        finished = len(self.selection.dice) > 1 and not self.selection.sign
        return finished and not self.steps_with(self.terms)

    @property
    def third_die_saves_the_sum(self) -> bool:
        dice = enumerate(self.game.arrangement.dice)
        left = (die.face for at, die in dice if not die.used and at not in self.selection.places)
        return any(self.steps_with((*self.terms, sign * face)) for face in left for sign in (1, -1))

    @property
    def live_sum(self) -> tuple[int, ...]:
        """The finished sum that the next step is paid with, if there is one."""
        finished = len(self.selection.dice) > 1 and not self.selection.sign
        return self.terms if finished and not self.sum_is_dead else ()

    @property
    def can_sum(self) -> bool:
        return self.position.rules.has_sums and len(self.position.dice or ()) > 1

    @property
    def card_is_lonely(self) -> bool:
        """The card in hand has no friend among the open cards."""
        mover, place = self.position.mover, self.selection.card
        if place is None or not self.position.rules.has_pairs:
            return False
        return not any(mover.cards[place] in pair for pair in mover.open_pairs)

    @property
    def in_hand(self) -> Selection:
        """What the next tap acts on: the selection, less what has been given back."""
        chosen = replace(self.selection, dice=()) if self.sum_is_dead else self.selection
        return replace(chosen, card=None) if self.card_is_lonely else chosen

    def steps_with(self, terms: tuple[int, ...]) -> list[Move]:
        return [step for step in steps(self.position) if step.pay == Sum.of(terms)]

    def ready_for(self, action: Action | None) -> "Table":
        """With all picked up that the action needs, so that one more tap plays it."""
        mover = self.position.mover
        match action:
            case Move(origin, _, pay):
                piece = self.selection.piece if origin == self.origin else self.places.index(origin)
                built = self.selection.dice if Sum.of(self.live_sum) == pay else self.dice_for(pay)
                return Table(self.game, Selection(piece, dice=built if len(built) > 1 else ()))
            case Home(origin, (low, high)):
                pair = mover.pairs.index((low, high))
                return Table(self.game, Selection(self.places.index(origin), pair=pair))
            case Home(origin, (card,)):
                place = mover.cards.index(card)
                return Table(self.game, Selection(self.places.index(origin), card=place))
            case Lay((first, _)):
                return Table(self.game, Selection(card=mover.cards.index(first)))
        return Table(self.game)

    def dice_for(self, pay: Sum) -> tuple[tuple[int, int], ...]:
        free = {
            place: die.face for place, die in enumerate(self.game.arrangement.dice) if not die.used
        }
        dice = []
        for term in pay.terms:
            place = next(place for place, face in free.items() if face == abs(term))
            dice.append((1 if term > 0 else -1, place))
            del free[place]
        return tuple(dice)

    @property
    def fare(self) -> tuple[int, ...]:
        """What the goal would be paid with: the chosen pair or card, or else the oldest."""
        position, chosen = self.position, self.selection
        if chosen.pair is not None:
            return position.mover.pairs[chosen.pair]
        if chosen.card is not None and not position.rules.has_pairs:
            return (position.mover.cards[chosen.card],)
        return next(iter(fares(position)), ())

    @property
    def dice_to_roll(self) -> int:
        """In the opening each player rolls one die of the two."""
        return dice_due(self.position) if self.position.turn else 1

    def handle(self, message: TableMessage) -> Outcome:
        match message:
            case _ if self.position.winner:
                return self, None
            case Undo():
                return (Table(self.game.undone()), Undone()) if self.game.can_undo else (self, None)
            case OutOfTurn() | Drop(OutOfTurn()):
                return self, Slip.WAIT
            case Drop(_, OutOfTurn()):
                return self, Slip.OWN_LANE
            case Rolled(dice):
                return self._roll(dice)
            case Escape():
                return Table(self.game), None
            case _ if self.position.turn is None:
                return self, Slip.OPEN_FIRST
            case _ if self.position.card_due and message != TakeCard():
                return self, Slip.CARD_DUE
            case Drop(thing, onto):
                if not isinstance(thing, Touch):
                    return self, None
                return Table(self.game, self.in_hand)._drop(thing, onto)
            case Sign():
                return self._touch(message)
            case PickCard(place) if self.selection.card not in (None, place):
                return self._touch(message)
            case _:
                return Table(self.game, self.in_hand)._touch(message)

    def _touch(self, touch: Touch) -> Outcome:
        position = self.position
        match touch:
            case TakeCard():
                return self.attempt(Draw()) if position.card_due else (self, Slip.NO_CARD_DUE)
            case PickStart(piece):
                return self._pick_up(piece)
            case PickSquare(square):
                return self._tap_square(square)
            case Goal():
                return self._go_home()
            case PickCard(place):
                return self._tap_card(place)
            case PickPair(place):
                again = place == self.selection.pair
                return self.holding(pair=None if again else place, card=None), None
            case PickDie(place):
                return self._tap_die(place)
            case Sign(sign):
                if not self.selection.dice:
                    return self, Slip.DIE_FIRST
                # Below zero a plus is meant in place of the minus, and not for a third die.
                dice_left = 0 if sum(self.terms) < 0 < sign else len(position.dice or ())
                chosen = self.selection.with_sign(sign, dice_left)
                return Table(self.game, replace(chosen, card=None, square=None)), None
            case Done():
                return (self, Slip.ROLL_FIRST) if position.dice is None else self.attempt(End())
            case _:
                assert_never(touch)

    def attempt(self, action: Action, terms: tuple[int, ...] = ()) -> Outcome:
        if self.game.is_full:
            return self, Slip.TOO_LONG
        if rule := broken_rule(self.position, action):
            return self, Refused(action, rule, terms)
        pick = Pick(self.selection.piece, self.selection.places)
        played = Played.of(self.game.arrangement, action, pick, terms)
        return Table(self.game.after(played)), played

    def passed_on(self) -> Outcome:
        """A turn with nothing left in it passes by itself."""
        return self.attempt(End()) if is_spent(self.position) else (self, None)

    def holding(self, **changes: Any) -> "Table":
        """What was remembered of the last tap is let go."""
        kept = replace(self.selection, bumped=None, square=None)
        return Table(self.game, replace(kept, **changes))

    def _without_half_a_pair(self) -> "Table":
        """Under C a chosen card is the fare, and stays."""
        return self.holding(card=None) if self.position.rules.has_pairs else self

    def _roll(self, dice: tuple[int, ...]) -> Outcome:
        game = self.game
        if len(dice) != self.dice_to_roll:
            return self, None
        if self.position.turn:
            return self.attempt(Roll(dice))
        if game.opening_die is None:
            return Table(replace(game, opening_die=dice[0])), None
        return Table(replace(game, opening_die=None)).attempt(Open(game.opening_die, dice[0]))

    def _pick_up(self, piece: int) -> Outcome:
        if self.position.dice is None and not self.position.board.on_last_row(self.places[piece]):
            return Table(self.game), Slip.ROLL_FIRST
        table, square = self._without_half_a_pair().holding(piece=piece), self.selection.square
        if square and not broken_rule(self.position, self._step_to(self.places[piece], square)):
            return table._step(square)
        return table, None

    def _tap_square(self, square: str) -> Outcome:
        if square not in self.places:
            return self._step(square)
        # It may have been meant as a step. Then the piece in hand stays, until a second tap.
        if self.origin and self.position.dice and square != self.selection.bumped:
            step = self._step_to(self.origin, square)
            fits = step.pay.value == self.position.board.numbers[square]
            told_to_change = self.can_step_from(square) and not self.can_step_from(self.origin)
            if fits and not told_to_change and broken_rule(self.position, step) is Rule.TAKEN:
                return self.holding(bumped=square), Slip.TAKEN
        return self._pick_up(self.places.index(square))

    def can_step_from(self, origin: str) -> bool:
        usable = self.steps_with(self.live_sum) if self.live_sum else steps(self.position)
        return any(step.origin == origin for step in usable)

    def _step(self, square: str, dragged: int | None = None) -> Outcome:
        """`dragged` is a die that was dropped on the square, and then it alone can pay."""
        if not self.position.dice:
            return self, Slip.ROLL_FIRST if self.position.dice is None else Slip.NO_DICE
        if not self.origin:
            return self._step_with_no_piece(square, dragged)
        table = self._without_half_a_pair()
        if dragged and not self.live_sum:
            step = Move(self.origin, square, Sum.of([dragged]))
            return table.holding(dice=(), sign=0).attempt(step, (dragged,))
        if self.selection.sign:
            return table, Slip.SUM_UNFINISHED
        step = self._step_to(self.origin, square)
        other_die = self.can_sum and len(self.terms) == 1 and step.pay.terms != self.terms
        if other_die and not broken_rule(self.position, step):
            return table.holding(dice=self.dice_for(step.pay)), Slip.OTHER_DIE
        return table.attempt(step, self.live_sum)

    def only_way_to(self, square: str) -> str | None:
        """Where the one piece stands that can step there. Pieces at the start are all alike."""
        dice = self.position.dice or ()
        near = (
            place
            for place in set(self.places)
            if square in self.position.board.reach.get(place, ())
        )
        able = [
            o for o in near if dice and not broken_rule(self.position, self._step_to(o, square))
        ]
        return able[0] if len(able) == 1 else None

    def _step_with_no_piece(self, square: str, dragged: int | None) -> Outcome:
        """Where several pieces can make it, the child chooses. A wrong square gets its reason."""
        reach = self.position.board.reach
        near = [place for place in self.places if square in reach.get(place, ())]
        origin = self.only_way_to(square)
        if not origin and any(
            not broken_rule(self.position, self._step_to(o, square)) for o in near
        ):
            return self.holding(square=square), Slip.NO_PIECE
        on_the_board = [place for place in self.places if place != GOAL]
        piece = self.places.index(origin or (near or on_the_board)[0])
        table, event = self.holding(piece=piece)._step(square, dragged)
        return table.holding(piece=None), event

    def _step_to(self, origin: str, square: str) -> Move:
        """Paid with the sum that is built, or else with any die that fits."""
        dice, number = self.position.dice or (), self.position.board.numbers[square]
        return Move(
            origin, square, Sum.of(self.live_sum or [number if number in dice else dice[0]])
        )

    def _go_home(self, dragged: bool = False) -> Outcome:
        """A piece on the last row goes, whichever is in hand, unless another was dragged there."""
        position, table = self.position, self
        waiting = [place for place in position.mover.places if position.board.on_last_row(place)]
        if waiting and self.origin not in waiting and not dragged:
            table = self.holding(piece=self.places.index(waiting[0]))
        home = Home(table.origin or position.mover.places[0], self.fare)
        if home.origin not in waiting:
            return self, Refused(home, Rule.NOT_LAST_ROW)
        return table.attempt(home)

    def _tap_card(self, place: int) -> Outcome:
        first, cards = self.selection.card, self.position.mover.cards
        if first is None or first == place or not self.position.rules.has_pairs:
            card = None if first == place else place
            return self.holding(card=card, pair=None, dice=(), sign=0), None
        two = cards[first], cards[place]
        # A card with no friend was given back, so the second one may be the start of a pair.
        kept = (
            place if self.card_is_lonely and not self.holding(card=place).card_is_lonely else None
        )
        return self.holding(card=kept).attempt(Lay((min(two), max(two))), two)

    def _tap_die(self, place: int) -> Outcome:
        chosen = self.selection
        if self.game.arrangement.dice[place].used:
            return self, Slip.USED_DIE
        if len(chosen.dice) > 1 and not chosen.sign and place not in chosen.places:
            return self, Slip.SIGN_FIRST
        kept = replace(self._without_half_a_pair().selection, square=None)
        return Table(self.game, kept.with_die(place)), None

    def _drop(self, thing: Touch, onto: Message | None) -> Outcome:
        """A drag picks the thing up, and then does what is natural with it."""
        chosen = self.selection
        if isinstance(thing, PickCard) and not onto and chosen.card not in (None, thing.place):
            return self._touch(thing)  # It was put in the gap beside the chosen card.
        held = isinstance(thing, PickDie) and thing.place in chosen.places
        piece = None if isinstance(thing, PickStart | PickSquare) else chosen.piece
        table = Table(self.game, replace(chosen, piece=piece, square=None))
        if isinstance(thing, PickCard | PickPair):
            table = table.holding(card=None, pair=None)
        table, event = (table, None) if held else table._touch(thing)
        match thing, onto:
            case _ if event:
                pass
            case PickStart() | PickSquare(), PickSquare(square):
                return table._step(square)
            case PickDie(place), PickSquare(square):
                face = self.game.arrangement.dice[place].face
                return table._with_piece_for(square)._step(square, face)
            case PickCard() | PickPair(), Goal():
                return table._go_home()
            case PickCard(), PickCard(place):
                return table._tap_card(place)
            case PickStart() | PickSquare(), Goal():
                return table._go_home(dragged=True)
        return table, event

    def _with_piece_for(self, square: str) -> "Table":
        """A die dropped on a square moves the piece in hand, unless only others are near."""
        reach = self.position.board.reach
        near = [piece for piece, place in enumerate(self.places) if square in reach.get(place, ())]
        return self.holding(piece=None) if near and self.selection.piece not in near else self
