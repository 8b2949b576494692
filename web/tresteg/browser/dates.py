"""Dates in the device's own time zone."""

import js


def written(milliseconds: int) -> str:
    """As 2026-01-31 09:05, which Swedish uses and every reader can follow."""
    return str(js.Date.new(milliseconds).toLocaleString("sv-SE")).rpartition(":")[0]
