"""One question: its answer, what it shows, and typing."""

import pytest

from tests.learn.questions import questions_at
from tresteg.learn.family import Family, Form
from tresteg.learn.help import Shown
from tresteg.learn.path import Level
from tresteg.learn.question import Question
from tresteg.value import replace

SEVEN = Question(Family(7, 3), Form.FRIEND, Level.TEN, wait=5)


@pytest.mark.parametrize(
    ("form", "solution", "earns"),
    [(Form.FRIEND, 3, True), (Form.MINUS, 3, True), (Form.SUM, 10, True), (Form.COUNT, 7, False)],
)
def test_only_how_many_asks_for_the_card_itself_and_earns_no_medal(form, solution, earns):
    question = replace(SEVEN, form=form)
    assert (question.solution, question.is_of_a_pair) == (solution, earns)


def test_a_miss_shows_the_picture_and_two_the_answer_which_must_still_be_given():
    once, twice = SEVEN.answered(2), SEVEN.answered(2).answered(4)
    assert [asked.shown for asked in (SEVEN, once, twice, twice.answered(5))] == [0, 1, 2, 2]
    assert (twice.solved, twice.answered(3).solved) == (False, True)


def test_a_right_answer_shows_no_more_than_there_was():
    assert SEVEN.answered(3).shown is Shown.NUMERALS


def test_the_picture_comes_when_the_wait_is_over():
    early, late = replace(SEVEN, waited=4), replace(SEVEN, waited=5)
    assert (early.shown, late.shown) == (Shown.NUMERALS, Shown.PICTURE)


def test_help_that_is_asked_for_is_part_of_the_evidence():
    helped = [SEVEN.helped(), SEVEN.helped().helped(), SEVEN.helped().helped().helped()]
    assert [asked.first_try(3).shown for asked in helped] == [
        Shown.PICTURE,
        Shown.ANSWER,
        Shown.ANSWER,
    ]


def test_a_check_gives_no_help_and_ends_at_the_first_try():
    check = replace(SEVEN, is_check=True)
    assert (check.helped(), check.answered(2).is_over) == (check, True)


@pytest.mark.parametrize("level", Level)
def test_every_answer_up_to_twenty_and_in_tens_takes_one_tap(level):
    for question in questions_at(level):
        has_keypad = question.family.whole > 20 and level is not Level.TENS
        assert question.choices == [] if has_keypad else question.solution in question.choices


@pytest.mark.parametrize(
    ("level", "digits", "typed", "whole"),
    [
        ("10", "3", "3", 3),
        ("10", "0", "", None),
        ("10", "1", "1", None),
        ("10", "10", "10", 10),
        ("5", "0", "0", 0),
        ("20", "1", "1", None),
        ("20", "13", "13", 13),
        ("20", "2", "2", None),
        ("20", "20", "20", 20),
        ("20", "3", "3", 3),
        ("tens", "3", "3", None),
        ("tens", "40", "40", 40),
        ("tens", "10", "10", 10),
        ("100", "65", "65", None),
        ("100", "657", "65", None),
    ],
)
def test_digits_spell_a_numeral(level, digits, typed, whole):
    question = Question(Level(level).families[0], Form.FRIEND, Level(level))
    for digit in digits:
        question = question.with_digit(int(digit))
    assert (question.typed, question.spelled_out) == (typed, whole)


def test_typed_digits_never_answer_before_the_number_is_whole():
    for question in (
        asked for level in Level for asked in questions_at(level) if asked.solution >= 10
    ):
        tens, ones = divmod(question.solution, 10)
        begun = question.with_digit(tens)
        assert begun.spelled_out is None
        assert begun.with_digit(ones).typed == str(question.solution)
