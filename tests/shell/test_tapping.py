"""A child who keeps tapping, on the real screens and with their timers running."""

import pytest

from tests import in_play as at
from tests.desk import Desk, desk_at
from tresteg.shell.gestures import Bounce, Press

PACES = [120, 300, 500, 690, 900, 1150, 2000]
CARD_DUE = (*at.ON_A1, "roll 4, move a1 a2 4")


class Finger:
    """Each thing has a place of its own. While the stage is watched, a tap there hurries it."""

    def __init__(self, desk):
        self.desk, self._bounce, self._places = desk, Bounce(), {}
        self._time = self._timer_set = 0
        set_timer = desk.notes.set_timer

        def noting_when(milliseconds):
            self._timer_set = self._time
            set_timer(milliseconds)

        desk.notes.set_timer = noting_when

    def tap(self, name, after=3000):
        desk, then = self.desk, self._time + after
        while desk.notes.timer is not None and self._timer_set + desk.notes.timer <= then:
            self._time = self._timer_set + desk.notes.timer
            desk.wait()
        self._time, place = then, self._places.setdefault(name, (100 * len(self._places), 0))
        under = "hurry" if desk.offers("hurry") else name
        if desk.offers(under):
            repeats = bool(desk.find(data_tap=under, data_repeat=True))
            press = Press(under, place, then, desk.runtime.app.visit, repeatable=repeats)
            if self._bounce.accepts(press):
                desk.tap(under)

    def taps_until(self, name, pace, is_heard):
        """How many land on the thing itself, once nothing is left to hurry."""
        landed = 0
        for _ in range(40):
            landed += not self.desk.offers("hurry")
            self.tap(name, pace)
            if is_heard():
                return landed
        raise AssertionError(f"{name} is never heard")


@pytest.mark.parametrize("pace", PACES)
def test_the_right_answer_is_heard_after_a_wrong_one(pace):
    desk = desk_at("A", *CARD_DUE)
    finger = Finger(desk)
    finger.tap("answer 5")
    assert finger.taps_until("answer 7", pace, lambda: desk.game.question.solved) <= 2


@pytest.mark.parametrize("pace", PACES)
def test_the_dice_are_heard_after_hurrying_the_computer(pace):
    desk = desk_at("A", "roll 6", red="easy")
    finger = Finger(desk)
    finger.tap("done")

    def has_rolled():
        return desk.game.actor == "yellow" and desk.game.position.dice

    assert finger.taps_until("roll", pace, has_rolled) <= 2


@pytest.mark.parametrize("pace", PACES)
def test_a_piece_is_heard_after_a_verdict(pace):
    desk = desk_at("A", *at.ONE_CARD, "roll 3 4, move a2 b3 3")
    finger = Finger(desk)
    finger.tap("answer 3")
    assert finger.taps_until("square b3", pace, lambda: desk.scene.selection.piece is not None) <= 2


def test_tap_again_takes_a_tap_that_is_made_under_a_second_later():
    desk = desk_at("A", *at.ON_A1, "roll 1")
    finger = Finger(desk)
    finger.tap("start 1")
    finger.tap("square a1")
    assert desk.told == ["slip.taken"]
    finger.tap("square a1", 800)
    assert desk.taps(aria_pressed="true") == ["square a1"]


@pytest.mark.parametrize("gaps", [[100], [400], [800], [1100], [100, 100], [500, 500]])
def test_a_double_or_triple_tap_in_a_relay_does_not_answer_the_partners_question(gaps):
    desk = Desk(link="v=1&open=warmup&end")
    desk.tap("guest", "guest")
    finger, name = Finger(desk), f"answer {desk.question.solution}"
    for gap in (0, *gaps):
        finger.tap(name, gap)
    assert len(desk.relay.replies) == 1


@pytest.mark.parametrize(("gap", "typed"), [(100, "3"), (400, "3"), (600, "33")])
def test_a_double_tap_on_the_keypad_types_one_digit(gap, typed):
    desk = desk_at("A", *CARD_DUE, levels=("100", "10"))
    finger = Finger(desk)
    finger.tap("digit 3")
    finger.tap("digit 3", gap)
    assert desk.text("equation").split()[2] == typed


@pytest.mark.parametrize("gap", [100, 600])
def test_a_double_tap_on_a_wrong_square_is_one_mistake(gap):
    desk = desk_at("A", "roll 3")
    finger = Finger(desk)
    finger.tap("square b1")
    finger.tap("square b1", gap)
    assert len(desk.game.log) == 1
