"""A round as bytes, the same in the store, the class file and the code."""

import struct
from collections.abc import Iterator
from functools import cache

from tresteg.learn.family import Family, FirstTry, Form, Result, first_try
from tresteg.learn.help import Shown
from tresteg.learn.rounds import PupilId, Round, RoundId, RoundKind
from tresteg.saves.formats.packing import LEVELS, TIME_STEP
from tresteg.school.facts import SealedRound

# What changes least comes first, so that a code can leave out what the round before it had too.
_HEAD = struct.Struct(">3s3s3s3s3sIB")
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
    numbers = known.device, *link, known.number, known.pupil
    return _HEAD.pack(*(n.to_bytes(3) for n in numbers), known.began, what) + body


def unpack_round(data: bytes) -> Round | SealedRound:
    """One with a kind, a level or a try that is not known here is sealed. Raises struct.error."""
    *numbers, began, what = _HEAD.unpack_from(data)
    device, counter, link_time, number, pupil = map(int.from_bytes, numbers)
    known, body = RoundId(PupilId(pupil), device, number, began), data[_HEAD.size :]
    if what == _ERASED and len(body) == 2:
        return SealedRound(known, int.from_bytes(body))
    try:
        kind, level = RoundKind(what >> 5), LEVELS[what & 31]
        tries = tuple(_unpack_tries(iter(body)))
    except (ValueError, LookupError):
        return SealedRound(known, 0, data)
    return Round(known, kind, level, tries, counter, link_time * TIME_STEP)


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


def _unpack_tries(stream: Iterator[int]) -> Iterator[FirstTry]:
    for byte in stream:
        yield _known_friend(byte) if byte < _SMALL**2 else _unpack_try(byte, stream)


@cache
def _known_friend(byte: int) -> FirstTry:
    return _unpack_try(byte, iter(()))


def _unpack_try(byte: int, stream: Iterator[int]) -> FirstTry:
    def following() -> int:
        if (number := next(stream, None)) is None:
            raise ValueError("the last try is cut")
        return number

    remark, byte = (byte - _REMARK, following()) if byte >= _REMARK else (0, byte)
    part, other = divmod(byte, _SMALL)
    if byte in _WHOLES:
        part = following()
        other = _WHOLES[byte] - part
    elif byte == _ANY_PARTS:
        part, other = following(), following()
    if byte > _ANY_PARTS or other < 0:
        raise ValueError("it is no family")
    form = _FORMS[remark >> 3]
    answer = following() if remark & _WRONG else Family(part, other).hidden(form)
    return first_try(part, other, form, answer, Shown(remark >> 1 & 3))
