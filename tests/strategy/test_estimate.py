"""The rough estimate by which the weaker opponents choose."""

import random

import pytest

from tests.positions import yellow
from tests.strategy.samples import AWKWARD, random_board
from tresteg.rules import Board, RuleSet
from tresteg.rules.dice import FACES
from tresteg.strategy.estimate import card_distances, estimate_for
from tresteg.strategy.purse import Purse, purses
from tresteg.strategy.search import Search
from tresteg.strategy.track import at_home, track_of


@pytest.mark.parametrize("seed", range(30))
def test_some_single_step_always_lowers_the_estimate(seed):
    rng = random.Random(seed)
    board, rules = random_board(rng), rng.choice([RuleSet.A, RuleSet.C])
    track, estimate = track_of(board), estimate_for(board, rules)
    search = Search(yellow(rules, board=board), estimate)
    for pieces in rng.sample(track.placements()[1:], 300):
        purse = rng.choice([s for s in purses(rules) if s.fares >= at_home(pieces)])
        if purse == Purse() and pieces & track.card_squares:
            continue  # a piece there has drawn a card
        lower = estimate(pieces, purse) - 0.01
        assert track.homecomings(pieces, purse.fares) or any(
            search.best(pieces, purse, (die,)) < lower for die in FACES
        )


def test_distances_count_steps_to_the_nearest_card_square():
    distances = card_distances(AWKWARD["one card, far from the goal"])
    assert [distances[p] for p in ("a1", "start", "b2", "d1", "c8")] == [0, 1, 1, 3, 7]


def test_with_one_die_the_distance_goes_round_high_numbers():
    board = Board.from_rows(["1 2 3 4", "7* 7 7 5", "7 7 7 6*"])
    assert (card_distances(board)["a1"], card_distances(board, one_die=True)["a1"]) == (1, 4)
