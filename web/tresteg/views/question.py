"""A question, and the verdict on a try, at the stage's full size."""

from collections.abc import Iterator

from tresteg.art import amounts, cards, structure
from tresteg.art.amounts import Look
from tresteg.art.cards import Deck
from tresteg.art.icons import bulb, burst, hand, icon, unequal
from tresteg.art.pieces import Figure, piece, sparks
from tresteg.art.svg import Row
from tresteg.learn.family import Form
from tresteg.learn.help import Shown
from tresteg.learn.question import Question
from tresteg.message import Digit, Message, Rub
from tresteg.play.messages import Answer, AskHelp
from tresteg.value import replace
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import pictures, tappable
from tresteg.words import Words


def question_view(t: Words, question: Question, deck: Deck, helper: Figure | None = None) -> Node:
    """In a verdict, the last try stands where the question mark was.

    Where the computer asks, the answers wear the colour of the child who is to help it.
    """
    verdict = question.judging and not question.is_check
    equation, amount = _judged(question, deck) if verdict else _asked(question)
    hint = tappable(
        "ask-picture", AskHelp(), bulb(), name="picture", aria_label=t("Show the picture")
    )
    offers_picture = question.is_of_a_pair and not question.is_check
    fading = (
        not verdict
        and question.wait
        and question.shown is Shown.PICTURE
        and not question.help_given
    )
    figure = (
        pictures(equation, kind="equation"),
        pictures(amount, kind="amounts.fading" if fading else "amounts")
        if amount
        else offers_picture and hint,
        verdict and question.solved and pictures(sparks(), kind="cheer"),
    )
    keys = _row(question, verdict) if question.choices else _keypad(t, question, verdict)
    return h(
        "fieldset.question",
        h("div.figure", figure, key=verdict, data_form=question.form.name.lower()),
        h(
            f"div.answers.{helper.side}" if helper else "div.answers",
            keys,
            h("span.helper", piece(helper, cheering=True)) if helper else None,
            data_many=not 0 < len(question.choices) <= 10,
        ),
        disabled=question.judging,
        aria_label=t("Answer"),
        data_shown=question.shown.name.lower(),
        data_question=question.is_of_a_pair and not question.is_over and question.written,
    )


def _equation(question: Question, given: str, other: str, sign: str) -> Row:
    whole = str(question.target)
    if question.form_shown is Form.MINUS:
        return whole, "−", given, sign, other
    return given, "+", other, sign, whole


def _asked(question: Question) -> tuple[Row, Row]:
    """The card never shows its amount here, or there would be something to count at once."""
    card, target, shown = question.card, question.target, question.shown
    gap = cards.gap(
        str(question.tries[0]) if question.is_check and question.tries else question.typed
    )
    if question.form is Form.COUNT:
        look = Look.COUNT_FULL if shown is Shown.ANSWER else Look.PLAIN
        return (amounts.amount(target, card, 0, look), "=", gap), ()
    amount: Row = ()
    if shown is Shown.NUMERALS or question.is_check:
        amount = (structure.part_whole(target, card, None),) if question.form is Form.MINUS else ()
    elif question.help_given:
        amount = structure.way_to_see(target, card, answered=shown is Shown.ANSWER)
    elif question.form is Form.MINUS:
        amount = (amounts.amount(target, card, question.solution, Look.TAKEN),)
    else:
        amount = amounts.pictures(target, card)
    return _equation(question, cards.card(Deck(target, frames=False), card), gap, "="), amount


def _judged(question: Question, deck: Deck) -> tuple[Row, Row]:
    card, tried, target, solved = (
        question.card,
        question.tries[-1],
        question.target,
        question.solved,
    )
    sign = "=" if solved else unequal()
    if question.form is Form.COUNT:
        dots = amounts.amount(target, card, 0, Look.COUNT_FULL if solved else Look.PLAIN)
        return (dots, sign, cards.card(deck.plain, tried)), ()
    # The friend colour comes only with the right answer.
    bare = replace(deck if solved else deck.plain, frames=False)
    equation = _equation(question, cards.card(bare, card), cards.card(bare, tried), sign)
    if solved:
        return equation, (structure.part_whole(target, card, tried),)
    if amounts.is_square(target):
        return equation, (structure.hops_to(card, target, card + tried),)
    return equation, amounts.pictures(target, card, tried, Look.DROPPING)


def _key(tap: Message, content: Child, pointed: bool, **more: object) -> Node:
    more |= {"data_marked": pointed, "data_pointed": pointed}
    return tappable("answer", tap, content, pointed and hand(), name="", **more)


def _row(question: Question, verdict: bool) -> Iterator[Child]:
    marking = question.shown is Shown.ANSWER and not verdict
    for number in question.choices:
        right = number == question.solution
        tried = number in question.tries and not question.is_check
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
