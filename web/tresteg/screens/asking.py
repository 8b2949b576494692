"""Asking a question, wherever it is asked. The screen that asks keeps the `Question`."""

from typing import assert_never

from tresteg.learn.family import FirstTry, Form
from tresteg.learn.question import NOT_SPOKEN, Question
from tresteg.learn.rounds import RoundKind
from tresteg.message import Digit, Hurry, Rub, Tick
from tresteg.play.game import Game
from tresteg.play.log import Reply, tries_of
from tresteg.play.messages import Answer, AskHelp
from tresteg.play.relay import Relay
from tresteg.school.recording import NewTry
from tresteg.ui.effects import Announce, Effect, SaveTry, Say, Sound, Tune
from tresteg.ui.screen import Delay
from tresteg.value import Value, replace
from tresteg.views.question_words import question_text, reading_of
from tresteg.words import Words

AskingMessage = Answer | Digit | Rub | AskHelp | Tick | Hurry
# Milliseconds.
VERDICT, VERDICT_ON_DOTS, BRISK_VERDICT = 2400, 1700, 900
UNTIL_SPEECH_BEGINS, SECOND = 100, 1000


class Asked(Value):
    """What a message led to."""

    question: Question | None  # None once it is over.
    effects: tuple[Effect, ...] = ()
    first_try: FirstTry | None = None


def delay(question: Question, brisk: bool = False) -> Delay | None:
    """The wait is counted second by second, so that a reload or a dialog takes it up again."""
    if question.judging and question.is_over and brisk:
        return Delay(BRISK_VERDICT, question, lets_speech_finish=False)
    if question.judging:
        short = question.solved and question.form is Form.COUNT
        return Delay(VERDICT_ON_DOTS if short else VERDICT, question)
    if question.help_given or question.waited >= question.wait or not question.wait:
        return None
    if question.waited == NOT_SPOKEN:
        return Delay(UNTIL_SPEECH_BEGINS, (question.card, NOT_SPOKEN))
    return Delay(SECOND, (question.card, question.waited), lets_speech_finish=False)


def tell(t: Words, question: Question) -> tuple[Effect, ...]:
    return Say(question_text(t, question)), Announce(reading_of(t, question))


def update(question: Question, message: AskingMessage, t: Words, brisk: bool = False) -> Asked:
    """During a verdict a key does nothing, since it may be the start of the next answer."""
    if question.judging and isinstance(message, Digit | Rub):
        return Asked(question)
    if question.is_over:
        return Asked(None)
    if question.judging:
        again = replace(question, judging=False)
        return Asked(again, tell(t, again))
    after = _respond(question, message)
    if after.judging:
        first = None if question.tries else question.first_try(after.tries[0])
        return Asked(after, _verdict(after, t, brisk), first)
    if after.typed != question.typed:
        return Asked(after, (Announce(after.typed or t("Empty")),))
    return Asked(after, tell(t, after) if after.help_given != question.help_given else ())


def saved_try(before: Game | Relay, kind: RoundKind, reply: Reply) -> list[Effect]:
    """For a reply that is about to be added. A guest keeps nothing."""
    entrant, is_first = before.entrant(reply.side), not tries_of(reply.side, before.replies)
    if entrant.pupil is None:
        return []
    new = NewTry(entrant.pupil, kind, entrant.level, reply.tried, is_first)
    return [SaveTry(before.class_id, new)]


def _verdict(question: Question, t: Words, brisk: bool) -> tuple[Effect, ...]:
    if question.is_check:
        return (Sound(Tune.HOP),)
    if question.solved and brisk:  # There is no time to say it.
        return Sound(Tune.RIGHT), Announce(question_text(t, question))
    return Sound(Tune.RIGHT if question.solved else Tune.NOT_YET), *tell(t, question)


def _respond(question: Question, message: AskingMessage) -> Question:
    match message:
        case Answer(number):
            crossed_out = number in question.tries and question.choices
            return replace(question, typed="") if crossed_out else question.answered(number)
        case Digit(digit):
            typed = question.with_digit(digit)
            whole = typed.spelled_out
            return typed if whole is None else _respond(typed, Answer(whole))
        case Rub():
            return replace(question, typed=question.typed[:-1])
        case AskHelp():
            return question.helped()
        case Tick():
            return replace(question, waited=min(question.waited + 1, question.wait))
        case Hurry():
            return question
        case _:
            assert_never(message)
