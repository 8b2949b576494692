"""What is said of a question: the asking, the way to see it, and the verdict."""

from tresteg.art import amounts
from tresteg.art.amounts import FRAME, ONE_HAND
from tresteg.coach.remarks import Tone
from tresteg.learn.family import Form
from tresteg.learn.help import Shown
from tresteg.learn.question import Question
from tresteg.words import Words


def not_the_target(t: Words, a: int, b: int, target: int) -> str:
    if a + b < target:
        return t("{a} and {b} do not make {target}. That is too few.", a=a, b=b, target=target)
    return t("{a} and {b} do not make {target}. That is too many.", a=a, b=b, target=target)


def question_tone(question: Question) -> Tone:
    if not question.judging or question.is_check:
        return Tone.PROMPT
    return Tone.GOOD if question.solved else Tone.MISS


def question_text(t: Words, question: Question, for_computer: bool = False) -> str:
    if question.judging and not question.is_check:
        return _verdict_text(t, question)
    card, target = question.card, question.target
    if question.form is Form.COUNT and question.shown is Shown.ANSWER:
        return t("Count along: {count}!", count=_counting(card))
    if question.is_of_a_pair and question.shown is Shown.ANSWER:
        return t(
            "From {a} to {target} is {number}. Tap {number}!",
            a=card,
            target=target,
            number=question.solution,
        )
    if question.is_of_a_pair and question.help_given and not question.is_check:
        return way_to_see_text(t, card, target)
    match question.form:
        case Form.COUNT:
            text = t("How many dots are there?")
        case Form.MINUS:
            text = t("What is [{target} − {a}]?", a=card, target=target)
        case Form.FRIEND:
            text = t("Who is the {friend} of {a}?", a=card, target=target)
    return t("Help the computer!") + " " + text if for_computer and not question.tries else text


def way_to_see_text(t: Words, card: int, target: int) -> str:
    tens, ones = divmod(card, FRAME)
    if amounts.is_square(target):
        if ones or target != 100:
            return t(
                "Hop from {a} to the next ten, and then to {target}. How far in all?",
                a=card,
                target=target,
            )
        return t("Think in tens, as in [{a} + ? = 10]. How much is missing?", a=tens)
    if card > FRAME:
        return t("One ten is full. The rest is like [{a} + ? = 10].", a=ones)
    if card < FRAME < target:
        return t("From {a}, fill the first ten. Then ten more!", a=card)
    if ONE_HAND < card < FRAME:
        return t(
            "{a} is 5 and {b} more. How many more to {target}?",
            a=card,
            b=card - ONE_HAND,
            target=target,
        )
    if card < ONE_HAND < target:
        return t(
            "From {a}, fill the five and go on. How many more to {target}?", a=card, target=target
        )
    return t("How many boxes are empty?")


def reading_of(t: Words, question: Question) -> str:
    """For a screen reader, which gets the dots one by one, to count by ear."""
    text = question_text(t, question)
    if question.is_of_a_pair or question.judging:
        return text
    rods = question.card // 10 if amounts.is_square(question.target) else 0
    things = (t("a rod of ten"),) * rods + (t("dot"),) * (question.card - 10 * rods)
    return f"{text} " + (t("You see: {things}.", things=things) if things else t("Empty"))


def _verdict_text(t: Words, question: Question) -> str:
    card, tried, target = question.card, question.tries[-1], question.target
    if question.form is Form.COUNT:
        return (
            t("Yes, there are {a}!", a=card)
            if question.solved
            else t("It is not {number}. Count once more!", number=tried)
        )
    if question.form is Form.MINUS and question.solved:
        return t("Yes! [{target} − {a} = {b}].", a=card, b=tried, target=target)
    if question.solved:
        return t("Yes! [{a} + {b} = {target}].", a=card, b=tried, target=target)
    return not_the_target(t, card, tried, target)


def _counting(number: int) -> tuple[int, ...]:
    """Large numbers are counted by tens first."""
    tens = number - number % 10 if number > 20 else 0
    return (*range(10, tens + 1, 10), *range(tens + 1, number + 1)) or (0,)
