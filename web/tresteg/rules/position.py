"""Everything on the table at one moment. A position never changes."""

from enum import StrEnum
from typing import NamedTuple

from tresteg.rules.board import START, Board, BoardError, BoardFault
from tresteg.rules.cards import Pair, pairs_among
from tresteg.rules.piles import AUTHORS_PILE

PIECES = 3


class RuleSet(StrEnum):
    A = "A"
    B = "B"
    C = "C"

    @property
    def has_pairs(self) -> bool:
        return self is not RuleSet.C

    @property
    def has_sums(self) -> bool:
        return self is RuleSet.B

    def suits(self, board: Board) -> bool:
        return self.has_sums or not board.is_high

    def checked(self, board: Board) -> Board:
        """The board, if these rules can be played on it. Raises BoardError."""
        if not self.suits(board):
            raise BoardError(BoardFault.NEEDS_SUMS)
        return board


class Side(StrEnum):
    YELLOW = "yellow"
    RED = "red"

    @property
    def other(self) -> "Side":
        return Side.RED if self is Side.YELLOW else Side.YELLOW


class Player(NamedTuple):
    """One side's things. Cards and pairs are oldest first, and the pile is top card first."""

    pile: tuple[int, ...]
    start: int = PIECES
    squares: frozenset[str] = frozenset()
    cards: tuple[int, ...] = ()
    pairs: tuple[Pair, ...] = ()
    dice: int = 1
    target: int = AUTHORS_PILE.target

    @property
    def open_pairs(self) -> list[Pair]:
        """The pairs among the open cards, which are not laid yet."""
        return pairs_among(self.cards, self.target)

    @property
    def home(self) -> int:
        return PIECES - self.start - len(self.squares)

    @property
    def places(self) -> list[str]:
        """Where a step can begin."""
        return [START] * (self.start > 0) + sorted(self.squares)


class Position(NamedTuple):
    """`turn` is None until the opening roll is decided; `dice`, the unused ones, until the roll."""

    rules: RuleSet
    board: Board
    yellow: Player
    red: Player
    turn: Side | None = None
    dice: tuple[int, ...] | None = None
    card_due: bool = False

    def player(self, side: Side) -> Player:
        return self.yellow if side is Side.YELLOW else self.red

    @property
    def mover(self) -> Player:
        """The player whose turn it is; yellow until that is decided."""
        return self.player(self.turn or Side.YELLOW)

    def with_mover(self, player: Player) -> "Position":
        return self._replace(red=player) if self.turn is Side.RED else self._replace(yellow=player)

    @property
    def winner(self) -> Side | None:
        return self.turn if self.mover.home == PIECES else None
