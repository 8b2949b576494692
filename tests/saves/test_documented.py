"""The worked examples of docs/formats.md are what this release writes."""

import re
from pathlib import Path

import pytest

from tests.classroom import school_class, tried
from tresteg.learn.animals import Animal
from tresteg.learn.cups import Cup
from tresteg.learn.family import Family, Form
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level
from tresteg.learn.progress import Told
from tresteg.learn.rounds import Round, RoundId, RoundKind
from tresteg.play.settings import Settings
from tresteg.saves.formats.class_file import write_class
from tresteg.saves.formats.facts import pack_fact
from tresteg.saves.formats.roster import pack_roster
from tresteg.saves.links.link import write_link
from tresteg.saves.links.results import result_links
from tresteg.school import fields
from tresteg.school.roster import Entry, Roster
from tresteg.value import replace

PAGE = (Path(__file__).parents[2] / "docs/formats.md").read_text("utf-8")
MADE = 1_800_000_000
TRIES = tried("10", 7), tried("10", 4, 5, 0, Form.MINUS)
ROUND = Round(RoundId(0, 0xABCDEF, 16, MADE + 60), RoundKind.RELAY, Level.TEN, TRIES, 2, MADE)
NAME = fields.NAME.to("Alva", 2, 0)
FOX = Entry(0, Animal.FOX, Level.TEN, medals=tuple(map(Medal, (3, 2, 1, 0, 0))))
CLASS = school_class(ROUND, NAME, Roster((2, 0), "1A", (FOX,), MADE, MADE, 1))


def example(heading):
    return re.search(f"(?s)\n###? {heading}.*?```text\n(.*?)\n```", PAGE)[1]


def test_the_bytes_of_a_round():
    hexadecimal = " ".join(line.partition("  ")[0] for line in example("A round").splitlines())
    assert bytes.fromhex(hexadecimal) == pack_fact(ROUND)


def test_the_bits_of_a_season():
    def bits(fox):
        return "".join(f"{byte:08b}" for byte in pack_roster(Roster((2, 0), "1A", (fox,))))

    cups = (Level.FIVE, Cup.WITH_STAR), (Level.SIX, Cup.WON)
    fox = replace(FOX, told=Told(9, cups, Level.SIX, (Family(3, 2),)))
    lines = example("A season").splitlines()
    season = "".join(line.partition("  ")[0] for line in lines).replace(" ", "")
    # They first differ where it says that it has a season.
    flag = next(at for at, bit in enumerate(bits(FOX)) if bit != bits(fox)[at])
    assert bits(fox)[flag:].rstrip("0") == f"1{season}"


@pytest.mark.parametrize(
    ("heading", "written"),
    [
        ("Facts", pack_fact(NAME)[1:].decode()),
        ("The class link", "#" + write_link(Settings(), CLASS)),
        ("The result link", next(result_links("", CLASS, MADE + 600, paged=True))),
        ("The class file", write_class(school_class(ROUND, NAME)).strip()),
    ],
    ids=["decision", "class link", "result link", "class file"],
)
def test_the_text_of_each_format(heading, written):
    assert example(heading) == written
