"""A round as bytes, the same in the store, the class file and the code."""

import re
import struct
from functools import cache, lru_cache

from tresteg.learn.family import Family, FirstTry, Form, Result, first_try
from tresteg.learn.help import Shown
from tresteg.learn.rounds import PupilId, Round, RoundId, RoundKind
from tresteg.saves.formats.packing import LEVELS, TIME_STEP
from tresteg.school.facts import SealedRound

# What changes least comes first, so that a code can leave out what the round before it had too.
_HEAD = struct.Struct(">9s3s3sIB")
_SETTING = struct.Struct(">3s3s3s")  # The device, the class's counter and the link's time.
_ERASED = 255  # In place of the kind and the level.
# Stored by their places, so they may only be added to.
_FORMS = (
    Form.FRIEND,
    Form.MINUS,
    Form.SUM,
    Form.UNKNOWN,
    Form.COUNT,
    Form.DICE_SUM,
    Form.DICE_DIFFERENCE,
)
_KINDS = tuple(RoundKind)
_REMARK, _WRONG = 128, 1
_SMALL = 11  # Two parts below this share a byte.
_WHOLES = {121: 20, 122: 100}  # One part follows.
_ANY_PARTS = 123  # Both follow.


def pack_round(played: Round | SealedRound) -> bytes:
    known = played.id
    if isinstance(played, Round):
        link = played.counter, played.link_time // TIME_STEP
        what = played.kind << 5 | LEVELS.index(played.level)
        body = b"".join(map(_pack_try, played.tries))
    elif played.unread:
        return played.unread
    else:
        link, what, body = (0, 0), _ERASED, played.size.to_bytes(2)
    setting = _SETTING.pack(known.device.to_bytes(3), *(n.to_bytes(3) for n in link))
    number, pupil = known.number.to_bytes(3), known.pupil.to_bytes(3)
    return _HEAD.pack(setting, number, pupil, known.began, what) + body


def unpack_round(data: bytes) -> Round | SealedRound:
    """One with a kind, a level or a try that is not known here is sealed. Raises struct.error."""
    setting, number, pupil, began, what = _HEAD.unpack_from(data)
    device, counter, link_time = _setting(setting)
    known = RoundId(PupilId(int.from_bytes(pupil)), device, int.from_bytes(number), began)
    body = data[_HEAD.size :]
    if what == _ERASED and len(body) == 2:
        return SealedRound(known, int.from_bytes(body))
    try:
        kind, level = _KINDS[what >> 5], LEVELS[what & 31]
        tries = tuple(map(_unpack_try, _one_try().findall(body)))
    except (ValueError, LookupError):
        return SealedRound(known, 0, data)
    return Round(known, kind, level, tries, counter, link_time * TIME_STEP)


@lru_cache(1024)
def _setting(data: bytes) -> tuple[int, ...]:
    return tuple(map(int.from_bytes, _SETTING.unpack(data)))


@cache
def _pack_try(tried: FirstTry) -> bytes:
    """A known friend within ten is one byte. Any other try has a remark before its family."""
    part, other, wrong = tried.family.part, tried.family.other, tried.result is Result.MISSED
    remark = _FORMS.index(tried.form) << 3 | tried.shown << 1 | wrong
    family = [_ANY_PARTS, part, other]
    if max(part, other) < _SMALL:
        family = [part * _SMALL + other]
    elif mark := next((mark for mark, whole in _WHOLES.items() if whole == part + other), None):
        family = [mark, part]
    return bytes([_REMARK | remark] * bool(remark) + family + [tried.answer] * wrong)


@cache
def _one_try() -> re.Pattern[bytes]:
    """Cuts a round's tries apart. A byte that begins none stands alone, and is then refused."""
    right, wrong = (bytes(range(_REMARK + flag, 256, 2)) for flag in (0, _WRONG))
    family = b"(?:[\0-%c]|[%s].|%c..)" % (_SMALL**2 - 1, bytes(_WHOLES), _ANY_PARTS)
    return re.compile(b"[%s]?%s|[%s]%s.|." % (right, family, wrong, family), re.DOTALL)


@cache
def _unpack_try(data: bytes) -> FirstTry:
    """Raises ValueError or LookupError."""
    remark, mark, *rest = data if data[0] >= _REMARK else bytes([_REMARK]) + data
    remark -= _REMARK
    part, other = divmod(mark, _SMALL)
    if mark in _WHOLES:
        part, other = rest[0], _WHOLES[mark] - rest[0]
    elif mark == _ANY_PARTS:
        part, other = rest[:2]
    if mark > _ANY_PARTS or other < 0:
        raise ValueError("it is no family")
    form = _FORMS[remark >> 3]
    answer = rest[-1] if remark & _WRONG else Family(part, other).hidden(form)
    return first_try(part, other, form, answer, Shown(remark >> 1 & 3))
