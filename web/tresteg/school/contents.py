"""What one section holds, sorted out."""

from bisect import bisect_left

from tresteg.learn.medals import Floor
from tresteg.learn.rounds import Round
from tresteg.school.facts import Fact, SealedRound, size_of
from tresteg.school.fields import Decisions
from tresteg.school.growing import Growing, Growth
from tresteg.school.register import decisions_in
from tresteg.value import Value, replace

_ROUNDS = Round, SealedRound


class Contents(Value):
    rounds: tuple[Round | SealedRound, ...]  # Newest first.
    floors: tuple[Floor, ...]
    answers: int
    decisions: Decisions

    def place_of(self, played: Round) -> int:
        """Where the round or an earlier copy of it stands, or else where it would."""
        return bisect_left(self.rounds, newest_first(played), key=newest_first)


def newest_first(played: Round | SealedRound) -> tuple[int, ...]:
    """By the device's own count, which a clock that has been reset does not disturb."""
    known = played.id
    return -known.number * known.is_numbered, -known.began, known.number, known.pupil, known.device


def _sorted_out(facts: frozenset[Fact]) -> Contents:
    rounds = sorted([f for f in facts if isinstance(f, _ROUNDS)], key=newest_first)
    others = frozenset([fact for fact in facts if not isinstance(fact, _ROUNDS)])
    floors = sorted((fact for fact in others if isinstance(fact, Floor)), key=repr)
    return Contents(tuple(rounds), tuple(floors), sum(map(size_of, rounds)), decisions_in(others))


def _grown(contents: Contents, grown: Growth) -> Contents:
    rounds, more = contents.rounds, size_of(grown.now) - (size_of(grown.was) if grown.was else 0)
    at = contents.place_of(grown.now)
    later = *rounds[:at], grown.now, *rounds[at + bool(grown.was) :]
    return replace(contents, rounds=later, answers=contents.answers + more)


contents_of = Growing(_sorted_out, _grown)
