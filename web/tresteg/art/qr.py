"""A link as a QR code."""

import re
from functools import lru_cache
from itertools import accumulate, repeat

from qrcodegen import DataTooLongError, QrCode, QrSegment

from tresteg.art.svg import WHITE, Markup, path, rect, svg

QUIET_ZONE = 4
MASK = 2  # Any mask scans. Trying all eight for the best would take most of the time.

# The powers of two in the field of the error correction, twice round.
_POWERS = list(accumulate(range(509), lambda x, _: (x << 1) ^ (x >> 7) * 0x11D, initial=1))
_LOGARITHMS = {power: exponent for exponent, power in enumerate(_POWERS[:255])}


def _multiply(x: int, y: int) -> int:
    return x and y and _POWERS[_LOGARITHMS[x] + _LOGARITHMS[y]]


# The library multiplies bit by bit, which takes half of a large code's time.
QrCode._reed_solomon_multiply = _multiply


@lru_cache(maxsize=16)
def encoded(link: str) -> QrCode | None:
    """None if the link is too long for any code."""
    # A long run of capitals and digits takes less room as a segment of its own.
    runs = filter(None, re.split(r"([A-Z2-7]{20,})", link))
    segments = [segment for run in runs for segment in QrSegment.make_segments(run)]
    try:
        return QrCode.encode_segments(segments, QrCode.Ecc.LOW, mask=MASK)
    except DataTooLongError:
        return None


@lru_cache(maxsize=16)
def qr_code(link: str) -> Markup | None:
    if not (code := encoded(link)):
        return None
    cells, size = range(code.get_size()), code.get_size() + 2 * QUIET_ZONE
    rows = (bytes(map(code.get_module, cells, repeat(y))) for y in cells)
    dark = "".join(
        f"M{run.start() + QUIET_ZONE} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows, QUIET_ZONE)
        for run in re.finditer(b"\1+", row)
    )
    return svg(size, size, rect(0, 0, size, size, WHITE), path(dark, "#000"), name="qr-code")
