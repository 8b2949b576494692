import random
from itertools import combinations_with_replacement

import pytest

from tests.positions import yellow
from tests.strategy.samples import AWKWARD, random_board
from tresteg.rules import STANDARD, RuleSet
from tresteg.rules.dice import FACES
from tresteg.strategy.estimate import SIMPLE, card_distances, careful, estimate_for
from tresteg.strategy.playout import turns_taken
from tresteg.strategy.search import Search, best_action
from tresteg.strategy.stages import Stage, dice_at, stages
from tresteg.strategy.table import judge_for
from tresteg.strategy.track import ALL_AT_START, at_home, track_of


@pytest.mark.parametrize("rules", RuleSet)
def test_the_estimate_needs_at_most_5_percent_more_turns_than_the_table(rules):
    """Adds up what each choice loses by the table, which is far less noisy than counting turns."""
    table, estimate = judge_for(STANDARD, rules), estimate_for(STANDARD, rules, careful(STANDARD))
    losses, games, rng = [], 60, random.Random(1)

    def policy(position, rng):
        action = best_action(position, estimate)
        if position.dice is not None:
            search = Search(position, table)
            losses.append(search.cost_of(position, action) - search.cost(position))
        return action

    for _ in range(games):
        turns_taken(policy, STANDARD, rules, rng, most=100)
    assert 0 < sum(losses) / games < 0.05 * table(ALL_AT_START, Stage())


@pytest.mark.parametrize("seed", range(30))
def test_the_estimate_has_no_dead_end(seed):
    rng = random.Random(seed)
    board, rules = random_board(rng), rng.choice([RuleSet.A, RuleSet.C])
    track = track_of(board)
    for weights, plans in [(SIMPLE, False), (careful(board), True)]:
        estimate = estimate_for(board, rules, weights)
        search = Search(yellow(rules, board=board), estimate)
        for pieces in rng.sample(track.placements()[1:], 300):
            stage = rng.choice([s for s in stages(rules) if s.fares >= at_home(pieces)])
            if stage == Stage() and pieces & track.card_squares:
                continue  # a piece there has drawn a card
            rolls = combinations_with_replacement(FACES, min(dice_at(stage, rules), 1 + plans))
            lower = estimate(pieces, stage) - 0.01
            assert track.homecomings(pieces, stage.fares) or any(
                search.best(pieces, stage, dice) < lower for dice in rolls
            )


def test_distances_count_steps_to_the_nearest_card_square():
    distances = card_distances(AWKWARD["one card, far from the goal"])
    assert [distances[p] for p in ("a1", "start", "b2", "d1", "c8")] == [0, 1, 1, 3, 7]
