"""How long a game on a board takes, simulated a few turns at a time so that a page stays alive."""

from random import Random

from tresteg.rules import Board, Position, RuleSet
from tresteg.strategy.beginner import beginner, can_finish
from tresteg.strategy.opponent import policy_of
from tresteg.strategy.playout import Policy, after_turn, at_start
from tresteg.strategy.strength import Strength
from tresteg.value import Value, replace

GAMES = 100
# A game is cut off here, so this length means "this many or more".
MAX_TURNS = 60
# A turn of each player's is a round. The medium opponent thinks far longer than the beginner.
BEGINNERS_ROUNDS, MEDIUMS_ROUNDS = 24, 3


class Forecast(Value):
    """Games between two beginners. A board always gets the same answer, since all is seeded."""

    board: Board
    rules: RuleSet
    lengths: tuple[int, ...] = ()  # The winner's turns in each finished game.
    racers: tuple[Position, ...] = ()  # The two sides of the game that is under way.
    turn: int = 0

    def advanced(self) -> "Forecast":
        """Where the model beginner would wait for ever, the medium opponent stands in."""
        policy: Policy = beginner
        rounds = BEGINNERS_ROUNDS
        if not can_finish(self.board):
            policy, rounds = policy_of(Strength.MEDIUM), MEDIUMS_ROUNDS
        lengths, racers, turn = self.lengths, self.racers, self.turn
        rng = Random(len(lengths) * MAX_TURNS + turn)
        for _ in range(rounds):
            racers = racers or tuple(at_start(self.board, self.rules, rng) for _side in range(2))
            racers, turn = tuple(after_turn(policy, racer, rng) for racer in racers), turn + 1
            if turn == MAX_TURNS or any(racer.winner for racer in racers):
                lengths, racers, turn = (*lengths, turn), (), 0
        return replace(self, lengths=lengths[:GAMES], racers=racers, turn=turn)

    @property
    def finished(self) -> bool:
        return len(self.lengths) >= GAMES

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
