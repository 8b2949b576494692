"""A question, and the verdict on a try, at the stage's full size."""

from collections.abc import Iterator
from functools import lru_cache

from tresteg.art import amounts, cards, structure
from tresteg.art.amounts import Look, blanket
from tresteg.art.cards import Deck
from tresteg.art.dice import die
from tresteg.art.icons import bulb, burst, hand, icon, unequal
from tresteg.art.pieces import Figure, piece, sparks
from tresteg.art.svg import Markup, Row
from tresteg.learn.family import Form
from tresteg.learn.help import Shown
from tresteg.learn.question import Question, Task
from tresteg.message import Digit, Message, Rub
from tresteg.play.messages import Answer, AskHelp, Handle, Hidden
from tresteg.value import replace
from tresteg.views.counters import counters_view
from tresteg.views.nodes import Child, Node, h
from tresteg.views.question_words import written_question
from tresteg.views.triple_jump import leaps_view
from tresteg.views.widgets import button, pictures, tappable, tool
from tresteg.words import Words


def question_view(
    t: Words, question: Question, deck: Deck, runner: Figure, helps: bool = False
) -> Node:
    """In a verdict, the last try stands where the question mark was.

    Where the computer asks, the answers wear the colour of the child who `helps` it.
    """
    verdict = question.judging and not question.is_check
    is_watching = question.judging or question.landing
    keys: Child = _row(question, verdict) if question.choices else _keypad(t, question, verdict)
    if question.task is Task.HIDING:
        keys = button(Hidden(), t("Hidden!"), icon("check"), go=True, disabled=not question.moved)
    is_open = not (is_watching or question.is_over or question.task is Task.HIDING)
    return h(
        "fieldset.question",
        _figure(t, question, deck, runner),
        h(
            f"div.answers.{runner.side}" if helps else "div.answers",
            keys,
            h("span.helper", piece(runner, cheering=True)) if helps else None,
            data_many=question.task is not Task.HIDING and not 0 < len(question.choices) <= 11,
        ),
        disabled=is_watching,
        aria_label=t("Answer"),
        data_shown=question.shown.name.lower(),
        data_task=question.task.name.lower(),
        data_question=question.is_of_a_pair and is_open and question.written,
    )


def help_tool(t: Words, question: Question | None, disabled: bool = False) -> Node:
    """Across ten the hand shows the way to the hop here, if the picture cannot be tapped."""
    points = bool(
        question
        and question.is_of_a_pair
        and question.family.crosses_ten
        and question.shown
        and not (question.help_given or question.picture or question.judging)
    )
    content = bulb(), points and hand()
    return tool(AskHelp(), t("Help me"), content, disabled=disabled, data_pointed=points)


def _figure(t: Words, question: Question, deck: Deck, runner: Figure) -> Node:
    verdict, picture = question.judging and not question.is_check, question.picture
    equation, amount = _judged(question, deck) if verdict else _asked(question)
    # The leaps stay in sight for their own verdict, and give way to that on a first miss.
    phases = question.phases if question.leaps or not verdict else None
    below: Child
    handle = None
    if picture and (phases or not verdict):
        is_pointed = not (question.moved and question.task is Task.HIDING) and not verdict
        can_handle = question.handled() != question and not (verdict or question.landing)
        points = (
            is_pointed
            and question.shown is not Shown.ANSWER
            and bool(
                question.help_given
                or question.task is not Task.ASKING
                or question.family.crosses_ten
            )
        )
        handle = Handle() if can_handle else None
        below = counters_view(t, picture, handle, points)
    elif amount:
        is_late = not (verdict or question.help_given) and question.wait and question.shown
        below = pictures(amount, kind="amounts.fading" if is_late else "amounts")
    else:
        hint = tappable(
            "ask-picture", AskHelp(), bulb(), name="picture", aria_label=t("Show the picture")
        )
        below = question.is_of_a_pair and not question.is_check and hint
    leaps = None
    if phases:  # Only one question mark is to be answered, so the whole question steps back.
        equation = (written_question(question, question.solution if question.solved else "…"),)
        landed = len(question.leaps) + question.solved
        shown = [
            leap != phase.solution for leap, phase in zip(question.leaps, phases, strict=False)
        ]
        # The leaps come where the counters lay, so a finger that goes on tapping there is heard.
        asking, typed = not question.landing, question.typed
        leaps = leaps_view(phases, landed, asking, runner, typed, shown, handle)
    return h(
        "div.figure",
        pictures(equation, kind="equation"),
        below,
        leaps,
        verdict and question.solved and pictures(sparks(), kind="cheer"),
        key=verdict and not phases,
        data_form=question.form.name.lower(),
        data_handled=bool(picture and (phases or not verdict)),
        data_leaps=bool(phases),
    )


