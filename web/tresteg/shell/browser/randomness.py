"""Fair numbers from the browser's secure random source."""

from pyscript import window

_RANGE = 2**32


def below(limit: int) -> int:
    """One of 0 to limit - 1. Draws from the uneven top of the range are thrown away."""
    while True:
        drawn: int = window.crypto.getRandomValues(window.Uint32Array.new(1))[0]
        if drawn < _RANGE - _RANGE % limit:
            return drawn % limit
