"""A page of facts as text, with one line for each, so that a damaged line costs only itself."""

import json
import struct
from binascii import a2b_base64, b2a_base64, crc_hqx
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, assert_never

from tresteg.learn.animals import Animal
from tresteg.learn.evidence import (
    MAX_LABEL,
    MAX_NAME,
    Backup,
    Choice,
    Fact,
    Floor,
    Medal,
    Name,
    Ownership,
    Page,
    Register,
    Removal,
    Round,
    RoundId,
    RoundKind,
    Ruling,
    merged,
)
from tresteg.learn.help import Help
from tresteg.learn.medals import groups
from tresteg.rules.levels import Level
from tresteg.saves.formats.packing import LAST_TIME, LEVELS, pack_tries, unpack_tries
from tresteg.saves.formats.reading import whole
from tresteg.value import Value

LONGEST_JSON = 600  # Also keeps a line from nesting deep enough to overflow the browser's stack.
_HEAD = struct.Struct(">BHIB")  # The device's three bytes, the time, and the flags.
_SEEN = 128
_TIMES = range(LAST_TIME + 1)
_KINDS = tuple(RoundKind)


class ReadPage(Value):
    facts: frozenset[Fact]
    damaged: frozenset[str] = frozenset()  # Lines that are kept as they are.


@lru_cache(4 * len(Animal))
def read_page(page: Page, text: str) -> ReadPage:
    facts, damaged = [], []
    for line in filter(None, text.split("\n")):
        try:
            facts.append(_read_line(page, line))
        except (ValueError, LookupError, TypeError, struct.error):
            damaged.append(line)
    return ReadPage(merged(facts), frozenset(damaged))


def write_page(facts: Iterable[Fact], damaged: Iterable[str] = ()) -> str:
    return "\n".join(sorted([*map(_line, facts), *damaged]))


@lru_cache(2048)
def _line(fact: Fact) -> str:
    fields: list[Any]
    match fact:
        case Round():
            return _round_line(fact)
        case Choice(_, when, level, help_, double_wait):
            fields = ["choice", when, level, help_, double_wait]
        case Floor(_, when, level, medals, earned_by, by_link):
            fields = ["floor", when, level, medals, earned_by, by_link]
        case Name(_, when, text):
            fields = ["name", when, text]
        case Removal(_, when):
            fields = ["removal", when]
        case Register(when, label, animals):
            fields = ["register", when, label, None if animals is None else sorted(animals)]
        case Ruling(when, played_as, RoundId(device, began, kind), belongs_to):
            fields = ["ruling", when, played_as, device, began, kind, belongs_to]
        case Backup(when):
            fields = ["backup", when]
        case Ownership():
            fields = ["owned"]
        case _:
            assert_never(fact)
    return json.dumps(fields, separators=(",", ":"))


def _round_line(played: Round) -> str:
    flags = played.id.kind << 4 | LEVELS.index(played.level) | _SEEN * (played.seen is not None)
    data = _HEAD.pack(*divmod(played.id.device, 2**16), played.id.began, flags)
    data += b"" if played.seen is None else played.seen.to_bytes(4)
    data += pack_tries(played.tries, played.level)
    return b2a_base64(data + crc_hqx(data, 0).to_bytes(2), newline=False).decode().rstrip("=")


@lru_cache(2048)
def _read_line(page: Page, line: str) -> Fact:
    if not line.startswith("["):
        return _read_round(Animal(page or ""), line)
    whole(len(line), range(LONGEST_JSON))
    kind, *fields = json.loads(line)
    if kind == "owned" and page is None:
        return Ownership()
    when = whole(fields.pop(0), _TIMES)
    match page, kind, fields:
        case Animal(), "choice", [level, help_, bool(double_wait)]:
            return Choice(page, when, Level(level), Help(help_), double_wait)
        case Animal(), "floor", [level, medals, earned_by, bool(by_link)]:
            whole(len(medals), [len(groups(Level(level)))])
            return Floor(
                page,
                when,
                Level(level),
                tuple(map(Medal, medals)),
                whole(earned_by, _TIMES),
                by_link,
            )
        case Animal(), "name", [str(text)]:
            return Name(page, when, text[:MAX_NAME])
        case Animal(), "removal", []:
            return Removal(page, when)
        case None, "register", [str(label), animals]:
            listed = None if animals is None else frozenset(map(Animal, animals))
            return Register(when, label[:MAX_LABEL], listed)
        case None, "ruling", [played_as, device, began, round_kind, belongs_to]:
            round_id = RoundId(
                whole(device, range(2**24)), whole(began, _TIMES), RoundKind(round_kind)
            )
            return Ruling(
                when,
                Animal(played_as),
                round_id,
                None if belongs_to is None else Animal(belongs_to),
            )
        case None, "backup", []:
            return Backup(when)
    raise ValueError("it is no fact")


def _read_round(animal: Animal, line: str) -> Round:
    data = a2b_base64(line + "=" * (-len(line) % 4), strict_mode=True)
    if crc_hqx(data, 0):  # With its own checksum at the end, the sum of the whole is 0.
        raise ValueError("the checksum is wrong")
    high, low, began, flags = _HEAD.unpack_from(data)
    level, rest, seen = LEVELS[flags & 15], data[_HEAD.size : -2], None
    if flags & _SEEN:
        seen, rest = int.from_bytes(rest[:4]), rest[4:]
    round_id = RoundId(high << 16 | low, began, _KINDS[flags >> 4 & 3])
    return Round(animal, round_id, level, unpack_tries(rest, level), seen)
