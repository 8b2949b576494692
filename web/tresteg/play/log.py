"""Misses and help, noted beside the actions so that the teacher can see what was practised."""

from collections.abc import Sequence
from enum import StrEnum

from tresteg.learn.family import FirstTry
from tresteg.rules import Action, Board, Home, Lay, Move, Side
from tresteg.value import Value


class NoteKind(StrEnum):
    MISS = "miss"
    NUDGE = "nudge"
    CLUE = "clue"
    ANSWER = "answer"


class Topic(StrEnum):
    PAIR = "pair"
    SUM = "sum"
    STEP = "step"
    GOAL = "goal"


class Note(Value):
    """Something that happened when `at` actions had been played.

    `numbers` are a pair's two cards, or a step's signed dice followed by the square's number.
    """

    at: int
    side: Side
    kind: NoteKind
    topic: Topic
    numbers: tuple[int, ...]


def topic_of(action: Action | None) -> Topic:
    match action:
        case Lay():
            return Topic.PAIR
        case Home():
            return Topic.GOAL
        case Move(pay=pay) if len(pay.terms) > 1:
            return Topic.SUM
        case _:
            return Topic.STEP


def note_of(at: int, side: Side, kind: NoteKind, about: Action | None, board: Board) -> Note:
    numbers: tuple[int, ...] = ()
    if isinstance(about, Lay):
        numbers = tuple(sorted(about.pair))
    elif isinstance(about, Move):
        numbers = (*about.pay.terms, board.numbers[about.target])
    return Note(at, side, kind, topic_of(about), numbers)


class Reply(Value):
    side: Side
    tried: FirstTry


def tries_of(side: Side, replies: Sequence[Reply]) -> list[FirstTry]:
    return [reply.tried for reply in replies if reply.side is side]
