"""What a relay asks a child next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from random import Random

from tresteg.learn import thresholds
from tresteg.learn.asking import Asking
from tresteg.learn.family import Family, FirstTry, Form, Result
from tresteg.learn.groups import Group, families
from tresteg.learn.medals import Medal
from tresteg.learn.path import PATH, Level
from tresteg.learn.progress import Progress
from tresteg.learn.review import due_for_review
from tresteg.learn.standing import latest_lessons
from tresteg.learn.thresholds import RELAY_QUESTIONS
from tresteg.value import Value

# How much more often a group is asked than one with gold.
_NEED = {Medal.NONE: 4, Medal.BRONZE: 4, Medal.SILVER: 4, Medal.GOLD: 1}
# Which of a child's questions are sums, where a sum alone would give itself away.
_SUMS = 0, 2, 5, 9
_LEAST_MIXED_IN = 9  # The lowest of the other wholes that such sums are asked among.
_REVIEWS_TRIED = 4
_MOST_OF_ONE = 4  # Askings of one family in a relay, after which a miss does not bring it back.


class _Slot(Enum):
    """What a place in the relay is kept for. A missed question may take any of them."""

    OWN = auto()
    REVIEW = auto()
    GLANCE = auto()
    OTHER_WHOLE = auto()


class Learner(Value):
    """All that the choice rests on."""

    level: Level
    progress: Progress
    relay: tuple[FirstTry, ...]  # The child's own tries in this lap of the relay.
    today: tuple[FirstTry, ...]  # And in all this lesson, those too.
    day: int  # The date, moved on by a number of the pupil's own.

    @property
    def earlier(self) -> Progress:
        """Before the lesson, if the child has answered in it."""
        progress = self.progress
        is_begun = self.today and progress.rounds
        return progress.before(next(latest_lessons(progress.rounds))) if is_begun else progress


def relay_length(lessons: Iterable[Sequence[FirstTry]]) -> int:
    """From each runner's tries today."""

    def is_quick(tries: Sequence[FirstTry]) -> bool:
        judged = [tried.result for tried in tries if tried.form.is_judged]
        least = thresholds.KNOWN_FOR_A_LONG_RELAY * len(judged)
        return len(tries) >= RELAY_QUESTIONS and judged.count(Result.KNOWN) >= least

    return thresholds.LONG_RELAY if all(map(is_quick, lessons)) else RELAY_QUESTIONS


def next_asking(
    learner: Learner, shown: Sequence[Asking], has_partner: bool, rng: Random
) -> Asking:
    """`shown` ends with the question that has just been on the screen, if there is one."""
    choice = _Choice(learner, has_partner, rng)

    def is_fresh(asking: Asking) -> bool:
        return not any(last.gives_away(asking) for last in shown[-1:])

    for wanted in (choice.returning(), choice.overdue(), choice.beside_the_level()):
        if asking := next(filter(is_fresh, wanted), None):
            return asking
    return min(
        choice.of_the_level(), key=lambda asking: (not is_fresh(asking), *choice.rank(asking))
    )


