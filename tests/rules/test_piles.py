"""The levels: their piles, and the rules with "ten" read as the player's own target."""

from random import Random

import pytest

from tests.positions import after, legal, refusal, yellow
from tresteg.learn.path import Level, level_of
from tresteg.play.chance import deal
from tresteg.rules import Player, Rule


def dealt(level, seed):
    player = deal(Random(seed).randrange, Level(level))
    cards = sorted(player.pile)
    assert len(cards) == 10
    return player.target, list(zip(cards[:5], cards[:4:-1], strict=True))


@pytest.mark.parametrize(
    ("level", "target", "pairs"),
    [
        ("5", 5, "0+5 1+4 1+4 2+3 2+3"),
        ("6", 6, "0+6 1+5 2+4 2+4 3+3"),
        ("7", 7, "0+7 1+6 2+5 3+4 3+4"),
        ("8", 8, "0+8 1+7 2+6 3+5 4+4"),
        ("9", 9, "0+9 1+8 2+7 3+6 4+5"),
        ("10", 10, "1+9 2+8 3+7 4+6 5+5"),
        ("teens", 10, "1+9 2+8 3+7 4+6 5+5"),
        ("11", 11, "1+10 2+9 3+8 4+7 5+6"),
        ("12", 12, "2+10 3+9 4+8 5+7 6+6"),
        ("13", 13, "3+10 4+9 5+8 6+7 6+7"),
        ("14", 14, "4+10 5+9 6+8 6+8 7+7"),
        ("15", 15, "5+10 6+9 6+9 7+8 7+8"),
        ("tens", 100, "10+90 20+80 30+70 40+60 50+50"),
    ],
)
def test_a_level_of_five_pairs_always_deals_them(level, target, pairs):
    expected = [tuple(map(int, pair.split("+"))) for pair in pairs.split()]
    assert [dealt(level, seed) for seed in range(5)] == [(target, expected)] * 5


@pytest.mark.parametrize(
    ("level", "target", "lower"),
    [("20", 20, set(range(1, 11))), ("100", 100, set(range(1, 50)) - {10, 20, 30, 40})],
)
def test_a_level_of_more_pairs_draws_five_different_ones_for_each_game(level, target, lower):
    games = [dealt(level, seed) for seed in range(100)]
    assert {(made, len(set(pairs))) for made, pairs in games} == {(target, 5)}
    assert {pair for _, pairs in games for pair in pairs} == {(n, target - n) for n in lower}


@pytest.mark.parametrize(
    ("level", "targets"), [("sums10", range(6, 11)), ("sums20", range(11, 16))]
)
def test_a_mixed_level_borrows_the_pile_of_a_target_drawn_for_each_game(level, targets):
    games = [dealt(level, seed) for seed in range(40)]
    assert {target for target, _ in games} == set(targets)
    assert all(game == dealt(str(game[0]), 0) for game in games)


@pytest.mark.parametrize("level", Level)
def test_a_pile_is_shuffled_and_tells_the_level_whose_it_is(level):
    players = [deal(Random(seed).randrange, level) for seed in range(20)]
    assert len({player.pile for player in players}) == len(players)
    borrows = level in (Level.SUMS_10, Level.TEENS, Level.SUMS_20)
    for player in players:
        assert level_of(player.pile, player.target) == (str(player.target) if borrows else level)


@pytest.mark.parametrize(("pile", "target"), [((1, 11) * 5, 12), ((10, 90, 35, 65), 100)])
def test_a_pile_that_no_level_deals_has_no_level(pile, target):
    assert level_of(pile, target) is None


def test_a_pair_makes_the_players_own_target():
    position = yellow(cards=(0, 5, 4, 6), target=5)
    assert legal(position) == ["pair 0 5"]
    assert after(position, "pair 0 5").yellow.dice == 3
    assert refusal(position, "pair 4 6") is Rule.NOT_TARGET


def test_each_side_has_its_own_target():
    cards = (2, 3, 35, 65)
    red = Player((), cards=cards, target=100)
    position = yellow(cards=cards, dice=(), target=5)._replace(red=red)
    assert legal(position) == ["end", "pair 2 3"]
    assert legal(after(position, "end")) == ["pair 35 65"]


def test_laying_takes_one_of_each_card_where_a_pair_is_held_twice():
    position = yellow(cards=(1, 4, 4, 1), target=5)
    assert legal(position) == ["pair 1 4"]
    once = after(position, "pair 1 4")
    assert (sorted(once.yellow.cards), once.yellow.pairs) == ([1, 4], ((1, 4),))
    assert after(once, "pair 1 4").yellow.pairs == ((1, 4), (1, 4))


def test_the_goal_takes_one_pair_and_leaves_its_equal():
    position = yellow(on="a6 b6", pile=(), pairs=((1, 4), (2, 3), (1, 4)), target=5)
    assert legal(position).count("home a6 1 4") == 1
    once = after(position, "home a6 1 4")
    assert (sorted(once.yellow.pairs), once.yellow.pile) == ([(1, 4), (2, 3)], (1, 4))
    assert after(once, "home b6 1 4").yellow.pile == (1, 4, 1, 4)


def test_under_c_a_zero_pays_for_the_goal_and_its_equal_stays():
    gone = after(yellow("C", on="a6", pile=(), cards=(0, 0), target=5), "home a6 0").yellow
    assert (gone.home, gone.cards, gone.pile) == (1, (0,), (0,))


def test_a_pair_goes_under_the_pile_lower_card_first_by_number_and_not_by_spelling():
    position = yellow(on="a6", pile=(), cards=(11, 9), target=20)
    assert after(position, "pair 9 11", "home a6 9 11").yellow.pile == (9, 11)
