"""The judge of a board with no table. It solves the race of one piece alone, which is quick.

Every piece must get to the last row, and the one that is best placed finds the cards.
"""

from functools import cache, lru_cache
from itertools import product
from math import inf

from tresteg.rules import Board, RuleSet
from tresteg.rules.dice import FACES, NUMBERS
from tresteg.strategy.purse import ENOUGH, Purse, dice_at, draws, purses
from tresteg.strategy.track import BOARDS_KEPT, Pieces, payments, places, track_of

# Fitted to solved boards. Pieces share the dice, so their own turns count only in part.
_EACH_PIECE, _SLOWEST, _SECOND_BEST = 0.6, 0.3, 0.3
_BLOCKED = 4  # Turns added to a step onto another piece, now or at the card square ahead.
_NEVER = 1000

Option = tuple[float, int]  # The turns left after it, and the number that pays for it.


class LoneJudge:
    def __init__(self, board: Board, rules: RuleSet) -> None:
        self._board, self._rules = board, rules
        self._bits = track_of(board).bits
        self._names = {bit: place for place, bit in self._bits.items()}
        self._near = {
            self._bits[place]: sum(map(self._bits.__getitem__, squares))
            for place, squares in board.reach.items()
        }
        self._ahead = {
            bit: sum(map(self._bits.__getitem__, _cards_ahead(board, place)))
            for place, bit in self._bits.items()
        }
        self._turns: dict[Purse, dict[str, float]] = {}
        self._after_step: dict[Purse, dict[str, float]] = {}
        for purse in reversed(purses(rules)):
            self._solve(purse)
        self._travel = {self._bits[place]: turns for place, turns in self._turns[ENOUGH].items()}
        self._for_cards = lru_cache(4096)(self._turns_for_cards)

    def __call__(self, pieces: Pieces, purse: Purse) -> float:
        if not pieces:
            return 0.0
        standing = places(pieces)
        travel = [self._travel[place] for place in standing]
        cost = 1 + _EACH_PIECE * sum(travel) + _SLOWEST * max(travel)
        if purse != ENOUGH:
            extra = sorted(
                self._for_cards(p, (pieces - p) & (self._near[p] | self._ahead[p]), purse)
                for p in standing
            )
            cost += extra[0] + _SECOND_BEST * (extra[:2][-1] - extra[0])
        return cost

    def _solve(self, purse: Purse) -> None:
        board, rates = self._board, _rates(dice_at(purse, self._rules), self._rules)
        turns = {p: 0 if purse == ENOUGH and board.on_last_row(p) else inf for p in board.reach}
        drawn = {
            square: sum(p * self._turns[later][square] for p, later in draws(purse, self._rules))
            for square in (board.card_squares if purse != ENOUGH else ())
        }
        waiting = list(board.reach)
        while waiting:
            place = waiting.pop()
            steps = [(drawn.get(s, turns[s]), board.numbers[s]) for s in board.reach[place]]
            if (better := _wait(steps, rates)) < turns[place] - 1e-6:
                turns[place] = better
                near = (p for p, squares in board.reach.items() if place in squares)
                waiting[:0] = [other for other in near if other not in waiting]
        self._turns[purse], self._after_step[purse] = turns, turns | drawn

    def _turns_for_cards(self, place: int, others: Pieces, purse: Purse) -> float:
        """How much longer a piece takes if it finds all the cards, with others in its way."""
        after, board = self._after_step[purse], self._board
        steps = [
            (after[square] + _BLOCKED * bool(others & self._bits[square]), board.numbers[square])
            for square in board.reach[self._names[place]]
        ]
        turns = _wait(steps, _rates(dice_at(purse, self._rules), self._rules))
        if (ahead := self._ahead[place]) and not ahead & ~others:
            turns += _BLOCKED
        return min(turns, _NEVER) - self._travel[place]


lone_judge = lru_cache(BOARDS_KEPT)(LoneJudge)


def _cards_ahead(board: Board, place: str) -> set[str]:
    """The nearest card squares, unless one of them is only a step away."""
    around, ahead = set(board.reach[place]), set[str]()
    while around.isdisjoint(board.card_squares):
        around.update(*[board.reach[square] for square in around])
        ahead = around & board.card_squares
    return ahead


@cache
def _rates(dice: int, rules: RuleSet) -> dict[int, float]:
    """The share of rolls that can pay for each number."""
    rolls = (tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    paid = [{number for number, _ in payments(roll, rules)} for roll in rolls]
    return {number: sum(number in some for some in paid) / len(paid) for number in NUMBERS}


def _wait(steps: list[Option], rates: dict[int, float]) -> float:
    """The turns left for one who takes the first good step that the dice offer."""
    total, rate, turns, seen = 1.0, 0.0, inf, set()
    for after, number in sorted(steps):
        if after < turns and number not in seen and rates[number]:
            seen.add(number)
            total, rate = total + rates[number] * after, rate + rates[number]
            turns = total / rate
    return turns
