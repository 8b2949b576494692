"""Every class's facts on this device, in localStorage and in the database. Neither is the master.

Whatever is found in either is merged, so that no write can lose what another has stored. In the
database each visit writes under keys of its own, and deletes only what it has read and merged.
"""

import json
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress

from tresteg.learn.animals import Animal
from tresteg.learn.evidence import ClassId, Fact, Page, merged, page_of
from tresteg.rules import decode
from tresteg.saves.formats.facts import read_page, write_page
from tresteg.saves.formats.reading import whole
from tresteg.saves.links.fragment import CLASS_ID
from tresteg.saves.storage.mirror import Changes, Storage
from tresteg.school.pupils import SchoolClass

PREFIX = "facts"
DEVICE, CLEARED = f"{PREFIX}-device", f"{PREFIX}-cleared"
MAX_CHARACTERS = 4_000_000  # Of the five million or so that a browser gives a site.
ALL = ""  # In `CLEARED`, every class.
_PAGES: dict[str, Page] = {"class": None, **{animal.value: animal for animal in Animal}}
_KEY = re.compile(rf"{PREFIX}/({CLASS_ID})/([a-z]+)(?:@(\d{{1,15}})-\w+)?")

Texts = dict[Page, str]


def page_name(page: Page) -> str:
    return page or "class"


class Pages(Mapping[Page, frozenset[Fact]]):
    """A class's texts as they were at one moment. Each is read only when it is asked for."""

    def __init__(self, texts: Texts) -> None:
        self.texts = texts

    def __getitem__(self, page: Page) -> frozenset[Fact]:
        return read_page(page, self.texts[page]).facts

    def __contains__(self, page: object) -> bool:
        return page in self.texts

    def __iter__(self) -> Iterator[Page]:
        return iter(self.texts)

    def __len__(self) -> int:
        return len(self.texts)


def _parts(key: str) -> tuple[ClassId, Page, int] | None:
    """A key's class and page, and in the database, the last clearing that its writer knew of."""
    found = _KEY.fullmatch(key)
    if not found or found[2] not in _PAGES:
        return None
    return ClassId(found[1]), _PAGES[found[2]], int(found[3] or 0)


def _clearings(text: str | None) -> dict[str, int]:
    with suppress(ValueError):
        return {key: whole(stamp, range(10**15)) for key, stamp in decode(text or "{}").items()}
    return {}


