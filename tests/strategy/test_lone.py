"""Best's judge of a board that has no table."""

from random import Random

import pytest

from tests.positions import yellow
from tests.soak import in_soak
from tests.strategy.odd_boards import CORNER, mean_turns, odd_boards
from tresteg.cli.solver import iteration
from tresteg.rules import STANDARD, Board, RuleSet
from tresteg.strategy import opponent
from tresteg.strategy.lone import lone_judge
from tresteg.strategy.strength import Strength

ODD = list(odd_boards(6, most_rows=4))


@pytest.mark.parametrize(("board", "rules"), [ODD[0], *(in_soak(*odd) for odd in ODD[1:])])
def test_best_is_no_worse_than_medium_and_within_a_tenth_of_solved(board, rules, monkeypatch):
    monkeypatch.setattr(iteration, "TOLERANCE", 1e-4)  # It halves the time.
    solved, medium, best = mean_turns(board, rules, [Strength.MEDIUM, Strength.BEST], games=8)
    assert solved - 0.1 < best <= min(medium, 1.1 * solved)
    assert board != CORNER or round(solved, 2) == 32.03


def test_a_piece_leaves_the_only_card_square_though_the_others_are_far_from_it():
    board = Board.from_rows(["3 4 2 1", "5 3 3 4", "5 3 5 4", "4* 5 5 5"])
    position = yellow(on="a2 a4 b2", earned=2, dice=(3, 6), cards=(1,), board=board)
    assert opponent.choose(position, Strength.BEST, Random(1)).origin == "a4"


def test_where_cards_are_scarce_a_second_piece_turns_back_for_them():
    board = Board.from_rows(["4* 2 1 3", "6 2 1 2", "6 1 6 5*", "2 5 6 1", "2 5 6 6", "6 5 2 5"])
    position = yellow(on="a6 c6 d2", earned=2, dice=(6,), cards=(1, 2), board=board)
    assert str(opponent.choose(position, Strength.BEST, Random(1))) == "move c6 c5 6"


def test_on_an_ordinary_board_the_judge_loses_under_5_percent(monkeypatch):
    monkeypatch.setattr(opponent, "judge_for", lone_judge)
    solved, best = mean_turns(STANDARD, RuleSet.C, [Strength.BEST], games=20)
    assert 1.001 < best / solved < 1.05
