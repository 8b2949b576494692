"""A rough count of the work that is left, by which the weaker opponents choose a step."""

from functools import cache, lru_cache

from tresteg.rules import Board, RuleSet
from tresteg.rules.board import row_of
from tresteg.strategy.purse import ENOUGH, Purse, draws
from tresteg.strategy.track import BOARDS_KEPT, Pieces, places, track_of

# A row that a piece has yet to go costs 1. With these costs some single step always lowers the
# estimate, which is why those opponents finish on every board.
_CARD = 2.3  # Each card still needed, on average.
_DETOUR = 1.1  # Each step until a piece stands beside a free card square.


class Estimate:
    def __init__(self, board: Board, rules: RuleSet) -> None:
        bits, self._rules = track_of(board).bits, rules
        self._rows = {bits[place]: len(board.rows) - row_of(place) for place in board.reach}
        self._to_cards = {}
        for one_die in (False, True):
            cards = board.card_squares & board.within_one_die if one_die else board.card_squares
            distances = card_distances(board, one_die)
            self._to_cards[one_die] = {
                bits[place]: (distances[place], sum(bits[s] for s in reach if s in cards))
                for place, reach in board.reach.items()
            }

    def __call__(self, pieces: Pieces, purse: Purse) -> float:
        if not pieces:
            return 0.0
        standing = places(pieces)
        cost = (
            1
            + sum(map(self._rows.__getitem__, standing))
            + _CARD * _cards_needed(purse, self._rules)
        )
        if purse != ENOUGH:
            near = [self._to_cards[purse == Purse()][place] for place in standing]
            if not any(cards & ~pieces for _, cards in near):
                cost += _DETOUR * max(min(distance for distance, _ in near) - 1, 1)
        return cost


@lru_cache(BOARDS_KEPT)
def estimate_for(board: Board, rules: RuleSet) -> Estimate:
    return Estimate(board, rules)


def card_distances(board: Board, one_die: bool = False) -> dict[str, int]:
    """How many steps each place lies from a card square. One die cannot cross high numbers."""
    usable = board.within_one_die if one_die else board.numbers.keys()
    distances = {square: 0 for square in board.card_squares if square in usable}
    for steps in range(1, len(board.reach)):
        reached = {square for square in distances if square in usable}
        beside = (place for place, near in board.reach.items() if not reached.isdisjoint(near))
        distances = dict.fromkeys(beside, steps) | distances
    return dict.fromkeys(board.reach, len(board.reach)) | distances


@cache
def _cards_needed(purse: Purse, rules: RuleSet) -> float:
    """How many more cards it takes, on average, to pay for every piece."""
    if purse == ENOUGH:
        return 0.0
    return 1 + sum(chance * _cards_needed(after, rules) for chance, after in draws(purse, rules))
