"""The coach stands beside the table, and answers each message with moments, remarks and help."""

from tresteg.coach import mistakes, moments, practice, tutor
from tresteg.coach.moments import Moment
from tresteg.coach.pointing import piece_tap
from tresteg.coach.prompts import Guidance, guide
from tresteg.coach.remarks import Miss, Remark
from tresteg.coach.tutor import MISSES_BEFORE_HELP, Tutor
from tresteg.learn.help import Help
from tresteg.play.events import Played, Refused, Slip, Undone
from tresteg.play.log import NoteKind, Topic, topic_of
from tresteg.play.messages import AskHelp, Done, TableMessage, Undo
from tresteg.play.table import Outcome, Table
from tresteg.rules import Action, Draw, End, Home, Move
from tresteg.value import Value, replace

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
    remarks: tuple[Remark, ...] = ()  # The answer to the last tap, which stands until the next.

    def scripted(self, table: Table) -> Action | None:
        """The next action of a practice game."""
        return next(iter(self.script[len(table.game.history) :]), None)

    def guidance(self, table: Table) -> Guidance:
        usual, wanted = guide(table, self.tutor), self.scripted(table)
        by_child = table.game.help_of(table.game.actor)
        return practice.lesson(table, wanted, usual) if wanted and by_child else usual

    def hurried(self) -> "Coach":
        return replace(self, moments=self.moments[1:], remarks=())

    def react(self, table: Table, message: TableMessage | AskHelp, asks: bool) -> Reaction:
        """With `asks`, a card that is turned up becomes a question, and gets no moment."""
        coach = replace(self, remarks=())
        match message:
            case AskHelp():
                helping = may_help(table) and table.position.turn
                return coach._help(table) if helping else (table, coach)
            case Undo() if self.script:
                return table, coach
            case Done() if may_help(table) and not self.script:
                if overlooked := self.tutor.overlooked(table.game.arrangement):
                    return coach._nudge(table, overlooked)
        outcome = self._ready_for(table, message).handle(message)
        _, event = outcome
        if self.script and isinstance(event, Played) and event.action != self.scripted(table):
            return coach._help(table)
        return coach.after(outcome, asks)

    def _ready_for(self, table: Table, message: TableMessage) -> Table:
        """A tap on the piece that help has shown picks it up, and is never taken for a step."""
        shown = self.tutor.hint.action if self.tutor.hint else self.scripted(table)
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
                return table, replace(self, remarks=(Remark(event),))
            case Undone():
                return table, replace(self, tutor=Tutor(self.tutor.nudged), moments=())
            case None:
                return table, self

    def after_question(self, table: Table) -> Reaction:
        """What the card earned has waited until its question was answered."""
        return self._show(table, *moments.consequences(table.game.history[-1]))

    def _played(self, table: Table, played: Played, asks: bool) -> Reaction:
        game, action = table.game, played.action
        coach = replace(self, tutor=Tutor() if action == End() else Tutor(self.tutor.nudged))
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
        position, action = table.position, refused.action
        miss = mistakes.explain(position, refused)
        coach = replace(self, tutor=self.tutor.missed(action), remarks=(miss,))
        if miss.kind is not Miss.BUILD_SUM:
            table = _noted(table, NoteKind.MISS, action)
        stuck = may_help(table) and len(coach.tutor.misses) >= MISSES_BEFORE_HELP
        stuck = stuck and not self._leads(table)
        dead_end = tutor.dead_end(position, action)
        if dead_end and (stuck or isinstance(action, Move)):
            return table, replace(coach, remarks=(miss, dead_end))
        return coach._help(table) if stuck else (table, coach)

    def _leads(self, table: Table) -> bool:
        """In practice the hand shows everything but the pair."""
        return bool(self.script) and topic_of(self.scripted(table)) is not Topic.PAIR

    def _help(self, table: Table) -> Reaction:
        if self._leads(table):
            return table, replace(self, remarks=(Remark(Slip.FOLLOW_HAND),))
        at_once = table.game.help_of(table.game.actor) is Help.SHOW
        helping = self.tutor.helping(table.position, at_once)
        hint, answer = helping.hint, helping.answer_shown
        assert hint
        advice = tutor.advice(table.position, hint, answer)
        coach = replace(self, tutor=helping, remarks=(*self.remarks, advice))
        if hint.action in (None, Draw()):
            return table, coach
        return _noted(table, NoteKind.ANSWER if answer else NoteKind.CLUE, hint.action), coach

    def _nudge(self, table: Table, overlooked: Action) -> Reaction:
        nudged = replace(self.tutor, nudged=self.tutor.nudged | {topic_of(overlooked)})
        coach = replace(self, tutor=nudged, remarks=(tutor.nudge(overlooked),))
        return _noted(table, NoteKind.NUDGE, overlooked), coach
