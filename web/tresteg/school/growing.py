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
    """None if anything else has changed. Sets keep their hashes, so this reads no old round."""
    added, lost = after - before, before - after
    if len(added) > MOST_GROWN or not all(isinstance(fact, Round) for fact in added | lost):
        return None
    was = {fact.id: fact for fact in lost if isinstance(fact, Round)}
    grown = [Growth(was.pop(fact.id, None), fact) for fact in added if isinstance(fact, Round)]
    return None if was else sorted(grown, key=lambda one: one.now.id.number)


class Growing(Generic[T]):
    """Gives `whole` of a section, or the same by way of `step` from the last one under that key.

    `step` may give None, where it cannot tell.
    """

    def __init__(
        self, whole: Callable[[frozenset[Fact]], T], step: Callable[[T, Growth], T | None]
    ) -> None:
        self._whole, self._step = whole, step
        self._last: dict[Hashable, tuple[frozenset[Fact], T]] = {}

    def __call__(self, key: Hashable, facts: frozenset[Fact]) -> T:
        found = None
        if key in self._last:
            before, found = self._last[key]
            steps = [] if before is facts else growth(before, facts)
            for grown in steps or ():
                found = None if found is None else self._step(found, grown)
            found = None if steps is None else found
        found = self._whole(facts) if found is None else found
        self._last[key] = facts, found
        return found

    def cache_clear(self) -> None:
        self._last.clear()
