"""Each fact as bytes, and as a line of text that stands alone, so that damage costs only itself."""

import json
import struct
from binascii import a2b_base64, b2a_base64, crc_hqx
from bisect import insort
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, assert_never

from tresteg.learn.medals import Floor
from tresteg.learn.progress import CACHED
from tresteg.learn.rounds import PupilId, Round, RoundId, RoundKind
from tresteg.saves.formats.packing import LEVELS
from tresteg.saves.formats.reading import whole
from tresteg.saves.formats.roster import fitted, pack_roster, unpack_roster
from tresteg.saves.formats.rounds import pack_round, unpack_round
from tresteg.school.contents import contents_of
from tresteg.school.facts import WEAKEST, Decision, Fact, Plain, SealedRound, Subject, Unread
from tresteg.school.merging import merged
from tresteg.school.roster import Roster
from tresteg.value import Value, replace

# A fact's first byte. From `PRIVATE` on it may hold a name, and never travels in a code.
PRIVATE = 128
_ROUND, _FLOOR, _DECISION, _ROSTER = 1, 2, PRIVATE, PRIVATE + 1
_FLOOR_HEAD = struct.Struct(">3sBI")
_MOST_BRACKETS = 300  # Deeper nesting overflows the browser's stack.
_IDS, _TIMES, _COUNTERS = range(2**24), range(2**32), range(WEAKEST, 2**24 - 1)


def pack_fact(fact: Fact) -> bytes:
    match fact:
        case Round() | SealedRound():
            return bytes([_ROUND]) + pack_round(fact)
        case Floor(pupil, level, medals, earned_by):
            head = _FLOOR_HEAD.pack(pupil.to_bytes(3), LEVELS.index(level), earned_by)
            return bytes([_FLOOR]) + head + bytes(medals)
        case Decision(subject, field, counter, value):
            about: object = (
                subject
                if not isinstance(subject, RoundId)
                else [subject.pupil, subject.device, subject.number, subject.began]
            )
            text = json.dumps([field, about, counter, value], separators=(",", ":"))
            return bytes([_DECISION]) + text.encode()
        case Roster():
            label = fact.label.encode(errors="replace")
            return bytes([_ROSTER, len(label)]) + label + pack_roster(fact)
        case Unread(data):
            return data
        case _:
            assert_never(fact)


def unpack_fact(data: bytes) -> Fact:
    """For bytes that have passed a checksum. So what makes no sense here is a later release's."""
    try:
        kind, body = data[0], data[1:]
        if kind == _ROUND:
            return unpack_round(body)
        if kind == _FLOOR:
            pupil, number, earned_by = _FLOOR_HEAD.unpack_from(body)
            medals = fitted(LEVELS[number], [*body[_FLOOR_HEAD.size :]] or [0])
            return Floor(PupilId(int.from_bytes(pupil)), LEVELS[number], medals, earned_by)
        if kind == _DECISION and body.count(b"[") + body.count(b"{") <= _MOST_BRACKETS:
            field, about, counter, value = json.loads(body)
            return Decision(_subject(about), str(field), whole(counter, _COUNTERS), _plain(value))
        if kind == _ROSTER:
            return unpack_roster(body[1 + body[0] :], body[1 : 1 + body[0]].decode())
    except (ValueError, LookupError, TypeError, struct.error):
        pass
    return Unread(data)


def _subject(about: Any) -> Subject:
    if isinstance(about, list):
        pupil, device, number, began = about
        numbers = whole(device, _IDS), whole(number, _IDS), whole(began, _TIMES)
        return RoundId(PupilId(whole(pupil, _IDS)), *numbers)
    return None if about is None else PupilId(whole(about, _IDS))


def _plain(value: Any) -> Plain:
    if isinstance(value, list):
        return tuple(map(_plain, value))
    if value is None or isinstance(value, int | str):
        return value
    raise TypeError("no field has such a value")


def to_line(data: bytes) -> str:
    return b2a_base64(data + crc_hqx(data, 1).to_bytes(2), newline=False).decode().rstrip("=")


def from_line(line: str) -> bytes:
    """Raises ValueError."""
    data = a2b_base64(line + "=" * (-len(line) % 4), strict_mode=True)
    if len(data) < 3 or crc_hqx(data, 1):  # With its own checksum at the end, the sum is 0.
        raise ValueError("the checksum is wrong")
    return data[:-2]


@lru_cache(4096)
def line_of(fact: Fact) -> str:
    return to_line(pack_fact(fact))


@lru_cache(4096)
def _fact_in(line: str) -> Fact:
    return unpack_fact(from_line(line))


class ReadSection(Value):
    facts: frozenset[Fact]
    damaged: frozenset[str] = frozenset()  # Lines that are kept as they are.


_READ: dict[str, ReadSection] = {}  # By their texts, the least lately used first.


def read_section(text: str) -> ReadSection:
    return _remembered(text, _READ.pop(text) if text in _READ else _read(text))


def _remembered(text: str, read: ReadSection) -> ReadSection:
    _READ[text] = read
    if len(_READ) > CACHED:
        del _READ[next(iter(_READ))]
    return read


def _read(text: str) -> ReadSection:
    facts, damaged = [], []
    for line in filter(None, text.split("\n")):
        try:
            facts.append(_fact_in(line))
        except ValueError:
            damaged.append(line)
    return ReadSection(merged(facts), frozenset(damaged))


def write_section(facts: Iterable[Fact], damaged: Iterable[str] = ()) -> str:
    return "\n".join(sorted([*map(line_of, facts), *damaged]))


def joined_sections(older: str, newer: str) -> str:
    held, come = read_section(older), read_section(newer)
    if (
        len(come.facts) == 1
        and not come.damaged
        and (grown := _with_round(older, held, *come.facts))
    ):
        return grown
    return write_section(merged([*held.facts, *come.facts]), held.damaged | come.damaged)


def _with_round(text: str, held: ReadSection, played: Fact) -> str | None:
    """The text with one new or longer round, as after an answer. None if it needs a full merge."""
    if not isinstance(played, Round):
        return None
    contents = contents_of(played.id.pupil, held.facts)
    at = contents.place_of(played)
    was = [copy for copy in contents.rounds[at : at + 1] if copy.id == played.id]
    is_ruled = any(subject == played.id for subject, _ in contents.decisions)
    if is_ruled or played.kind is RoundKind.SINGLE or merged([*was, played]) != {played}:
        return None
    lines = text.split("\n") if text else []
    if any(line_of(copy) not in lines for copy in was):
        return None
    for copy in was:
        lines.remove(line_of(copy))
    insort(lines, line_of(played))
    grown = "\n".join(lines)
    _remembered(grown, replace(held, facts=held.facts.difference(was) | {played}))
    return grown
