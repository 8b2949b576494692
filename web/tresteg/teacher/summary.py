"""What one player practised in one game, read from the record and the log beside it."""

from collections import defaultdict
from dataclasses import dataclass, field

from tresteg.play.log import Kind, Note, Topic, topic_of
from tresteg.play.sitting import Sitting
from tresteg.rules import Action, End, Lay, Move, Position, Side
from tresteg.rules.cards import pairs_among

Numbers = tuple[int, ...]


@dataclass
class Observations:
    """A pair is its two cards. A sum is its signed dice, and then the square that was chosen."""

    first_try: list[Numbers] = field(default_factory=list)
    later: list[Numbers] = field(default_factory=list)  # After a wrong pair, or in a later turn.
    helped: list[Numbers] = field(default_factory=list)
    missed: list[Numbers] = field(default_factory=list)  # Left at a turn's end, and never laid.
    wrong_pairs: list[Numbers] = field(default_factory=list)
    sums: list[Numbers] = field(default_factory=list)
    helped_sums: list[Numbers] = field(default_factory=list)
    wrong_sums: list[Numbers] = field(default_factory=list)
    steps: int = 0
    wrong_steps: int = 0


def observe(sitting: Sitting, side: Side) -> Observations:
    notes: dict[int, list[Note]] = defaultdict(list)
    for note in sitting.log:
        if note.side is side:
            notes[note.at].append(note)
    observer = _Observer()
    for at, (before, action) in enumerate(sitting.played()):
        observer.read(notes[at])
        if before.turn is side:
            observer.watch(before, action)
    observer.read(notes[len(sitting.actions)])
    return observer.seen


class _Observer:
    def __init__(self) -> None:
        self.seen = Observations()
        self._helped_pairs: set[Numbers] = set()
        self._tried_cards: set[int] = set()
        self._sum_helped = False

    def read(self, notes: list[Note]) -> None:
        for _, _, kind, topic, numbers in notes:
            if kind is not Kind.MISS:
                self._sum_helped |= topic is Topic.SUM
                if topic is Topic.PAIR:
                    self._helped_pairs.add(numbers)
            elif topic is Topic.PAIR:
                self.seen.wrong_pairs.append(numbers)
                self._tried_cards.update(numbers)
            elif topic is Topic.SUM and sum(numbers[:-1]) != numbers[-1]:
                self.seen.wrong_sums.append(numbers)
            elif topic is not Topic.GOAL:
                self.seen.wrong_steps += 1

    def watch(self, before: Position, action: Action) -> None:
        seen = self.seen
        match action:
            case Lay(pair):
                self._laid(pair)
            case Move(pay=pay):
                seen.steps += 1
                if topic_of(action) is Topic.SUM:
                    made = seen.helped_sums if self._sum_helped else seen.sums
                    made.append((*pay.terms, pay.value))
                self._sum_helped = False
            case End():
                self._sum_helped = False
                if before.rules.has_pairs:
                    seen.missed = list(pairs_among(before.mover.cards))

    def _laid(self, pair: Numbers) -> None:
        seen = self.seen
        if pair in self._helped_pairs:
            seen.helped.append(pair)
        elif pair in seen.missed or self._tried_cards.intersection(pair):
            seen.later.append(pair)
        else:
            seen.first_try.append(pair)
        seen.missed = [missed for missed in seen.missed if missed != pair]
        self._helped_pairs.discard(pair)
        self._tried_cards.difference_update(pair)
