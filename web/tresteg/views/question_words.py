"""What is said of a question: the asking, the way to see it, and the verdict."""

from tresteg.art import amounts
from tresteg.art.amounts import FRAME
from tresteg.coach.remarks import Tone
from tresteg.learn.family import Form
from tresteg.learn.help import Shown
from tresteg.learn.question import Question, Task
from tresteg.learn.triple_jump import Phase
from tresteg.views.triple_jump import phase_text
from tresteg.words import N_, Words

FRIENDLY_WHOLES = *range(5, 11), 20, 100  # Those whose pairs have a name.
_LEAPS = N_("Hop to ten! [{equation}]"), N_("Step! [{equation}]"), N_("And jump! [{equation}]")


def not_the_target(t: Words, a: int, b: int, target: int) -> str:
    if a + b < target:
        return t("{a} and {b} do not make {target}. That is too few.", a=a, b=b, target=target)
    return t("{a} and {b} do not make {target}. That is too many.", a=a, b=b, target=target)


def question_tone(question: Question) -> Tone:
    if question.landing:
        return Tone.GOOD if question.leaps[-1] == question.wanted else Tone.HELP
    if not question.judging or question.is_check:
        return Tone.PROMPT
    return Tone.GOOD if question.solved else Tone.MISS


def written_question(question: Question, answer: int | str) -> str:
    first, sign, second, total = question.family.equation(question.form, answer)
    return f"{first} {sign.replace('-', '−')} {second} = {total}"


def question_text(t: Words, question: Question, for_computer: bool = False) -> str:
    if question.judging and not question.is_check:
        return _verdict_text(t, question)
    card, target = question.family.part, question.family.whole
    if question.form is Form.COUNT and question.shown is Shown.ANSWER:
        return t("Count along: {count}!", count=_counting(card))
    if question.is_of_a_pair and question.shown is Shown.ANSWER:
        equation = (
            phase_text(question.phase, True)
            if question.phase
            else written_question(question, question.solution)
        )
        return t("[{equation}]. Tap {number}!", equation=equation, number=question.solution)
    if question.phase:
        return leap_text(
            t, question.phase, len(question.leaps) - question.landing, question.landing
        )
    if question.is_of_a_pair and question.help_given and not question.is_check:
        return _help_text(t, question)
    if question.task is not Task.ASKING and (text := _aside_text(t, question)):
        return text
    if question.form is Form.COUNT:
        text = t("How many?") if question.wait else t("How many dots are there?")
    elif question.form is Form.MINUS:
        text = t("What is [{target} − {a}]?", a=card, target=target)
    elif question.form is Form.SUM:
        text = t("What is [{a} + {b}]?", a=card, b=question.family.other)
    elif target in FRIENDLY_WHOLES:
        text = t("Who is the {friend} of {a}?", a=card, target=target)
    else:
        text = t("{a} and how many make {target}?", a=card, target=target)
    return t("Help the computer!") + " " + text if for_computer and not question.tries else text


def leap_text(t: Words, phase: Phase, place: int, answered: bool) -> str:
    equation = phase_text(phase, answered)
    if answered:
        return t("[{equation}].", equation=equation)
    return t(_LEAPS[place], equation=equation)


def _aside_text(t: Words, question: Question) -> str:
    """Nothing where the question's own words will do."""
    picture, whole = question.picture, question.family.whole
    if question.task is Task.HIDING:
        return t("Here are {number}. Tap to hide some from your friend!", number=whole)
    if not picture:
        return ""
    if question.is_covering:
        return t("Now there are {number}. Tap to hide some!", number=whole)
    if any(disc.covered for disc in picture.discs):
        return t("There are {number} in all. How many are hidden?", number=whole)
    if question.family.crosses_ten:
        return t(
            "What is [{a} + {b}]? Tap the counters, and fill the ten!",
            a=question.family.part,
            b=question.family.other,
        )
    if picture.moves and question.form is Form.SUM:
        return t("Put in {a} and {b}!", a=question.family.part, b=question.family.other)
    return t("Tap the bowl, and fill the frame!") if picture.moves else ""


def _help_text(t: Words, question: Question) -> str:
    """It names no number but the question's own, so that none can be copied as the answer."""
    family, picture = question.family, question.picture
    if not picture:
        return way_to_see_text(t, family.part, family.whole)
    if question.form is Form.MINUS:
        return t("Take away {number}. How many are left?", number=family.part)
    if question.form is Form.FRIEND:
        return t("Fill up to {number}. How many does it take?", number=family.whole)
    small, large = family.parts
    if question.lies_in_rows:
        if small == large:
            return t("A double: two rows alike. How many in all?")
        return t("A double, and one more. How many in all?")
    return t("Start from {a}, and put in {b}. How many in all?", a=large, b=small)


def way_to_see_text(t: Words, card: int, target: int) -> str:
    tens, ones = divmod(card, FRAME)
    if amounts.is_square(target):
        if target - card < FRAME:
            return t("Hop from {a} to {target}. How far is it?", a=card, target=target)
        if ones or target != 100:
            return t(
                "Hop from {a} to the next ten, and then to {target}. How far in all?",
                a=card,
                target=target,
            )
        return t("Think in tens, as in [{a} + ? = 10]. How much is missing?", a=tens)
    if FRAME <= card < target:
        return t("One ten is full. How many more fill the other?")
    if 0 < card < FRAME < target:
        return t("From {a}, fill the first ten. Then ten more!", a=card)
    return t("How many boxes are empty?")


def reading_of(t: Words, question: Question) -> str:
    """For a screen reader, which gets the dots one by one, to count by ear."""
    text = question_text(t, question)
    if question.is_of_a_pair or question.judging:
        return text
    rods = question.family.part // 10 if amounts.is_square(question.family.whole) else 0
    things = (t("a rod of ten"),) * rods + (t("dot"),) * (question.family.part - 10 * rods)
    return f"{text} " + (t("You see: {things}.", things=things) if things else t("Empty"))


def _verdict_text(t: Words, question: Question) -> str:
    card, tried, target = question.family.part, question.tries[-1], question.family.whole
    if question.form is Form.COUNT:
        return (
            t.plural("Yes, there is {number}!", "Yes, there are {number}!", card)
            if question.solved
            else t("It is not {number}. Count once more!", number=tried)
        )
    if question.solved:
        return t("Yes! [{equation}].", equation=written_question(question, tried))
    if question.form is Form.FRIEND:
        return not_the_target(t, card, tried, target)
    if tried < question.solution:
        return t("It is not {number}. That is too few.", number=tried)
    return t("It is not {number}. That is too many.", number=tried)


def _counting(number: int) -> tuple[int, ...]:
    """Large numbers are counted by tens first."""
    tens = number - number % 10 if number > 20 else 0
    return (*range(10, tens + 1, 10), *range(tens + 1, number + 1)) or (0,)
