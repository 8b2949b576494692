"""Every stored text has three copies: this tab's, localStorage's and the database's.

A browser may keep localStorage in memory for a minute, which a flat battery loses, and the database
may be slow or silent. So none is the master, and wherever two copies meet, `_join` decides. In the
database each visit writes under names of its own, and deletes only what it has read.
"""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Protocol

from tresteg.rules import decode
from tresteg.saves.formats.reading import whole
from tresteg.value import Value

SERIAL = "serial"  # It grows with each change, so a copy with a lower one is older.
ERASED = "erased"  # For each beginning of a key, the serial when those keys were last erased.
FOUND = "found"  # Checksums of texts that were in localStorage before it had a serial.
# They tell this device's rounds apart, so they outlive any erasing.
DEVICE, ROUNDS = "facts-device", "facts-rounds"
_TRIAL = "trial"  # Set and at once removed, to try for room.

Changes = dict[str, str | None]
_NAME = re.compile(r"(.*)#(\d{1,18})-\w+")  # In the database: the key, the serial and the visit.


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class _Entry(Value):
    """One text in the database."""

    name: str
    key: str
    serial: int
    text: str


class Mirror:
    """`copy` changes the database, all at once or not at all.

    `merge` is given a key, an older text and a newer one that differs, and gives the one to keep.
    """

    def __init__(
        self,
        storage: Storage,
        copy: Callable[[Changes], None],
        merge: Callable[[str, str, str], str],
        now: Callable[[], int],
        visit: int,
    ) -> None:
        self._storage, self._copy, self._merge, self._now = storage, copy, merge, now
        self._visit, self._serial = visit, 0
        self.texts: dict[str, str] = {}
        self.erased: dict[str, int] = {}
        self._local: dict[str, str | None] = {}  # What localStorage held when it was last seen.
        self._names = defaultdict[str, set[str]](set)  # Each key's names in the database.
        self._unsaved: dict[str, tuple[str, ...]] = {}  # With the keys that must be saved first.

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def has_saved(self, keys: Iterable[str]) -> bool:
        """In localStorage."""
        return self._unsaved.keys().isdisjoint(keys)

    def _join(self, key: str, older: str | None, newer: str | None) -> None:
        """A copy that lacks a text has lost it. Only erasing takes one away."""
        if older is not None and newer is not None and older != newer:
            self.texts[key] = self._merge(key, older, newer)
        elif (text := older if newer is None else newer) is not None:
            self.texts[key] = text

    def look(self, key: str) -> None:
        """Take in what another tab has stored under the key."""
        text = self._storage.get(key)
        if text != self._local.get(key):
            self._local[key] = text
            self._join(key, self.texts.get(key), text)

    def refresh(self) -> None:
        """Take in all that other tabs have stored or erased."""
        self._hear(self._storage.get(ERASED))
        for key in self._storage.names():
            if key not in (SERIAL, ERASED, _TRIAL):
                self.look(key)

    def _hear(self, erased: str | None) -> None:
        for beginning, serial in _numbers(erased).items():
            if serial > self.erased.get(beginning, 0):
                self.erased[beginning] = serial
                self._forget(key for key in self.texts if _is_under(key, beginning))
                # The tab that erased could not know what this one had written in the database.
                if ours := [key for key in self._names if _is_under(key, beginning)]:
                    self._copy(self._given_up(ours))

    def _forget(self, keys: Iterable[str]) -> None:
        for key in list(keys):
            for held in (self.texts, self._local, self._unsaved):
                held.pop(key, None)

    def take_copy(self, copied: dict[str, str]) -> None:
        """Join what both stores hold, and then mend whichever is behind."""
        self.refresh()
        ours, entries = _number(self._storage.get(SERIAL)), self._entries(copied)
        self._serial = max([self._serial, ours, *(entry.serial for entry in entries)])
        theirs = {entry.key: entry.text for entry in entries}
        # Without a serial, a text that the database has never seen was put there later.
        found = _numbers(theirs.get(FOUND))
        later = {k: _sum(text) for k, text in self.texts.items() if not ours}
        later = {key: checksum for key, checksum in later.items() if found.get(key) != checksum}
        self._take_erasures(entries, ours, self.texts.get(DEVICE) == theirs.get(DEVICE))
        entries = [entry for entry in entries if not self._is_erased(entry)]
        copies = defaultdict[str, list[str | None]](list)
        for entry in reversed(entries):
            self._names[entry.key].add(entry.name)
            copies[entry.key].append(entry.text if _NAME.fullmatch(entry.name) else None)
        texts = [entry for entry in entries if entry.key not in (ERASED, FOUND)]
        for entry in reversed(texts):
            self._join(entry.key, entry.text, self.texts.get(entry.key))
        for entry in texts:
            if entry.serial > ours and entry.key not in later:
                self._join(entry.key, self.texts[entry.key], entry.text)
        behind = {k: t for k, t in self.texts.items() if [self._local.get(k), *copies[k]] != [t, t]}
        self._unsaved |= {key: () for key in behind if key not in self._unsaved}
        if self.erased and [self._storage.get(ERASED), *copies[ERASED]] != [self._erasures] * 2:
            behind[ERASED] = self._erasures
        if later:
            behind[FOUND] = json.dumps(later)
        void = copied.keys() - {entry.name for entry in entries}
        if behind or void:
            self._write(behind, dict.fromkeys(void))

    def _entries(self, copied: dict[str, str]) -> list[_Entry]:
        """Oldest first."""
        named = {name: _NAME.fullmatch(name) for name in copied}
        entries = [_Entry(name, m[1], int(m[2]), copied[name]) for name, m in named.items() if m]
        if old := {name: copied[name] for name, m in named.items() if not m}:
            from tresteg.saves.old.storage import erased_in_the_copy, old_copies

            local = self.texts | {SERIAL: self._storage.get(SERIAL) or ""}
            self._drop(erased_in_the_copy(local, old))
            entries += (_Entry(*found, old[found[0]]) for found in old_copies(local, old))
        return sorted(entries, key=lambda entry: entry.serial)

    def _take_erasures(self, entries: list[_Entry], ours: int, same_device: bool) -> None:
        """localStorage may have lost an erasing. If it lost everything, what it holds is new."""
        for entry in (entry for entry in entries if entry.key == ERASED):
            for beginning, serial in _numbers(entry.text).items():
                if serial > self.erased.get(beginning, 0):
                    self.erased[beginning] = serial
                    if same_device and serial > ours:
                        self._drop([key for key in self.texts if _is_under(key, beginning)])

    def _is_erased(self, entry: _Entry) -> bool:
        erasures = self.erased.items()
        return any(entry.serial < at and _is_under(entry.key, start) for start, at in erasures)

    @property
    def _erasures(self) -> str:
        return json.dumps(self.erased, sort_keys=True)

    def set(self, texts: dict[str, str], after: Iterable[str] = ()) -> None:
        """In localStorage these wait for the keys in `after`, and for room."""
        self._hear(self._storage.get(ERASED))
        for key in self._unsaved.keys() | texts.keys():
            self.look(key)
        for key, text in texts.items():
            self._join(key, self.texts.get(key), text)
            self._unsaved[key] = (*self._unsaved.pop(key, ()), *after)
        self._write({key: self.texts[key] for key in texts}, {})

    def _write(self, texts: dict[str, str], changes: Changes) -> None:
        stored = _number(self._storage.get(SERIAL))
        self._serial = max(self._serial + 1, stored + 1, self._now())
        if ERASED in texts:
            self._storage.set(ERASED, texts[ERASED])
        for key, after in list(self._unsaved.items()):
            text, is_free = self.texts[key], not any(other in self._unsaved for other in after)
            if self._local.get(key) == text or (is_free and self._storage.set(key, text)):
                self._local[key] = text
                del self._unsaved[key]
        if not self._unsaved:  # Or an old text would pass for newer than the database's.
            self._storage.set(SERIAL, str(self._serial))
        for key, text in texts.items():
            name = f"{key}#{self._serial}-{self._visit:x}"
            changes |= dict.fromkeys(self._names[key]) | {name: text}
            self._names[key] = {name}
        self._copy(changes)

    def _drop(self, keys: list[str]) -> Changes:
        for key in keys:
            self._storage.remove(key)
        self._forget(keys)
        return self._given_up(keys)

    def _given_up(self, keys: list[str]) -> Changes:
        return {name: None for key in keys for name in self._names.pop(key, ())}

    def remove(self, *keys: str) -> None:
        """For texts that do no harm if a copy that missed this brings them back."""
        self._write({}, self._drop(list(keys)))

    def erase(self, beginning: str) -> None:
        """Every key that begins so. A note of it stays, for the copies that are not listening."""
        self.refresh()
        known = {*self.texts, *self._names} - {ERASED}
        changes = self._drop([key for key in known if _is_under(key, beginning)])
        stored = _number(self._storage.get(SERIAL))
        self._serial = max(self._serial, stored, self._now()) + 1
        kept = {start: at for start, at in self.erased.items() if not start.startswith(beginning)}
        self.erased = kept | {beginning: self._serial}
        self._write({ERASED: self._erasures}, changes)

    def has_room_for(self, text: str) -> bool:
        fits = self._storage.set(_TRIAL, text)
        self._storage.remove(_TRIAL)
        return fits


def _is_under(key: str, beginning: str) -> bool:
    return key.startswith(beginning) and key not in (DEVICE, ROUNDS, ERASED)


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 18 else 0


def _numbers(text: str | None) -> dict[str, int]:
    with suppress(ValueError):
        return {key: whole(n, range(10**17)) for key, n in decode(text).items()} if text else {}
    return {}


def _sum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
