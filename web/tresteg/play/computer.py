"""The computer at the table. It taps what a child would tap, so each step can be followed."""

from collections.abc import Callable
from random import Random

from tresteg.play.cues import cue
from tresteg.play.pointing import next_tap
from tresteg.play.table import Table
from tresteg.rules import Action, End, Position, legal_actions
from tresteg.strategy.strength import Strength

Decide = Callable[[Position, Strength], Action | None]


class Computer:
    def __init__(self, table: Table, decide: Decide) -> None:
        self._table, self._decide = table, decide
        self._plan: tuple[Position, Action | None] | None = None

    def step(self) -> None:
        table, position, seat = self._table, self._table.position, self._table.sitting.seat
        if not isinstance(seat, Strength):
            return
        if self._plan is None or self._plan[0] is not position:
            self._plan = position, self._decide(position, seat) if position.turn else None
        table.tap(next_tap(table, self._plan[1]))
        if self._plan[1] == End():
            stuck = legal_actions(position) == [End()]
            table.news.append(cue("news.nothing_fits" if stuck else "news.stays", seat=seat))


def by_strategy(whims: Random) -> Decide:
    """Its whims have a generator of their own, so they never touch the dice."""

    def decide(position: Position, strength: Strength) -> Action | None:
        from tresteg.strategy.opponent import choose  # Loaded late: two children never need it.

        return choose(position, strength, whims)

    return decide
