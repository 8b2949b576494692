"""A guess at the work that is left, for boards that have no table.

The weights leave no dead end: unless the game is won, some step or a way to the goal always
lowers the estimate. So a player who follows it finishes on every board.
"""

from functools import cache, lru_cache

from tresteg.rules import Board, RuleSet
from tresteg.rules.board import row_of
from tresteg.strategy.stages import ENOUGH, Stage, draws
from tresteg.strategy.track import BOARDS_KEPT, Pieces, places, track_of

# The unit is one row forward.
DETOUR = 1.1  # a step towards a card, which is worth going back for
CARD = 2.3  # a card, which is worth going back for and then stepping off its square


class Estimate:
    def __init__(self, board: Board, rules: RuleSet) -> None:
        track = track_of(board)
        self._rules, self._card_squares = rules, track.card_squares
        self._rows_left = {bit: len(board.rows) - row_of(p) for p, bit in track.bits.items()}
        self._distance = {track.bits[p]: steps for p, steps in card_distances(board).items()}
        self._reach = {
            bit: sum(track.bits[square] for square in board.reach[place])
            for place, bit in track.bits.items()
        }

    def __call__(self, pieces: Pieces, stage: Stage) -> float:
        if not pieces:
            return 0.0
        rows, reach, distance = 1, 0, 99
        for place in places(pieces):
            rows += self._rows_left[place]
            reach |= self._reach[place]
            distance = min(distance, self._distance[place])
        if stage == ENOUGH:
            return rows
        detour = 0 if reach & self._card_squares & ~pieces else max(distance - 1, 1)
        return rows + DETOUR * detour + CARD * _cards_needed(stage, self._rules)


@lru_cache(BOARDS_KEPT)
def estimate_for(board: Board, rules: RuleSet) -> Estimate:
    return Estimate(board, rules)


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
