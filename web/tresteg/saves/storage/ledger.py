"""Every class's facts on this device, with one stored text for each section."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from tresteg.learn.rounds import FIRST_NUMBER, PupilId
from tresteg.saves.formats.facts import joined_sections, read_section, write_section
from tresteg.saves.formats.reading import CLASS_ID
from tresteg.saves.storage.mirror import DEVICE, ROUNDS, Mirror
from tresteg.school.facts import ClassId, Fact
from tresteg.school.merging import Section, by_section
from tresteg.school.school_class import SchoolClass

MAX_CHARACTERS = 4_000_000  # Of the five million or so that a browser gives a site.

_KEY = re.compile(rf"facts/({CLASS_ID})/2-(class|\d{{1,8}})")
_NUMBERS = range(1, 2**24 - 1)


def key_of(class_id: ClassId, section: Section) -> str:
    return f"facts/{class_id}/2-{'class' if section is None else section}"


@lru_cache(1024)
def _parts(key: str) -> tuple[ClassId, Section] | None:
    found = _KEY.fullmatch(key)
    return found and (ClassId(found[1]), None if found[2] == "class" else PupilId(int(found[2])))


def merge(key: str, older: str, newer: str) -> str:
    """Facts are never overwritten, only added to. Of any other text the newer holds."""
    return joined_sections(older, newer) if _parts(key) else newer


class Sections(Mapping[Section, frozenset[Fact]]):
    """A class's texts as they were at one moment. Each is read only when it is asked for."""

    def __init__(self) -> None:
        self.texts: dict[Section, str] = {}

    def __getitem__(self, section: Section) -> frozenset[Fact]:
        return read_section(self.texts[section]).facts

    def __contains__(self, section: object) -> bool:
        return section in self.texts

    def __iter__(self) -> Iterator[Section]:
        return iter(self.texts)

    def __len__(self) -> int:
        return len(self.texts)


class Ledger:
    def __init__(self, mirror: Mirror, drawn: int) -> None:
        """`drawn` is a random number, for a device that has no number yet."""
        self._mirror, self._drawn = mirror, drawn

    def _texts(self) -> Iterator[tuple[ClassId, Section, str]]:
        for key, text in self._mirror.texts.items():
            if parts := _parts(key):
                yield *parts, text

    @property
    def classes(self) -> dict[ClassId, SchoolClass]:
        found = dict[ClassId, Sections]()
        for class_id, section, text in self._texts():
            if class_id not in found:
                found[class_id] = Sections()
            found[class_id].texts[section] = text
        return {class_id: SchoolClass(class_id, sections) for class_id, sections in found.items()}

    @property
    def size(self) -> int:
        return sum(len(text) for _, _, text in self._texts())

    def _number(self, key: str) -> int | None:
        self._mirror.look(key)
        text = self._mirror.texts.get(key, "")
        return int(text) if text.isdecimal() and len(text) < 9 and int(text) in _NUMBERS else None

    @property
    def device(self) -> int:
        """Tells this device's rounds from those of others."""
        if not (number := self._number(DEVICE)):
            number = _NUMBERS[self._drawn % len(_NUMBERS)]
            self._mirror.set({DEVICE: str(number)})
        return number

    def next_number(self) -> int:
        """For a new round."""
        number = max((self._number(ROUNDS) or 0) + 1, FIRST_NUMBER)
        self._mirror.set({ROUNDS: str(number)})
        return number

    def add(self, class_id: ClassId, facts: Iterable[Fact]) -> None:
        """Where room is short, the decisions get it first."""
        sections = sorted(by_section(facts).items(), key=lambda item: item[0] is not None)
        self._mirror.set({key_of(class_id, where): write_section(new) for where, new in sections})

    def erase(self, class_id: ClassId) -> None:
        self._mirror.erase(f"facts/{class_id}/")

    def damaged(self) -> dict[str, str]:
        """The lines that could not be read, by key. Finding them reads every section."""
        return {
            key_of(class_id, section): "\n".join(sorted(lines))
            for class_id, section, text in self._texts()
            if (lines := read_section(text).damaged)
        }
