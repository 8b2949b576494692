"""Every question is a family in a form, and a first try says how it was answered."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, cached_property

from tresteg.learn.help import Shown
from tresteg.value import Value


class Form(Enum):
    """What is hidden."""

    FRIEND = auto()  # 7 + ? = 10
    MINUS = auto()  # 10 - 7 = ?
    SUM = auto()  # 7 + 3 = ?
    COUNT = auto()  # How many dots?
    DICE_SUM = auto()  # Built from dice under B, as is the next.
    DICE_DIFFERENCE = auto()
    UNKNOWN = auto()  # The other part was asked for, and the record does not say how.

    @cached_property
    def is_judged(self) -> bool:
        """Amounts at a glance and sums of dice are recorded, but say nothing of knowing."""
        return self not in (Form.COUNT, Form.DICE_SUM, Form.DICE_DIFFERENCE)

    @property
    def is_sum(self) -> bool:
        return self in (Form.SUM, Form.DICE_SUM)

    @property
    def is_minus(self) -> bool:
        return self in (Form.MINUS, Form.DICE_DIFFERENCE)


class Family(Value):
    """Two parts and their whole: 3, 4 and 7. `part` is the one that a question names first."""

    part: int
    other: int

    @property
    def whole(self) -> int:
        return self.part + self.other

    @property
    def parts(self) -> tuple[int, int]:
        """Lower first, and so the same whichever of them is asked for."""
        part, other = self.part, self.other
        return (part, other) if part < other else (other, part)

    @property
    def swapped(self) -> "Family":
        return Family(self.other, self.part)

    @property
    def crosses_ten(self) -> bool:
        return max(self.part, self.other) < 10 < self.whole

    def hidden(self, form: Form) -> int:
        return self.whole if form.is_sum else self.part if form is Form.COUNT else self.other

    def equation(
        self, form: Form, answer: int | str
    ) -> tuple[int | str, str, int | str, int | str]:
        """Two terms, the sign between them, and what they make, with the answer in its place."""
        if form.is_minus:
            return self.whole, "-", self.part, answer
        if form.is_sum:
            return self.part, "+", self.other, answer
        return self.part, "+", answer, self.whole

    def written(self, form: Form) -> str:
        """In ASCII, as 7+?=10."""
        return "{}{}{}={}".format(*self.equation(form, "?"))


class Result(Enum):
    KNOWN = auto()  # Right within the wait.
    WORKED_OUT = auto()  # Right later, or with the picture.
    SHOWN = auto()  # Right with the answer on the screen.
    MISSED = auto()


_WHEN_RIGHT = Result.KNOWN, Result.WORKED_OUT, Result.SHOWN


class FirstTry(Value):
    family: Family
    form: Form
    answer: int
    shown: Shown

    @property
    def result(self) -> Result:
        right = self.answer == self.family.hidden(self.form)
        return _WHEN_RIGHT[self.shown] if right else Result.MISSED


@cache
def first_try(part: int, other: int, form: Form, answer: int, shown: Shown) -> FirstTry:
    """A year has some hundred thousand tries, but only a few hundred that differ."""
    return FirstTry(Family(part, other), form, answer, shown)


def just_missed(tries: Sequence[FirstTry], family: Family) -> bool:
    """Whether the latest of one child's tries at this family was a miss."""
    alike = [tried for tried in tries if tried.family.parts == family.parts]
    return bool(alike) and alike[-1].result is Result.MISSED
