"""Showing the idea to the whole class."""

import re

import pytest

from tests.teacher.pages import teacher_of
from tresteg.art.svg import BLUE, ORANGE
from tresteg.learn.path import Level


@pytest.fixture
def teacher():
    teacher = teacher_of()
    teacher.tap("projector")
    return teacher


def counters(teacher, colour):
    return len(re.findall(f'<circle[^>]*fill="{colour}"', teacher.html("amounts")))


def test_the_split_slides_and_stops_at_both_ends(teacher):
    teacher.type("split", "4")
    assert teacher.text("equation") == "4 + 6 = 10"
    assert (counters(teacher, BLUE), counters(teacher, ORANGE)) == (4, 6)
    teacher.tap(*["nudge -1"] * 5)
    assert teacher.text("equation") == "0 + 10 = 10"
    teacher.tap(*["nudge 1"] * 11)
    assert teacher.text("equation") == "10 + 0 = 10"


def test_a_covered_part_is_neither_drawn_nor_written(teacher):
    teacher.tap("show cover")
    assert teacher.text("equation") == "7 + ? = 10"
    assert counters(teacher, ORANGE) == 0 and "3" not in teacher.text("projected")


@pytest.mark.parametrize("showing", ["cover", "way", "flash"])
def test_a_tap_shows_the_answer_until_the_next_number(teacher, showing):
    teacher.tap(f"show {showing}", "lift")
    assert teacher.text("equation") == "7 + 3 = 10" and "?" not in teacher.text("amounts")
    teacher.tap("nudge -1")
    assert "?" in teacher.text("equation") + teacher.text("amounts")


def test_the_frame_flashes_for_two_seconds_and_again_at_a_tap(teacher):
    for _ in range(2):
        teacher.tap("show flash")
        assert (counters(teacher, BLUE), teacher.notes.timer) == (7, 2000)
        teacher.wait()
        assert (counters(teacher, BLUE), teacher.notes.timer) == (0, None)


def test_the_stair_is_built_step_by_step(teacher):
    teacher.tap("level 5", "show stair", "show stair")
    assert teacher.text("stair") == "0 + 5 1 + 4"
    teacher.tap(*["nudge 1"] * 6)
    assert teacher.text("stair") == " ".join(f"{n} + {5 - n}" for n in range(6))


@pytest.mark.parametrize("level", Level)
def test_every_picture_shows_at_every_level_and_nothing_is_recorded(teacher, level):
    before = dict(teacher.device.storage)
    teacher.tap(f"level {level}")
    a, b, whole = map(int, re.findall(r"\d+", teacher.text("equation")))
    assert a + b == whole in level.wholes
    for first in (0, a, whole):
        teacher.type("split", str(first))
        for showing in ("cover", "way", "flash", "split"):
            teacher.tap(f"show {showing}")
            assert "<svg" in teacher.html("projected")
    for other in level.wholes if len(level.wholes) > 1 else ():
        teacher.tap(f"whole {other}")
        assert teacher.text("equation").endswith(f"= {other}")
    teacher.tap(f"level {level}", "show stair", "nudge 1")
    assert teacher.text("stair").count("+") == 2
    teacher.tap("close")
    assert (teacher.screen, teacher.device.storage) == ("teacher-class", before)


def test_the_way_to_see_tens_keeps_to_tens(teacher):
    teacher.tap("level tens", "show way", "nudge -1")
    assert re.fullmatch(r"\d0 \+ \? = 100", teacher.text("equation"))
    assert "Think in tens" in teacher.text("projected")
