"""Made-up pupils with some weeks of answers."""

from itertools import count
from random import Random

from tresteg.learn.animals import Animal
from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.help import Shown
from tresteg.learn.path import Level
from tresteg.learn.rounds import FIRST_NUMBER, Round, RoundId, RoundKind, id_of_animal
from tresteg.learn.thresholds import DAY
from tresteg.saves.formats.facts import write_section
from tresteg.saves.storage.ledger import key_of
from tresteg.school import fields
from tresteg.school.locker import first_secret
from tresteg.school.membership import founding
from tresteg.school.merging import by_section
from tresteg.school.school_class import SchoolClass

# A Monday morning, some weeks before the clock of tests/desk.py.
TERM_START = 1_786_957_200
NAMES = ["Alva", "Bo", "Cleo", "Dani", "Elis", "Freja", "Gustav", "Hawa", "Ivar", "Juni", "Kian"]
NAMES += ["Leia", "Malte", "Nour", "Otto"]


def tried(level, card, answer=None, shown=0, form=Form.FRIEND):
    """Without an answer, it is the right one. In place of a card there may be a family."""
    family = card if isinstance(card, Family) else Family(card, Level(level).pile.target - card)
    return FirstTry(family, form, family.hidden(form) if answer is None else answer, Shown(shown))


def id_of(animal):
    """Of a class's first pupil on the animal."""
    return id_of_animal(Animal(animal))


def played(
    animal, when, tries, level="10", kind=RoundKind.RELAY, device=1, number=None, link_time=0
):
    """A try is a card that was known, or a card, an answer, what was shown and perhaps the form.

    Unless a number is given, a device's rounds are numbered in the order of their times.
    """
    first_tries = tuple(
        tried(level, *t) if isinstance(t, tuple | list) else tried(level, t) for t in tries
    )
    number = number or min(max(FIRST_NUMBER, (when - TERM_START) // 20 + 2**20), 2**24 - 1)
    known = RoundId(id_of(animal), device, number, when)
    return Round(known, kind, Level(level), first_tries, 1, link_time)


def decided(field, value, animal=None, counter=2):
    return field.to(value, counter, animal and id_of(animal))


def listed(animals, label="1A", level=Level.TEN, ceiling=None, lockers=False):
    """The decisions of a class that she has made. Without a ceiling, nobody in it goes on.

    With `lockers=None` she has not chosen, as in a class stored before there were any.
    """
    chosen = fields.CEILING.name, fields.LOCKERS.name
    facts = [made for made in founding(label, 0, level) if made.field not in chosen]
    if lockers is not None:
        facts.append(fields.LOCKERS.to(lockers, 1))
    if ceiling:
        facts.append(fields.CEILING.to(Level(ceiling), 1))
    for animal in map(Animal, animals):
        facts += decided(fields.ANIMAL, animal, animal, 1), decided(fields.LEVEL, level, animal, 1)
    return facts


def secret_of(animal, class_id="abc"):
    """The two pictures of a class's first pupil on the animal, until she changes them."""
    return first_secret(class_id, id_of(animal))


def school_class(*facts, class_id="abc"):
    return SchoolClass(class_id, by_section(facts))


def as_stored(made):
    """What localStorage holds of a class."""
    return {key_of(made.id, part): write_section(facts) for part, facts in made.sections.items()}


def a_class(
    size=26,
    lessons=9,
    class_id="abc",
    label="1A",
    rounds=2,
    start=TERM_START,
    ceiling=None,
    lockers=False,
):
    """The teacher's own, with two lessons a week. Some learn faster than others."""
    rng, animals, numbers = Random(1), list(Animal)[:size], count(FIRST_NUMBER)
    facts = listed(animals, label, ceiling=ceiling, lockers=lockers)
    facts += (decided(fields.NAME, name, a) for a, name in zip(animals, NAMES, strict=False))
    found = []
    for place, animal in enumerate(animals):
        level = Level.FIVE if place % 9 == 8 else Level.TEN
        skill = (0.5, 0.2, 0.9, 0.05, 0.4, 0.1, 0.3)[place % 7]
        facts.append(decided(fields.LEVEL, level, animal))
        for lesson in range(lessons // 2 if place == 7 else lessons):
            sure = min(skill + lesson * 0.05, 0.96)
            for number in range(rounds):
                tries = [
                    card if rng.random() < sure
                    else (card, level.pile.target - card, 1) if rng.random() < 0.55 + sure / 2
                    else (card, rng.choice(level.pile.cards), 0)
                    for card in rng.choices(level.pile.cards, k=12 if number % 2 == 0 else 8)
                ]  # fmt: skip
                when = start + (7 * (lesson // 2) + 3 * (lesson % 2)) * DAY + 300 * number
                kind = RoundKind.RELAY if lesson % 6 else RoundKind.CHECK
                kind = RoundKind.GAME if number % 2 else kind
                found.append((when, animal, tries, level, kind, 1 + (place // 2 + lesson) % 13))
    facts += (
        played(a, when, *rest, next(numbers))
        for when, a, *rest in sorted(found, key=lambda r: r[0])
    )
    return school_class(*facts, class_id=class_id)
