"""A question, and the verdict on a try, at the stage's full size."""

from collections.abc import Iterator

from tresteg.art import amounts, cards
from tresteg.art.amounts import Look
from tresteg.art.cards import Deck
from tresteg.art.icons import bulb, burst, hand, icon, unequal
from tresteg.art.pieces import Figure, piece, sparks
from tresteg.art.svg import Row
from tresteg.coach.remarks import Tone
from tresteg.learn.help import Shown
from tresteg.learn.question import Form, Question
from tresteg.message import Digit, Message, Rub
from tresteg.play.messages import Answer, AskHelp
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import pictures, tappable
from tresteg.words import Words


def not_the_target(t: Words, a: int, b: int, target: int) -> str:
    if a + b < target:
        return t("{a} and {b} do not make {target}. That is too few.", a=a, b=b, target=target)
    return t("{a} and {b} do not make {target}. That is too many.", a=a, b=b, target=target)


def question_tone(question: Question) -> Tone:
    if not question.judging:
        return Tone.PROMPT
    return Tone.GOOD if question.solved else Tone.MISS


def question_text(t: Words, question: Question, for_computer: bool = False) -> str:
    if question.judging:
        return _verdict_text(t, question)
    card, target = question.card, question.target
    match question.form, question.shown:
        case Form.COUNT, Shown.ANSWER:
            text = t("Count along: {count}!", count=_counting(card))
        case _, Shown.ANSWER:
            text = t("Count the empty cells. There are {number}!", number=question.solution)
        case Form.COUNT, _:
            text = t("How many dots are there?")
        case Form.COVER, _:
            text = t(
                "There are {target}, and you see {a}. How many are hiding?", a=card, target=target
            )
        case _:
            text = t("Who is the {friend} of {a}?", a=card, target=target)
    return t("Help the computer!") + " " + text if for_computer and not question.tries else text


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
    if question.solved:
        return t("Yes! [{a} + {b} = {target}].", a=card, b=tried, target=target)
    return not_the_target(t, card, tried, target)


def _counting(number: int) -> tuple[int, ...]:
    """Large numbers are counted by tens first."""
    tens = number - number % 10 if number > 20 else 0
    return (*range(10, tens + 1, 10), *range(tens + 1, number + 1)) or (0,)


def question_view(t: Words, question: Question, deck: Deck, helper: Figure | None = None) -> Node:
    """In a verdict, the last try stands where the question mark was.

    Where the computer asks, the answers wear the colour of the child who is to help it.
    """
    verdict = question.judging
    equation, amount = (_judged if verdict else _asked)(question, deck)
    hint = tappable(
        "ask-picture", AskHelp(), bulb(), name="picture", aria_label=t("Show the picture")
    )
    figure = (
        pictures(equation, kind="equation"),
        pictures(amount, kind="amounts") if amount else question.is_of_a_pair and hint,
        verdict and question.solved and pictures(sparks(), kind="cheer"),
    )
    keys = _row(question, verdict) if question.choices else _keypad(t, question, verdict)
    return h(
        "fieldset.question",
        h(
            "div.figure",
            figure,
            key=(verdict, question.shown),
            data_form=question.form.name.lower(),
        ),
        h(
            f"div.answers.{helper.side}" if helper else "div.answers",
            keys,
            h("span.helper", piece(helper, cheering=True)) if helper else None,
            data_many=not 0 < len(question.choices) <= 10,
        ),
        disabled=verdict,
        aria_label=t("Answer"),
        data_square=amounts.is_square(question.target),
        data_shown=question.shown.name.lower(),
    )


def _equation(form: Form, given: str, other: str, sign: str, target: int) -> Row:
    if form is Form.FRIEND:
        return given, "+", other, sign, str(target)
    return (
        str(target),
        sign,
        *((given, "+", other) if form is Form.COVER else (other, "+", given)),
    )


def _asked(question: Question, deck: Deck) -> tuple[Row, Row]:
    card, target, shown = question.card, question.target, question.shown
    gap = cards.gap(question.typed)
    if question.form is Form.COUNT:
        look = Look.COUNT_FULL if shown is Shown.ANSWER else Look.PLAIN
        return (*amounts.pictures(target, card, 0, look)[-1:], "=", gap), ()
    if question.form is Form.COVER and shown is Shown.NUMERALS:
        typed = (gap,) if not question.choices or question.typed else ()
        return (str(target), *typed), amounts.pictures(target, card, 0, Look.COVERED)
    look = Look.COUNT_EMPTY if shown is Shown.ANSWER else Look.PLAIN
    given = cards.card(Deck(target, frames=deck.frames and shown > Shown.NUMERALS), card)
    amount = amounts.pictures(target, card, 0, look) if shown > Shown.NUMERALS else ()
    return _equation(question.form, given, gap, "=", target), amount


def _judged(question: Question, deck: Deck) -> tuple[Row, Row]:
    card, tried, target, solved = (
        question.card,
        question.tries[-1],
        question.target,
        question.solved,
    )
    # The friend colour comes only with the right answer.
    given, other = (cards.card(deck if solved else deck.plain, n) for n in (card, tried))
    sign = "=" if solved else unequal()
    if question.form is Form.COUNT:
        return (
            amounts.amount(target, card, 0, Look.COUNT_FULL if solved else Look.PLAIN),
            sign,
            other,
        ), ()
    equation = _equation(question.form, given, other, sign, target)
    if question.form is Form.COVER and solved:
        taking = f"{target} − {card} = {tried}"
        return equation, (*amounts.pictures(target, card, tried, Look.LIFTING), taking)
    return equation, amounts.pictures(target, card, tried, Look.DROPPING)


def _key(tap: Message, content: Child, pointed: bool, **more: object) -> Node:
    more |= {"data_marked": pointed, "data_pointed": pointed}
    return tappable("answer", tap, content, pointed and hand(), name="", **more)


def _row(question: Question, verdict: bool) -> Iterator[Child]:
    marking = question.shown is Shown.ANSWER and not verdict
    for number in question.choices:
        right = number == question.solution
        tried = number in question.tries
        yield _key(
            Answer(number),
            (h("span", str(number)), tried and (burst() if right else icon("cross"))),
            marking and right,
            disabled=tried,
            data_right=tried and right,
            data_focus=question.typed == str(number) and "now",
        )


def _keypad(t: Words, question: Question, verdict: bool) -> Iterator[Child]:
    typed, solution = question.typed, str(question.solution)
    wanted: Message | None = None
    if question.shown is Shown.ANSWER and not verdict:
        on_the_way = solution.startswith(typed) and typed != solution
        wanted = Digit(int(solution[len(typed)])) if on_the_way else Rub()
    for digit in (*range(1, 10), 0):
        yield _key(Digit(digit), h("span", str(digit)), wanted == Digit(digit), data_repeat=True)
    finished = bool(wanted) and typed == solution
    label = t("Rub out")
    yield _key(
        Rub(), icon("rub"), wanted == Rub() and not finished, aria_label=label, disabled=not typed
    )
    yield _key(
        Answer(int(typed or 0)),
        icon("check"),
        finished,
        aria_label=t("That is my answer"),
        disabled=not typed,
        data_confirm=True,
        data_focus=bool(typed) and "now",
    )
