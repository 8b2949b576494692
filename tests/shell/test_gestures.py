"""Presses as children make them."""

import pytest

from tresteg.shell.gestures import Bounce, Press, is_drag, is_palm, is_tap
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


def test_what_comes_up_under_a_finger_that_hurries_is_not_played():
    hurry = {"name": "hurry", "repeatable": True}
    taps = hurry, hurry | {"time": 300}, {"name": "answer 3", "time": 800}
    assert accepted(*taps) == [True, True, False]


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
