"""For every family and form, the help is true, and its first step does not show the answer."""

import re
from collections import Counter

import pytest

from tests.desk import text_of, walk
from tests.learn.questions import questions_at
from tresteg.art.cards import Deck
from tresteg.art.pieces import Figure
from tresteg.learn.family import Family, Form, Result
from tresteg.learn.path import PATH, Level
from tresteg.learn.question import Question
from tresteg.learn.triple_jump import phases_of
from tresteg.rules import Side
from tresteg.value import replace
from tresteg.views.question import question_view
from tresteg.views.question_words import question_text
from tresteg.views.triple_jump import phase_text
from tresteg.words import words_for

T = words_for("en")
ACROSS = [asked for level in PATH for asked in questions_at(level) if asked.family.crosses_ten]


def figure(question):
    view = question_view(T, question, Deck(question.family.whole), Figure(Side.YELLOW, None))
    return next(node for node in walk(view) if node.attributes.get("class") == "figure")


def seen_and_heard(question):
    return f"{text_of(figure(question))} {question_text(T, question)}"


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def holds(equation):
    left, right = (
        re.findall(r"[+-]?\d+", side)
        for side in re.sub("−", "-", equation).replace(" ", "").split("=")
    )
    return sum(map(int, left)) == sum(map(int, right))


def in_frames(picture):
    """The worth of what lies in the frames, by whether it is of the second part."""
    lying = [disc for disc in picture.discs if disc.cell is not None]
    cells = [disc.cell for disc in lying]
    assert len(set(cells)) == len(cells) and all(0 <= cell < picture.cells for cell in cells)
    count = Counter(disc.second for disc in lying if not disc.taken)
    return count[False] * picture.worth, count[True] * picture.worth


def assert_counters_end_at(question, picture):
    family, parts = question.family, in_frames(picture)
    if question.form is Form.SUM:
        assert parts == family.parts[::-1], question
    elif any(disc.taken for disc in picture.discs) or (question.form.is_minus and not family.part):
        assert (parts, len(picture.discs) * picture.worth) == ((family.other, 0), family.whole)
    else:
        assert parts == (
            (family.other, 0)
            if question.form is Form.MINUS and not family.part
            else (family.part, family.other)
        ), question


def at_every_move(question):
    yield question
    while (moved := question.handled()).moved > question.moved:
        yield (question := moved)


@pytest.mark.parametrize("level", Level)
def test_the_picture_and_the_first_hint_do_not_show_the_answer(level):
    """It may be written anyway, as one of the question's own numbers."""
    for question in questions_at(level):
        own = numbers(question.family.written(question.form))
        own += [10] * (level is Level.TENS)  # "Think in tens, as in 9 + ? = 10."
        late = replace(question, waited=question.wait)
        for helped in (late, *at_every_move(question.helped())):
            shown = seen_and_heard(helped)
            assert helped.first_try(question.solution).result is Result.WORKED_OUT
            assert not re.search(rf"[+−]{question.solution}\b", shown), (question, shown)
            assert question.solution in own or question.solution not in numbers(shown), (
                question,
                shown,
            )


@pytest.mark.parametrize("level", Level)
def test_the_first_hint_is_true(level):
    for question in (asked for asked in questions_at(level) if not asked.family.crosses_ten):
        helped = question.helped()
        if helped.picture:
            assert_counters_end_at(question, helped.picture.finished)
            continue
        drawn = text_of(figure(helped))
        hops = [int(hop) for hop in re.findall(r"\+(\d+)", drawn)]
        assert sum(hops) == question.solution if hops else drawn.count("?") == 2, (question, drawn)
        assert not hops or (question.family.part + hops[0]) % 10 == 0


@pytest.mark.parametrize("level", Level)
def test_the_last_hint_tells_a_true_answer_and_copying_it_earns_nothing(level):
    for question in questions_at(level):
        helped = question.helped()
        while helped.is_leaping:
            helped = replace(helped.helped(), landing=False)
        helped = helped.helped()
        equation, tapped = re.fullmatch(
            r"(.*)\. Tap (\d+)!", re.sub("[\u2066\u2069]", "", question_text(T, helped))
        ).groups()
        assert holds(equation) and int(tapped) == question.solution
        assert helped.first_try(question.solution).result is Result.SHOWN


@pytest.mark.parametrize(
    ("family", "form", "leaps"),
    [
        (Family(8, 5), Form.SUM, ["8 + ? = 10", "5 = 2 + ?", "10 + 3 = ?"]),
        (Family(5, 8), Form.SUM, ["8 + ? = 10", "5 = 2 + ?", "10 + 3 = ?"]),
        (Family(8, 5), Form.FRIEND, ["8 + ? = 10", "10 + ? = 13", "2 + 3 = ?"]),
        (Family(8, 5), Form.MINUS, ["8 + ? = 10", "10 + ? = 13", "2 + 3 = ?"]),
        (Family(4, 9), Form.MINUS, ["13 − ? = 10", "4 = 3 + ?", "10 − 1 = ?"]),
    ],
)
def test_the_hop_the_step_and_the_jump(family, form, leaps):
    assert [phase_text(phase, False) for phase in phases_of(family, form)] == leaps


def test_every_hop_step_and_jump_is_true_and_can_be_answered_and_they_land_on_the_answer():
    assert len({asked.family for asked in ACROSS if asked.form is Form.SUM}) == 36
    for question in ACROSS:
        leaping = question.helped()
        hop, _, jump = leaping.phases
        assert sum(in_frames(hop.done)) in (10, question.family.whole)
        assert_counters_end_at(question, jump.done)
        for phase in leaping.phases:
            assert leaping.phase == phase and holds(phase_text(phase, True))
            assert phase.solution > 0 and phase.solution in leaping.choices
            tried, leaping = leaping.first_try(phase.solution), leaping.answered(phase.solution)
            leaping = replace(leaping, landing=False)
        assert leaping.tries == (question.solution,) and tried.result is Result.WORKED_OUT


def test_a_missed_step_is_shown_and_not_asked_again_and_the_answer_is_then_a_shown_one():
    missed = Question(Family(8, 5), Form.SUM, Level.THIRTEEN).helped().answered(4)
    assert "8 + 2 = 10" in question_text(T, missed) and not missed.tries
    jumping = replace(replace(missed, landing=False).answered(3), landing=False)
    assert (jumping.written, jumping.first_try(13).result) == ("10+3=?", Result.SHOWN)
