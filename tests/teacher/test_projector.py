"""Showing the idea to the whole class."""

import re
from itertools import pairwise

import pytest

from tests.classroom import decided, played
from tests.teacher.pages import NOW, teacher_of
from tresteg.art.structure import part_whole
from tresteg.art.svg import BLUE, ORANGE
from tresteg.learn.path import Level
from tresteg.message import Escape
from tresteg.school import fields
from tresteg.views.nodes import inner_html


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


@pytest.mark.parametrize("showing", ["cover", "way"])
def test_a_tap_shows_the_answer_until_the_next_number(teacher, showing):
    teacher.tap(f"show {showing}", "lift")
    assert teacher.text("equation") == "7 + 3 = 10" and "?" not in teacher.text("amounts")
    teacher.tap("nudge -1")
    assert "?" in teacher.text("equation") + teacher.text("amounts")


def test_the_frame_flashes_for_two_seconds_and_again_at_a_tap(teacher):
    flashed = set()
    for _ in range(2):
        teacher.tap("show flash")
        flashed.add(counters(teacher, BLUE))
        assert teacher.notes.timer == 2000
        teacher.wait()
        assert (counters(teacher, BLUE), teacher.notes.timer) == (0, None)
    (amount,) = flashed
    teacher.tap("lift")
    assert teacher.text("equation") == f"{amount} + {10 - amount} = 10"


def test_a_flash_is_never_of_the_number_that_the_class_has_just_seen(teacher):
    seen, teacher.device.pace = [7], 700
    for tap in ("show flash", *["another"] * 40):
        teacher.tap(tap)
        assert not (teacher.find("equation") or teacher.find(data_field="split"))
        seen.append(counters(teacher, BLUE))
        teacher.tap("lift")
    assert all(one != following for one, following in pairwise(seen))
    assert 0 not in seen and len(set(seen)) > 7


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
    teacher.tap("close", "close")
    assert (teacher.screen, teacher.device.storage) == ("teacher-class", before)


def test_the_way_to_see_tens_keeps_to_tens(teacher):
    teacher.tap("level tens", "show way", "nudge -1")
    assert re.fullmatch(r"\d0 \+ \? = 100", teacher.text("equation"))
    assert "Think in tens" in teacher.text("projected")


@pytest.mark.parametrize(("level", "whole"), [("20", 20), ("tens", 100), ("100", 100)])
def test_the_way_to_see_it_does_not_print_the_hidden_answer(teacher, level, whole):
    teacher.tap(f"level {level}", "show way")
    for first in range(0, whole + 1, 10 if level == "tens" else 1):
        teacher.type("split", str(first))
        assert "?" in teacher.text("equation")
        assert f"+{whole - first}" not in teacher.numerals("projected"), first


def test_twenty_of_twenty_is_not_likened_to_nought_of_ten(teacher):
    teacher.tap("level 20", "show way")
    teacher.type("split", "20")
    assert "0 + ? = 10" not in teacher.text("projected")


def test_a_long_stair_stands_in_two_columns(teacher):
    teacher.tap("level 20", "show stair")
    assert teacher.find("stair")[0].attributes["style"] == "--steps:11;--columns:2"


@pytest.mark.parametrize("whole", [5, 10, 20])
def test_the_bar_draws_each_part_as_wide_as_it_is(whole):
    for first in range(whole + 1):
        bar = part_whole(whole, first, whole - first)
        width = re.findall(f'<rect[^>]* width="([\\d.]+)"[^>]*fill="{BLUE}"', bar)
        assert len(width) == bool(first)
        assert sum(map(float, width)) == pytest.approx(232 * first / whole, abs=2.1)


@pytest.mark.parametrize("shown", ["projector", "show", "partners"])
@pytest.mark.parametrize("way", ["close", "escape", "back"])
def test_what_the_class_has_seen_closes_on_a_curtain_and_not_on_names(shown, way):
    teacher = teacher_of(decided(fields.NAME, "Alva", "fox"), played("fox", NOW - 60, [(3, 6, 0)]))
    teacher.tap(shown)
    keys = {"escape": lambda: teacher.send(Escape()), "back": teacher.go_back}
    keys.get(way, lambda: teacher.tap(way))()
    assert teacher.screen == "curtain" and "Alva" not in inner_html(teacher.notes.tree)
    teacher.tap("close")
    assert "Alva" in teacher.row("misses")
