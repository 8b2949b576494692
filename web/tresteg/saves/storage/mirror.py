"""A second copy of all that is stored, in a place that reaches the disk at once.

A browser may keep localStorage in memory for a minute, and a flat battery loses that minute.
localStorage is still what is read. At a start, the copy mends it if it has fallen behind.
"""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from tresteg.rules import decode

# Both hold this. It grows with each change, so the lower one is behind.
SERIAL = "serial"
# The copy's checksums of texts that were stored before there was a serial.
FOUND = "found"

Changes = dict[str, str | None]


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Mirror:
    """`copied` is what the copy held at the start, or None if it did not answer.

    `copy` changes it, all at once or not at all. Keys that begin with `apart` are left alone.
    """

    def __init__(
        self,
        storage: Storage,
        held: dict[str, str] | None,
        copy: Callable[[Changes], None],
        now: Callable[[], int],
        apart: str,
    ) -> None:
        copied = {key: text for key, text in (held or {}).items() if not key.startswith(apart)}
        self._apart = apart
        # With no serial of its own, localStorage must not come to seem ahead of a silent copy.
        self._may_lead = held is not None or bool(storage.get(SERIAL))
        self._storage, self._copy, self._now = storage, copy, now
        self.get = storage.get
        self._serial = max(_number(storage.get(SERIAL)), _number(copied.get(SERIAL)))
        texts = {key: text for key, text in copied.items() if key not in (SERIAL, FOUND)}
        lead = _number(storage.get(SERIAL)) - _number(copied.get(SERIAL))
        mended = self._mend(texts, copied.get(FOUND)) if lead < 0 else lead or self._refill(texts)
        if not mended:
            return  # No room: the copy keeps its own until the next change.
        stored = {key: self.get(key) or "" for key in self.names()}
        if stored != texts or (stored and storage.get(SERIAL) != copied.get(SERIAL)):
            found = json.dumps({key: _checksum(text) for key, text in stored.items()})
            self._changed({**dict.fromkeys(texts), **stored, FOUND: found})

    def _mend(self, texts: dict[str, str], found: str | None) -> bool:
        """Without a serial, a text that the copy has never seen was put there later, and stays."""
        ours, seen = bool(self._storage.get(SERIAL)), {}
        with suppress(ValueError):
            seen = decode(found or "{}")
        for key in self.names():
            if ours or seen.get(key) == _checksum(self.get(key) or ""):
                if key not in texts:
                    self._storage.remove(key)
            else:
                texts = {name: text for name, text in texts.items() if name != key}
        return self._put(texts)

    def _refill(self, texts: dict[str, str]) -> bool:
        """What only the copy holds was cleared away by another page while this one was open."""
        return self._put({key: text for key, text in texts.items() if self.get(key) is None})

    def _put(self, texts: dict[str, str]) -> bool:
        return all([self._storage.set(key, text) for key, text in texts.items()])  # noqa: C419

    def _changed(self, changes: Changes) -> None:
        self._serial = max(self._serial + 1, _number(self._storage.get(SERIAL)) + 1, self._now())
        if self._may_lead:
            self._storage.set(SERIAL, str(self._serial))
        self._copy(changes | {SERIAL: str(self._serial)})

    def set(self, key: str, text: str) -> bool:
        if kept := self._storage.set(key, text):
            self._changed({key: text})
        return kept

    def remove(self, key: str) -> None:
        self._storage.remove(key)
        self._changed({key: None})

    def erase(self) -> None:
        """The serial stays, so that a copy which missed this is seen to be behind."""
        names, self._may_lead = self.names(), True
        for name in names:
            self._storage.remove(name)
        self._changed(dict.fromkeys([*names, FOUND]))

    def names(self) -> list[str]:
        return [
            name
            for name in self._storage.names()
            if name != SERIAL and not name.startswith(self._apart)
        ]


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 20 else 0


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
