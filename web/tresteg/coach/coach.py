"""The coach stands beside the table, and answers each message with moments, remarks and help."""

from tresteg.coach import mistakes, moments, practice
from tresteg.coach.moments import Moment
from tresteg.coach.pointing import next_in_sum, piece_tap
from tresteg.coach.prompts import Guidance, guide
from tresteg.coach.remarks import Advice, Miss, Prompt, Remark, Tone
from tresteg.coach.tutor import MISSES_BEFORE_HELP, Tutor, advice, nudge
from tresteg.learn.help import Help
from tresteg.message import Drop
from tresteg.play.events import Played, Refused, Slip, Undone
from tresteg.play.log import NoteKind, Topic, topic_of
from tresteg.play.messages import (
    AskHelp,
    Done,
    Goal,
    OutOfTurn,
    PickCard,
    TableMessage,
    TakeCard,
    TapPicture,
    Undo,
)
from tresteg.play.table import Outcome, Table, steps
from tresteg.rules import Action, Draw, End, Home, Lay, Move, Sum
from tresteg.value import Value, replace

CoachMessage = TableMessage | AskHelp | TapPicture
Reaction = tuple[Table, "Coach"]


def may_help(table: Table) -> bool:
    help_ = table.game.help_of(table.game.actor)
    return bool(help_ and help_.hints)


def _noted(table: Table, kind: NoteKind, about: Action | None) -> Table:
    return replace(table, game=table.game.noted(kind, about))


