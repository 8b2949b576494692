"""What is derived from a section, kept up as its rounds grow. An answer then costs one round."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from tresteg.learn.rounds import Round
from tresteg.school.facts import Fact
from tresteg.value import Value

T = TypeVar("T")
MOST_GROWN = 32  # Rounds. With more it is as quick to begin again.


class Growth(Value):
    was: Round | None  # None for a new round.
    now: Round


def growth(before: frozenset[Fact], after: frozenset[Fact]) -> list[Growth] | None:
    """The rounds that are new or changed, in order. None if many are, or anything else differs."""
    added, lost = after - before, before - after
    if len(added) > MOST_GROWN or not all(isinstance(fact, Round) for fact in added | lost):
        return None
    was = {fact.id: fact for fact in lost if isinstance(fact, Round)}
    grown = [Growth(was.pop(fact.id, None), fact) for fact in added if isinstance(fact, Round)]
    return None if was else sorted(grown, key=lambda one: one.now.id.number)


class Growing(Generic[T]):
    """Computes `whole(facts)`, by `step` from the last result under the same key where it can.

    `step` must give what `whole` would, or else None. So the key affects only the speed.
    """

    def __init__(
        self, whole: Callable[[frozenset[Fact]], T], step: Callable[[T, Growth], T | None]
    ) -> None:
        self._whole, self._step = whole, step
        self._last: dict[Hashable, tuple[frozenset[Fact], T]] = {}

    def __call__(self, key: Hashable, facts: frozenset[Fact]) -> T:
        last = self._last.get(key)
        if last and last[0] is facts:
            return last[1]
        found = next((known for held, known in self._last.values() if held is facts), None)
        if found is None and last:
            found = self._stepped(*last, facts)
        if found is None:
            found = self._whole(facts)
        self._last[key] = facts, found
        return found

    def _stepped(self, before: frozenset[Fact], found: T, facts: frozenset[Fact]) -> T | None:
        if (steps := growth(before, facts)) is None:
            return None
        for grown in steps:
            if (later := self._step(found, grown)) is None:
                return None
            found = later
        return found
