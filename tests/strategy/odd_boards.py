"""How many turns the opponents take on boards that have no table. The benchmark prints it too."""

import random

from tests.positions import fresh
from tests.strategy.samples import random_board
from tresteg.cli.solver.iteration import solve
from tresteg.rules import Board, RuleSet
from tresteg.strategy.opponent import choose
from tresteg.strategy.playout import turns_taken
from tresteg.strategy.purse import Purse
from tresteg.strategy.search import Search
from tresteg.strategy.track import ALL_AT_START

# Its one card square is in a corner of the last row, where a waiting piece blocks it.
CORNER = Board.from_rows(["1 2 3 4", "4 5 6 1", "6 3 2 5", "2* 4 1 3"])
MOST_TURNS = 2000


def odd_boards(count, most_rows, seed=1):
    """The corner board, and then random ones. Every second one under B has high numbers."""
    rng = random.Random(seed)
    yield CORNER, RuleSet.A
    for number in range(1, count):
        rules = list(RuleSet)[number % 3]
        yield random_board(rng, most_rows, high=number % 6 == 1), rules


def mean_turns(board, rules, strengths, games):
    """The solved turns, and then each strength's.

    Counting turns is noisy. So this adds to the solved number what each choice loses by the
    solution, which has the same mean.
    """
    solution = solve(board, rules)
    solved = solution[ALL_AT_START, Purse()]
    search = Search(fresh(rules, board), lambda *state: solution.get(state, 0))

    def lost_by(strength):
        losses, rng = [], random.Random(1)

        def policy(position, rng):
            action = choose(position, strength, rng)
            if not position.card_due:
                losses.append(search.cost_of(position, action) - search.cost(position))
            return action

        for _ in range(games):
            assert turns_taken(policy, board, rules, rng, MOST_TURNS) < MOST_TURNS
        return sum(losses) / games

    return solved, *(solved + lost_by(strength) for strength in strengths)
