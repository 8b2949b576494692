"""The lines of the first facts, as a page of the store or of class file 1 held them."""

import json
import struct
from binascii import a2b_base64, crc_hqx
from typing import Any

from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.medals import Floor
from tresteg.learn.path import Level
from tresteg.learn.rounds import Round, RoundId, RoundKind, id_of_animal
from tresteg.saves.formats.packing import HELP
from tresteg.saves.formats.reading import one_of, whole
from tresteg.saves.old.values import OLD_LEVELS, old_id, old_medals, old_round
from tresteg.school.facts import MAX_LABEL, MAX_NAME, SealedRound
from tresteg.value import Value

_LONGEST_JSON = 600  # Also keeps a line from nesting deep enough to overflow the browser's stack.
_HEAD = struct.Struct(">3sIB")  # The device, the time and the flags.
_SEEN = 128
_TIMES = range(2**32)


class OldFact(Value):
    animal: Animal | None  # Whose page it was on. None is the class's.
    when: int


class OldRound(OldFact):
    """`when` differs from its own time if it was first seen to be dated in the future."""

    played: Round | SealedRound


class OldChoice(OldFact):
    level: Level
    help: Help
    double_wait: bool


class OldFloor(OldFact):
    floor: Floor
    by_link: bool


class OldName(OldFact):
    text: str


class OldRemoval(OldFact):
    """All that was known of the animal up to this time was void."""


class OldRegister(OldFact):
    label: str
    animals: frozenset[Animal] | None


class OldRuling(OldFact):
    round: RoundId
    belongs_to: Animal | None  # None if it was struck out.


class OldOwnership(OldFact): ...


class OldBackup(OldFact): ...


def read_line(animal: Animal | None, line: str) -> OldFact | None:
    """None for a line that is damaged."""
    try:
        return _read_array(animal, line) if line.startswith("[") else _read_round(animal, line)
    except (ValueError, LookupError, TypeError, struct.error):
        return None


def _read_array(animal: Animal | None, line: str) -> OldFact:
    whole(len(line), range(_LONGEST_JSON))
    fields: list[Any]
    kind, *fields = json.loads(line)
    if kind == "owned" and animal is None:
        return OldOwnership(None, 0)
    when = whole(fields.pop(0), _TIMES)
    match animal, kind, fields:
        case Animal(), "choice", [level, help_, bool(doubled)]:
            return OldChoice(animal, when, one_of(level, OLD_LEVELS), one_of(help_, HELP), doubled)
        case Animal(), "floor", [name, medals, earned_by, bool(by_link)]:
            level = one_of(name, OLD_LEVELS)
            earned = old_medals(level, medals), whole(earned_by, _TIMES)
            return OldFloor(animal, when, Floor(id_of_animal(animal), level, *earned), by_link)
        case Animal(), "name", [str(text)]:
            return OldName(animal, when, text[:MAX_NAME])
        case Animal(), "removal", []:
            return OldRemoval(animal, when)
        case None, "register", [str(label), animals]:
            listed = None if animals is None else frozenset(map(Animal, animals))
            return OldRegister(None, when, label[:MAX_LABEL], listed)
        case None, "ruling", [played_as, device, began, round_kind, to]:
            numbers = whole(device, range(2**24)), whole(began, _TIMES)
            known = old_id(Animal(played_as), *numbers, RoundKind(round_kind))
            return OldRuling(None, when, known, None if to is None else Animal(to))
        case None, "backup", []:
            return OldBackup(None, when)
    raise ValueError("it is no fact")


def _read_round(animal: Animal | None, line: str) -> OldRound:
    data = a2b_base64(line + "=" * (-len(line) % 4), strict_mode=True)
    if crc_hqx(data, 0) or not animal:  # With its checksum at the end, the sum of the whole is 0.
        raise ValueError("it is no round")
    device, began, flags = _HEAD.unpack_from(data)
    rest, when = data[_HEAD.size : -2], began
    if flags & _SEEN:
        when, rest = int.from_bytes(rest[:4]), rest[4:]
    known = old_id(animal, int.from_bytes(device), began, RoundKind(flags >> 4 & 7))
    return OldRound(animal, when, old_round(known, OLD_LEVELS[flags & 15], rest))
