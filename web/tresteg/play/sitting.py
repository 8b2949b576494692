"""One game as it is being played: its record, its seats and its log."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from tresteg.play.log import Kind, Note, topic_of
from tresteg.play.seats import Help, Seat
from tresteg.rules import (
    Action,
    Draw,
    End,
    Lay,
    Move,
    Open,
    Position,
    Record,
    Roll,
    Side,
    apply,
)


class Die(NamedTuple):
    face: int
    used: bool = False


class Sitting:
    def __init__(
        self, record: Record, seats: Mapping[Side, Seat], started: int = 0, real_dice: bool = False
    ) -> None:
        self.positions = list(record.positions())
        self.actions = list(record.actions)
        self.seats = dict(seats)
        self.started = started  # Milliseconds since 1970; also tells games apart.
        self.real_dice = real_dice
        self.log: list[Note] = []
        self.opening_die: int | None = None  # Yellow's, until red has rolled too.
        self.spelled = [str(action) for action in self.actions]  # Keeps long games quick to save.

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def actor(self) -> Side:
        """Who is to act, in the opening roll too."""
        return self.position.turn or (Side.RED if self.opening_die else Side.YELLOW)

    @property
    def seat(self) -> Seat:
        return self.seats[self.actor]

    @property
    def computers_turn(self) -> bool:
        return not isinstance(self.seat, Help) and not self.position.winner

    def dice(self, spent: Container[int]) -> list[Die]:
        """This turn's dice where they fell. Of two alike, the used one is at a `spent` place."""
        if self.position.dice is None:
            return []
        rolled = next(action for action in reversed(self.actions) if isinstance(action, Roll)).dice
        unused, dice = list(self.position.dice), [Die(face, used=True) for face in rolled]
        for place in sorted(range(len(rolled)), key=lambda place: place in spent):
            if rolled[place] in unused:
                unused.remove(rolled[place])
                dice[place] = Die(rolled[place])
        return dice

    def opening_face(self, side: Side) -> int | None:
        """What a side's die shows from the opening roll, until play moves on."""
        if self.opening_die:
            return self.opening_die if side is Side.YELLOW else None
        if self.actions and isinstance(last := self.actions[-1], Open):
            return last.yellow if side is Side.YELLOW else last.red
        return None

    def play(self, action: Action) -> None:
        self.positions.append(apply(self.position, action))
        self.actions.append(action)
        self.spelled.append(str(action))

    def played(self) -> Iterator[tuple[Position, Action]]:
        """Each action with the position that it was played in."""
        return zip(self.positions, self.actions, strict=False)

    @property
    def can_undo(self) -> bool:
        """Undo stops at whatever revealed chance, and never takes back the computer's play."""
        if not self.actions or self.position.winner:
            return False
        by_child = isinstance(self.seats[self.positions[-2].turn or Side.YELLOW], Help)
        return by_child and not isinstance(self.actions[-1], Open | Roll | Draw)

    def undo(self) -> None:
        for history in (self.positions, self.actions, self.spelled):
            history.pop()
        self.log = [note._replace(at=min(note.at, len(self.actions))) for note in self.log]

    def note(self, kind: Kind, about: Action | None) -> None:
        numbers: tuple[int, ...] = ()
        if isinstance(about, Lay):
            numbers = tuple(sorted(about.pair))
        elif isinstance(about, Move):
            numbers = (*about.pay.terms, self.position.board.numbers[about.target])
        note = Note(len(self.actions), self.actor, kind, topic_of(about), numbers)
        if kind is Kind.MISS or self.log[-1:] != [note]:
            self.log.append(note)

    def within_turns(self, turns: int) -> bool:
        """Whether each player has had at most this many turns."""
        ends = (action for action in self.actions if isinstance(action, End))
        return not all(next(ends, None) for _ in range(turns * len(Side)))
