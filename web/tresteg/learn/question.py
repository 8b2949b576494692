"""One question about a card, from being asked until it is answered."""

from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.help import Shown
from tresteg.learn.thresholds import WAITS
from tresteg.rules.cards import friend_of
from tresteg.rules.levels import AUTHORS, Level
from tresteg.value import Value, replace

MOST_IN_A_ROW = 21
NOT_SPOKEN = -1


def wait_at(level: Level | None, doubled: bool) -> int:
    return WAITS[level or AUTHORS] * (2 if doubled else 1)


class Question(Value):
    card: int
    target: int
    level: Level | None
    form: Form = Form.FRIEND
    wait: int = 0  # Seconds of numerals alone, before the picture comes.
    waited: int = NOT_SPOKEN
    hints: int = 0  # The light bulb shows a way to see it first, and then the answer.
    is_check: bool = False  # There is no picture, and the first try ends it.
    tries: tuple[int, ...] = ()
    typed: str = ""
    judging: bool = False  # The verdict on the last try is being shown.

    @property
    def family(self) -> Family:
        return Family(self.card, friend_of(self.card, self.target))

    @property
    def solution(self) -> int:
        return self.family.hidden(self.form)

    @property
    def form_shown(self) -> Form:
        """The help shows what is missing and takes nothing away, so it turns minus into plus."""
        turned = self.form is Form.MINUS and self.help_given and not (self.is_check or self.solved)
        return Form.FRIEND if turned else self.form

    @property
    def written(self) -> str:
        return self.family.written(self.form_shown)

    @property
    def is_of_a_pair(self) -> bool:
        """Only those earn medals, and only their picture waits."""
        return self.form is not Form.COUNT

    @property
    def solved(self) -> bool:
        return self.tries[-1:] == (self.solution,)

    @property
    def is_over(self) -> bool:
        return self.solved or (self.is_check and bool(self.tries))

    @property
    def help_given(self) -> int:
        """Each miss brings as much as the light bulb does."""
        return max(self.hints, len(self.tries) - self.solved)

    @property
    def shown(self) -> Shown:
        """What an answer now rests on. A late answer in a check counts as one with the picture."""
        if self.help_given >= (2 if self.is_of_a_pair or self.tries else 1):
            return Shown.ANSWER
        late = self.help_given or max(self.waited, 0) >= self.wait
        return Shown.PICTURE if late else Shown.NUMERALS

    @property
    def choices(self) -> list[int]:
        """The row of numerals, or none where there are so many that a keypad is better."""
        numbers = self.level.cards if self.level else list(range(self.target + 1))
        return numbers if len(numbers) <= MOST_IN_A_ROW else []

    def first_try(self, answer: int) -> FirstTry:
        return FirstTry(self.family, self.form_shown, answer, self.shown)

    def answered(self, number: int) -> "Question":
        return replace(self, tries=(*self.tries, number), typed="", judging=True)

    def helped(self) -> "Question":
        return self if self.is_check else replace(self, hints=min(self.help_given + 1, 2))

    def with_digit(self, digit: int) -> "Question":
        """A digit that would make the number larger than the target begins a new number."""
        longer = int(f"{self.typed}{digit}")
        number = longer if longer <= self.target else digit
        possible = number <= self.target and (number or not self.choices or 0 in self.choices)
        return replace(self, typed=str(number) if possible else "")

    @property
    def spelled_out(self) -> int | None:
        """The typed number, where there is a row of numerals and no further digit can be meant."""
        if not (self.typed and self.choices):
            return None
        number = int(self.typed)
        may_grow = max(self.choices) > 9 and 0 < number * 10 <= self.target
        return None if may_grow else number
