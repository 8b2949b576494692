"""The guide for a year."""

import re

import pytest

from tests.classroom import decided
from tests.desk import text_of, walk
from tests.teacher.pages import teacher_of
from tresteg.learn.path import PATH, Level
from tresteg.school import fields


def parts(teacher):
    """Each level's idea, five minutes, game and mistakes."""
    return {
        part.attributes["data-level"]: [text_of(node) for node in walk(part) if node.tag == "dd"]
        for part in teacher.find("guide-part")
    }


def test_the_guide_opens_on_the_part_that_the_class_has_reached():
    teacher = teacher_of(*(decided(fields.LEVEL, Level.SEVEN, a) for a in ("fox", "owl")))
    teacher.tap("guide")
    assert list(parts(teacher)) == ["7"]
    teacher.tap("level 13", "show")
    assert teacher.text("equation").endswith("= 13")


@pytest.mark.parametrize("language", ["sv", "ar"])
def test_the_year_has_four_short_texts_for_every_level_in_each_language_and_prints(language):
    teacher = teacher_of().open("guide")
    teacher.tap("year")
    english, months = parts(teacher), teacher.text("guide-part")
    assert months.index("August") < months.index("January") < months.index("June")
    teacher.tap(f"guide {language}", "print")
    translated = parts(teacher)
    assert (list(english), list(translated), teacher.notes.printed) == ([*PATH], [*PATH], 1)
    for level in PATH:
        assert len(english[level]) == 4
        for one, other in zip(english[level], translated[level], strict=True):
            assert one != other and 20 < len(one) < 250
            assert not re.search(r"[{}\[\]]", one + other)
