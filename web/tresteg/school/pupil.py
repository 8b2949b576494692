"""One pupil: an id, with the labels and choices on it, and the rounds that are theirs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.lessons import DatedRound, dated
from tresteg.learn.medals import Floor
from tresteg.learn.path import AUTHORS, Level
from tresteg.learn.progress import CACHED, Progress
from tresteg.learn.rounds import PupilId, Round, RoundId, RoundKind
from tresteg.school import fields
from tresteg.school.facts import Fact
from tresteg.school.locker import Secret
from tresteg.school.register import decisions_in
from tresteg.value import Value


class Pupil(Value):
    id: PupilId
    animal: Animal
    progress: Progress = Progress()
    name: str = ""
    surname: str = ""
    chosen_level: Level | None = None
    help: Help = Help.STUCK
    double_wait: bool = False
    held: bool = False
    ceiling: Level | None = None  # Without one, the pupil stays at the chosen level.
    locker: Secret = ()  # None, if the class has no lockers.

    @property
    def level(self) -> Level:
        """Where nobody has chosen one, it is the one played at."""
        return self.level_from(AUTHORS) if self.chosen_level else self.progress.level_played

    def level_from(self, usual: Level) -> Level:
        """The first without a cup, from where the pupil began and up to the ceiling."""
        first = self.chosen_level or usual
        return (
            first
            if self.held or not self.ceiling
            else self.progress.level_from(first, self.ceiling)
        )


@lru_cache(CACHED)
def rounds_of(
    pupil: PupilId,
    sections: tuple[frozenset[Fact], ...],
    taken: frozenset[RoundId],
    given: frozenset[RoundId],
) -> tuple[DatedRound, ...]:
    """Those played as the pupil that were not taken, and those that were given. Oldest first."""
    rounds, corrections = list[Round](), {}
    for facts in sections:
        rounds += (
            fact
            for fact in facts
            if isinstance(fact, Round)
            and (fact.id in given or (fact.id.pupil == pupil and fact.id not in taken))
        )
        decisions = decisions_in(facts)
        for subject, _ in decisions:
            if isinstance(subject, RoundId) and (to := fields.CORRECTED.of(decisions, subject)):
                corrections[subject] = to
    return tuple(dated(_once(rounds), corrections))


def _once(rounds: Iterable[Round]) -> Iterator[Round]:
    """A single answer may have come both with and without its device."""
    singles = set[object]()
    for played in sorted(rounds, key=lambda played: -played.id.device):
        if played.kind is not RoundKind.SINGLE:
            yield played
        elif (played.id.began, played.tries) not in singles:
            singles.add((played.id.began, played.tries))
            yield played


@lru_cache(CACHED)
def floors_in(facts: frozenset[Fact]) -> tuple[Floor, ...]:
    return tuple(sorted((fact for fact in facts if isinstance(fact, Floor)), key=repr))
