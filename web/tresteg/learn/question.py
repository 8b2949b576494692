"""One question, from being asked until it is answered."""

from enum import Enum, auto

from tresteg.learn import counters
from tresteg.learn.counters import FRAME, Counters
from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.help import Shown
from tresteg.learn.path import AUTHORS, Level
from tresteg.learn.triple_jump import Phase, Phases, phases_of
from tresteg.value import Value, replace

NOT_SPOKEN = -1
SHOWN = -1  # In place of the answer to a hop or a step that was shown.
_MOST_IN_A_ROW, _MOST_DIGITS = 20, 2


class Task(Enum):
    """Only an asking has a first try."""

    ASKING = auto()
    OPENING = auto()  # Of a level: it is built, and then asked.
    HIDING = auto()  # The partner is covering a part.
    NAMING = auto()  # The runner names what was covered.


def wait_at(level: Level | None, doubled: bool) -> int:
    return (level or AUTHORS).row.wait * (2 if doubled else 1)


class Question(Value):
    family: Family
    form: Form
    level: Level | None  # The child's. The family may be of an earlier one.
    wait: int = 0  # Seconds of numerals alone, before the picture comes.
    waited: int = NOT_SPOKEN
    hints: int = 0  # The light bulb shows a way to see it first, and then the answer.
    is_check: bool = False  # There is no picture, and the first try ends it.
    tries: tuple[int, ...] = ()
    typed: str = ""
    judging: bool = False  # The verdict on the last try is being shown.
    task: Task = Task.ASKING
    moved: int = 0  # How many of its picture's moves have been made.
    # Across ten:
    leaps: tuple[int, ...] = ()  # The answers to the hop and the step.
    landing: bool = False  # The last of those is being shown.
    watched: bool = False  # They go on by themselves.

    @property
    def solution(self) -> int:
        return self.family.hidden(self.form)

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
    def phases(self) -> Phases | None:
        """The hop, the step and the jump, once they are on the screen."""
        is_across = self.is_of_a_pair and self.family.crosses_ten and not self.is_check
        return phases_of(self.family, self.form) if is_across and self.help_given else None

    @property
    def phase(self) -> Phase | None:
        """The one that is being asked or shown."""
        return self.phases[len(self.leaps) - self.landing] if self.phases else None

    @property
    def is_leaping(self) -> bool:
        """Whether an answer now is to the hop or the step, which are help and no tries."""
        return bool(self.phases) and len(self.leaps) < 2 and not self.is_over

    @property
    def wanted(self) -> int:
        """The right answer to what is asked at this moment."""
        return self.phase.solution if self.phase else self.solution

    @property
    def written(self) -> str:
        """What is asked at this moment, in ASCII."""
        return self.phase.written if self.phase else self.family.written(self.form)

    @property
    def lies_in_rows(self) -> bool:
        """Whether it is shown as a double, or nearly one."""
        low, high = self.family.parts
        by_idea = self.level and self.level.row.doubles_in_rows and self.form is not Form.FRIEND
        return bool(by_idea and low > 0 and high - low <= 1 and high <= counters.ROW)

    @property
    def picture(self) -> Counters | None:
        """The frames that can be handled, if they are on the screen."""
        family, form = self.family, self.form
        if self.is_check or not self.is_of_a_pair:
            return None
        if phase := self.phase:
            return phase.done if self.landing or self.solved else phase.after(self.moved)
        if not counters.fits_frames(family):
            return None
        in_rows = self.lies_in_rows
        if self.help_given:
            # These levels count on to the next ten, which their own pictures show better.
            is_beyond = family.whole >= 2 * FRAME
            return None if is_beyond else counters.to_see(family, form, in_rows).after(self.moved)
        if self.task in (Task.HIDING, Task.NAMING):
            return counters.to_hide(family.whole).after(self.moved)
        if form.is_sum and family.crosses_ten and self.shown:
            return phases_of(family, form)[0].counters
        if self.task is Task.OPENING:
            return counters.to_build(family, form, in_rows).after(self.moved)
        return (
            counters.to_see(family, form, in_rows).finished if form.is_sum and self.shown else None
        )

    @property
    def is_covering(self) -> bool:
        """Whether the next thing to do is to cover a part."""
        picture = None if self.tries or self.task is not Task.OPENING else self.picture
        covers = picture and picture.moves and picture.moves[0][0][1].covered
        return self.task is Task.HIDING or bool(covers)

    @property
    def choices(self) -> list[int]:
        """The row of numerals, or none where there are so many that a keypad is better."""
        whole, phase = self.family.whole, self.phase
        if phase:
            return list(range(11, 21) if phase.solution > FRAME else range(1, 11))
        if self.form.is_sum:
            is_beyond = self.level and self.level.wholes[-1] > FRAME
            return list(range(1, 21 if is_beyond or whole > FRAME else 11))
        if whole > _MOST_IN_A_ROW:
            is_tens = whole == 100 and self.family.part % 10 == 0 < min(self.family.parts)
            return list(range(10, 100, 10)) if is_tens else []
        has_zero = 0 in self.family.parts or whole < FRAME or not self.level
        if FRAME < whole < _MOST_IN_A_ROW and not has_zero and self.solution <= FRAME:
            return list(range(1, 11))
        return list(range(max(whole, counters.ROW) + 1) if has_zero else range(1, whole))

    def first_try(self, answer: int) -> FirstTry | None:
        """An answer after a hop or a step that was missed or shown is one that was shown."""
        if self.tries or self.task is not Task.ASKING:
            return None
        asked = zip(self.leaps, self.phases or (), strict=False)
        was_shown = any(leap != phase.solution for leap, phase in asked)
        return FirstTry(self.family, self.form, answer, Shown.ANSWER if was_shown else self.shown)

    def answered(self, number: int) -> "Question":
        """A missed hop, step or jump is shown, and not asked again."""
        if self.is_leaping:
            return replace(self, leaps=(*self.leaps, number), typed="", moved=0, landing=True)
        hints = 2 if self.phases and number != self.solution else self.hints
        moved = self.moved if number == self.solution else 0
        tries = *self.tries, number
        return replace(self, tries=tries, typed="", judging=True, hints=hints, moved=moved)

    def helped(self) -> "Question":
        if self.is_check or self.task is Task.HIDING:
            return self
        if self.is_leaping:
            return self.answered(SHOWN)
        moved = self.moved if self.help_given else 0
        return replace(self, hints=min(self.help_given + 1, 2), moved=moved)

    def handled(self) -> "Question":
        """A tap on the picture. Where it only came with the wait, that asks for help."""
        picture = self.picture
        is_only_shown = not self.help_given and (
            self.task is Task.ASKING or self.family.crosses_ten
        )
        if is_only_shown and self.task not in (Task.HIDING, Task.NAMING):
            helped = self.helped()  # The hand has pointed at a counter, so that one moves too.
            return replace(helped, moved=1) if helped.phases and self.form.is_sum else helped
        can_move = picture and picture.moves and (self.help_given or self.task is not Task.NAMING)
        return replace(self, moved=self.moved + 1) if can_move else self

    def hidden(self) -> "Question":
        """The partner has finished. If nothing is covered, the family says how much to cover."""
        worth, whole = counters.to_hide(self.family.whole).worth, self.family.whole
        count = self.moved or self.family.other // worth
        family = Family(whole - count * worth, count * worth)
        return replace(self, family=family, task=Task.NAMING, moved=count)

    def with_digit(self, digit: int) -> "Question":
        """A third digit changes nothing."""
        typed = str(int(f"{self.typed}{digit}"))
        is_possible = len(typed) <= _MOST_DIGITS and (typed != "0" or 0 in (self.choices or [0]))
        return replace(self, typed=typed) if is_possible else self

    @property
    def spelled_out(self) -> int | None:
        """The typed number, where there is a row of numerals and no further digit can be meant.

        A 1 always waits, since a child may mean ten or more whatever the row holds.
        """
        if not (self.typed and self.choices):
            return None
        number, most = int(self.typed), max(*self.choices, self.family.whole)
        may_grow = (
            number == 1
            or (number == 2 and most > FRAME)
            or (0 < number < 10 and most > _MOST_IN_A_ROW)
        )
        return None if may_grow else number
