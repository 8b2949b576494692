"""Rounds and medals as few bytes, for storage and for codes. docs/interfaces.md has the layout."""

import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterable
from functools import cache

from tresteg.learn.evidence import FirstTry, Medal, first_try
from tresteg.learn.help import Help, Shown
from tresteg.learn.medals import Medals, groups
from tresteg.rules.levels import Level

# Released formats number these by their places, so they may only be added to.
LEVELS = tuple(map(Level, ["5", "6", "7", "8", "9", "10", "20", "tens", "100"]))
HELP = Help.SHOW, Help.STUCK, Help.OWN
LAST_TIME = 2**32 - 1
_KNOWN, _WITH_PICTURE, _WITH_ANSWER = 128, 101, 255


def pack_tries(tries: Iterable[FirstTry], level: Level) -> bytes:
    return b"".join([_pack_try(tried, level.target) for tried in tries])


def _pack_try(tried: FirstTry, target: int) -> bytes:
    """A known answer is one byte, and most others are two."""
    if tried.shown is Shown.ANSWER:
        return bytes([tried.card, _WITH_ANSWER, tried.answer])
    if tried.shown is Shown.NUMERALS and tried.card + tried.answer == target:
        return bytes([_KNOWN + tried.card])
    return bytes([tried.card, tried.answer + _WITH_PICTURE * tried.shown])


def unpack_tries(data: bytes, level: Level) -> tuple[FirstTry, ...]:
    """Raises ValueError."""
    known, stream, tries = _known(level), iter(data), []
    for byte in stream:
        if not (tried := known.get(byte)):
            second = next(stream, -1)
            shown, answer = (
                (2, next(stream, -1)) if second == _WITH_ANSWER else divmod(second, _WITH_PICTURE)
            )
            # A removed pupil's rounds keep only blank tries.
            is_card = _KNOWN + byte in known or (byte, answer, shown) == (0, 0, 2)
            if not (is_card and 0 <= answer < _WITH_PICTURE):
                raise ValueError("a try is out of range")
            tried = first_try(byte, answer, Shown(shown))
        tries.append(tried)
    return tuple(tries)


@cache
def _known(level: Level) -> dict[int, FirstTry]:
    return {
        _KNOWN + card: first_try(card, level.target - card, Shown.NUMERALS) for card in level.cards
    }


class Bits:
    """Whole numbers of any width, one after another."""

    def __init__(self, data: bytes = b"") -> None:
        self._number, self.left = int.from_bytes(data), 8 * len(data)

    def put(self, number: int, width: int) -> None:
        self._number, self.left = (
            self._number << width | min(number, 2**width - 1),
            self.left + width,
        )

    def take(self, width: int) -> int:
        """Raises ValueError at the end."""
        if width > self.left:
            raise ValueError("it ends too soon")
        self.left -= width
        return self._number >> self.left & (1 << width) - 1

    def put_medals(self, medals: Medals) -> None:
        for medal in medals:
            self.put(medal, 2)

    def take_medals(self, level: Level) -> Medals:
        return tuple(Medal(self.take(2)) for _ in groups(level))

    def __bytes__(self) -> bytes:
        padding = -self.left % 8
        return (self._number << padding).to_bytes((self.left + padding) // 8)


def to_letters(data: bytes, belongs_to: str) -> str:
    """Base32, which a QR code holds tightly, with a checksum that covers what it belongs to."""
    return b32encode(data + _checksum(data, belongs_to)).decode().rstrip("=")


def from_letters(text: str, belongs_to: str) -> bytes:
    """Raises ValueError."""
    whole = b32decode(text + "=" * (-len(text) % 8), casefold=True)
    if whole[-4:] != _checksum(whole[:-4], belongs_to):
        raise ValueError("the checksum is wrong")
    return whole[:-4]


def _checksum(data: bytes, belongs_to: str) -> bytes:
    return zlib.crc32(belongs_to.encode() + data).to_bytes(4)
