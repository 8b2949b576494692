import pytest

from tresteg.ui.input.bounce import Bounce, Tap


def accepted(*taps):
    bounce = Bounce()
    usual = Tap("card 0", (100, 100), 0, screen=1, clicks=None, repeatable=False)
    return [bounce.accepts(usual._replace(**tap)) for tap in taps]


@pytest.mark.parametrize(
    ("second", "meant"),
    [
        ({"time": 200}, False),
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


def test_drumming_counts_as_one_tap_however_long_it_lasts():
    assert accepted(*({"time": 300 * n} for n in range(8))) == [True] + [False] * 7
