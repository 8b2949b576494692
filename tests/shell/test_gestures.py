"""Presses as children make them."""

import pytest

from tresteg.shell.gestures import Bounce, Press, digit_of, is_drag, is_palm, is_tap
from tresteg.value import replace

USUAL = Press("card 0", (100, 100), 0, screen=1, draggable=True)


def accepted(*taps):
    bounce = Bounce()
    return [bounce.accepts(replace(USUAL, **tap)) for tap in taps]


@pytest.mark.parametrize(
    ("second", "meant"),
    [
        ({"time": 200}, False),
        ({"time": 200, "clicks": 2}, False),
        ({"time": 200, "name": "roll", "clicks": 1}, False),
        ({"time": 200, "name": "again", "screen": 2, "clicks": 1}, False),
        ({"time": 600}, True),
        ({"time": 600, "name": "done"}, False),
        ({"time": 100, "point": (170, 100), "name": "card 1"}, True),
        ({"time": 200, "repeatable": True}, True),
    ],
)
def test_a_second_tap_is_dropped_only_when_it_is_soon_and_near(second, meant):
    assert accepted({}, second) == [True, meant]


def test_a_child_who_keeps_tapping_the_dice_gets_through():
    taps = ({"name": "roll", "time": 450 * n} for n in range(1, 9))
    assert accepted({"name": "done"}, *taps)[:3] == [True, False, True]


HURRY = {"name": "hurry", "repeatable": True}


@pytest.mark.parametrize(("gap", "meant"), [(150, False), (400, False), (800, True), (1100, True)])
@pytest.mark.parametrize("under", [{"name": "roll"}, {"name": "again", "screen": 2}])
@pytest.mark.parametrize("clicks", [None, 1])
def test_one_hurry_too_many_misses_what_comes_up_under_the_finger_but_the_next_is_heard(
    gap, meant, under, clicks
):
    taps = [HURRY] * 3 + [under] * 2
    timed = [tap | {"time": gap * n, "clicks": clicks} for n, tap in enumerate(taps)]
    assert accepted(*timed) == [True] * 3 + [meant, True]


def test_after_a_hurry_the_friend_can_roll_at_once():
    assert accepted(HURRY, {"name": "roll", "point": (300, 100), "time": 300}) == [True, True]


@pytest.mark.parametrize("gap", [100, 300, 500])
@pytest.mark.parametrize("second", [HURRY, {"name": "answer 3"}])
def test_an_answer_pressed_three_times_answers_one_question(gap, second):
    answer = {"name": "answer 3"}
    taps = answer, second | {"time": gap}, answer | {"time": 2 * gap}
    assert accepted(*taps) == [True, False, False]


def test_a_dropped_answer_does_not_put_off_the_next():
    taps = ({"name": "answer 3", "time": time} for time in (0, 500, 1100, 1200))
    assert accepted(*taps) == [True, False, False, True]


@pytest.mark.parametrize(("gap", "meant"), [(150, False), (650, False), (800, True)])
@pytest.mark.parametrize("clicks", [None, 1])
def test_a_slow_double_tap_on_a_square_is_one_tap(gap, meant, clicks):
    square = {"name": "square b1", "clicks": clicks}
    assert accepted(square, square | {"time": gap}) == [True, meant]


@pytest.mark.parametrize(
    ("key", "code", "digit"),
    [("è", "Digit7", 7), ("7", "Numpad7", 7), ("٧", "Digit7", 7), ("e", "KeyE", None)],
)
def test_the_digit_row_gives_digits_on_any_keyboard(key, code, digit):
    assert digit_of(key, code) == digit


@pytest.mark.parametrize(("width", "palm"), [(24, False), (83, False), (129, False), (230, True)])
def test_a_flat_finger_is_no_palm_but_a_hand_is(width, palm):
    assert is_palm(width) == palm


@pytest.mark.parametrize("slide", [0, 14, 20, 30])
@pytest.mark.parametrize("under", ["card 0", "card 1", ""])
def test_a_slip_is_a_tap_even_over_the_edge(slide, under):
    point = 100 + slide, 100
    assert is_tap(USUAL, point, 200, under) and not is_drag(USUAL, point)


def test_a_slide_of_one_square_is_a_drag_if_the_thing_can_be_dragged_and_else_nothing():
    point, fixed = (160, 100), replace(USUAL, draggable=False)
    assert is_drag(USUAL, point)
    assert not is_drag(fixed, point) and not is_tap(fixed, point, 200, "done")


def test_a_long_slide_over_the_others_lane_is_still_answered():
    assert is_tap(replace(USUAL, name="wait", covers=True), (400, 100), 200, "")


@pytest.mark.parametrize(
    ("held", "clicks", "tap"), [(1500, None, True), (5000, None, False), (5000, 1, True)]
)
def test_a_finger_that_has_only_rested_does_not_tap_but_a_slow_click_does(held, clicks, tap):
    assert is_tap(replace(USUAL, clicks=clicks), USUAL.point, held, USUAL.name) == tap
