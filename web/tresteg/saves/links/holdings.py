"""What a code says of all its pages, so that a scanner can tell whether it lacks any round."""

import struct
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping

from tresteg.learn.rounds import Round
from tresteg.school.facts import Fact, SealedRound, size_of
from tresteg.school.growing import Growing, Growth
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value, replace

MOST_DEVICES, _SUMS = 4, 2**32
_SPAN = struct.Struct(">3s3s3s")


class Span(Value):
    """The lowest and the highest number of the rounds that were played on one device."""

    device: int
    first: int
    last: int


class Holdings(Value):
    spans: tuple[Span, ...]  # Empty where the devices are too many to tell.
    checksum: int

    @classmethod
    def of(cls, school_class: SchoolClass) -> "Holdings":
        parts = (
            _of_section((school_class.id, s), school_class.facts(s)) for s in school_class.sections
        )
        whole = _joined(parts)
        return whole if len(whole.spans) <= MOST_DEVICES else replace(whole, spans=())

    def are_among(self, rounds: Iterable[Round | SealedRound]) -> bool:
        spans = {span.device: range(span.first, span.last + 1) for span in self.spans}
        theirs = (
            played for played in rounds if played.id.number in spans.get(played.id.device, ())
        )
        return bool(spans) and _checksum(theirs) == self.checksum

    def __bytes__(self) -> bytes:
        spans = (
            _SPAN.pack(*(number.to_bytes(3) for number in (span.device, span.first, span.last)))
            for span in self.spans
        )
        return self.checksum.to_bytes(4) + bytes([len(self.spans)]) + b"".join(spans)

    @classmethod
    def at_start_of(cls, data: bytes) -> "Holdings":
        """Raises IndexError or struct.error."""
        fields = (_SPAN.unpack_from(data, 5 + place * _SPAN.size) for place in range(data[4]))
        spans = tuple(Span(*map(int.from_bytes, numbers)) for numbers in fields)
        return cls(spans, int.from_bytes(data[:4]))


def _checksum(rounds: Iterable[Round | SealedRound]) -> int:
    """A sum, so that it can be taken in parts."""
    marks = ((r.id.device, r.id.number, r.id.began, r.id.pupil, size_of(r)) for r in rounds)
    return sum(zlib.crc32(struct.pack(">5I", *mark)) for mark in marks) % _SUMS


def _joined(parts: Iterable[Holdings]) -> Holdings:
    numbers, checksum = defaultdict[int, list[int]](list), 0
    for part in parts:
        checksum += part.checksum
        for span in part.spans:
            numbers[span.device] += span.first, span.last
    return Holdings(_spans(numbers), checksum % _SUMS)


def _spans(numbers: Mapping[int, list[int]]) -> tuple[Span, ...]:
    return tuple(Span(device, min(some), max(some)) for device, some in sorted(numbers.items()))


def _of_facts(facts: Iterable[Fact]) -> Holdings:
    rounds = [fact for fact in facts if isinstance(fact, Round | SealedRound)]
    numbers = defaultdict[int, list[int]](list)
    for played in rounds:
        numbers[played.id.device].append(played.id.number)
    return Holdings(_spans(numbers), _checksum(rounds))


def _grown(held: Holdings, grown: Growth) -> Holdings:
    lost = Holdings((), -_checksum([grown.was]) if grown.was else 0)
    return _joined([held, _of_facts([grown.now]), lost])


_of_section = Growing(_of_facts, _grown)