class _Choice:
    def __init__(self, learner: Learner, has_partner: bool, rng: Random) -> None:
        self._learner, self._rng = learner, rng
        self._level = level = learner.level
        self._relay = [tried for tried in learner.relay if tried.form.is_judged]
        self._today = [tried for tried in learner.today if tried.form.is_judged]
        self._number, self._medals = len(learner.relay), learner.progress.medals(level)
        # Of the child's own questions. A partner's come between them too.
        self._between = thresholds.BETWEEN_MISS_AND_RETURN - has_partner
        self._is_finished = level is PATH[-1] and bool(learner.progress.cup(level))
        met = learner.progress.levels
        self._met = tuple(m for m in met if m.place < level.place or self._is_finished)
        # Sums that all have one whole are asked only among other wholes.
        self._mixes_sums = Form.SUM in level.row.forms and not level.groups[0].idea
        self._in_relay = Counter(self._group(tried) for tried in self._relay)
        self._today_by_group = Counter(self._group(tried) for tried in self._today)
        self._alike = defaultdict[object, list[FirstTry]](list)  # Today's tries, by their units.
        for tried in self._today:
            self._alike[self._unit(tried.family)].append(tried)
        self._times = Counter({unit: len(tries) for unit, tries in self._alike.items()})
        self._last_units = [self._unit(tried.family) for tried in self._relay[-1:]]
        self._learnt = {self._unit(f): self._is_learnt(f) for f in level.families}
        self._learning = sum(
            not done and unit in self._times for unit, done in self._learnt.items()
        )
        self._plan = list(self._slots())
        # The level's own questions after this one, less those owed to groups that were asked once.
        owed = sum(map(self._is_wanting, level.groups))
        self._spare = self._plan[self._number + 1 :].count(_Slot.OWN) - owed
        # A sum that could not be asked in its place is made up for.
        sums = sum(n <= self._number and self._plan[n] is _Slot.OWN for n in _SUMS)
        asked = sum(tried.form is Form.SUM and bool(self._group(tried)) for tried in self._relay)
        self._is_sum_due = self._mixes_sums and asked < sums

    def _slots(self) -> Iterator[_Slot]:
        review, glance = thresholds.REVIEW_EVERY, thresholds.GLANCE_EVERY
        # Half of the sums, and which half the child cannot tell. It holds for the whole relay.
        others = Random(self._learner.day + len(self._today) - len(self._relay)).sample(_SUMS, 2)
        for number in range(RELAY_QUESTIONS):
            if self._is_finished or (self._met and number % review == review - 1):
                yield _Slot.REVIEW
            elif Form.COUNT in self._level.row.forms and number % glance == glance - 2:
                yield _Slot.GLANCE
            else:
                yield _Slot.OTHER_WHOLE if self._mixes_sums and number in others else _Slot.OWN

    def _group(self, asking: Asking | FirstTry) -> Group | None:
        return self._level.group_of(asking.family, asking.form)

    def _unit(self, family: Family) -> object:
        """What is learnt as one: a family, or a group whose families count as one."""
        group = self._level.group_of(family)
        return group if group and not group.idea else family.parts

    def returning(self) -> Iterator[Asking]:
        """A missed question comes back soon, and if it is missed again, from its other part."""
        latest = {tried.family.parts: place for place, tried in enumerate(self._relay)}
        for parts, place in sorted(latest.items(), key=lambda item: item[1]):
            tried, is_due = self._relay[place], len(self._relay) - place > self._between
            alike = [other.family for other in self._relay if other.family.parts == parts]
            most = _MOST_OF_ONE if self._group(tried) else 2
            if tried.result is Result.MISSED and is_due and len(alike) < most:
                is_first_return = alike.count(tried.family) == 1
                form = Form.FRIEND if tried.form is Form.UNKNOWN else tried.form
                yield Asking(tried.family if is_first_return else tried.family.swapped, form)

    def overdue(self) -> Iterator[Asking]:
        """The last question goes to a group that has been asked only once, before any review."""
        if self._number == RELAY_QUESTIONS - 1 and not self._is_finished:
            wanting = (a for a in self.of_the_level() if self._is_wanting(self._group(a)))
            yield from sorted(wanting, key=self.rank)

    def _is_wanting(self, group: Group | None) -> bool:
        return bool(group and not self._medals[group] and self._in_relay[group] == 1)

    def beside_the_level(self) -> Iterator[Asking]:
        learner, level, rng = self._learner, self._level, self._rng
        *before, slot = so_far = self._plan[: self._number + 1]
        # A review that gave way to a missed question is made up for.
        reviewed = self._in_relay[None] - before.count(_Slot.OTHER_WHOLE)
        if self._is_finished or (self._met and reviewed < so_far.count(_Slot.REVIEW)):
            slipped = learner.earlier.to_review(level)
            due = due_for_review(self._met, slipped, self._today, learner.day)
            # A mixed level asks earlier families itself, and those are no review.
            others = (asking for asking in due if self._is_finished or not self._group(asking))
            yield from islice(others, _REVIEWS_TRIED)
        elif slot is _Slot.GLANCE:
            whole = level.pile.target
            amounts = rng.sample(range(2, whole + 1), whole - 1)
            yield from (Asking(Family(amount, whole - amount), Form.COUNT) for amount in amounts)
        elif slot is _Slot.OTHER_WHOLE:
            lower = families(range(_LEAST_MIXED_IN, level.wholes[0]))
            for family in sorted(lower, key=lambda f: (self._times[f.parts], rng.random())):
                yield Asking(rng.choice([family, family.swapped]), Form.SUM)

    def of_the_level(self) -> list[Asking]:
        return [
            Asking(family, form)
            for group in self._level.groups
            for lower_first in group.families
            for family in dict.fromkeys([lower_first, lower_first.swapped])
            for form in self._forms(group)
        ]

    def _forms(self, group: Group) -> Sequence[Form]:
        forms, every = self._level.row.forms, thresholds.MINUS_EVERY
        if group.idea:
            return [form for form in forms if form.is_judged]
        if self._mixes_sums:  # Both, since the answer to one may have just been on the screen.
            is_minus = self._medals[group] >= Medal.BRONZE and self._number % every == 1
            return [Form.SUM, Form.MINUS if is_minus else Form.FRIEND]
        is_minus = sum(self._in_relay.values()) % every == every - 1
        return [Form.MINUS if is_minus else Form.FRIEND]

    def _is_learnt(self, family: Family) -> bool:
        """Known at once today, or right twice in a row, or with a medal that says so."""
        group, unit = self._level.group_of(family), self._unit(family)
        results = [tried.result for tried in self._alike[unit]]
        if results:
            is_right = (result in (Result.KNOWN, Result.WORKED_OUT) for result in results[-2:])
            return results == [Result.KNOWN] or (len(results) > 1 and all(is_right))
        return bool(group and self._medals[group] >= (Medal.SILVER if group.idea else Medal.BRONZE))

    def rank(self, asking: Asking) -> tuple[float, ...]:
        """Its drawbacks, the worst first."""
        group, family = self._group(asking), asking.family
        assert group
        unit, last = self._unit(family), self._relay[-1:]
        is_new = not self._learnt[unit]
        # One asking earns nothing, so a group with no medal is asked twice or not at all.
        # One place is kept in hand, for a miss or for an answer that has just been on the screen.
        is_wanting = self._is_wanting(group)
        is_opening = not self._medals[group] and not self._in_relay[group]
        alike = self._alike[unit]
        same_side = sum(_side(group, t) == _side(group, asking) for t in alike)
        in_group = self._today_by_group[group]
        has_two_cards = not group.idea and family.part != family.other
        return (
            is_new and not self._times[unit] and self._learning >= thresholds.MOST_NEW,
            self._spare <= 0 and not is_wanting,
            self._spare <= 1 and is_opening,
            self._mixes_sums and (asking.form is Form.SUM) is not self._is_sum_due,
            unit in self._last_units,
            is_new and any(tried.result is Result.MISSED for tried in last),
            has_two_cards and 2 * same_side > len(alike),
            (in_group + 1) / _NEED[self._medals[group]] / _share(group),
            self._medals[group],
            # In a mixed group a family is asked from its other side before the next is begun.
            -(len(alike) % 2) if group.idea else 0,
            same_side,
            len(alike),
            sum(tried.family == family for tried in alike),
            self._rng.random(),
        )


def _side(group: Group, asking: Asking | FirstTry) -> bool:
    return asking.form is Form.MINUS if group.idea else asking.family.part > asking.family.other


def _share(group: Group) -> int:
    """How many of its families a gold medal takes."""
    return len(group.families) // 2 + 1 if group.idea else 1
