"""The sums that a child builds from dice under B, as first tries."""

from collections.abc import Iterator, Sequence

from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.help import Shown
from tresteg.play.game import Game
from tresteg.play.log import NoteKind, Topic, topic_of
from tresteg.rules import Move, Side


def dice_sums(game: Game, side: Side, actions: int = 0, notes: int = 0) -> Iterator[FirstTry]:
    """Those that led to a step, and those that were off, after so many actions and notes."""
    for played in game.history[actions:]:
        move = played.action
        if played.side is side and isinstance(move, Move) and topic_of(move) is Topic.SUM:
            yield from _tries(move.pay.terms, move.pay.value)
    for note in game.log[notes:]:
        if (note.side, note.kind, note.topic) == (side, NoteKind.MISS, Topic.SUM):
            *terms, answer = note.numbers
            yield from _tries(terms, answer) if sum(terms) != answer else ()


def _tries(terms: Sequence[int], answer: int) -> Iterator[FirstTry]:
    """Of three dice, the first two are taken together. A sum below zero has no family."""
    so_far, last = sum(terms[:-1]), terms[-1]
    family, form = Family(so_far, last), Form.DICE_SUM
    if last < 0:
        family, form = Family(-last, so_far + last), Form.DICE_DIFFERENCE
    if min(family.parts) >= 0:
        yield FirstTry(family, form, answer, Shown.PICTURE)
