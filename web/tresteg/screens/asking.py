"""Asking a question, wherever it is asked. The screen that asks keeps the `Question`."""

from typing import assert_never

from tresteg.learn.family import FirstTry, Form
from tresteg.learn.help import Shown
from tresteg.learn.question import NOT_SPOKEN, SHOWN, Question, Task
from tresteg.learn.rounds import RoundKind
from tresteg.message import Digit, Drop, Hurry, Rub, Tick
from tresteg.play.messages import Answer, AskHelp, Handle, Hidden
from tresteg.play.seats import Entrant
from tresteg.school.facts import ClassId
from tresteg.school.recording import NewTry
from tresteg.ui.effects import Announce, Effect, SaveTry, Say, Sound, Tune
from tresteg.ui.screen import Delay
from tresteg.value import Value, replace
from tresteg.views.question_words import question_text, reading_of
from tresteg.words import Words

AskingMessage = Answer | Digit | Rub | AskHelp | Handle | Hidden | Drop | Tick | Hurry
# Milliseconds.
VERDICT, VERDICT_ON_DOTS, BRISK_VERDICT = 2400, 1700, 900
UNTIL_SPEECH_BEGINS, SECOND = 100, 1000
LANDING, LANDING_WHEN_SHOWN, WATCHED_LEAP = 1100, 2200, 1300
IDLE = 14_000  # Until a child who does nothing is shown the next thing to do.
UNTIL_HIDDEN, UNTIL_THE_COMPUTER_HIDES = 10_000, 20_000


class Asked(Value):
    """What a message led to."""

    question: Question | None  # None once it is over.
    effects: tuple[Effect, ...] = ()
    first_try: FirstTry | None = None


def delay(question: Question, brisk: bool = False) -> Delay | None:
    """The wait is counted second by second, so that a reload or a dialog takes it up again."""
    if question.landing:
        is_right = question.leaps[-1] == question.wanted
        return Delay(LANDING if is_right or _is_watched(question) else LANDING_WHEN_SHOWN, question)
    if question.task is Task.HIDING:
        return Delay(UNTIL_HIDDEN if question.moved else UNTIL_THE_COMPUTER_HIDES, question)
    if _is_watched(question) and not question.judging and question.shown is not Shown.ANSWER:
        return Delay(WATCHED_LEAP, question.leaps)
    is_plain = question.task is Task.ASKING and not question.leaps
    if question.judging and question.is_over and brisk and is_plain:
        return Delay(BRISK_VERDICT, question, lets_speech_finish=False)
    if question.judging:
        short = question.solved and question.form is Form.COUNT
        return Delay(VERDICT_ON_DOTS if short else VERDICT, question)
    if _is_idle(question):
        return Delay(IDLE, question)
    if question.help_given or question.waited >= question.wait or not question.wait:
        return None
    if question.waited == NOT_SPOKEN:
        return Delay(UNTIL_SPEECH_BEGINS, (question.family, NOT_SPOKEN))
    return Delay(SECOND, (question.family, question.waited), lets_speech_finish=False)


def _is_idle(question: Question) -> bool:
    """The picture has come and no help has been asked for. That help changes no result.

    Across ten it would change the question under a child who is counting, so a hand points instead.
    """
    has_waited = max(question.waited, 0) >= question.wait and not question.help_given
    is_plain = question.is_of_a_pair and not (question.is_check or question.family.crosses_ten)
    return has_waited and is_plain and question.task is not Task.NAMING  # Its cover stays on.


def _is_watched(question: Question) -> bool:
    """After a miss. The leaps that a child asks for with the bulb are always theirs to take."""
    return bool(question.watched and question.tries and question.phases)


def tell(t: Words, question: Question, called: str = "") -> tuple[Effect, ...]:
    """`called` comes first, and says whose turn it is."""
    said, read = (f"{called} {tells(t, question)}".strip() for tells in (question_text, reading_of))
    return Say(said), Announce(read)


def update(question: Question, message: AskingMessage, t: Words, brisk: bool = False) -> Asked:
    """During a verdict a key does nothing, since it may be the start of the next answer."""
    is_watching = question.judging or question.landing
    if is_watching and isinstance(message, Digit | Rub):
        return Asked(question)
    if question.is_over:
        return Asked(None)
    if is_watching:
        again = replace(question, judging=False, landing=False)
        return Asked(again, tell(t, again))
    after = _respond(question, message)
    if after.judging:
        return Asked(after, _verdict(after, t, brisk), question.first_try(after.tries[-1]))
    if after.landing:
        is_missed = after.leaps[-1] not in (after.wanted, SHOWN)
        return Asked(after, (Sound(Tune.NOT_YET if is_missed else Tune.HOP), *tell(t, after)))
    if after.typed != question.typed:
        return Asked(after, (Announce(after.typed or t("Empty")),))
    if isinstance(message, Digit) and question.typed:  # There is no room for it.
        return Asked(after, (Sound(Tune.NOT_YET), Say(t("The box is full. Rub out, or answer."))))
    heard = [Sound(Tune.CARD)] * (after.moved > question.moved)
    is_news = question_text(t, after) != question_text(t, question)
    return Asked(after, (*heard, *(tell(t, after) if is_news else ())))


def saved_try(
    class_id: ClassId, entrant: Entrant, kind: RoundKind, tried: FirstTry, is_first: bool
) -> list[Effect]:
    """A guest keeps nothing."""
    if entrant.pupil is None:
        return []
    return [SaveTry(class_id, NewTry(entrant.pupil, kind, entrant.level, tried, is_first))]


def _verdict(question: Question, t: Words, brisk: bool) -> tuple[Effect, ...]:
    if question.is_check:
        return (Sound(Tune.HOP),)
    if (
        question.solved and brisk and question.task is Task.ASKING and not question.leaps
    ):  # There is no time to say it.
        return Sound(Tune.RIGHT), Announce(question_text(t, question))
    return Sound(Tune.RIGHT if question.solved else Tune.NOT_YET), *tell(t, question)


def _respond(question: Question, message: AskingMessage) -> Question:
    match message:
        case Hidden() | Tick() if question.task is Task.HIDING:
            return question.hidden()
        case Handle() | Drop(Handle()):
            return question.handled()
        case Answer() | Digit() | Rub() if question.task is Task.HIDING:
            return question
        case Answer(number):
            crossed_out = number in question.tries and question.choices and not question.is_leaping
            return replace(question, typed="") if crossed_out else question.answered(number)
        case Digit(digit):
            typed = question.with_digit(digit)
            whole = typed.spelled_out
            return typed if whole is None else _respond(typed, Answer(whole))
        case Rub():
            return replace(question, typed=question.typed[:-1])
        case AskHelp():
            return question.helped()
        case Tick() if _is_watched(question) or _is_idle(question):
            return question.helped()
        case Tick():
            return replace(question, waited=min(question.waited + 1, question.wait))
        case Hurry() | Hidden() | Drop():
            return question
        case _:
            assert_never(message)
