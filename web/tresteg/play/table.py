"""The table: turns taps into a selection, and a finished selection into an action."""

from tresteg.play import mistakes
from tresteg.play.chance import Chance, roll
from tresteg.play.cues import Cue, cue
from tresteg.play.log import Kind
from tresteg.play.news import report
from tresteg.play.pieces import follow
from tresteg.play.selection import Selection
from tresteg.play.sitting import Die, Sitting
from tresteg.play.tutor import Tutor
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
    Side,
    Sum,
    broken_rule,
    dice_due,
    legal_actions,
)
from tresteg.rules.referee import fares

SIGNS = {"+": 1, "-": -1}


class Table:
    """A tap is a string such as "square b2", which the page keeps on the thing to tap."""

    def __init__(self, sitting: Sitting, chance: Chance) -> None:
        self.sitting, self._chance = sitting, chance
        self.pieces = {side: follow(self.position.player(side)) for side in Side}
        self.news: list[Cue] = []  # Since the last tap.
        self.selection = Selection()
        self.tutor = Tutor(sitting)
        self._spent: set[int] = set()  # The places of the dice that were chosen and used.

    @property
    def position(self) -> Position:
        return self.sitting.position

    @property
    def places(self) -> tuple[str, ...]:
        """Where each piece of the one to act stands."""
        return self.pieces[self.sitting.actor]

    @property
    def origin(self) -> str | None:
        return None if self.selection.piece is None else self.places[self.selection.piece]

    @property
    def dice(self) -> list[Die]:
        return self.sitting.dice(self._spent)

    @property
    def terms(self) -> tuple[int, ...]:
        return self.selection.terms(self.dice)

    def tap(self, tap: str) -> None:
        """Anything that does not fit the table as it now is, such as a late tap, is ignored."""
        self.news = []
        mover = self.position.mover
        match tap.split():
            case _ if self.position.winner:
                pass
            case ["undo"] if self.sitting.can_undo:
                self._undo()
            case ["help"] if self.tutor.may_help:
                self.news += self.tutor.help()
            case ["roll"] if self.dice_to_roll:
                self.enter_dice(roll(self._chance, self.dice_to_roll))
            case ["clear"]:
                self.selection = Selection()
            case _ if self.position.turn is None:
                self._tell("miss.open_first")
            case ["pile"]:
                self._attempt(Draw())
            case _ if self.position.card_due:
                self._tell("miss.card_due")
            case ["start", piece] if self.places[int(piece)] in mover.places:
                self._pick_up(int(piece))
            case ["square" | "drop" as way, square]:
                self._tap_square(square, dropped=way == "drop")
            case ["goal"]:
                self._tap_goal()
            case ["card", card] if int(card) < len(mover.cards):
                self._tap_card(int(card))
            case ["pair", pair] if int(pair) < len(mover.pairs):
                self._tap_pair(int(pair))
            case ["die", place] if int(place) < len(self.dice):
                self._tap_die(int(place))
            case ["sign", sign] if self.position.rules.has_sums:
                self._tap_sign(SIGNS[sign])
            case ["done"]:
                self._finish()

    @property
    def dice_to_roll(self) -> int:
        """In the opening each player rolls one die of the two."""
        return dice_due(self.position) if self.position.turn else 1

    def enter_dice(self, dice: tuple[int, ...]) -> None:
        """Play a roll, of the program's dice or of real ones."""
        self.news = []
        sitting = self.sitting
        if self.position.turn:
            self._attempt(Roll(dice))
            return
        self._tell("event.rolled", dice=dice)
        if sitting.opening_die is None:
            sitting.opening_die = dice[0]
        else:
            opening, sitting.opening_die = Open(sitting.opening_die, dice[0]), None
            self._attempt(opening)

    def _tell(self, key: str, **values: object) -> None:
        self.news.append(cue(key, side=self.sitting.actor, **values))

    def _without_half_a_pair(self) -> Selection:
        """Under C a chosen card is the fare, and stays."""
        chosen = self.selection
        return chosen._replace(card=None) if self.position.rules.has_pairs else chosen

    def _pick_up(self, piece: int) -> None:
        self.selection = self._without_half_a_pair()._replace(piece=piece)
        if self.position.dice is None and not self.position.board.on_last_row(self.places[piece]):
            self.selection = Selection()
            self._tell("miss.roll_first")

    def _tap_square(self, square: str, dropped: bool) -> None:
        step = self._step_to(square)
        if square in self.places and not (dropped and square != self.origin):
            # A tap on one's own piece changes piece, but may have been meant as a step.
            if step and self._pays_for(step) and broken_rule(self.position, step) is Rule.TAKEN:
                self._tell("miss.taken")
            self._pick_up(self.places.index(square))
        elif self.position.dice is None:
            self._tell("miss.roll_first")
        elif not self.position.dice:
            self._tell("miss.no_such_die")
        elif step:
            self._attempt(step)
        else:
            self._tell("miss.no_piece")

    def _step_to(self, square: str) -> Move | None:
        """Paid with the chosen dice, else with the die that fits, else with one that does not."""
        dice, number = self.position.dice, self.position.board.numbers[square]
        if not (self.origin and dice):
            return None
        return Move(
            self.origin, square, Sum.of(self.terms or [number if number in dice else dice[0]])
        )

    def _pays_for(self, step: Move) -> bool:
        return step.pay.value == self.position.board.numbers[step.target]

    def _tap_goal(self) -> None:
        mover, chosen = self.position.mover, self.selection
        if self.origin is None:
            self._tell("miss.no_piece")
        elif chosen.pair is not None:
            self._attempt(Home(self.origin, mover.pairs[chosen.pair]))
        elif chosen.card is not None and not self.position.rules.has_pairs:
            self._attempt(Home(self.origin, (mover.cards[chosen.card],)))
        else:
            self._attempt(Home(self.origin, next(iter(fares(self.position)), ())))

    def _tap_card(self, card: int) -> None:
        first, cards = self.selection.card, self.position.mover.cards
        if first is None or first == card or not self.position.rules.has_pairs:
            self.selection = self.selection._replace(
                card=None if first == card else card, pair=None
            )
        else:
            self.selection = self.selection._replace(card=None)
            self._attempt(Lay((cards[first], cards[card])))

    def _tap_pair(self, pair: int) -> None:
        again = pair == self.selection.pair
        self.selection = self.selection._replace(pair=None if again else pair, card=None)

    def _tap_die(self, place: int) -> None:
        chosen = self.selection
        if self.dice[place].used:
            self._tell("miss.used_die")
        elif len(chosen.dice) > 1 and not chosen.sign and not chosen.has_die(place):
            self._tell("miss.sign_first")
        else:
            self.selection = self._without_half_a_pair().with_die(place)

    def _tap_sign(self, sign: int) -> None:
        if not self.selection.dice:
            self._tell("miss.die_first")
        elif len(self.selection.dice) < len(self.position.dice or ()):
            again = sign == self.selection.sign
            self.selection = self.selection._replace(sign=0 if again else sign)

    def _finish(self) -> None:
        if nudge := self.tutor.nudge():
            self.news.append(nudge)
        else:
            self._attempt(End())

    def _attempt(self, action: Action) -> None:
        if rule := broken_rule(self.position, action):
            self._miss(action, rule)
            return
        self._play(action)
        if self.position.dice == () and legal_actions(self.position) == [End()]:
            self._play(End())

    def _play(self, action: Action) -> None:
        before, terms = self.position, self.terms
        if isinstance(action, Lay):
            action = Lay((min(action.pair), max(action.pair)))
        elif isinstance(action, Move):
            self._spent |= {place for _, place in self.selection.dice}
        elif isinstance(action, Roll):
            self._spent = set()
        self.tutor.watch(action)
        self.sitting.play(action)
        self.news += report(before, action, self.position, terms)
        self._follow()

    def _undo(self) -> None:
        self.sitting.undo()
        self._tell("event.undone")
        self._follow()

    def _follow(self) -> None:
        for side, before in self.pieces.items():
            self.pieces[side] = follow(self.position.player(side), before, self.selection.piece)
        self.selection = Selection()
        self.tutor.start_afresh()

    def _miss(self, action: Action, rule: Rule) -> None:
        answer = mistakes.explain(self.position, action, rule, self.terms)
        self.news.append(answer)
        if rule in mistakes.COUNTED:
            # A sum that is right in the head, but not yet built, is no mistake to report.
            if answer.key != "miss.build_sum":
                self.sitting.note(Kind.MISS, action)
            self.news += self.tutor.missed(action)
