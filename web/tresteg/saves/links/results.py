"""The result link, which carries a class's rounds from one device: r=3&class=ID&data=LETTERS&end.

A code holds one page of them, newest first. docs/formats.md has the bytes.
"""

import re
import struct
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import chain

from tresteg.saves.formats.facts import PRIVATE, pack_fact, unpack_fact
from tresteg.saves.formats.packing import TIME_STEP, from_letters, to_letters
from tresteg.saves.formats.results import Results
from tresteg.saves.links import fragment
from tresteg.saves.links.fragment import RESULTS, LinkError, LinkFault
from tresteg.saves.links.holdings import Holdings
from tresteg.school.contents import newest_first
from tresteg.school.facts import ClassId, Fact, Unread
from tresteg.school.school_class import SchoolClass

VERSION = 3
MAX_PASTED = 2_000_000
# What a QR code of version 15 holds, less its segments' headings. A letter takes 5.5 bits in it.
_QR_BITS, _BITS_PER_BYTE = 523 * 8 - 64, 5.5 * 8 / 5
_LEAST_ROOM = 200  # Bytes. Under a very long address the code grows instead.
_HEAD = struct.Struct(">HH3sI3s")
_LONG = 255  # In place of a length, which then follows in two bytes.
# A class link that is typed by hand has no version.
_FIRST_KEY = rf"[{RESULTS}{fragment.CLASS}]\s*(?:=|%3D)\s*\d|(?<=#)class="


def result_links(address: str, school_class: SchoolClass, now: int, paged: bool) -> Iterator[str]:
    """The links of a code's pages, each made when it is asked for, or else one that holds all."""
    held = [school_class.contents(section) for section in school_class.sections]
    unread = (fact for fact in school_class.facts(None) if isinstance(fact, Unread))
    others = map(pack_fact, chain[Fact](unread, *(contents.floors for contents in held)))
    rounds = merge(*(contents.rounds for contents in held), key=newest_first)
    # They come first, since the holdings tell only of rounds.
    packed = chain(sorted(data for data in others if data[0] < PRIVATE), map(pack_fact, rounds))
    holdings = bytes(Holdings.of(school_class))
    (counter, answers), steps = school_class.version, now // TIME_STEP

    def link(letters: str) -> str:
        parts = [*fragment.class_parts(school_class.id, school_class.label), f"data={letters}"]
        return f"{address}#{fragment.write(RESULTS, parts, VERSION)}"

    room = (_QR_BITS - 8 * len(link("").encode())) / _BITS_PER_BYTE - _HEAD.size - len(holdings) - 5
    pages = _pages(packed, max(room, _LEAST_ROOM) if paged else float("inf"))
    for number, (body, has_more) in enumerate(pages, 1):
        head = _HEAD.pack(
            number, number + has_more, counter.to_bytes(3), answers, steps.to_bytes(3)
        )
        yield link(to_letters(head + holdings + body, school_class.id))


def _pages(facts: Iterable[bytes], room: float) -> Iterator[tuple[bytes, bool]]:
    body, before = bytearray(), b""
    for fact in facts:
        told = _after(before, fact)
        if body and len(body) + len(told) > room:
            yield bytes(body), True
            body, told = bytearray(), _after(b"", fact)
        body += told
        before = fact
    yield bytes(body), False


def _after(before: bytes, fact: bytes) -> bytes:
    """How many bytes it has in common with the one before, how many more it has, and those."""
    most = min(len(before), len(fact), _LONG)
    unlike = int.from_bytes(before[:most]) ^ int.from_bytes(fact[:most])
    shared = most - (unlike.bit_length() + 7) // 8
    more = len(fact) - shared
    length = bytes([more]) if more < _LONG else bytes([_LONG]) + more.to_bytes(2)
    return bytes([shared]) + length + fact[shared:]


def _facts_in(body: bytes) -> Iterator[Fact]:
    at, fact = 0, b""
    while at < len(body):
        shared, more, at = body[at], body[at + 1], at + 2
        if more == _LONG:
            more, at = int.from_bytes(body[at : at + 2]), at + 2
        fact, at = fact[:shared] + body[at : at + more], at + more
        if at > len(body) or fact[0] >= PRIVATE:
            raise ValueError("a code holds no such fact")
        yield unpack_fact(fact)


def read_results(text: str) -> Results:
    """From a link's fragment, of this version or an earlier one. Raises LinkError."""
    version, values = fragment.read(RESULTS, text, VERSION, MAX_PASTED)
    try:
        if version < VERSION:
            from tresteg.saves.old import results as old

            if version == 1:
                return old.read_first(values["animal"], values["data"])
            return old.read_second(*fragment.class_in(values), values["data"])
        return _read(*fragment.class_in(values), values["data"])
    except (LookupError, ValueError, struct.error) as error:
        raise LinkError(LinkFault.DAMAGED) from error


def _read(class_id: ClassId, label: str, letters: str) -> Results:
    data = from_letters(letters, class_id)
    page, pages, counter, answers, steps = _HEAD.unpack_from(data)
    holdings = Holdings.at_start_of(data[_HEAD.size :])
    facts = tuple(_facts_in(data[_HEAD.size + len(bytes(holdings)) :]))
    version, shown_at = (int.from_bytes(counter), answers), int.from_bytes(steps) * TIME_STEP
    return Results(class_id, label, facts, page, pages, holdings, version, shown_at)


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
