import re

import pytest

from tresteg.art.athlete import athlete
from tresteg.art.pieces import Figure, piece
from tresteg.cli.site.assets import faces
from tresteg.learn.animals import Animal
from tresteg.rules import Side


def symbols_in(picture):
    return set(re.findall(r'href="#([^"]+)"', picture))


def test_the_page_has_every_picture_that_a_dressed_animal_refers_to():
    figures = [Figure(Side.RED, animal, lessons) for animal in Animal for lessons in (0, 30, 70)]
    used = symbols_in("".join(athlete(figure) + piece(figure) for figure in figures))
    assert used and used <= set(re.findall(r'<symbol id="([^"]+)"', faces()))


@pytest.mark.parametrize("animal", ["giraffe", "zebra", "gorilla", "penguin", "whale", "turtle"])
def test_no_animal_wears_its_whole_body_as_a_head(animal):
    assert symbols_in(athlete(Figure(Side.YELLOW, Animal(animal)))) == {f"head-{animal}"}
