"""A guess at the work that is left, for boards that have no table."""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from tresteg.rules import Board, RuleSet
from tresteg.rules.board import row_of
from tresteg.rules.dice import FACES, MAX_DICE
from tresteg.strategy.stages import ENOUGH, Stage, dice_at, draws, stages
from tresteg.strategy.track import BOARDS_KEPT, Pieces, places, track_of


class Weights(NamedTuple):
    """What each lack costs, where a row that a piece has yet to go costs 1."""

    card: float  # each card still needed, on average
    detour: float  # each step until a piece stands beside a card square
    step_off: float = 0  # every card square nearby has a piece on it
    die: float = 0  # each die not yet earned
    straggler: float = 0  # each row of the hindmost piece, again
    idle_face: float = 0  # each number that leads neither forward nor to a needed card


# Neither set of weights leaves a dead end: some roll always lowers the estimate, which is why the
# computer finishes on every board. With these a single step is enough for that.
SIMPLE = Weights(card=2.3, detour=1.1, step_off=1.1)


def careful(board: Board) -> Weights:
    """Weights fitted to solved boards, for a player who plans the whole turn."""
    share = len(board.card_squares) / len(board.numbers)
    # Where card squares are many, most cards come for free on the way.
    card = min(0.11 / share**2, 4)
    return Weights(card, detour=2.3, die=2.3, straggler=0.3, idle_face=0.16)


class Estimate:
    def __init__(self, board: Board, rules: RuleSet, weights: Weights) -> None:
        track, distances = track_of(board), card_distances(board)

        def mask(squares: Iterable[str]) -> int:
            return sum(track.bits[square] for square in squares)

        self._weights = weights
        self._faces = [mask(s for s, n in board.numbers.items() if n == face) for face in FACES]
        self._places = {
            track.bits[place]: (
                len(board.rows) - row_of(place),
                distances[place],
                mask(square for square in reach if row_of(square) > row_of(place)),
                mask(reach) & track.card_squares,
            )
            for place, reach in board.reach.items()
        }
        self._stages = {
            stage: weights.card * _cards_needed(stage, rules)
            + weights.die * (MAX_DICE - dice_at(stage, rules))
            for stage in stages(rules)
        }

    def __call__(self, pieces: Pieces, stage: Stage) -> float:
        if not pieces:
            return 0.0
        standing = [self._places[place] for place in places(pieces)]
        rows, distances, ahead, cards = zip(*standing, strict=True)
        weights = self._weights
        cost: float = 1 + sum(rows) + weights.straggler * max(rows) + self._stages[stage]
        useful = reduce(or_, ahead)
        if stage != ENOUGH:
            free_cards = reduce(or_, cards) & ~pieces
            useful |= free_cards
            if not free_cards:
                detour = min(distances) - 1
                cost += weights.detour * detour if detour > 0 else weights.step_off
        useful &= ~pieces
        return cost + weights.idle_face * [useful & face for face in self._faces].count(0)


@lru_cache(BOARDS_KEPT)
def estimate_for(board: Board, rules: RuleSet, weights: Weights) -> Estimate:
    return Estimate(board, rules, weights)


def card_distances(board: Board) -> dict[str, int]:
    """How many steps each place lies from the nearest card square."""
    distances = dict.fromkeys(board.card_squares, 0)
    steps = 0
    while len(distances) < len(board.reach):
        steps += 1
        distances |= {
            place: steps
            for place, squares in board.reach.items()
            if place not in distances and not distances.keys().isdisjoint(squares)
        }
    return distances


@cache
def _cards_needed(stage: Stage, rules: RuleSet) -> float:
    """How many more cards it takes, on average, to pay for every piece."""
    if stage == ENOUGH:
        return 0.0
    return 1 + sum(chance * _cards_needed(after, rules) for chance, after in draws(stage, rules))
