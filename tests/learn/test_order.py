"""Which questions a relay and a check ask."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.classroom import TERM_START, id_of, played, school_class
from tresteg.learn.medals import groups
from tresteg.learn.order import check_order, next_leg
from tresteg.learn.path import Level
from tresteg.learn.progress import Progress
from tresteg.value import replace

ALONE = [[level] for level in Level]
TOGETHER = [[level, level] for level in Level] + [
    [Level.FIVE, Level.TEN],
    [Level.TWENTY, Level.SIX],
]
lineups = pytest.mark.parametrize("levels", ALONE + TOGETHER, ids=lambda levels: "+".join(levels))


def relay(levels, seed, misses=0.0, pupil=None, missing=()):
    rng, run = Random(seed), []
    for place in range(12 * len(levels)):
        runner = place % len(levels)
        leg = next_leg(runner, levels[runner], pupil or Progress(), run, rng)
        run.append(replace(leg, missed=place in missing or rng.random() < misses))
    return run


def assert_none_is_given_away(run):
    for last, leg in pairwise(run):
        assert leg.level.pile.target - leg.card not in (
            last.card,
            last.level.pile.target - last.card,
        )


@lineups
@pytest.mark.parametrize("misses", [0, 0.4, 1])
def test_a_relay_asks_every_pair_and_none_after_its_own_friend(levels, misses):
    for seed in range(6):
        run = relay(levels, seed, misses)
        assert_none_is_given_away(run)
        for runner, level in enumerate(levels):
            assert {leg.group for leg in run if leg.runner == runner} == set(groups(level))


@pytest.mark.parametrize(
    "levels", [[Level.TEN], [Level.TEN] * 2, [Level.FIVE] * 2, [Level.HUNDRED]]
)
def test_a_missed_card_returns_after_two_or_three_others(levels):
    for seed in range(20):
        run = relay(levels, seed, missing=[4])
        again = [(leg.runner, leg.card) for leg in run[5:]].index((run[4].runner, run[4].card))
        assert again in (2, 3)


def test_the_weakest_pair_is_asked_most_and_from_both_cards():
    lesson = played("fox", TERM_START, [(7, 4, 0), *range(1, 10), 5])
    weak = school_class(lesson).progress(id_of("fox"))
    for seed in range(10):
        run = relay([Level.TEN], seed, pupil=weak)
        (most, times), (_, next_times) = Counter(leg.group for leg in run).most_common(2)
        assert most == 3 and times > next_times
        assert {3, 7} <= {leg.card for leg in run}


@lineups
def test_a_check_asks_every_pair_twice_and_the_children_in_turn(levels):
    for seed in range(6):
        order = check_order(levels, Random(seed))
        assert_none_is_given_away(order)
        assert [leg.runner for leg in order[:4]] == [n % len(levels) for n in range(4)]
        for runner, level in enumerate(levels):
            asked = Counter(leg.group for leg in order if leg.runner == runner)
            assert asked == dict.fromkeys(groups(level), 2)
