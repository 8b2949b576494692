"""One pupil: an id, with the labels and choices on it, and the rounds that are theirs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.lessons import DatedRound, dated, dated_with
from tresteg.learn.path import AUTHORS, Level
from tresteg.learn.progress import CACHED, Progress
from tresteg.learn.rounds import PupilId, Round, RoundId, RoundKind
from tresteg.school import fields
from tresteg.school.facts import Fact
from tresteg.school.growing import Growing, Growth
from tresteg.school.locker import Secret
from tresteg.school.register import decisions_in
from tresteg.value import Value, replace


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
    locker: Secret = ()  # Empty if the class has no lockers.

    @property
    def level(self) -> Level:
        """Where nobody has chosen one, it is the one played at."""
        return self.level_from(AUTHORS) if self.chosen_level else self.progress.level_played

    @property
    def is_unused(self) -> bool:
        """An animal with neither a name nor an answer, as where a class was made too large."""
        return not (self.name or self.progress.levels)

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
    """Oldest first: those played as the pupil, less `taken`, and those `given` from others.

    The pupil's own section comes first, and then those that hold the given rounds.
    """
    return _growing(pupil, sections[1:], taken, given)(pupil, sections[0]).rounds


class _Dated(Value):
    rounds: tuple[DatedRound, ...]
    corrected: frozenset[RoundId]


@lru_cache(CACHED)
def _growing(
    pupil: PupilId,
    others: tuple[frozenset[Fact], ...],
    taken: frozenset[RoundId],
    given: frozenset[RoundId],
) -> Growing[_Dated]:
    def step(before: _Dated, grown: Growth) -> _Dated | None:
        played = grown.now
        if played.id in taken or played.id in before.corrected or played.kind is RoundKind.SINGLE:
            return None
        rounds = dated_with(before.rounds, played, grown.was is None)
        return replace(before, rounds=rounds) if rounds else None

    return Growing(lambda own: _dated(pupil, (own, *others), taken, given), step)


def _dated(
    pupil: PupilId,
    sections: tuple[frozenset[Fact], ...],
    taken: frozenset[RoundId],
    given: frozenset[RoundId],
) -> _Dated:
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
    return _Dated(tuple(dated(_once(rounds), corrections)), frozenset(corrections))


def _once(rounds: Iterable[Round]) -> Iterator[Round]:
    """A single answer may have come both with and without its device."""
    singles = set[object]()
    for played in sorted(rounds, key=lambda played: -played.id.device):
        if played.kind is not RoundKind.SINGLE:
            yield played
        elif (played.id.began, played.tries) not in singles:
            singles.add((played.id.began, played.tries))
            yield played
