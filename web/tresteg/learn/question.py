"""One question about a card, from being asked until it is answered."""

from enum import Enum, auto

from tresteg.learn.help import Shown
from tresteg.rules.cards import friend_of
from tresteg.rules.levels import Level
from tresteg.value import Value, replace

MOST_IN_A_ROW = 21


class Form(Enum):
    FRIEND = auto()  # 7 + ? = 10
    TURNED = auto()  # 10 = ? + 7
    COVER = auto()  # Ten counters, of which seven are in sight.
    COUNT = auto()  # How many dots?


class Question(Value):
    card: int
    target: int
    level: Level | None
    form: Form = Form.FRIEND
    aid: Shown = Shown.PICTURE  # Given at the start, or asked for.
    tries: tuple[int, ...] = ()
    typed: str = ""
    judging: bool = False  # The verdict on the last try is being shown.

    @property
    def solution(self) -> int:
        return self.card if self.form is Form.COUNT else friend_of(self.card, self.target)

    @property
    def is_of_a_pair(self) -> bool:
        """Only those earn medals, and only their picture fades."""
        return self.form is not Form.COUNT

    @property
    def solved(self) -> bool:
        return self.tries[-1:] == (self.solution,)

    @property
    def shown(self) -> Shown:
        """Each miss shows more."""
        misses = len(self.tries) - self.solved
        return max(self.aid, Shown(min(misses, Shown.ANSWER)))

    @property
    def evidence(self) -> Shown:
        """What an answer now would rest on. Counters beside a cover are a picture too."""
        return max(self.shown, Shown.PICTURE) if self.form is Form.COVER else self.shown

    @property
    def choices(self) -> list[int]:
        """The row of numerals, or none where there are so many that a keypad is better."""
        numbers = self.level.cards if self.level else list(range(self.target + 1))
        return numbers if len(numbers) <= MOST_IN_A_ROW else []

    def answered(self, number: int) -> "Question":
        return replace(self, tries=(*self.tries, number), typed="", judging=True)

    def helped(self) -> "Question":
        return replace(self, aid=Shown(min(self.shown + 1, Shown.ANSWER)))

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
