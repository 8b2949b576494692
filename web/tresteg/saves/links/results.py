"""The result link, which carries a class's rounds from one device: r=2&class=ID&data=LETTERS&end.

A code holds one page of them, newest first. Each page also says how much the device holds in all,
so that a scanner can tell whether it lacks anything. docs/interfaces.md has the bytes.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from io import BytesIO

from tresteg.learn.animals import Animal
from tresteg.learn.evidence import NO_CLASS, ClassId, Fact, Floor, Round, RoundId, RoundKind
from tresteg.saves.formats.packing import (
    LEVELS,
    Bits,
    from_letters,
    pack_tries,
    to_letters,
    unpack_tries,
)
from tresteg.saves.links import fragment
from tresteg.saves.links.fragment import RESULTS, LinkError, LinkFault
from tresteg.saves.old import pupils as old_pupils
from tresteg.school.pupils import SchoolClass, in_time
from tresteg.value import Value

VERSION = 2
MAX_PASTED = 2_000_000
# What a QR code of version 15 holds, less its segments' headings. A letter takes 5.5 bits in it.
_QR_BITS, _BITS_PER_BYTE = 523 * 8 - 64, 5.5 * 8 / 5
_LEAST_ROOM = 200  # Bytes. Under a very long address the code grows instead.
_ANIMALS = tuple(Animal)
_HEAD, _HOLDING, _ROUND, _FLOOR = map(struct.Struct, [">HHB", ">3sII3s", ">BBIH", ">BBII3s"])
_IS_FLOOR, _NEW_DEVICE = 128, 64
MAX_HOLDINGS = 4
# A class link that is typed by hand has no version.
_FIRST_KEY = rf"[{RESULTS}{fragment.CLASS}]\s*(?:=|%3D)\s*\d|(?<=#)class="


class Holding(Value):
    """How much a device holds of the rounds that were played on one device, mostly itself."""

    device: int
    first: int
    last: int
    weight: int  # Each round and each try counts one.


class Results(Value):
    class_id: ClassId
    label: str
    facts: tuple[Fact, ...]
    page: int = 1
    pages: int = 1
    holdings: tuple[Holding, ...] = ()  # Empty if they are too many to tell.

    def page_wanted(self, school_class: SchoolClass) -> int | None:
        """The page to scan next. After the last, it is the first that may have been skipped."""
        if self.is_all_in(school_class):
            return None
        if self.page < self.pages:
            return self.page + 1
        return min(2, self.pages - 1) if self.holdings else None

    def is_all_in(self, school_class: SchoolClass) -> bool:
        """Whether the class, with these results added, has all that the other pages hold."""
        if self.pages == 1 or not self.holdings:
            return self.pages == 1
        known = [
            f
            for page in school_class.pages
            for f in school_class.facts(page)
            if isinstance(f, Round)
        ]
        return all(
            _weight(
                r
                for r in known
                if r.id.device == held.device and held.first <= r.id.began <= held.last
            )
            >= held.weight
            for held in self.holdings
        )


def _weight(rounds: Iterable[Round]) -> int:
    return sum(1 + len(played.tries) for played in rounds)


def _holdings(rounds: list[Round]) -> list[Holding]:
    by_device = defaultdict[int, list[Round]](list)
    for played in rounds:
        by_device[played.id.device].append(played)
    if len(by_device) > MAX_HOLDINGS or 0 in by_device:
        return []
    return [
        Holding(device, min(times), max(times), _weight(held))
        for device, held in by_device.items()
        for times in [[played.id.began for played in held]]
    ]


def write_results(address: str, school_class: SchoolClass, paged: bool) -> list[str]:
    """The links of a code's pages, or else one link that holds everything."""
    return list(result_links(address, school_class, paged))


def result_links(address: str, school_class: SchoolClass, paged: bool) -> Iterator[str]:
    """One at a time, since most screens show only the first."""
    rounds = sorted(
        (r for animal in Animal for r in school_class.played_as(animal)), key=in_time, reverse=True
    )
    # The teacher has the link's medals already, but not those of the older format.
    floors = [f for animal in Animal for f in school_class.pupil(animal).floors if not f.by_link]
    holdings = _holdings(rounds)
    head = b"".join(
        _HOLDING.pack(held.device.to_bytes(3), held.first, held.last, held.weight.to_bytes(3))
        for held in holdings
    )

    def link(letters: str) -> str:
        parts = [*fragment.class_parts(school_class.id, school_class.label), f"data={letters}"]
        return f"{address}#{fragment.write(RESULTS, parts, VERSION)}"

    room = (_QR_BITS - 8 * len(link("").encode())) / _BITS_PER_BYTE - _HEAD.size - len(head) - 5
    pages = list(
        _pages([*_by_level(floors), *rounds], max(room, _LEAST_ROOM) if paged else float("inf"))
    )
    for number, body in enumerate(pages, 1):
        data = _HEAD.pack(number, len(pages), len(holdings)) + head + body
        yield link(to_letters(data, school_class.id))


