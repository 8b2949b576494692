"""Made-up pupils with some weeks of answers."""

from random import Random

from tresteg.learn.animals import Animal
from tresteg.learn.evidence import (
    Choice,
    FirstTry,
    Name,
    Ownership,
    Register,
    Round,
    RoundId,
    RoundKind,
    merged,
    page_of,
)
from tresteg.learn.help import Shown
from tresteg.learn.thresholds import DAY
from tresteg.rules.levels import Level
from tresteg.saves.formats.facts import write_page
from tresteg.saves.storage.ledger import page_name
from tresteg.school.pupils import SchoolClass

# A Monday morning, some weeks before the clock of tests/desk.py.
TERM_START = 1_786_957_200
NAMES = ["Alva", "Bo", "Cleo", "Dani", "Elis", "Freja", "Gustav", "Hawa", "Ivar", "Juni", "Kian"]
NAMES += ["Leia", "Malte", "Nour", "Otto"]


def played(animal, when, tries, level="10", kind=RoundKind.RELAY, device=1):
    """A try is a card that was known, or a card, an answer and what was shown."""
    level = Level(level)
    whole = ((t, level.target - t, 0) if isinstance(t, int) else t for t in tries)
    first_tries = tuple(FirstTry(card, answer, Shown(shown)) for card, answer, shown in whole)
    return Round(Animal(animal), RoundId(device, when, kind), level, first_tries)


def school_class(*facts, class_id="abc"):
    pages = {page_of(fact) for fact in facts}
    return SchoolClass(class_id, {p: merged(f for f in facts if page_of(f) is p) for p in pages})


def as_stored(made):
    """What localStorage holds of a class."""
    return {
        f"facts/{made.id}/{page_name(page)}": write_page(facts)
        for page, facts in made.pages.items()
    }


def a_class(size=26, lessons=9, class_id="abc", label="1A", rounds=2, start=TERM_START):
    """The teacher's own, with two lessons a week. Some learn faster than others."""
    rng, animals = Random(1), list(Animal)[:size]
    facts = [Ownership(), Register(start, label, frozenset(animals))]
    facts += (Name(animal, start, name) for animal, name in zip(animals, NAMES, strict=False))
    for place, animal in enumerate(animals):
        level = Level.FIVE if place % 9 == 8 else Level.TEN
        skill = (0.5, 0.2, 0.9, 0.05, 0.4, 0.1, 0.3)[place % 7]
        facts.append(Choice(animal, start, level))
        for lesson in range(lessons // 2 if place == 7 else lessons):
            sure = min(skill + lesson * 0.05, 0.96)
            for number in range(rounds):
                tries = [
                    card if rng.random() < sure
                    else (card, level.target - card, 1) if rng.random() < 0.55 + sure / 2
                    else (card, rng.choice(level.cards), 0)
                    for card in rng.choices(level.cards, k=12 if number % 2 == 0 else 8)
                ]  # fmt: skip
                when = start + (7 * (lesson // 2) + 3 * (lesson % 2)) * DAY + 300 * number
                kind = (
                    RoundKind.GAME
                    if number % 2
                    else RoundKind.RELAY
                    if lesson % 6
                    else RoundKind.CHECK
                )
                facts.append(
                    played(animal, when, tries, level, kind, 1 + (place // 2 + lesson) % 13)
                )
    return school_class(*facts, class_id=class_id)
