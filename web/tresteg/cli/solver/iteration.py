"""Value iteration, one layer at a time from the win backwards.

A layer is the positions with one purse and one number of pieces in the goal. A card or the goal
leaves a layer for good, so only plain steps need iterating.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from tresteg.cli.solver.graph import Graph, Indices, graphs_of
from tresteg.rules import Board, RuleSet
from tresteg.rules.dice import FACES, NUMBERS
from tresteg.rules.position import PIECES
from tresteg.strategy.purse import ENOUGH, Purse, dice_at, draws, purses
from tresteg.strategy.track import Dice, Pieces, payments, track_of

Turns = NDArray[np.float64]
# For the dice left in this turn, each placement's expected number of further turns.
Layer = dict[Dice, Turns]
Solution = dict[tuple[Pieces, Purse], float]

TOLERANCE = 1e-8


def solve(
    board: Board, rules: RuleSet, progress: Callable[[int, int], None] = lambda done, total: None
) -> Solution:
    """The expected turns under best play, from the start of a turn in every position."""
    track = track_of(rules.checked(board))
    graphs = graphs_of(track)
    beyond = sum(track.bits[s] for s in board.numbers if s not in board.within_one_die)
    layers: dict[tuple[Purse, int], Layer] = {(ENOUGH, PIECES): defaultdict(lambda: np.zeros(1))}
    order = [(s, home) for s in purses(rules) for home in range(PIECES) if home <= s.fares]
    solution: Solution = {}
    for done, (purse, home) in enumerate(reversed(order), 1):
        drawn = [(chance, layers.get((after, home))) for chance, after in draws(purse, rules)]
        # With one die, a piece among high numbers would wait for ever. No game gets there.
        possible = np.array([purse != Purse() or not p & beyond for p in graphs[home].placements])
        layer = layers[purse, home] = _solve_layer(
            graphs[home],
            possible,
            rules,
            dice_at(purse, rules),
            after_card=[(chance, later) for chance, later in drawn if later],
            after_goal=layers.get((purse, home + 1)),
        )
        solved = np.where(possible, layer[()], 0).tolist()
        for pieces, turns in zip(graphs[home].placements, solved, strict=True):
            solution[pieces, purse] = turns
        progress(done, len(order))
    return solution


def _solve_layer(
    graph: Graph,
    possible: NDArray[np.bool_],
    rules: RuleSet,
    dice_count: int,
    after_card: list[tuple[float, Layer]],
    after_goal: Layer | None,
) -> Layer:
    """`after_card` is empty when a card changes nothing, `after_goal` None if none can pay."""
    hands = [dice for count in range(dice_count + 1) for dice in _rolls(count)]
    # The best that can be had by leaving the layer at once, which iterating does not change.
    exits = {dice: np.full(len(graph.placements), np.inf) for dice in hands}
    if after_goal is not None:
        exits = {dice: _least(after_goal[dice], graph.homecomings) for dice in hands}
    if after_card:
        steps = graph.plain_steps
        drawn = {dice: _mean([(p, later[dice]) for p, later in after_card]) for dice in hands}
        exits = _with_steps(exits, graph.card_steps, rules, drawn)
    else:
        steps = {n: np.vstack([graph.plain_steps[n], graph.card_steps[n]]) for n in NUMBERS}
    turns = np.zeros(len(graph.placements))
    while True:
        ending = np.minimum(turns, exits[()])
        layer = _with_steps({d: np.minimum(exits[d], ending) for d in hands}, steps, rules)
        before, turns = turns, 1 + _mean([(p, layer[d]) for d, p in _rolls(dice_count).items()])
        if np.abs(turns - before)[possible].max() < TOLERANCE:
            return layer


def _with_steps(
    without: Layer, steps: dict[int, Indices], rules: RuleSet, onto: Layer | None = None
) -> Layer:
    """Add the choice of a step, which lands in `onto` or else in the layer being made."""
    layer: Layer = {}

    @cache
    def stepping(number: int, left: Dice) -> Turns:
        return _least((onto or layer)[left], steps[number])

    for dice, turns in without.items():  # fewest dice first
        for number, left in payments(dice, rules):
            turns = np.minimum(turns, stepping(number, left))
        layer[dice] = turns
    return layer


def _least(turns: Turns, choices: Indices) -> Turns:
    least: Turns = np.append(turns, np.inf)[choices].min(axis=0)
    return least


def _mean(outcomes: list[tuple[float, Turns]]) -> Turns:
    chances, turns = zip(*outcomes, strict=True)
    mean: Turns = np.einsum("i,ij->j", chances, turns)
    return mean


@cache
def _rolls(count: int) -> dict[Dice, float]:
    """Each sorted roll of so many dice, and its chance."""
    ways = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=count))
    return {dice: number / ways.total() for dice, number in ways.items()}