def _equation(question: Question, deck: Deck, answer: Markup, sign: str) -> Row:
    """The parts are cards, and the whole is a plain number unless it is asked for."""
    family, whole = question.family, str(question.family.whole)
    given = cards.card(deck, family.part)
    if question.form is Form.SUM:
        return given, "+", cards.card(deck, family.other), sign, answer
    if question.form is Form.MINUS:
        return whole, "−", given, sign, answer
    return given, "+", answer, sign, whole


def _asked(question: Question) -> tuple[Row, Row]:
    """The card never shows its amount here, or there would be something to count at once."""
    card, target, shown = question.family.part, question.family.whole, question.shown
    gap = cards.gap(
        "" if question.phases else question.typed, question.is_check and question.judging
    )
    if question.task is Task.HIDING:
        return (str(target), "→", blanket()), ()
    if question.form is Form.COUNT:
        return (_to_count(question), "=", gap), ()
    amount: Row = ()
    if shown is Shown.NUMERALS or question.is_check:
        amount = (structure.part_whole(target, card, None),) if question.form is Form.MINUS else ()
    elif question.help_given:
        amount = structure.way_to_see(target, card, answered=shown is Shown.ANSWER)
    elif question.form is Form.MINUS:
        amount = (amounts.amount(target, card, question.solution, Look.TAKEN),)
    else:
        amount = amounts.pictures(target, card)
    return _equation(question, Deck(target, frames=False), gap, "="), amount


def _to_count(question: Question) -> Markup:
    """With a wait it is an amount at a glance, on a die or on fingers."""
    count, target = question.family.part, question.family.whole
    if question.shown is Shown.ANSWER:
        return amounts.amount(target, count, 0, Look.COUNT_FULL)
    if question.wait and not question.tries:
        return amounts.fingers(count) if count % 2 else die(count)
    return amounts.amount(target, count)


def _judged(question: Question, deck: Deck) -> tuple[Row, Row]:
    family, tried, solved = question.family, question.tries[-1], question.solved
    card, target, sign = family.part, family.whole, "=" if solved else unequal()
    if question.form is Form.COUNT:
        dots = amounts.amount(target, card, 0, Look.COUNT_FULL if solved else Look.PLAIN)
        return (dots, sign, cards.card(deck.plain, tried)), ()
    # The friend colour comes only with the right answer.
    bare = replace(deck if solved else deck.plain, frames=False)
    equation = _equation(question, bare, cards.card(bare, tried), sign)
    if solved:
        return equation, (structure.part_whole(target, card, family.other),)
    if question.form is Form.SUM:
        room = amounts.FRAME if target <= amounts.FRAME else amounts.MOST_IN_FRAMES
        return equation, (amounts.amount(room, card, family.other, Look.ADDED),)
    if amounts.is_square(target):
        return equation, (structure.hops_to(card, target, card + tried),)
    if question.form is Form.MINUS:
        return equation, (amounts.amount(target, card, family.other, Look.TAKEN),)
    return equation, amounts.pictures(target, card, tried, Look.DROPPING)


def _key(tap: Message, content: Child, pointed: bool, **more: object) -> Node:
    more |= {"data_marked": pointed, "data_pointed": pointed}
    return tappable("answer", tap, content, pointed and hand(), name="", **more)


def _row(question: Question, verdict: bool) -> Iterator[Child]:
    """A check marks the numeral that was tapped, and says nothing of it."""
    marking = question.shown is Shown.ANSWER and not verdict
    is_leap = question.is_leaping or question.landing
    answers = question.leaps[-1:] if question.landing else () if is_leap else question.tries
    wanted = question.wanted
    for number in question.choices:
        right = number == wanted
        tried = number in answers and not question.is_check
        is_chosen = question.is_check and number in question.tries
        is_typed = question.typed == str(number)
        yield _numeral(number, tried, tried and right, marking and right, is_chosen, is_typed)


# The numerals are most of a question and seldom change, so their nodes are reused.
@lru_cache(128)
def _numeral(
    number: int, tried: bool, right: bool, pointed: bool, chosen: bool, typed: bool
) -> Node:
    return _key(
        Answer(number),
        (h("span", str(number)), tried and (burst() if right else icon("cross"))),
        pointed,
        disabled=tried,
        data_right=right,
        data_chosen=chosen,
        data_focus=typed and "now",
    )


def _keypad(t: Words, question: Question, verdict: bool) -> Iterator[Child]:
    typed, solution = question.typed, str(question.solution)
    wanted: Message | None = None
    if question.shown is Shown.ANSWER and not verdict:
        on_the_way = solution.startswith(typed) and typed != solution
        wanted = Digit(int(solution[len(typed)])) if on_the_way else Rub()
    for digit in (*range(1, 10), 0):
        yield _key(Digit(digit), h("span", str(digit)), wanted == Digit(digit))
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
