"""Who sits at the table: a child with a kind of help, or the computer with a strength."""

from collections.abc import Iterable, Sequence

from tresteg.learn.animals import Animal
from tresteg.learn.family import FirstTry, Result, just_missed
from tresteg.learn.help import Help
from tresteg.learn.medals import PlacedMedals
from tresteg.learn.path import AUTHORS, Level
from tresteg.learn.question import Question, wait_at
from tresteg.learn.rounds import PupilId
from tresteg.school.school_class import SchoolClass
from tresteg.strategy.strength import Strength
from tresteg.value import Value, replace

Seat = Help | Strength


class Entrant(Value):
    """A child with no animal is a guest."""

    seat: Seat = Help.STUCK
    animal: Animal | None = None
    level: Level = AUTHORS
    pupil: PupilId | None = None  # Who had the animal when the child sat down.
    lessons: int = 0  # Taken part in.

    @property
    def who(self) -> Animal | Strength | None:
        return self.seat if isinstance(self.seat, Strength) else self.animal

    def medals(self, school_class: SchoolClass) -> PlacedMedals:
        return tuple(school_class.progress(self.pupil).medals(self.level).values())

    def timed(
        self, question: Question, earlier: Sequence[FirstTry], school_class: SchoolClass
    ) -> Question:
        """With its wait. Outside a check there is none after a miss, or if always shown."""
        # After a miss a child takes the hop, the step and the jump once, and then watches them.
        watched = any(t.family.crosses_ten and t.result is Result.MISSED for t in earlier)
        question = replace(question, watched=watched)
        at_once = self.seat is Help.SHOW or just_missed(earlier, question.family)
        if at_once and not question.is_check:
            return replace(question, wait=0)
        pupil = school_class.pupil(self.pupil)
        return replace(question, wait=wait_at(question.level, bool(pupil and pupil.double_wait)))


def pair_of_players(two: Iterable[Entrant]) -> tuple[str, ...]:
    """The same on whichever sides they sit. Guests cannot be told apart."""
    kinds = ("computer" if isinstance(e.seat, Strength) else e.pupil for e in two)
    return tuple(sorted("guest" if kind is None else str(kind) for kind in kinds))
