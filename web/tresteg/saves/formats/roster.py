"""The class as the bytes of its link. docs/formats.md has the layout."""

from tresteg.learn.animals import Animal
from tresteg.learn.cups import Cup
from tresteg.learn.family import Family
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level
from tresteg.learn.progress import Told
from tresteg.learn.rounds import PupilId, id_of_animal
from tresteg.saves.formats.packing import HELP, LEVELS, TIME_STEP, Bits
from tresteg.school.roster import Entry, Roster

_NO_CEILING = 31
_PARTS, _MOST_SLIPPED = 11, 3  # There is room for so many families, with two parts below that.


class NewerRosterError(ValueError):
    """It names a level or a kind of help that a later release has added."""


def pack_roster(roster: Roster) -> bytes:
    bits, entries = Bits(), {entry.animal: entry for entry in roster.entries}
    bits.put(roster.version[0], 24)
    bits.put(roster.version[1], 32)
    bits.put(roster.made // TIME_STEP, 24)
    bits.put(-(-roster.earned_by // TIME_STEP), 24)  # Rounded up, so that it stays true.
    bits.put(roster.last_ruling, 24)
    bits.put(LEVELS.index(roster.ceiling) if roster.ceiling else _NO_CEILING, 5)
    for animal in Animal:
        bits.put(animal in entries, 1)
        if animal in entries:
            _put_entry(bits, entries[animal])
    return bytes(bits) + roster.unread


def _put_entry(bits: Bits, entry: Entry) -> None:
    bits.put_all([entry.pupil] * (entry.pupil != id_of_animal(entry.animal)), 1, 24)
    bits.put(LEVELS.index(entry.level), 5)
    bits.put(HELP.index(entry.help), 2)
    bits.put(entry.double_wait, 1)
    bits.put(entry.lost_a_round, 1)
    bits.put_all(entry.medals, 4, 2)
    bits.put(entry.held, 1)
    bits.put_all(entry.locker, 2, 4)
    told, cups = entry.told, dict(entry.told.cups)
    bits.put(told != Told(), 1)
    if told != Told():
        bits.put(told.lessons, 8)
        # For each level by its number: 0 if it has not been met, and else one more than its cup.
        reached = LEVELS[: max((level.row.number + 1 for level in cups), default=0)]
        bits.put_all([cups[level] + 1 if level in cups else 0 for level in reached], 5, 2)
        bits.put_all([told.new_cup.row.number] if told.new_cup else [], 1, 5)
        slipped = [f.part * _PARTS + f.other for f in told.slipped if max(f.parts) < _PARTS]
        bits.put_all(slipped[:_MOST_SLIPPED], 2, 7)


def unpack_roster(data: bytes, label: str) -> Roster:
    """Raises ValueError."""
    bits = Bits(data)
    version = bits.take(24), bits.take(32)
    made, earned_by = bits.take(24) * TIME_STEP, bits.take(24) * TIME_STEP
    last_ruling, number = bits.take(24), bits.take(5)
    try:
        ceiling = None if number == _NO_CEILING else LEVELS[number]
        entries = tuple(_take_entry(bits, animal) for animal in Animal if bits.take(1))
    except IndexError as error:
        raise NewerRosterError from error
    unread = data[len(data) - bits.left // 8 :]
    return Roster(version, label, entries, made, earned_by, last_ruling, ceiling, unread)


def _take_entry(bits: Bits, animal: Animal) -> Entry:
    pupil = next(map(PupilId, bits.take_all(1, 24)), id_of_animal(animal))
    level: Level = LEVELS[bits.take(5)]
    help_, double_wait, lost_a_round = HELP[bits.take(2)], bool(bits.take(1)), bool(bits.take(1))
    medals = fitted(level, bits.take_all(4, 2))
    held, locker, told = bool(bits.take(1)), tuple(bits.take_all(2, 4)), Told()
    if bits.take(1):
        lessons, marks = bits.take(8), dict(zip(LEVELS, bits.take_all(5, 2), strict=False))
        cups = tuple((met, Cup(marks[met] - 1)) for met in Level if marks.get(met))
        new_cup = next((LEVELS[number] for number in bits.take_all(1, 5)), None)
        slipped = tuple(Family(*divmod(number, _PARTS)) for number in bits.take_all(2, 7))
        told = Told(lessons, cups, new_cup, slipped)
    return Entry(pupil, animal, level, help_, double_wait, medals, lost_a_round, held, told, locker)


def fitted(level: Level, medals: list[int]) -> tuple[Medal, ...]:
    """A level's groups may only be added to, so another release may tell of more or fewer."""
    padded = [*medals, *[0] * len(level.groups)] if medals else []
    return tuple(map(Medal, padded[: len(level.groups)]))
