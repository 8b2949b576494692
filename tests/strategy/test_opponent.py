import random
from itertools import product
from statistics import fmean

import pytest

from tests.positions import yellow
from tests.strategy.samples import AWKWARD, odd_positions, random_board
from tresteg.learn.path import Level
from tresteg.play.chance import deal, roll
from tresteg.rules import (
    BUILT_IN,
    HIGH,
    SHORT,
    STANDARD,
    End,
    Position,
    Roll,
    RuleSet,
    Side,
    apply,
    broken_rule,
    dice_due,
)
from tresteg.strategy.beginner import beginner
from tresteg.strategy.length import MAX_TURNS, Forecast
from tresteg.strategy.opponent import choose, policy_of
from tresteg.strategy.playout import turns_taken
from tresteg.strategy.strength import Strength


def shuffled(player, rng):
    return player._replace(pile=tuple(rng.sample(player.pile, len(player.pile))))


@pytest.mark.parametrize("strength", Strength)
def test_every_choice_is_legal_and_blind_to_the_piles(strength):
    rng = random.Random(0)
    for seed, position in enumerate(odd_positions()):
        action = choose(position, strength, random.Random(seed))
        assert broken_rule(position, action) is None if action else dice_due(position)
        other = position._replace(
            yellow=shuffled(position.yellow, rng), red=shuffled(position.red, rng)
        )
        assert choose(other, strength, random.Random(seed)) == action


def test_the_odd_positions_are_odd():
    movers = [position.mover for position in odd_positions()]
    assert any(not mover.pile for mover in movers)
    assert any({3, 7} <= set(mover.cards) for mover in movers)
    assert any(len(mover.pairs) > 3 for mover in movers)
    assert any(mover.home and len(mover.pile) < 2 for mover in movers)


@pytest.mark.parametrize(("strength", "rules"), list(product(Strength, RuleSet)))
def test_every_game_is_finished(strength, rules):
    rng = random.Random(f"{strength} {rules}")
    for board in [*AWKWARD.values(), *(random_board(rng) for _ in range(3))]:
        assert turns_taken(policy_of(strength), board, rules, rng, most=500) < 500, board


@pytest.mark.parametrize("strength", Strength)
def test_every_game_on_a_board_with_high_numbers_is_finished(strength):
    rng = random.Random(strength)
    for board in (random_board(rng, high=True) for _ in range(5)):
        assert turns_taken(policy_of(strength), board, RuleSet.B, rng, most=2000) < 2000, board


@pytest.mark.parametrize("level", Level)
def test_every_strength_plays_every_level_on_every_built_in_board(level):
    rng = random.Random(level)
    for strength, board in product(Strength, BUILT_IN.values()):
        rules = rng.choice([rules for rules in RuleSet if rules.suits(board)])
        player = deal(rng.randrange, level)
        position = Position(rules, board, player, player, Side.YELLOW)
        for _ in range(1000):
            action = choose(position, strength, rng)
            action = action or Roll(roll(rng.randrange, position.mover.dice))
            position = apply(position, action)._replace(turn=Side.YELLOW)
            if position.winner:
                break
        assert position.winner, (strength, board, rules)


def test_the_strengths_lie_below_beside_and_above_the_beginner():
    rng = random.Random(1)

    def races(policy):
        return [turns_taken(policy, STANDARD, RuleSet.A, rng, most=100) for _ in range(120)]

    rivals = races(beginner)
    easy, medium, best = (
        fmean((ours < rival) + (ours == rival) / 2 for ours, rival in product(turns, rivals))
        for turns in (races(policy_of(strength)) for strength in Strength)
    )
    assert 0.08 < easy <= 0.25
    assert 0.4 < medium < 0.6 < best


@pytest.mark.parametrize("strength", [Strength.EASY, Strength.MEDIUM])
def test_a_weaker_opponent_takes_a_good_first_step_and_no_pointless_one(strength):
    three_pairs = {"earned": 3, "pairs": ((1, 9), (2, 8), (3, 7))}
    forward = yellow(on="a3 b3 c3", dice=(1, 5, 5), **three_pairs)
    only_sideways_or_back = yellow(on="a3 b3 c3", dice=(5, 5, 5), **three_pairs)
    for rng in map(random.Random, range(20)):
        assert choose(forward, strength, rng).target == "a4"
        assert choose(only_sideways_or_back, strength, rng) == End()


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (yellow(on="b1", dice=(4, 5), earned=2, cards=(1,)), {"move b1 a2 4"}),
        (yellow(on="a1 b1 c2", dice=(5,)), {"move a1 b2 5", "move b1 b2 5", "move c2 d3 5"}),
        (yellow("B", dice=(5, 6), earned=2, cards=(1,)), {"end"}),
        (yellow(on="a6", home=2, dice=(5,), cards=(1,)), {"move a6 a5 5"}),
        (yellow(on="a6", dice=(1,), pairs=((1, 9),)), {"home a6 1 9"}),
    ],
    ids=["card first", "ties", "no sums", "back when waiting", "goal at once"],
)
def test_the_beginner_keeps_to_its_description(position, expected):
    assert {str(beginner(position, random.Random(seed))) for seed in range(30)} == expected


def lengths(board, games, rules=RuleSet.A):
    forecast = Forecast(board, rules)
    while len(forecast.lengths) < games:
        forecast = forecast.advanced()
    return forecast.lengths


def test_a_beginners_game_takes_about_13_turns_and_fewer_on_the_short_board():
    standard, short = (fmean(lengths(board, 100)) for board in (STANDARD, SHORT))
    assert short + 1 < standard == pytest.approx(13, abs=0.5)


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_board_gets_real_lengths_within_the_bound(name):
    turns = lengths(AWKWARD[name], 10)
    assert min(turns) < max(turns) <= MAX_TURNS


def test_the_high_board_gets_real_lengths_though_the_beginner_makes_no_sums():
    assert 15 < fmean(lengths(HIGH, 10, RuleSet.B)) < MAX_TURNS / 2
