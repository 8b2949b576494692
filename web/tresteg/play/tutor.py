"""When a child gets a nudge, a clue or the answer. Each is noted in the log."""

from typing import TYPE_CHECKING

from tresteg.play import advice
from tresteg.play.cues import Cue, cue
from tresteg.play.log import Kind, Topic, topic_of
from tresteg.play.seats import Help
from tresteg.play.sitting import Sitting
from tresteg.rules import Action, Draw, End, Lay, Move
from tresteg.rules.cards import pairs_among

if TYPE_CHECKING:
    from tresteg.strategy.hints import Hint

MISSES_BEFORE_HELP = 2


class Tutor:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._nudged: set[Topic] = set()  # In this turn.
        self.start_afresh()

    def start_afresh(self) -> None:
        self.hint: Hint | None = None
        self.answer_shown = False
        self._misses: list[Action] = []

    @property
    def may_help(self) -> bool:
        return self._sitting.seat in (Help.SHOW, Help.STUCK)

    def watch(self, action: Action) -> None:
        """The action is about to be played."""
        if self._sitting.seat is Help.SHOW and topic_of(action) in (Topic.PAIR, Topic.SUM):
            self._sitting.note(Kind.ANSWER, action)
        if isinstance(action, End):
            self._nudged.clear()

    def nudge(self) -> Cue | None:
        """What to say, if anything, before the turn is ended."""
        position = self._sitting.position
        for overlooked in advice.unnoticed(position) if self.may_help else ():
            if (topic := topic_of(overlooked)) not in self._nudged:
                self._nudged.add(topic)
                self._sitting.note(Kind.NUDGE, overlooked)
                return cue(f"help.nudge_{topic}", dice=position.dice)
        return None

    def missed(self, attempt: Action) -> list[Cue]:
        position = self._sitting.position
        if self._misses and _subject(attempt) != _subject(self._misses[-1]):
            self.hint = None
        self._misses.append(attempt)
        if len(self._misses) < MISSES_BEFORE_HELP or not self.may_help:
            return []
        is_sum = topic_of(attempt) is Topic.SUM
        match attempt:
            case Lay() if not pairs_among(position.mover.cards):
                return [cue("help.no_pair")]
            case Move(pay=pay) if is_sum and not advice.steps_meant(position, attempt):
                told = cue("help.sum_fits_nowhere", terms=pay.terms, number=pay.value)
                return [told] if pay.value > 0 else []
        return self.help()

    def help(self) -> list[Cue]:
        """A clue first and the answer second; for one who is shown everything, the answer."""
        sitting = self._sitting
        if sitting.position.turn is None:
            return [cue("help.roll", side=sitting.actor)]
        self.answer_shown = self.hint is not None or sitting.seat is Help.SHOW
        attempt = self._misses[-1] if self._misses else None
        self.hint = self.hint or advice.hint_about(sitting.position, attempt)
        self.answer_shown |= not advice.has_clue(self.hint)
        if self.hint.action not in (None, Draw()):
            sitting.note(Kind.ANSWER if self.answer_shown else Kind.CLUE, self.hint.action)
        return advice.word(sitting.position, self.hint, self.answer_shown)


def _subject(attempt: Action) -> object:
    """A hint holds for as long as the child goes on trying the same thing."""
    topic = topic_of(attempt)
    return attempt.pay if isinstance(attempt, Move) and topic is Topic.SUM else topic
