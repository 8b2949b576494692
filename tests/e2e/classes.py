"""Classes that fill her page and her paper as far as they can be filled, up to today."""

import time
from functools import cache
from itertools import cycle

from tests.classroom import a_class, decided, listed, played, school_class
from tresteg.learn.animals import Animal
from tresteg.learn.family import Family
from tresteg.learn.path import PATH, Level
from tresteg.learn.thresholds import DAY
from tresteg.school import fields

LONGEST_NAME = "Maximiliana-Wilhelmina Wijkström-Mohamud"
GIVEN_NAMES = ["Mohammed", "Maximiliana-Sofia", "Wilhelmina", "Muhammad Abdullah", "Abdirahman"]
CARDS = range(1, 10)


def placed(made, *levels):
    """The pupils are dealt out to the levels."""
    dealt = zip(made.pupils, cycle(levels))
    return made.with_facts(*(made.deciding(fields.LEVEL, level, one.id) for one, level in dealt))


@cache
def lately(lessons=4, **more):
    return a_class(lessons=lessons, start=int(time.time()) - 12 * DAY, **more)


def along_the_path():
    return placed(lately(ceiling="100"), *PATH)


@cache
def with_every_concern():
    """26 pupils, and more for each row of advice than it has room for."""
    now, animals = int(time.time()), list(Animal)[:26]
    known, wrong = [*CARDS] * 4, [(card, 0, 0) for card in CARDS]

    def lessons(animal, tries, count, ago=0, level="10"):
        return [played(animal, now - 60 - (ago + day) * DAY, tries, level) for day in range(count)]

    facts = listed(animals, ceiling="10")
    for animal, name, letter in zip(animals, cycle(GIVEN_NAMES), cycle("ABCDEF")):
        facts.append(decided(fields.NAME, f"{name} {letter}", animal))
    for animal in animals[:3]:
        facts += lessons(animal, wrong, 8)
    for animal in animals[3:8]:
        facts += lessons(animal, [(card, 10 - card, 1) for card in CARDS], 3)
    for animal in animals[8:13]:
        facts += lessons(animal, wrong, 1, ago=20)
    for animal in animals[13:18]:
        facts += lessons(animal, known, 2, ago=2)
        facts += lessons(animal, [(Family(3, 7), 6, 0)], 1, level="teens")
        facts.append(decided(fields.LEVEL, Level.TEENS, animal))
    for animal in animals[18:]:
        facts += lessons(animal, known, 2)
    return school_class(*facts)


def after_a_year_at(level):
    """The panda has the longest name, forty weeks at the level, and misses of every kind."""
    now, families, form = int(time.time()), cycle(level.families), level.row.forms[0]

    def tries(week):
        return [(next(families), 99 if (week + n) % 3 else None, n % 2, form) for n in range(12)]

    return school_class(
        *listed(["fox", "panda"], "Förskoleklass 1A", level),
        decided(fields.NAME, "Alva", "fox"),
        decided(fields.NAME, LONGEST_NAME, "panda"),
        *(played("panda", now - (40 - week) * 7 * DAY, tries(week), level) for week in range(40)),
    )
