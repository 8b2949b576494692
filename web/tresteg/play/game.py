"""One game as it is being played: all that is saved of it."""

from collections.abc import Iterator

from tresteg.learn.animals import Animal
from tresteg.learn.family import Family, Form
from tresteg.learn.help import Help
from tresteg.learn.medals import PlacedMedals
from tresteg.learn.path import AUTHORS, Level
from tresteg.learn.question import Question
from tresteg.learn.rounds import PupilId
from tresteg.play.arrangement import Arrangement
from tresteg.play.events import Played
from tresteg.play.log import Note, NoteKind, Reply, note_of
from tresteg.play.seats import Entrant, Seat
from tresteg.rules import Action, Draw, End, Open, Position, Roll, Side, legal_actions
from tresteg.rules.record import MAX_ACTIONS
from tresteg.school.facts import NO_CLASS, ClassId
from tresteg.strategy.strength import Strength
from tresteg.value import Value, replace

# Notes and replies beyond this many push out the oldest, so that a save keeps within its limit.
NOTES_KEPT = 2000


class Game(Value):
    setup: Position
    seats: dict[Side, Seat]
    animals: dict[Side, Animal | None]
    pupils: dict[Side, PupilId | None]
    levels: dict[Side, Level | None]  # None for a record's pile that no level deals.
    medals: dict[Side, PlacedMedals]  # As the game began, to tell which are new.
    started: int = 0  # Milliseconds since 1970; also tells games apart.
    real_dice: bool = False
    class_id: ClassId = NO_CLASS
    history: tuple[Played, ...] = ()
    opening_die: int | None = None  # Yellow's, until red has rolled too.
    question: Question | None = None
    log: tuple[Note, ...] = ()
    replies: tuple[Reply, ...] = ()
    lessons: tuple[int, int] = (0, 0)  # Yellow's and red's as it began, which give what they wear.

    @property
    def arrangement(self) -> Arrangement:
        return self.history[-1].after if self.history else Arrangement(self.setup)

    @property
    def position(self) -> Position:
        return self.arrangement.position

    @property
    def actor(self) -> Side:
        """Whose turn it is. Unlike the position's `turn`, it is known in the opening roll too."""
        return self.position.turn or (Side.RED if self.opening_die else Side.YELLOW)

    def help_of(self, side: Side) -> Help | None:
        """None for the computer."""
        seat = self.seats[side]
        return seat if isinstance(seat, Help) else None

    @property
    def asked(self) -> Side:
        """Who answers questions now: the computer asks the child."""
        return self.actor if self.help_of(self.actor) else self.actor.other

    @property
    def computers_move(self) -> bool:
        over = self.position.winner or self.is_full
        return not (self.help_of(self.actor) or self.question or over)

    def who(self, side: Side) -> Animal | Strength | None:
        return Entrant(self.seats[side], self.animals[side]).who

    def entrant(self, side: Side) -> Entrant:
        level = self.levels[side] or AUTHORS
        return Entrant(
            self.seats[side],
            self.animals[side],
            level,
            self.pupils[side],
            self.lessons[side is Side.RED],
        )

    @property
    def is_full(self) -> bool:
        """A longer record could not be opened again."""
        return len(self.history) >= MAX_ACTIONS

    @property
    def is_begun(self) -> bool:
        """Whether a child has done more than roll for who begins."""
        return any(played.side and self.help_of(played.side) for played in self.history)

    def by(self, side: Side) -> Iterator[Played]:
        return (played for played in self.history if played.side is side)

    def within_turns(self, turns: int) -> bool:
        """Whether each player has had at most this many turns."""
        ends = (played for played in self.history if isinstance(played.action, End))
        return not all(next(ends, None) for _ in range(turns * len(Side)))

    def after(self, played: Played) -> "Game":
        return replace(self, history=(*self.history, played))

    def about_last_card(self) -> Question:
        mover, form = self.position.mover, Form.FRIEND if self.setup.rules.has_pairs else Form.COUNT
        family = Family(mover.cards[-1], mover.target - mover.cards[-1])
        return Question(family, form, self.levels[self.actor])

    def with_reply(self, reply: Reply) -> "Game":
        return replace(self, replies=(*self.replies[-NOTES_KEPT:], reply))

    def noted(self, kind: NoteKind, about: Action | None) -> "Game":
        note = note_of(len(self.history), self.actor, kind, about, self.setup.board)
        if kind is not NoteKind.MISS and self.log[-1:] == (note,):
            return self
        return replace(self, log=(*self.log[-NOTES_KEPT:], note))

    @property
    def can_undo(self) -> bool:
        return self._undone_to() is not None

    def undone(self) -> "Game":
        kept = self._undone_to()
        if kept is None:
            return self
        log = tuple(replace(note, at=min(note.at, kept)) for note in self.log)
        return replace(self, history=self.history[:kept], log=log)

    def _undone_to(self) -> int | None:
        """Undo stops at whatever revealed chance, and never takes back the computer's play.

        A turn that passed by itself is taken back together with its last action.
        """
        kept = len(self.history) - 1
        if kept < 0 or self.position.winner or self.question:
            return None
        last = self.history[kept]
        if isinstance(last.action, End) and is_spent(last.before.position):
            kept -= 1
        first = self.history[kept]
        by_child = first.side and self.help_of(first.side)
        return kept if by_child and not isinstance(first.action, Open | Roll | Draw) else None


def is_spent(position: Position) -> bool:
    """Whether the turn has nothing left in it, and passes by itself."""
    return position.dice == () and legal_actions(position) == [End()]