class Ledger:
    def __init__(
        self, storage: Storage, copied: dict[str, str], copy: Callable[[Changes], None]
    ) -> None:
        self._storage, self._copy = storage, copy
        self._writer = os.urandom(4).hex()
        self._texts: dict[ClassId, Texts] = {}
        self._copy_keys = defaultdict[tuple[ClassId, Page], set[str]](set)
        self._unsaved: set[tuple[ClassId, Page]] = set()
        self._cleared = _clearings(storage.get(CLEARED))
        self._device: int | None = None
        self._take_copy(copied)

    @property
    def classes(self) -> dict[ClassId, SchoolClass]:
        return {
            class_id: SchoolClass(class_id, Pages(texts)) for class_id, texts in self._texts.items()
        }

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    @property
    def size(self) -> int:
        return sum(len(text) for texts in self._texts.values() for text in texts.values())

    def was_erased(self, class_id: ClassId) -> bool:
        return ALL in self._cleared or class_id in self._cleared

    @property
    def device(self) -> int:
        """Tells this device's rounds from those of others. It is never 0."""
        if self._device is None:
            stored = self._storage.get(DEVICE) or ""
            is_valid = stored.isdecimal() and len(stored) < 9 and 0 < int(stored) < 2**24
            self._device = int(stored) if is_valid else int.from_bytes(os.urandom(3)) or 1
            self._storage.set(DEVICE, str(self._device))
        return self._device

    def _take_copy(self, copied: dict[str, str]) -> None:
        for class_id, stamp in _clearings(copied.get(CLEARED)).items():
            if stamp > self._cleared.get(class_id, 0):
                # localStorage lost the clearing, as with a flat battery, unless it lost everything.
                if self._storage.get(DEVICE) == copied.get(DEVICE):
                    self._drop(class_id)
                self._cleared[class_id] = stamp
                self._storage.set(CLEARED, json.dumps(self._cleared))
        self.refresh()
        local = {
            (class_id, page): text
            for class_id, texts in self._texts.items()
            for page, text in texts.items()
        }
        stale: Changes = {}
        for key, text in copied.items():
            if parts := _parts(key):
                class_id, page, knew = parts
                if knew < max(self._cleared.get(ALL, 0), self._cleared.get(class_id, 0)):
                    stale[key] = None
                else:
                    self._copy_keys[class_id, page].add(key)
                    self._absorb(class_id, page, text)
        if stale:
            self._copy(stale | {CLEARED: json.dumps(self._cleared)})
        self._save(
            (class_id, page)
            for class_id, texts in self._texts.items()
            for page, text in texts.items()
            if [local.get((class_id, page)), *map(copied.get, self._copy_keys[class_id, page])]
            != [text, text]
        )

    def refresh(self) -> None:
        """Take in what other tabs have stored or cleared."""
        self._hear_of_clearings()
        for key in self._storage.names():
            if parts := _parts(key):
                self._absorb(*parts[:2], self._storage.get(key))

    def _hear_of_clearings(self) -> None:
        for class_id, stamp in _clearings(self._storage.get(CLEARED)).items():
            if stamp > self._cleared.get(class_id, 0):
                self._cleared[class_id] = stamp
                self._forget(class_id)

    def _absorb(
        self, class_id: ClassId, page: Page, text: str | None, new: Iterable[Fact] = ()
    ) -> None:
        texts, new = self._texts.get(class_id, {}), list(new)
        found = {known for known in (texts.get(page), text) if known}
        if len(found) > 1 or new:
            pages = [read_page(page, known) for known in found]
            facts = merged([*(fact for read in pages for fact in read.facts), *new])
            found = {write_page(facts, {line for read in pages for line in read.damaged})}
        if found:  # A new dictionary, since a snapshot may hold the old one.
            self._texts[class_id] = texts | {page: found.pop()}

    def add(self, class_id: ClassId, facts: Iterable[Fact]) -> None:
        self._hear_of_clearings()
        by_page = defaultdict[Page, list[Fact]](list)
        for fact in facts:
            by_page[page_of(fact)].append(fact)
        for page, new in by_page.items():
            self._absorb(class_id, page, None, new)
        self._save((class_id, page) for page in by_page)

    def _save(self, changed: Iterable[tuple[ClassId, Page]]) -> None:
        changes: Changes = {}
        for class_id, page in {*changed, *self._unsaved}:
            key = f"{PREFIX}/{class_id}/{page_name(page)}"
            self._absorb(class_id, page, self._storage.get(key))
            text = self._texts[class_id][page]
            self._unsaved.discard((class_id, page))
            if not self._storage.set(key, text):
                self._unsaved.add((class_id, page))
            own_key = f"{key}@{max(self._cleared.values(), default=0)}-{self._writer}"
            changes |= dict.fromkeys(self._copy_keys[class_id, page]) | {own_key: text}
            self._copy_keys[class_id, page] = {own_key}
        if changes:
            self._copy(changes | {DEVICE: str(self.device)})

    def clear(self, class_id: str, now: int) -> None:
        """One class, or `ALL`. A note of it stays, in case the database is not listening."""
        self._hear_of_clearings()
        stamp = max(now, max(self._cleared.values(), default=0) + 1)
        self._cleared = ({} if class_id == ALL else self._cleared) | {class_id: stamp}
        keys = [
            key
            for (known, _), keys in self._copy_keys.items()
            if class_id in (ALL, known)
            for key in keys
        ]
        self._drop(class_id)
        self._storage.set(CLEARED, json.dumps(self._cleared))
        self._copy(dict.fromkeys(keys) | {CLEARED: json.dumps(self._cleared)})

    def _drop(self, class_id: str) -> None:
        for key in self._storage.names():
            if (parts := _parts(key)) and class_id in (ALL, parts[0]):
                self._storage.remove(key)
        self._forget(class_id)

    def _forget(self, class_id: str) -> None:
        self._texts = {
            known: texts for known, texts in self._texts.items() if class_id not in (ALL, known)
        }
        self._unsaved = {place for place in self._unsaved if place[0] in self._texts}

    def damaged(self) -> dict[str, str]:
        """The lines that could not be read, by key. Finding them reads every page."""
        return {
            f"{PREFIX}/{class_id}/{page_name(page)}": "\n".join(sorted(lines))
            for class_id, texts in self._texts.items()
            for page, text in texts.items()
            if (lines := read_page(page, text).damaged)
        }
