"""The best use of one turn, given a judge of where the turn ends. It never looks at a pile."""

from collections.abc import Callable
from functools import cache

from tresteg.rules import Action, End, Home, Lay, Move, Position, apply, legal_actions
from tresteg.rules.board import row_of
from tresteg.strategy.purse import Purse, draws, purse_of
from tresteg.strategy.track import Dice, Pieces, payments, track_of

# What is left to do when a turn ends there. Less is better, and a win is 0.
Judge = Callable[[Pieces, Purse], float]

# Far less than any real gain, so it only rules out steps that lead nowhere.
_STEP_COST = 1e-6
_DIGITS = 9


class Search:
    """Expectimax over steps, cards and ways to the goal. It remembers, so it serves one turn."""

    def __init__(self, position: Position, judge: Judge) -> None:
        self._rules, self._track = position.rules, track_of(position.board)
        self._judge = judge
        self._steps = cache(self._track.steps)
        self._known: dict[tuple[Pieces, Purse, Dice], float] = {}

    def cost(self, position: Position) -> float:
        """What is left after the mover has made the best of the dice that remain."""
        search = self._draw if position.card_due else self.best
        return search(*state_of(position), tuple(sorted(position.dice or ())))

    def cost_of(self, position: Position, action: Action | None) -> float:
        """The same if the mover begins with this action, where None is the roll."""
        if action is None or isinstance(action, End):
            return self._judge(*state_of(position))
        return self.cost(apply(position, action)) + _STEP_COST * isinstance(action, Move)

    def best(self, pieces: Pieces, purse: Purse, dice: Dice) -> float:
        best = self._known.get((pieces, purse, dice))
        if best is not None:
            return best
        best = self.best(pieces, purse, ()) if dice else self._judge(pieces, purse)
        for after in self._track.homecomings(pieces, purse.fares):
            best = min(best, self.best(after, purse, dice))
        for number, left in payments(dice, self._rules):
            for after, card in self._steps(pieces)[number]:
                cost = (self._draw if card else self.best)(after, purse, left) + _STEP_COST
                if cost < best:
                    best = cost
        self._known[pieces, purse, dice] = best
        return best

    def _draw(self, pieces: Pieces, purse: Purse, dice: Dice) -> float:
        cost = 0.0
        for chance, after in draws(purse, self._rules):
            cost += chance * self.best(pieces, after, dice)
        return cost


def state_of(position: Position) -> tuple[Pieces, Purse]:
    mover = position.mover
    return track_of(position.board).pieces_of(mover), purse_of(mover, position.rules)


def best_action(position: Position, judge: Judge, goal_bonus: float = 0) -> Action | None:
    """The action that leaves least to do, or None to roll. Of equals, the most natural."""
    actions = legal_actions(position)
    if position.card_due or (actions and isinstance(actions[0], Lay)):
        return actions[0]
    search = Search(position, judge)

    def cost(action: Action | None) -> float:
        bonus = goal_bonus * isinstance(action, Home)
        return round(search.cost_of(position, action) - bonus, _DIGITS)

    choices: list[Action | None] = [*sorted(actions, key=_oddness)]
    if position.dice is None:
        choices.append(None)
    return min(choices, key=cost)


def rows_gained(move: Move) -> int:
    return row_of(move.target) - row_of(move.origin)


def _oddness(action: Action) -> tuple[int, ...]:
    """The goal comes first, then few dice before many and forward before sideways."""
    if isinstance(action, Move):
        return (2, len(action.pay.terms), -rows_gained(action))
    return (0,) if isinstance(action, Home) else (1,)