class Coach(Value):
    script: tuple[Action, ...] = ()  # All the actions of a practice game.
    tutor: Tutor = Tutor()
    moments: tuple[Moment, ...] = ()  # Yet to be shown. The first one is on the stage.
    remark: Remark | None = None  # The answer to the last tap, which stands until the next.
    help_due: bool = False  # It comes once the mistake that earned it has been seen.
    points_out: bool = False  # The real things stand out, since their picture was tapped.
    waved: int = 0  # The waiting child's taps, while the stage had no room to answer them.
    reminded: int = 0  # How often since the last tap, of a child who does nothing.

    def scripted(self, table: Table) -> Action | None:
        """The next action of a practice game."""
        return next(iter(self.script[len(table.game.history) :]), None)

    def guidance(self, table: Table) -> Guidance:
        usual, wanted = guide(table, self.tutor), self.scripted(table)
        if wanted and table.game.help_of(table.game.actor):
            usual = practice.lesson(table, wanted, usual)
        if self.remark and self.remark.kind is Miss.BUILD_SUM and not usual.hand:
            usual = replace(usual, hand=next_in_sum(table, self.remark.dice))
        return replace(usual, prompt=self.remark or usual.prompt)

    def hurried(self) -> "Coach":
        return replace(self, moments=self.moments[1:], remark=None)

    def react(self, table: Table, message: CoachMessage, asks: bool) -> Reaction:
        """With `asks`, a card that is turned up becomes a question, and gets no moment."""
        coach = replace(self, remark=None, points_out=False, waved=0, reminded=0)
        match message:
            case AskHelp():
                helping = may_help(table) and table.position.turn
                return coach._help(table) if helping else (table, coach)
            case TapPicture():
                hand = self.guidance(table).hand
                if isinstance(hand, Done | Goal | TakeCard) and not self.remark:
                    return self.react(table, hand, asks)
                # The picture of a remark, or of something half made, only explains.
                chosen = table.selection
                explains = self.remark or chosen.dice or chosen.card is not None
                return table, replace(self, points_out=not explains)
            case OutOfTurn() | Drop(OutOfTurn()) if not self._has_stage_to_spare(table):
                return table, replace(self, waved=self.waved + 1)
            case Undo() if self.script:
                return table, coach
            case Done() if may_help(table) and not self.script and not self.tutor.answer_shown:
                if overlooked := self.tutor.overlooked(table.game.arrangement):
                    return coach._nudge(table, overlooked)
            case _ if self._is_held_for_a_hint(table, message):
                return table, self
        later, event = self._ready_for(table, message).handle(message)
        if self.script and isinstance(event, Played) and event.action != self.scripted(table):
            return coach._help(table)
        if not isinstance(event, Played | Refused | Undone):
            coach = replace(coach, tutor=coach.tutor.following(later), help_due=False)
        return coach.after((later, event), asks)

    def _has_stage_to_spare(self, table: Table) -> bool:
        """The waiting child's taps must not wipe what the mover is being told."""
        prompt = self.guidance(table).prompt
        return prompt.is_routine or prompt.kind in (Prompt.STEP_OR_SUM, Slip.WAIT)

    def _is_held_for_a_hint(self, table: Table, message: CoachMessage) -> bool:
        """A hint's ring invites a tap, which must not put down what the hint has picked up."""
        card, piece = table.selection.card, table.origin
        held = card is not None and PickCard(card), piece is not None and piece_tap(table, piece)
        return bool(self.tutor.hint) and message in held and message in self.guidance(table).marks

    def _ready_for(self, table: Table, message: TableMessage) -> Table:
        """In practice a tap on the piece under the hand picks it up, and is no step."""
        shown = self.scripted(table)
        if isinstance(shown, Move | Home) and message == piece_tap(table, shown.origin):
            return table.holding(piece=None)
        return table

    def after(self, outcome: Outcome, asks: bool) -> Reaction:
        table, event = outcome
        match event:
            case Played():
                return self._played(table, event, asks)
            case Refused():
                return self._refused(table, event)
            case Slip():
                return table, replace(self, remark=Remark(event))
            case Undone():
                return table, replace(self, tutor=Tutor(self.tutor.nudged), moments=())
            case None:
                return table, self

    def after_question(self, table: Table) -> Reaction:
        """What the card earned has waited until its question was answered."""
        return self._show(table, *moments.consequences(table.game.history[-1]))

    def _played(self, table: Table, played: Played, asks: bool) -> Reaction:
        game, action = table.game, played.action
        tutor = Tutor() if action == End() else Tutor(self.tutor.nudged)
        coach = replace(self, tutor=tutor, help_due=False)
        if action == Draw() and asks and game.help_of(game.asked):
            return Table(replace(game, question=game.about_last_card())), coach
        own = moments.of_action(played, bool(played.side and not game.help_of(played.side)))
        return coach._show(table, *filter(None, [own]), *moments.consequences(played))

    def _show(self, table: Table, *shown: Moment) -> Reaction:
        """Queue the moments, and pass a spent turn on behind them."""
        passed, handover = table.passed_on()
        if not isinstance(handover, Played):
            return table, replace(self, moments=self.moments + shown)
        last = table.game.history[-1]
        if isinstance(last.action, Move) and not shown:
            shown = (moments.step_taken(last, table.game.actor),)
        return passed, replace(self, tutor=Tutor(), moments=self.moments + shown)

    def _refused(self, table: Table, refused: Refused) -> Reaction:
        miss, tutor = mistakes.explain(table.position, refused), self.tutor.missed(refused.action)
        if miss.tone is not Tone.HELP:
            table = _noted(table, NoteKind.MISS, refused.action)
        if not isinstance(refused.action, Lay):  # A wrong pair is put back, but its hint stays.
            tutor = tutor.following(table)
        elif tutor.hint and isinstance(tutor.hint.action, Lay):
            table = table.ready_for(tutor.hint.action)
        else:
            tutor = replace(tutor, hint=None, answer_shown=False)
        stuck = may_help(table) and len(tutor.misses) >= MISSES_BEFORE_HELP
        return table, replace(
            self, tutor=tutor, remark=miss, help_due=stuck and not self._leads(table)
        )

    def give_due_help(self, table: Table) -> Reaction:
        if isinstance(self.tutor.misses[-1], Lay) and not table.position.mover.open_pairs:
            return table, replace(self, remark=Remark(Advice.NO_PAIR), help_due=False)
        return self._help(table)

    def remind(self, table: Table) -> Reaction:
        """For a child who does nothing: the things to use stand out, and then comes a clue."""
        coach = replace(self, reminded=self.reminded + 1, remark=None, points_out=True)
        is_pointed = self.guidance(table).hand or table.selection.square or not may_help(table)
        is_pair = topic_of(self.scripted(table)) is Topic.PAIR
        return (
            (table, coach) if is_pointed or not (self.reminded or is_pair) else coach._help(table)
        )

    def _leads(self, table: Table) -> bool:
        """In practice the hand shows everything but the pair."""
        return bool(self.script) and topic_of(self.scripted(table)) is not Topic.PAIR

    def _help(self, table: Table) -> Reaction:
        """It picks up what it speaks of, so that doing as it says is accepted."""
        if self._leads(table):
            return table, replace(self, remark=Remark(Slip.FOLLOW_HAND))
        at_once = table.game.help_of(table.game.actor) is Help.SHOW
        helping = self.tutor.helping(table, at_once)
        hint, answer = helping.hint, helping.answer_shown
        assert hint
        ready = table.ready_for(hint.action)
        if not answer and ready.selection.dice != table.selection.dice:
            ready = ready.holding(dice=())  # A clue leaves the sum for the child to build.
        told = advice(table.position, hint, answer)
        if told.kind is Advice.CLUE_STEP and table.can_sum:
            ready = ready.holding(dice=ready.dice_for(Sum.of(told.dice)))
        elif told.kind is Advice.CLUE_STEP:  # No die is held, so it tells of each that will do.
            fitting = {
                step.pay.value for step in steps(table.position) if step.origin == ready.origin
            }
            told = replace(told, dice=tuple(sorted(fitting)))
        if told.kind is Advice.CLUE_SUM and ready.live_sum:
            told = Remark(Advice.COUNT_SUM, dice=ready.live_sum)
        coach = replace(self, tutor=helping, remark=told, help_due=False)
        if hint.action in (None, Draw()):
            return ready, coach
        return _noted(ready, NoteKind.ANSWER if answer else NoteKind.CLUE, hint.action), coach

    def _nudge(self, table: Table, overlooked: Action) -> Reaction:
        nudged = replace(self.tutor, nudged=self.tutor.nudged | {topic_of(overlooked)})
        nudged = replace(nudged, hint=None)
        coach = replace(self, tutor=nudged, remark=nudge(overlooked), help_due=False)
        return _noted(Table(table.game), NoteKind.NUDGE, overlooked), coach
