"""Asking a question, wherever it is asked. The screen that asks keeps the `Question`."""

from typing import assert_never

from tresteg.learn.animals import Animal
from tresteg.learn.question import Form, Question
from tresteg.message import Digit, Hurry, Rub, Tick
from tresteg.play.messages import Answer, AskHelp
from tresteg.screens.effects import Announce, Effect, SaveAnswer, Say, Sound, Tune
from tresteg.screens.screen import Delay
from tresteg.value import Value, replace
from tresteg.views.question import question_text, reading_of
from tresteg.words import Words

AskingMessage = Answer | Digit | Rub | AskHelp | Tick | Hurry
# Milliseconds that a verdict stays.
VERDICT, VERDICT_ON_DOTS = 2400, 1700


class Asked(Value):
    """What a message led to."""

    question: Question | None  # None once the right answer has had its verdict.
    effects: tuple[Effect, ...] = ()
    first_try: int | None = None


def delay(question: Question) -> Delay | None:
    if not question.judging:
        return None
    short = question.solved and question.form is Form.COUNT
    return Delay(VERDICT_ON_DOTS if short else VERDICT, question)


def tell(t: Words, question: Question, for_computer: bool = False) -> tuple[Effect, ...]:
    text = question_text(t, question, for_computer)
    return Say(text), Announce(reading_of(t, question))


def update(question: Question, message: AskingMessage, animal: Animal | None, t: Words) -> Asked:
    """During a verdict a key does nothing, since it may be the start of the next answer."""
    if question.judging and isinstance(message, Digit | Rub):
        return Asked(question)
    if question.solved:
        return Asked(None)
    if question.judging:
        again = replace(question, judging=False)
        return Asked(again, tell(t, again))
    after = _respond(question, message)
    if after.typed != question.typed and not after.judging:
        return Asked(after, (Announce(after.typed or t("Empty")),))
    if not after.judging:
        return Asked(after, tell(t, after) if after.shown != question.shown else ())
    effects = Sound(Tune.RIGHT if after.solved else Tune.NOT_YET), *tell(t, after)
    if question.tries:
        return Asked(after, effects)
    saved = [SaveAnswer(animal, question, after.tries[0])] if animal else []
    return Asked(after, (*saved, *effects), after.tries[0])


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
        case Tick() | Hurry():
            return question
        case _:
            assert_never(message)
