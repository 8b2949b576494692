"""Facts are kept in sections, so that one answer rewrites little. Each section merges by itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import assert_never

from tresteg.learn.medals import Floor
from tresteg.learn.rounds import PupilId, Round, RoundId, RoundKind
from tresteg.school import fields
from tresteg.school.facts import Decision, Fact, Plain, SealedRound, Subject, Unread, size_of
from tresteg.school.fields import Decisions
from tresteg.school.roster import Roster

# One for each pupil that rounds were played as, and one, None, for the decisions.
Section = PupilId | None

_BESIDE_THE_ROUNDS = fields.ERASED.name, fields.CORRECTED.name, fields.FORGOTTEN.name
_OUTLIVING_A_PUPIL = fields.REMOVED.name, fields.ANIMAL.name


def _sections(fact: Fact) -> tuple[Section, ...]:
    match fact:
        case Round() | SealedRound():
            return (fact.id.pupil,)
        case Floor():
            return (fact.pupil,)
        case Decision(subject, field):
            pupil = subject.pupil if isinstance(subject, RoundId) else subject
            if field == fields.OWNER.name:  # It also decides whether the round is erased.
                return None, pupil
            return (pupil if field in _BESIDE_THE_ROUNDS else None,)
        case Roster() | Unread():
            return (None,)
        case _:
            assert_never(fact)


def by_section(facts: Iterable[Fact]) -> dict[Section, frozenset[Fact]]:
    found = defaultdict[Section, list[Fact]](list)
    for fact in facts:
        for section in _sections(fact):
            found[section].append(fact)
    return {section: merged(some) for section, some in found.items()}


def merged(facts: Iterable[Fact]) -> frozenset[Fact]:
    """The union of one section's facts, less what can no longer matter."""
    copies = defaultdict[RoundId, list[Round | SealedRound]](list)
    decisions = dict[tuple[Subject, str], Decision]()
    floors, rosters, kept = list[Floor](), list[Roster](), set[Fact]()
    for fact in facts:
        match fact:
            case Round() | SealedRound():
                copies[fact.id].append(fact)
            case Decision():
                key = _key(fact.subject, fact.field, fact.value)
                if (held := decisions.setdefault(key, fact)) is not fact:
                    decisions[key] = max(held, fact, key=_strength)
            case Floor():
                floors.append(fact)
            case Roster():
                rosters.append(fact)
            case Unread():
                kept.add(fact)
            case _:
                assert_never(fact)
    kept.update(_standing(decisions))
    kept.update(_best_copy(some, decisions) for some in copies.values())
    kept.update(f for f in floors if not _is_forgotten(f.pupil, f.earned_by, decisions))
    kept.update(sorted(rosters, key=lambda one: (one.version, one.made, repr(one)))[-1:])
    return frozenset(kept)


def _key(subject: Subject, field: str, value: Plain) -> tuple[Subject, str]:
    """Two devices may each erase a round as another pupil's, and neither overrules the other."""
    return subject, f"{field} {value}" if field == fields.ERASED.name else field


def _strength(decision: Decision) -> tuple[int, int, bool, str]:
    """A tie is settled alike on every device, and for the choice that hides."""
    hides = decision.field == fields.SHOWS_MEDALS.name and not decision.value
    value = decision.value
    # What is forgotten is gone, so a later decision cannot forget less.
    reach = value if decision.field == fields.FORGOTTEN.name and isinstance(value, int) else 0
    return reach, decision.counter, hides, str(value) if isinstance(value, str) else repr(value)


def _standing(decisions: Decisions) -> Iterator[Decision]:
    """A removed pupil leaves only the animal behind, whatever another device decided meanwhile."""
    for (subject, field), decision in decisions.items():
        if field in _OUTLIVING_A_PUPIL or (subject, fields.REMOVED.name) not in decisions:
            yield decision


def _is_forgotten(pupil: PupilId, when: int, decisions: Decisions) -> bool:
    until = fields.FORGOTTEN.of(decisions, pupil)
    return until is not None and when <= until


def _best_copy(copies: list[Round | SealedRound], decisions: Decisions) -> Round | SealedRound:
    best = _fullest(copies) if len(copies) > 1 else copies[0]
    if not decisions:
        return best
    given_to = fields.OWNER.of(decisions, best.id)
    owner = best.id.pupil if given_to is None else given_to
    is_erased = _key(best.id, fields.ERASED.name, owner) in decisions
    if isinstance(best, Round) and best.kind is RoundKind.SINGLE and given_to is None:
        is_erased = is_erased or _is_forgotten(best.id.pupil, best.id.began, decisions)
    return SealedRound(best.id, max(map(size_of, copies))) if is_erased else best


def _fullest(copies: list[Round | SealedRound]) -> Round | SealedRound:
    """A round only grows, so the longest copy holds the others."""
    most = max(map(_fullness, copies))
    longest = {copy for copy in copies if _fullness(copy) == most}
    return max(longest, key=repr) if len(longest) > 1 else longest.pop()


def _fullness(copy: Round | SealedRound) -> tuple[int, int]:
    unread = len(copy.unread) if isinstance(copy, SealedRound) else 0
    return unread or isinstance(copy, Round), size_of(copy)
