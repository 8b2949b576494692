"""Numbers as few bytes, and bytes as letters. docs/formats.md has the layouts."""

import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence

from tresteg.learn.help import Help
from tresteg.learn.path import Level

# Released formats number these by their places, so they may only be added to.
LEVELS = tuple(sorted(Level, key=lambda level: level.row.number))
HELP = Help.SHOW, Help.STUCK, Help.OWN
# A link's and a code's time is told in steps of this many seconds, so that neither keeps changing.
TIME_STEP = 600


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

    def put_all(self, numbers: Sequence[int], count_width: int, width: int) -> None:
        self.put(len(numbers), count_width)
        for number in numbers:
            self.put(number, width)

    def take_all(self, count_width: int, width: int) -> list[int]:
        return [self.take(width) for _ in range(self.take(count_width))]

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
