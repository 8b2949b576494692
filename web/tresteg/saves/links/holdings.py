"""What a code says of all its pages, so that a scanner can tell whether it lacks any round."""

import struct
import zlib
from collections import defaultdict
from collections.abc import Iterable

from tresteg.learn.rounds import Round
from tresteg.school.facts import SealedRound, size_of
from tresteg.value import Value

MOST_DEVICES = 4
_SPAN = struct.Struct(">3s3s3s")


class Span(Value):
    """The lowest and the highest number of the rounds that were played on one device."""

    device: int
    first: int
    last: int


class Holdings(Value):
    spans: tuple[Span, ...]  # None at all where the devices are too many to tell.
    checksum: int

    @classmethod
    def of(cls, rounds: list[Round | SealedRound]) -> "Holdings":
        numbers = defaultdict[int, list[int]](list)
        for played in rounds:
            numbers[played.id.device].append(played.id.number)
        spans = [Span(device, min(some), max(some)) for device, some in sorted(numbers.items())]
        return cls(tuple(spans) if len(spans) <= MOST_DEVICES else (), _checksum(rounds))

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
    marks = ((r.id.device, r.id.number, r.id.began, r.id.pupil, size_of(r)) for r in rounds)
    return zlib.crc32(b"".join(struct.pack(">5I", *mark) for mark in sorted(marks)))
