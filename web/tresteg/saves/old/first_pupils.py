"""Reads pupils of format 1, stored or in a result link, as facts."""

import struct
from contextlib import suppress
from io import BytesIO

from tresteg.learn.animals import Animal
from tresteg.learn.family import Family, FirstTry
from tresteg.learn.help import Shown
from tresteg.learn.lessons import NEVER
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.rounds import Round, RoundKind, id_of_animal
from tresteg.learn.thresholds import DAY
from tresteg.rules import decode
from tresteg.rules.piles import TARGETS
from tresteg.saves.formats.packing import HELP, from_letters
from tresteg.saves.formats.reading import in_format, one_of, whole
from tresteg.saves.old.values import OLD_LEVELS, counter_at, old_id, old_try
from tresteg.school import fields
from tresteg.school.facts import Fact

FORMAT = 1
ANSWERS_KEPT = 6
_HEAD, _PAIR, _DAYS, _ATTEMPT = map(struct.Struct, [">BII", ">BB", ">HHH", ">IH"])


def read_pupil(animal: Animal, letters: str, device: int = 0) -> list[Fact]:
    """Its medals become a floor, and each answer a round of its own. Raises ValueError."""
    body = from_letters(letters, animal)
    stream, facts = BytesIO(body), list[Fact]()
    try:
        kinds, chosen, since = _next(stream, _HEAD)
        if chosen:
            counter, pupil = counter_at(chosen), id_of_animal(animal)
            facts.append(fields.LEVEL.to(OLD_LEVELS[kinds >> 4], counter, pupil))
            facts.append(fields.HELP.to(HELP[kinds & 15], counter, pupil))
        answers = list[tuple[int, Level, FirstTry]]()
        while stream.tell() < len(body):
            facts += _pair(stream, animal, since, answers)
    except (IndexError, struct.error) as error:
        raise ValueError("a field is out of range") from error
    # Answers to different pairs may share a second, and a round's time is part of its name.
    taken = set[int]()
    for time, level, tried in answers:
        free = next(second for second in range(time, time + len(answers)) if second not in taken)
        taken.add(free)
        known = old_id(animal, device, min(free, NEVER), RoundKind.SINGLE)
        facts.append(Round(known, RoundKind.SINGLE, level, (tried,), 0, 0))
    return facts


def _next(stream: BytesIO, form: struct.Struct) -> tuple[int, ...]:
    return form.unpack(stream.read(form.size))


def _pair(
    stream: BytesIO, animal: Animal, since: int, answers: list[tuple[int, Level, FirstTry]]
) -> list[Fact]:
    """Gives the pair's medal, if any, and adds its answers to the list."""
    pair, flags = _next(stream, _PAIR)
    level = OLD_LEVELS[pair >> 4]
    group = level.groups[pair & 15]
    silver_day, *gold_days = _next(stream, _DAYS) if flags & 16 else (0, 0, 0)
    for _ in range(whole(flags & 15, range(ANSWERS_KEPT + 1))):
        time, bits = _next(stream, _ATTEMPT)
        card, answer = (
            whole(bits >> 7 & 127, level.pile.cards),
            whole(bits & 127, range(TARGETS.stop)),
        )
        one_of(level.group_of(Family(card, level.pile.target - card)), [group])
        answers.append(
            (time, level, old_try(RoundKind.SINGLE, level, card, answer, Shown(bits >> 14)))
        )
    medal = Medal.GOLD if 0 < silver_day < min(gold_days) else Medal(flags >> 6)
    medals = tuple(medal if other == group else Medal.NONE for other in level.groups)
    earned_by = min(silver_day * DAY + DAY // 2, NEVER) if silver_day else since
    return [Floor(id_of_animal(animal), level, medals, earned_by)] if medal else []


def read_stored(text: str, device: int) -> tuple[list[Fact], bool]:
    """All that can be read of the stored pupils, and whether that was everything."""
    facts, damaged = list[Fact](), 0
    with suppress(ValueError):
        data = decode(text)
        with in_format(data, FORMAT):
            for name, letters in data["pupils"].items():
                try:
                    facts += read_pupil(Animal(name), letters, device)
                except (ValueError, TypeError):
                    damaged += 1
            # An animal that was forgotten and then played again is whole in what was stored.
            gone = {
                name: when for name, when in data["forgotten"].items() if name not in data["pupils"]
            }
            facts += [
                fields.FORGOTTEN.to(
                    when, counter_at(whole(when, range(NEVER))), id_of_animal(Animal(name))
                )
                for name, when in gone.items()
            ]
            return facts, not damaged
    return facts, False
