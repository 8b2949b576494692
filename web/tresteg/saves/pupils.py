"""A pupil as a few hundred letters, small enough for a QR code, and the roster as JSON.

docs/interfaces.md gives the bytes. Levels and kinds of help are numbered by the tuples here.
"""

import struct
import zlib
from base64 import b32decode, b32encode
from functools import lru_cache
from io import BytesIO
from typing import Any

from tresteg.learn.animals import Animal
from tresteg.learn.help import Help, Shown
from tresteg.learn.medals import ANSWERS_KEPT, Attempt, Medal, Standing, group_of, groups
from tresteg.learn.pupils import Pupil, Roster
from tresteg.rules.levels import Level
from tresteg.saves.reading import in_format, whole

FORMAT = 1
TIMES = range(2**32)
_LAST_DAY = 2**16 - 1
_LEVELS = tuple(map(Level, ["5", "6", "7", "8", "9", "10", "20", "tens", "100"]))
_HELP = Help.SHOW, Help.STUCK, Help.OWN
_HEAD, _PAIR, _DAYS, _ATTEMPT, _SUM = map(struct.Struct, [">BII", ">BB", ">HHH", ">IH", ">I"])


@lru_cache(2 * len(Animal))
def pack(animal: Animal, pupil: Pupil) -> str:
    kinds = _LEVELS.index(pupil.level) << 4 | _HELP.index(pupil.help)
    body = _HEAD.pack(kinds, min(pupil.chosen, TIMES[-1]), min(pupil.since, TIMES[-1]))
    for one in pupil.standings:
        days = [min(day, _LAST_DAY) for day in (one.silver_day, *one.gold_days)]
        pair = _LEVELS.index(one.level) << 4 | groups(one.level).index(one.group)
        body += _PAIR.pack(
            pair, one.earned << 6 | one.slipped << 5 | any(days) << 4 | len(one.recent)
        )
        body += _DAYS.pack(*days) if any(days) else b""
        for attempt in one.recent:
            bits = attempt.shown << 14 | attempt.card << 7 | attempt.answer
            body += _ATTEMPT.pack(min(attempt.time, TIMES[-1]), bits)
    return b32encode(body + _checksum(animal, body)).decode().rstrip("=")


@lru_cache(2 * len(Animal))
def unpack(animal: Animal, text: str) -> Pupil:
    """Raises ValueError."""
    data = b32decode(text + "=" * (-len(text) % 8), casefold=True)
    body = data[: -_SUM.size]
    if data[len(body) :] != _checksum(animal, body):
        raise ValueError("the checksum is wrong")
    stream, standings = BytesIO(body), {}
    try:
        kinds, chosen, since = _next(stream, _HEAD)
        while stream.tell() < len(body):
            one = _standing(stream)
            standings[one.level, one.group] = one
        in_order = tuple(standings[pair] for pair in sorted(standings))
        return Pupil(_LEVELS[kinds >> 4], _HELP[kinds & 15], chosen, since, in_order)
    except (IndexError, struct.error) as error:
        raise ValueError("a field is out of range") from error


def _checksum(animal: Animal, body: bytes) -> bytes:
    return _SUM.pack(zlib.crc32(animal.encode() + body))


def _next(stream: BytesIO, form: struct.Struct) -> tuple[int, ...]:
    return form.unpack(stream.read(form.size))


def _standing(stream: BytesIO) -> Standing:
    pair, flags = _next(stream, _PAIR)
    level = _LEVELS[pair >> 4]
    group = groups(level)[pair & 15]
    silver, low, high = _next(stream, _DAYS) if flags & 16 else (0, 0, 0)
    recent = set()
    for _ in range(whole(flags & 15, range(ANSWERS_KEPT + 1))):
        time, bits = _next(stream, _ATTEMPT)
        recent.add(Attempt(time, bits >> 7 & 127, bits & 127, Shown(bits >> 14)))
        whole(group_of(level, bits >> 7 & 127), [group])
    medal, slipped = Medal(flags >> 6), bool(flags & 32)
    return Standing(level, group, medal, slipped, silver, (low, high), tuple(sorted(recent)))


def to_json(roster: Roster) -> dict[str, Any]:
    packed = {animal: pack(animal, pupil) for animal, pupil in roster.pupils.items()}
    return {"format": FORMAT, **vars(roster), "pupils": packed}


def from_json(data: dict[str, Any]) -> Roster:
    with in_format(data, FORMAT):
        return Roster(
            {Animal(name): unpack(Animal(name), text) for name, text in data["pupils"].items()},
            {Animal(name): whole(when, TIMES) for name, when in data["forgotten"].items()},
            tuple(map(Animal, data["recent"])),
        )
