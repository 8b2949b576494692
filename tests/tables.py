"""A table with chosen dice, and short ways to tap on it."""

import random

from tests.sittings import sitting, turns
from tresteg.play.table import Table
from tresteg.rules import Side
from tresteg.ui.nodes import h
from tresteg.ui.table.pictures import picture
from tresteg.words import languages, words_for


def table_at(rules, *yellows, dice=(), **more):
    faces = iter(dice)
    return Table(sitting(rules, turns(*yellows), **more), lambda _: next(faces) - 1)


def tap(table, taps):
    """Makes taps with commas between, and gives the keys of what the last one led to."""
    for name in taps.split(", "):
        table.tap(name)
    return [told.key for told in table.news]


def last(table, count=1):
    return table.sitting.spelled[-count:]


def can_be_said(cues):
    """Whether each cue has a picture, and whole words in every language."""
    assert all(h("p", picture(told, Side.RED, True)).content for told in cues)
    said = (words_for(code)(key, **values) for code in languages() for key, values in cues)
    return all(text and "None" not in text and "{" not in text for text in said)


def seeded(seed):
    return random.Random(seed).randrange


class MemoryStorage(dict):
    room = float("inf")

    def set(self, key, text):
        if sum(len(kept) for name, kept in self.items() if name != key) + len(text) > self.room:
            return False
        self[key] = text
        return True

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)
