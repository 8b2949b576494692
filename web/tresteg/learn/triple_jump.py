"""Across ten is a hop, a step and a jump: to ten, the split of a small number, and ten and more."""

from enum import Enum, auto

from tresteg.learn.counters import FRAME, Counters
from tresteg.learn.family import Family, Form
from tresteg.learn.thresholds import LITTLE_TAKEN
from tresteg.value import Value, replace


class Colour(Enum):
    """A number is written in the colour of the counters that it counts."""

    FIRST = auto()
    SECOND = auto()
    BOTH = auto()


Term = tuple[int, Colour]


class Phase(Value):
    """One equation, as 8 + 2 = 10, of which the term at `asked` is hidden."""

    terms: tuple[Term, Term, Term]
    sign: str
    asked: int
    counters: Counters
    labels_after: tuple[str, str]
    whole_first: bool = False  # It is written as 5 = 2 + 3.

    @property
    def solution(self) -> int:
        return self.terms[self.asked][0]

    def after(self, moved: int) -> Counters:
        """Once discs have begun to move between the frames, only those that moved are asked of."""
        now = self.counters.after(moved)
        if moved and self.counters.moves and "?" not in now.labels:
            return replace(now, labels=("+?", ""), ten_stands_out=not now.moves)
        return now

    @property
    def done(self) -> Counters:
        return replace(self.counters.finished, labels=self.labels_after)

    @property
    def written(self) -> str:
        """In ASCII, as 8+?=10."""
        a, b, c = ("?" if at == self.asked else n for at, (n, _) in enumerate(self.terms))
        return f"{a}{self.sign}{b}={c}"


Phases = tuple[Phase, Phase, Phase]
_FIRST, _SECOND, _BOTH = Colour
_TEN = FRAME, _BOTH


def phases_of(family: Family, form: Form) -> Phases:
    if form.is_sum:
        return _adding(*reversed(family.parts))
    is_little = family.part <= LITTLE_TAKEN and family.part < family.other
    return _taking(family) if form.is_minus and is_little else _counting_up(family)


def _labelled(counters: Counters, left: object, right: object) -> Counters:
    return replace(counters, labels=(str(left), str(right)))


def _split(counters: Counters, left: object, right: object) -> Counters:
    """Only the second part, which lies in both frames."""
    return replace(_labelled(counters, left, right), second_stands_out=True)


def _adding(large: int, small: int) -> Phases:
    """8 + 5: two of the five fill the ten, three are left, and ten and three is thirteen."""
    hop = FRAME - large
    rest = small - hop
    apart = Counters(2 * FRAME, ()).adding(range(large), False)
    apart = apart.adding(range(FRAME, FRAME + small), True)
    filling = apart.moving(reversed(range(large, large + small)), range(large, FRAME))
    full = filling.finished
    return (
        Phase(
            ((large, _FIRST), (hop, _SECOND), _TEN),
            "+",
            1,
            _labelled(filling, large, small),
            ("10", ""),
        ),
        Phase(
            ((hop, _SECOND), (rest, _SECOND), (small, _SECOND)),
            "+",
            1,
            _split(full, f"+{hop}", "?"),
            (f"+{hop}", f"+{rest}"),
            whole_first=True,
        ),
        Phase(
            (_TEN, (rest, _SECOND), (large + small, _BOTH)),
            "+",
            2,
            _labelled(full, FRAME, rest),
            ("10", str(rest)),
        ),
    )


def _counting_up(family: Family) -> Phases:
    """8 + ? = 13: two up to ten, three more to thirteen, and two and three is five."""
    part, whole = family.part, family.whole
    hop, rest = FRAME - part, whole - FRAME
    both = Counters(whole, ()).adding(range(part), False).putting(range(part, whole), True)
    to_ten, onward = replace(both, moves=both.moves[:hop]), both.after(hop)
    added = f"+{hop}", f"+{rest}"
    return (
        Phase(
            ((part, _FIRST), (hop, _SECOND), _TEN),
            "+",
            1,
            _labelled(to_ten, "?", ""),
            (added[0], ""),
        ),
        Phase(
            (_TEN, (rest, _SECOND), (whole, _BOTH)), "+", 1, _labelled(onward, added[0], "?"), added
        ),
        Phase(
            ((hop, _SECOND), (rest, _SECOND), (family.other, _SECOND)),
            "+",
            2,
            _split(both.finished, *added),
            added,
        ),
    )


def _taking(family: Family) -> Phases:
    """13 - 4: three down to ten, one of the four is left to take, and ten less one is nine."""
    taken, whole, left = family.part, family.whole, family.other
    hop = whole - FRAME
    rest = taken - hop
    both = Counters(whole, ()).adding(range(left), False).adding(range(left, whole), True)
    both = both.changing(reversed(range(left, whole)), taken=True)
    to_ten, onward = replace(both, moves=both.moves[:hop]), both.after(hop)
    gone = f"−{rest}", f"−{hop}"
    return (
        Phase(
            ((whole, _BOTH), (hop, _SECOND), _TEN),
            "-",
            1,
            _labelled(to_ten, "", "?"),
            ("", gone[1]),
        ),
        Phase(
            ((hop, _SECOND), (rest, _SECOND), (taken, _SECOND)),
            "+",
            1,
            _split(onward, "?", gone[1]),
            gone,
            whole_first=True,
        ),
        Phase(
            (_TEN, (rest, _SECOND), (left, _FIRST)), "-", 2, _labelled(both.finished, *gone), gone
        ),
    )
