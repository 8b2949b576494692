"""Model pupils for a whole school year. Their numbers are assumptions, fixed before any run.

They show whether the path holds together, and say nothing of children.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from random import Random

from tresteg.learn.family import Form

TAP, RECALL = 2000, 4000  # Milliseconds.


@dataclass(frozen=True)
class Sight:
    """What a child has in front of them."""

    written: str | None  # As 8+?=10. None for an amount to name at a glance.
    solution: int
    choices: tuple[int, ...]  # Those that are not crossed out.
    whole: int  # The level's own.
    wait: int  # Milliseconds until the picture comes. 0 if it is there.
    has_help: bool  # The way to see it is on the screen.


@dataclass(frozen=True)
class Response:
    number: int | None  # None is a tap on the light bulb.
    takes: int = RECALL


class Model:
    """Once the answer is marked on the screen, every model takes it, with a plain tap."""

    def __init__(self, seed=1):
        self.rng = Random(seed)

    def respond(self, sight):
        raise NotImplementedError

    def begin_lesson(self, day):
        """`day` counts days."""

    def see_solved(self, written, was_explained):
        """The child's own question stands on the screen with its right answer."""


class Knower(Model):
    """Knows everything, answers in 4 s, and forgets nothing."""

    def respond(self, sight):
        return Response(sight.solution)


class Slow(Model):
    """Is always right, but only 3 s after the picture has come, and never gets quicker."""

    def respond(self, sight):
        return Response(sight.solution, max(sight.wait + 3000, RECALL))


class Guesser(Model):
    """Presses any of the numerals, in 2 s."""

    def respond(self, sight):
        return Response(self.rng.choice(sight.choices), TAP)


class OneNumeral(Model):
    """Presses 3, or the nearest to it where 3 is crossed out or not there."""

    def respond(self, sight):
        return Response(_nearest(3, sight.choices), TAP)


class GivesTheWhole(Model):
    """Presses the level's whole, or the nearest to it where that is crossed out or not there."""

    def respond(self, sight):
        return Response(_nearest(sight.whole, sight.choices), TAP)


class RepeatsTheCard(Model):
    """Presses the question's first number, or the nearest to it."""

    def respond(self, sight):
        first = re.match(r"\d+", sight.written or "0")[0]
        return Response(_nearest(int(first), sight.choices), TAP)


class Usual(Model):
    """Learns and forgets. A strength, for each family in each form, is the chance of recalling it.

    It starts at 0.5 where a part is 0 or 1, at 0.3 for doubles, for ten and some more and within
    five, at 0.1 for the rest within ten, and at 0 beyond. A question that ends with its right
    answer closes 30% of the gap to 1, or 40% if it was explained. The second in one lesson gives
    half of that, and the third a third. The family's other forms get 60% of the gain, and the
    families with one part larger or smaller by one get 10%. Each child's gains are scaled by
    a number from 0.75 to 1.25.

    Between lessons what was gained halves in a week, and that time grows 1.6 times with each
    further lesson that has the family.

    A recalled answer takes 3 to 5 s, and 3% of them slip. Any other is worked out in 6 to 12 s,
    and missed 35% of the time with numerals alone, 25% with the picture and 12% with the help.
    Beyond ten those are 1.4 times as many, and the child first taps the bulb one time in three.
    A miss is one or two off. An amount at a glance is right nine times in ten.
    """

    GAIN, GAIN_IF_EXPLAINED, TO_OTHER_FORMS, TO_NEIGHBOURS = 0.3, 0.4, 0.6, 0.1
    HALF_LIFE, SLOWING = 7, 1.6
    SLIPS, MISSES_AT_A_GLANCE = 0.03, 0.1
    MISSES, MISSES_WITH_PICTURE, MISSES_WITH_HELP, BEYOND_TEN = 0.35, 0.25, 0.12, 1.4
    TAPS_THE_BULB = 1 / 3

    def __init__(self, seed=1):
        super().__init__(seed)
        self.aptitude, self.day = self.rng.uniform(0.75, 1.25), 0
        self.gained = {}  # By parts and form: the share of the gap from its start that is closed.
        self.lessons_with, self.today = Counter(), Counter()

    def strength(self, parts, form):
        start = _at_the_start(*parts)
        return start + (1 - start) * self.gained.get((parts, form), 0)

    def begin_lesson(self, day):
        self.lessons_with.update(self.today.keys())
        for parts, form in self.gained:
            half_life = self.HALF_LIFE * self.SLOWING ** max(self.lessons_with[parts] - 1, 0)
            self.gained[parts, form] *= 0.5 ** ((day - self.day) / half_life)
        self.day, self.today = day, Counter()

    def see_solved(self, written, was_explained):
        parts, asked = read(written)
        self.today[parts] += 1
        gain = self.GAIN_IF_EXPLAINED if was_explained else self.GAIN
        gain *= self.aptitude / self.today[parts]
        shares = dict.fromkeys(_neighbours(*parts), self.TO_NEIGHBOURS) | {parts: 1}
        for family, share in shares.items():
            for form in Form.SUM, Form.FRIEND, Form.MINUS:
                had = self.gained.get((family, form), 0)
                step = gain * share * (1 if form is asked else self.TO_OTHER_FORMS)
                self.gained[family, form] = had + step * (1 - had)

    def respond(self, sight):
        rng = self.rng
        if not sight.written:
            return self._missing(self.MISSES_AT_A_GLANCE, sight, RECALL)
        parts, form = read(sight.written)
        if rng.random() < self.strength(parts, form):
            return self._missing(self.SLIPS, sight, rng.randrange(3000, 5000))
        is_beyond, takes = sum(parts) > 10, rng.randrange(6000, 12_000)
        if is_beyond and not sight.has_help and rng.random() < self.TAPS_THE_BULB:
            return Response(None)
        unhelped = self.MISSES_WITH_PICTURE if takes > sight.wait else self.MISSES
        chance = self.MISSES_WITH_HELP if sight.has_help else unhelped
        return self._missing(chance * (self.BEYOND_TEN if is_beyond else 1), sight, takes)

    def _missing(self, chance, sight, takes):
        wrong = [number for number in sight.choices if number != sight.solution]
        if wrong and self.rng.random() < chance:
            aim = sight.solution + self.rng.choice((-2, -1, -1, 1, 1, 2))
            return Response(_nearest(aim, wrong), takes)
        return Response(sight.solution, takes)


@cache
def read(written):
    """The parts, lower first, and the form of an equation such as 13-8=?."""
    a, sign, b, c = re.fullmatch(r"(\w+|\?)([+-])(\w+|\?)=(\w+|\?)", written).groups()
    part, other, whole = (a, b, c) if sign == "+" else (b, c, a)
    if whole == "?":
        return tuple(sorted((int(part), int(other)))), Form.SUM
    given = int(other if part == "?" else part)
    return tuple(sorted((given, int(whole) - given))), Form.FRIEND if sign == "+" else Form.MINUS


def _at_the_start(low, high):
    if low <= 1 and high <= 10:
        return 0.5
    if low == high <= 10 or high == 10 or low + high <= 5:
        return 0.3
    return 0.1 if low + high <= 10 else 0


def _neighbours(low, high):
    near = (low - 1, high), (low + 1, high), (low, high - 1), (low, high + 1)
    return [tuple(sorted(parts)) for parts in near if min(parts) >= 0]


def _nearest(aim, numbers):
    return min(numbers, key=lambda number: abs(number - aim))
