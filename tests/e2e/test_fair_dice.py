"""The page's own dice and shuffles, drawn from the browser's real random source."""

import json
from collections import Counter
from itertools import pairwise

from tests.e2e.hosts import publish_with_python
from tests.in_play import game_after, turns

# Far more than taps could make in a test, by the calls that the table makes.
DRAW = """
import js, json
from tresteg.shell.browser.randomness import below
from tresteg.play.chance import deal, roll
from tresteg.learn.path import Level
js.drawn = json.dumps([roll(below, 30_000), [deal(below, Level.TEN).pile for _ in range(2_000)]])
"""


def is_even(counts, shares):
    """A chi-squared test that fair dice fail less than once in a hundred million runs."""
    total, freedom = sum(counts.values()), len(shares) - 1
    due = {outcome: total * share / sum(shares.values()) for outcome, share in shares.items()}
    chi_squared = sum((counts[outcome] - due[outcome]) ** 2 / due[outcome] for outcome in due)
    # Laurent and Massart's bound, for a chance of e to the -19.
    return counts.keys() == due.keys() and chi_squared < freedom + 2 * (19 * freedom) ** 0.5 + 38


def test_faces_successions_and_places_in_the_pile_are_even(start, host):
    page = start(url=publish_with_python(host, DRAW), within=host.url, seed=None).page
    dice, piles = json.loads(page.evaluate("drawn"))
    faces = dict.fromkeys(range(1, 7), 1)
    assert is_even(Counter(dice), faces)
    successions = Counter(list(pairwise(dice))[::2])
    assert is_even(successions, {(a, b): 1 for a in faces for b in faces})
    for place in zip(*piles, strict=True):
        assert is_even(Counter(place), Counter([1, 2, 3, 4, 5, 5, 6, 7, 8, 9]))
    # The test can fail: here one die in twenty-five is made a six.
    assert not is_even(Counter(dice + [6] * 1200), faces)


def test_a_draw_from_the_uneven_top_of_the_range_is_thrown_away(start):
    player = start(game_after("A", turns("")))
    player.page.evaluate("queuedDraws.push(2 ** 32 - 1, 2 ** 32 - 4, 4)")
    player.tap("roll")
    assert player.actions[-1] == "roll 5"


def test_two_fresh_starts_give_different_games(start):
    players = start(seed=None), start(seed=None)
    for player in players:
        player.begin("A")
    assert players[0].game.position != players[1].game.position