def _by_level(floors: list[Floor]) -> Iterator[Floor]:
    """One floor for each animal and level."""
    alike = defaultdict[object, list[Floor]](list)
    for floor in floors:
        alike[floor.animal, floor.level].append(floor)
    for some in alike.values():
        medals = tuple(max(kinds) for kinds in zip(*(floor.medals for floor in some), strict=True))
        when, earned_by = min(f.when for f in some), max(f.earned_by for f in some)
        yield Floor(some[0].animal, when, some[0].level, medals, earned_by, by_link=False)


def _pages(facts: list[Floor | Round], room: float) -> Iterator[bytes]:
    body, device = bytearray(), None
    for fact in facts:
        packed = _packed(fact, device)
        if body and len(body) + len(packed) > room:
            yield bytes(body)
            body, device, packed = bytearray(), None, _packed(fact, None)
        body += packed
        device = fact.id.device if isinstance(fact, Round) else device
    yield bytes(body)


def _packed(fact: Floor | Round, device: int | None) -> bytes:
    """A round names its device only if the round before it had another."""
    animal, level = _ANIMALS.index(fact.animal), LEVELS.index(fact.level)
    if isinstance(fact, Floor):
        medals = Bits()
        medals.put_medals(fact.medals)
        return _FLOOR.pack(_IS_FLOOR | animal, level, fact.when, fact.earned_by, bytes(medals))
    tries, is_new = pack_tries(fact.tries, fact.level), fact.id.device != device
    head = _ROUND.pack(
        _NEW_DEVICE * is_new | animal, fact.id.kind << 4 | level, fact.id.began, len(tries)
    )
    return head + fact.id.device.to_bytes(3) * is_new + tries


def read_results(text: str) -> Results:
    """From a link's fragment, of this version or the first. Raises LinkError."""
    version, values = fragment.read(RESULTS, text, VERSION, MAX_PASTED)
    try:
        if version == 1:
            animal = Animal(values["animal"].lower())
            return Results(NO_CLASS, "", tuple(old_pupils.read_pupil(animal, values["data"])))
        class_id, label = fragment.class_in(values)
        return _unpacked(class_id, label, from_letters(values["data"], class_id))
    except (LookupError, ValueError, struct.error) as error:
        raise LinkError(LinkFault.DAMAGED) from error


def _unpacked(class_id: ClassId, label: str, data: bytes) -> Results:
    stream, facts, device = BytesIO(data), list[Fact](), 0
    page, pages, count = _HEAD.unpack(stream.read(_HEAD.size))
    holdings = tuple(
        Holding(int.from_bytes(held), first, last, int.from_bytes(weight))
        for held, first, last, weight in (
            _HOLDING.unpack(stream.read(_HOLDING.size)) for _ in range(count)
        )
    )
    while (at := stream.tell()) < len(data):
        if data[at] & _IS_FLOOR:
            flags, number, when, earned_by, medals = _FLOOR.unpack(stream.read(_FLOOR.size))
            level = LEVELS[number]
            facts.append(
                Floor(
                    _ANIMALS[flags & 31],
                    when,
                    level,
                    Bits(medals).take_medals(level),
                    earned_by,
                    False,
                )
            )
            continue
        flags, kinds, began, length = _ROUND.unpack(stream.read(_ROUND.size))
        device = int.from_bytes(stream.read(3)) if flags & _NEW_DEVICE else device
        level, round_id = LEVELS[kinds & 15], RoundId(device, began, RoundKind(kinds >> 4))
        facts.append(
            Round(_ANIMALS[flags & 31], round_id, level, unpack_tries(stream.read(length), level))
        )
    return Results(class_id, label, tuple(facts), page, pages, holdings)


def pasted_fragments(text: str) -> list[str]:
    """Of every link of ours in some text, class links too, however it was quoted or wrapped."""
    if len(text) > MAX_PASTED:
        raise LinkError(LinkFault.PASTE_TOO_LONG)
    text = re.sub(r"(?m)^[ \t]*(?:>[ \t]*)+", "", text)
    beginning = rf"(?i)(?:(?<![a-z0-9&;?=%])|(?<=%23))(?={_FIRST_KEY})"
    starts = [found.end() for found in re.finditer(beginning, text)]
    if not starts:
        raise LinkError(LinkFault.NOT_LINK)
    pieces = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    # Whatever follows a link's end is the message around it, however long.
    return [re.sub(rf"(?si)((?:[&;]|%26){fragment.END}).*", r"\1", piece) for piece in pieces]
