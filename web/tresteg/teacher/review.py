"""A played game laid out on the table again, one action at a time."""

from tresteg.play.cues import Cue, cue
from tresteg.play.log import Kind, Note, Topic
from tresteg.play.news import report
from tresteg.play.pieces import follow
from tresteg.play.sitting import Sitting
from tresteg.play.table import Table
from tresteg.rules import Move, Record


class Review:
    def __init__(self, game: Sitting) -> None:
        self._game = game
        self.total = len(game.actions)
        self.table = Table(Sitting(Record(game.positions[0]), game.seats), _no_chance)

    @property
    def at(self) -> int:
        return len(self.table.sitting.actions)

    def go_to(self, at: int) -> None:
        table, at = self.table, max(0, min(at, self.total))
        while self.at > at:
            table.sitting.undo()
        while self.at < at:
            table.sitting.play(self._game.actions[self.at])
        for side, before in table.pieces.items():
            table.pieces[side] = follow(table.position.player(side), before)

    def cues(self) -> list[Cue]:
        """The last action, and then what was tried before the next one."""
        game, at = self._game, self.at
        told: list[Cue] = []
        if at:
            action = game.actions[at - 1]
            terms = action.pay.terms if isinstance(action, Move) else ()
            told += report(game.positions[at - 1], action, game.positions[at], terms)
        notes = (_retold(note) for note in game.log if note.at == at)
        told += {str(note): note for note in notes if note}.values()
        return [*told, cue("review.at", number=at, total=self.total)]


def _retold(note: Note) -> Cue | None:
    if note.kind is not Kind.MISS:
        return cue("review.helped", side=note.side)
    if note.topic is Topic.PAIR:
        return cue("review.tried_pair", side=note.side, a=note.numbers[0], b=note.numbers[1])
    if note.topic is Topic.SUM:
        return cue(
            "review.tried_sum", side=note.side, terms=note.numbers[:-1], number=note.numbers[-1]
        )
    return None


def _no_chance(_limit: int) -> int:
    raise RuntimeError("every die of a played game is in its record")
