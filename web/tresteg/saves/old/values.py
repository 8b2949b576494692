"""What all the old formats share: a pupil was an animal, and clocks put decisions in order."""

import zlib

from tresteg.learn.animals import Animal
from tresteg.learn.family import FirstTry, Form, first_try
from tresteg.learn.help import Shown
from tresteg.learn.medals import Medal, PlacedMedals
from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId, Round, RoundId, RoundKind, id_of_animal
from tresteg.saves.formats.packing import LEVELS, Bits
from tresteg.saves.formats.roster import fitted
from tresteg.school.facts import WEAKEST, SealedRound
from tresteg.school.membership import NEWCOMERS_IDS

OLD_LEVELS = LEVELS[:9]
_MEDALS = dict(zip(OLD_LEVELS, (3, 4, 4, 5, 5, 5, 10, 5, 5), strict=True))
_KNOWN, _WITH_PICTURE, _WITH_ANSWER = 128, 101, 255
_BLANK = 0, 0, Shown.ANSWER  # All that a removed pupil's round kept of each try.


def counter_at(when: int) -> int:
    """Old decisions keep their order among themselves, below every decision made since."""
    return WEAKEST + when


def wearer(animal: Animal, vacated: int | None) -> PupilId:
    """Who had the animal after its last removal. Every device works out the same id."""
    if vacated is None:
        return id_of_animal(animal)
    return PupilId(NEWCOMERS_IDS[zlib.crc32(f"{animal} {vacated}".encode()) % len(NEWCOMERS_IDS)])


def old_id(animal: Animal, device: int, began: int, kind: RoundKind) -> RoundId:
    """Its kind stands in for the number that it never had."""
    return RoundId(id_of_animal(animal), device, int(kind), began)


def old_try(kind: RoundKind, level: Level, card: int, answer: int, shown: Shown) -> FirstTry:
    """A game and a check asked only for the friend. Any other try may have been a minus."""
    if card not in level.pile.cards:
        raise ValueError("the card is not the level's")
    form = Form.FRIEND if kind in (RoundKind.GAME, RoundKind.CHECK) else Form.UNKNOWN
    return first_try(card, level.pile.target - card, form, answer, shown)


def old_round(known: RoundId, level: Level, data: bytes) -> Round | SealedRound:
    """Raises ValueError."""
    kind, stream, tries = RoundKind(known.number), iter(data), []
    for byte in stream:
        if byte >= _KNOWN:
            tries.append((byte - _KNOWN, level.pile.target - byte + _KNOWN, Shown.NUMERALS))
            continue
        second = next(stream, -1)
        is_shown = second == _WITH_ANSWER
        shown, answer = (2, next(stream, -1)) if is_shown else divmod(second, _WITH_PICTURE)
        if not 0 <= answer < _WITH_PICTURE:
            raise ValueError("a try is out of range")
        tries.append((byte, answer, Shown(shown)))
    if set(tries) == {_BLANK}:
        return SealedRound(known, len(tries))
    return Round(known, kind, level, tuple(old_try(kind, level, *tried) for tried in tries), 0, 0)


def old_medals(level: Level, medals: list[int]) -> PlacedMedals:
    if len(medals) != _MEDALS[level]:
        raise ValueError("the medals are not the level's")
    return fitted(level, [Medal(medal) for medal in medals])


def take_medals(bits: Bits, level: Level) -> PlacedMedals:
    return old_medals(level, [bits.take(2) for _ in range(_MEDALS[level])])
