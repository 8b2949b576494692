"""The table: turns taps into a selection, and a finished selection into an action."""

from typing import TYPE_CHECKING

from tresteg.play import advice, mistakes
from tresteg.play.chance import Chance, roll
from tresteg.play.cues import Cue, cue
from tresteg.play.log import Kind, Topic, topic_of
from tresteg.play.news import report
from tresteg.play.pieces import follow
from tresteg.play.seats import Help
from tresteg.play.selection import Selection
from tresteg.play.sitting import Sitting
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

if TYPE_CHECKING:
    from tresteg.strategy.hints import Hint

MISSES_BEFORE_HELP = 2
SIGNS = {"+": 1, "-": -1}


class Table:
    """A tap is a string such as "square b2", which the page keeps on the thing to tap."""

    def __init__(self, sitting: Sitting, chance: Chance) -> None:
        self.sitting, self._chance = sitting, chance
        self.pieces = {side: follow(self.position.player(side)) for side in Side}
        self.news: list[Cue] = []  # Since the last tap.
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.selection = Selection()
        self.hint: Hint | None = None
        self.answer_shown = False
        self._misses: list[Topic] = []
        self._nudged = False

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
    def terms(self) -> tuple[int, ...]:
        return self.selection.terms(self.sitting.dice)

    def tap(self, tap: str) -> None:
        """Anything that does not fit the table as it now is, such as a late tap, is ignored."""
        self.news = []
        mover = self.position.mover
        match tap.split():
            case _ if self.position.winner:
                pass
            case ["undo"] if self.sitting.can_undo:
                self._undo()
            case ["help"] if self.sitting.seat in (Help.SHOW, Help.STUCK):
                self._help()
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
            case ["die", place] if int(place) < len(self.sitting.dice):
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

    def _pick_up(self, piece: int) -> None:
        self.selection = self.selection._replace(piece=piece)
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
        if self.sitting.dice[place].used:
            self._tell("miss.used_die")
        elif len(chosen.dice) > 1 and not chosen.sign and not chosen.has_die(place):
            self._tell("miss.sign_first")
        else:
            self.selection = chosen.with_die(place)

    def _tap_sign(self, sign: int) -> None:
        if not self.selection.dice:
            self._tell("miss.die_first")
        elif len(self.selection.dice) < len(self.position.dice or ()):
            again = sign == self.selection.sign
            self.selection = self.selection._replace(sign=0 if again else sign)

    def _finish(self) -> None:
        wants_nudge = self.sitting.seat in (Help.SHOW, Help.STUCK) and not self._nudged
        if wants_nudge and (missed := advice.unnoticed(self.position)):
            self._nudged = True
            self.sitting.note(Kind.NUDGE, missed)
            self._tell(f"help.nudge_{topic_of(missed)}", dice=self.position.dice)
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
        if self.sitting.seat is Help.SHOW and topic_of(action) in (Topic.PAIR, Topic.SUM):
            self.sitting.note(Kind.ANSWER, action)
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
        self._start_afresh()

    def _miss(self, action: Action, rule: Rule) -> None:
        self.news.append(mistakes.explain(self.position, action, rule, self.terms))
        if rule in mistakes.COUNTED:
            self.sitting.note(Kind.MISS, action)
            self._misses.append(topic_of(action))
            if len(self._misses) >= MISSES_BEFORE_HELP and self.sitting.seat is not Help.OWN:
                self._help()

    def _help(self) -> None:
        """A clue first and the answer second; for one who is shown everything, the answer."""
        if self.position.turn is None:
            self._tell("help.roll")
            return
        self.answer_shown = self.hint is not None or self.sitting.seat is Help.SHOW
        stuck_on = self._misses[-1] if self._misses else None
        self.hint = self.hint or advice.hint_about(self.position, stuck_on)
        self.answer_shown |= not advice.has_clue(self.hint)
        if self.hint.action not in (None, Draw()):
            self.sitting.note(Kind.ANSWER if self.answer_shown else Kind.CLUE, self.hint.action)
        self.news.append(advice.word(self.position, self.hint, self.answer_shown))
