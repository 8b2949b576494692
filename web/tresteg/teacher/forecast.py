"""The length of a game on a board, gathered a little at a time so that the page stays alive."""

import random
import time

from tresteg.rules import Board, RuleSet
from tresteg.strategy.length import MAX_TURNS, game_lengths

GAMES = 100
SLICE = 0.03  # Seconds of work at a time, though a game once begun is played out.


class Forecast:
    def __init__(self, board: Board, rules: RuleSet) -> None:
        self.board, self.rules = board, rules
        self.lengths: list[int] = []
        # Seeded, so that a board always gets the same answer.
        self._games = game_lengths(board, rules, random.Random(0))

    @property
    def finished(self) -> bool:
        return len(self.lengths) >= GAMES

    def work(self) -> None:
        stop = time.monotonic() + SLICE
        while not self.finished:
            self.lengths.append(next(self._games))
            if time.monotonic() >= stop:
                return

    @property
    def usual(self) -> int:
        return sorted(self.lengths)[len(self.lengths) // 2]

    @property
    def most(self) -> int:
        """Nine games in ten are no longer."""
        return sorted(self.lengths)[len(self.lengths) * 9 // 10]

    @property
    def endless(self) -> bool:
        return self.most >= MAX_TURNS
