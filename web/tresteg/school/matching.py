"""A pasted list beside the class: who stays, who is new, and who is no longer listed."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from random import Random
from unicodedata import normalize

from tresteg.learn.rounds import PupilId
from tresteg.school import membership
from tresteg.school.facts import MAX_NAME, Fact
from tresteg.school.name_list import Line
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value, replace


class Fate(Enum):
    NEW = auto()
    LEFT_OUT = auto()


# Her corrections: who each line is, by its place in the list.
Picks = Mapping[int, PupilId | Fate]


class Match(Value):
    place: int
    line: Line
    pupil: Pupil | None  # As they are now. None where no animal is left for a new one.
    name: str = ""  # As it will be.
    may_be: tuple[Pupil, ...] = ()  # For a new name: those in the class whom it might mean.


class Plan(Value):
    staying: tuple[Match, ...]
    new: tuple[Match, ...]
    unlisted: tuple[Pupil, ...]
    left_out: tuple[Match, ...]
    facts: tuple[Fact, ...]

    @property
    def fits(self) -> bool:
        return all(match.pupil for match in self.new)


def _words(named: Line | Pupil) -> list[str]:
    name = normalize("NFKC", named.name).casefold().split()
    surname = normalize("NFKC", named.surname).casefold().split()
    return name + [word for word in surname if word not in name[1:]]


def _is_same(a: list[str], b: list[str]) -> bool:
    return sorted(a) == sorted(b)


def _may_be_same(a: list[str], b: list[str]) -> bool:
    """Alva, Alva E. and Alva Ek may be one child. Alva Ek and Alva Lind are two."""

    def is_in(word: str, words: list[str]) -> bool:
        is_cut = len(word) == 1 or word.endswith(".")
        return any(
            other.startswith(word.rstrip(".")) if is_cut else other == word for other in words
        )

    return a[:1] == b[:1] and any(
        all(is_in(word, longer[1:]) for word in shorter[1:]) for shorter, longer in ((a, b), (b, a))
    )


def _paired(lines: dict[int, Line], pupils: Sequence[Pupil]) -> dict[int, Pupil]:
    """By name alone, and only where there is no doubt. Of exact namesakes, any will do."""
    found = dict[int, Pupil]()

    def candidates(line: Line, alike: Callable[[list[str], list[str]], bool]) -> list[Pupil]:
        free = (pupil for pupil in pupils if pupil.name.strip() and pupil not in found.values())
        return [pupil for pupil in free if alike(_words(line), _words(pupil))]

    for place, line in lines.items():
        if same := candidates(line, _is_same):
            found[place] = same[0]
    near = {at: candidates(line, _may_be_same) for at, line in lines.items() if at not in found}
    wanted = Counter(pupil for some in near.values() for pupil in some)
    return found | {at: some[0] for at, some in near.items() if [*map(wanted.get, some)] == [1]}


def plan(
    school_class: SchoolClass,
    lines: Sequence[Line],
    picks: Picks,
    leaving: frozenset[PupilId],
    rng: Random,
) -> Plan:
    """`leaving` are those whom she has ticked among the ones who are no longer listed."""
    pupils = {pupil.id: pupil for pupil in school_class.pupils}
    fates = {
        at: picks.get(at, None if line.name else Fate.LEFT_OUT) for at, line in enumerate(lines)
    }
    named = {at: lines[at].as_pupil for at, fate in fates.items() if fate is not Fate.LEFT_OUT}
    known = {
        at: pupils[to] for at, to in picks.items() if not isinstance(to, Fate) and to in pupils
    }
    free = [pupil for pupil in pupils.values() if pupil not in known.values()]
    known |= _paired({at: line for at, line in named.items() if fates[at] is None}, free)
    free = [pupil for pupil in free if pupil not in known.values()]
    nameless = [pupil for pupil in free if not pupil.name.strip()]
    wanting = [at for at in named if at not in known]
    unlisted = [pupil for pupil in free if pupil not in nameless[: len(wanting)]]
    facts: list[Fact] = [
        fact for p in unlisted if p.id in leaving for fact in membership.removing(school_class, p)
    ]
    spare = membership.newcomers(school_class.with_facts(*facts) if facts else school_class, rng)
    seated = dict(zip(wanting, [*nameless, *spare], strict=False))
    kept = [pupil for pupil in unlisted if pupil.id not in leaving]
    everyone: list[Line | Pupil] = [*named.values(), *kept]
    firsts = Counter(_words(one)[0] for one in everyone if one.name.strip())

    def match(at: int) -> Match:
        line, pupil = named[at], known.get(at)
        name = _told_apart(line, firsts)
        if pupil and _may_be_same(_words(line), _words(pupil)):
            name = max(pupil.name, name, key=len)
        alike = (p for p in unlisted if at not in picks and _may_be_same(_words(line), _words(p)))
        return Match(at, line, pupil or seated.get(at), name, () if pupil else tuple(alike))

    staying, new = ([match(at) for at in sorted(some)] for some in (known, wanting))
    facts += (fact for one in (*staying, *new) for fact in _facts_of(one, school_class))
    for pupil in (pupil for pupil in kept if pupil.name.strip()):
        if (name := _told_apart(pupil, firsts)) != pupil.name:
            facts += membership.naming(school_class, pupil.id, name, pupil.surname)
    left_out = (Match(at, lines[at], None) for at in fates if at not in named)
    return Plan(tuple(staying), tuple(new), tuple(unlisted), tuple(left_out), tuple(facts))


def _told_apart(named: Line | Pupil, firsts: Counter[str]) -> str:
    needs_surname = firsts[_words(named)[0]] > 1 and not named.name.endswith(named.surname)
    return f"{named.name} {named.surname}"[:MAX_NAME] if needs_surname else named.name


def _facts_of(match: Match, school_class: SchoolClass) -> Iterator[Fact]:
    """A name that stays as it is gets no new decision, which might overrule her other device's."""
    if not (pupil := match.pupil):
        return
    if not school_class.pupil(pupil.id):
        yield from membership.joining(school_class, pupil)
    is_same_child = _may_be_same(_words(match.line), _words(pupil))
    surname = match.line.surname or (pupil.surname if is_same_child else "")
    if replace(pupil, name=match.name, surname=surname) != pupil:
        yield from membership.naming(school_class, pupil.id, match.name, surname)
