"""The class's page: making a class, the advice, the grid and the partners."""

import csv
import re

import pytest

from tests.classroom import decided, played
from tests.desk import Desk, text_of
from tests.teacher.pages import NOW, Teacher, code_of, teacher_of
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.learn.thresholds import DAY, NOT_SEEN_AFTER
from tresteg.school import fields
from tresteg.views.nodes import inner_html


def golden(animal, *lows):
    cards = [card for low in lows for card in (low, 10 - low)] * 4
    return [played(animal, NOW - days * DAY, cards) for days in (3, 1)]


def missing(animal, *cards, level="10"):
    return played(animal, NOW - 60, [(card, card + 1, 0) for card in cards], level)


def make(teacher, label, *taps):
    teacher.type("label", label)
    teacher.tap(*taps, "make")


def test_a_class_of_26_and_its_lesson_link_take_the_label_and_three_taps():
    teacher = Teacher()
    teacher.enter_teachers_page()
    make(teacher, " 1A ")
    assert "The first lesson" in teacher.text("class")
    teacher.tap("tab link", "copy")
    child = Desk(link=teacher.notes.copied[0])
    assert (len(child.find("animal")), child.text("class-label")) == (26, "1A")
    assert child.world.settings.opening == "lesson"


def test_a_class_needs_a_label():
    teacher = Teacher().open("class")
    teacher.type("label", "  ")
    teacher.tap("make")
    assert "a label first" in teacher.text("notice")
    assert not teacher.world.classes


@pytest.mark.parametrize(("taps", "size"), [(["size 1"] * 5, 30), (["size -1"] * 26, 1)])
def test_a_class_has_one_to_thirty_pupils(taps, size):
    teacher = Teacher().open("class")
    make(teacher, "1A", *taps)
    assert len(teacher.grid()) == size


def test_a_second_class_of_the_same_label_is_kept_apart_and_each_has_its_link():
    teacher = teacher_of(played("fox", NOW - 60, [3]))
    teacher.tap("new-class")
    make(teacher, "1A")
    assert set(teacher.grid()["fox"]) == {"not_asked"}
    assert "class=abc" not in teacher.link
    teacher.open("class").tap("class abc")
    assert teacher.grid()["fox"][2] == "knows"
    assert "class=abc" in teacher.link


def test_the_grid_says_how_each_pair_stands_now_from_both_its_cards():
    earlier = played("fox", NOW - DAY, [(1, 2, 0), 9, 2, 8, 3, 7, 4, 6])
    later = played("fox", NOW - 60, [1, (8, 2, 1), (7, 4, 0), (4, 6, 2)])
    teacher = teacher_of(earlier, later)
    assert teacher.grid()["fox"] == ["knows", "works_it_out", "not_yet", "not_yet", "not_asked"]
    assert teacher.grid()["owl"] == ["not_asked"] * 5
    assert text_of(teacher.find("legend")[0]) == "Knows Works it out Not yet Not asked"


def test_each_level_has_a_grid_of_its_own_pupils_and_the_fullest_comes_first():
    teacher = teacher_of(decided(fields.LEVEL, Level.FIVE, "fox"))
    assert [grid.attributes["data-level"] for grid in teacher.unfold().find("grid")] == ["10", "5"]
    assert teacher.unfold().animals_in("grid", data_level="5") == ["fox"]


def test_the_advice_comes_before_the_grid_and_a_print_is_dated():
    teacher = teacher_of(missing("fox", 3))
    assert "Not asked" not in teacher.text("class")
    page = teacher.unfold().text("class")
    assert page.index("Sit down with") < page.index("Not asked")
    teacher.tap("print")
    assert teacher.notes.printed == 1
    assert re.search(r"1A, 2026-09-2\d", teacher.text("on-paper"))


def test_she_sits_first_with_those_who_miss_most_and_is_given_a_pair_for_each():
    slow = played("cat", NOW - 60, [(3, 7, 1)])
    teacher = teacher_of(missing("fox", 3, 4), missing("owl", 1, 7, 6), slow)
    assert teacher.advice("sit") == ["owl", "fox"]
    assert teacher.row("misses") == "Owl 1 + 9 Fox 3 + 7"


def test_four_are_named_in_a_row_until_she_asks_for_all():
    five = ["panda", "lion", "frog", "cat", "owl"]
    rounds = missing("fox", 3), *(missing(animal, 3, 4) for animal in five)
    teacher = teacher_of(*rounds, animals=" ".join(["fox", *five]))
    assert (teacher.advice("sit"), teacher.text("more-pupils")) == (five[:4], "+2")
    teacher.tap("all")
    assert teacher.advice("sit") == [*five, "fox"]


@pytest.mark.parametrize(("lows", "level"), [((1, 2, 3), "10"), ((1, 2, 3, 4), "sums10")])
def test_a_pupil_goes_on_at_exactly_four_golds_in_five(lows, level):
    assert teacher_of(*golden("fox", *lows), ceiling="100").pupil("fox").level == level


@pytest.mark.parametrize("stray", [[13], [(13, 2, 0)], [13] * 12])
def test_answers_at_a_higher_level_neither_move_a_pupil_nor_take_the_cup(stray):
    teacher = teacher_of(*golden("fox", 1, 2, 3, 4), played("fox", NOW - 60, stray, "20"))
    assert "fox" in teacher.unfold().animals_in("grid", data_level="10")
    teacher.tap("ceiling 100")
    assert teacher.pupil("fox").level is Level.SUMS_10


def linked_level(teacher):
    return Desk(link=teacher.link).world.playing.wearing(Animal.FOX).level


def test_a_stored_class_keeps_its_levels_until_she_lets_it_go_on_and_she_can_take_that_back():
    teacher = teacher_of(*golden("fox", 1, 2, 3, 4, 5))
    assert "Everybody stays at their level" in teacher.text("on-the-path")
    assert linked_level(teacher) is Level.TEN
    teacher.open("class").tap("ceiling teens")
    assert teacher.unfold().animals_in("grid", data_level="sums10") == ["fox"]
    assert linked_level(teacher) is Level.SUMS_10
    teacher.open("class").tap("ceiling 10")
    assert linked_level(teacher) is Level.TEN


def test_a_new_class_starts_where_she_says_and_goes_on():
    teacher = Teacher().open("class")
    make(teacher, "1A", "level 9")
    assert linked_level(teacher) is Level.NINE
    (class_id,) = teacher.world.classes
    rounds = (played("fox", NOW - days * DAY, [*range(10)] * 4, "9") for days in (3, 1))
    teacher.paste_results(code_of(*rounds, class_id=class_id))
    teacher.tap("done")
    assert linked_level(teacher) is Level.TEN


@pytest.mark.parametrize("level", Level)
def test_every_level_has_its_grid_its_rounds_and_its_rows_in_the_csv(level):
    tries = [(group.families[0], None, 0, level.row.forms[0]) for group in level.groups]
    rounds = played("fox", NOW - 60, tries, level)
    teacher = teacher_of(decided(fields.LEVEL, level, "fox"), rounds, animals="fox")
    assert teacher.unfold().animals_in("grid", data_level=level) == ["fox"]
    assert len(teacher.grid()["fox"]) == len(tries) and "not_asked" not in teacher.grid()["fox"]
    teacher.tap("csv")
    teacher.open_pupil("fox").tap("rounds")
    assert len(teacher.chips("rounds")) == len(tries)
    _, *rows = csv.reader(teacher.notes.downloads["tresteg.csv"].splitlines(), delimiter=";")
    assert [row[4:6] for row in rows] == [["1", "1"]] * len(tries)
    assert len({row[2] for row in rows}) == len(tries)
    assert all(row[2][0].isalpha() or " and " in row[2] for row in rows)  # Or it may be a formula.


@pytest.mark.parametrize(("beyond", "absent"), [(0, ["cat"]), (1, ["cat", "owl"])])
@pytest.mark.parametrize("holiday", [0, 20 * DAY])
def test_not_seen_lately_is_counted_from_the_latest_lesson(beyond, absent, holiday):
    latest = NOW - holiday
    rounds = played("fox", latest, [3]), played("owl", latest - NOT_SEEN_AFTER - beyond, [3])
    assert teacher_of(*rounds).advice("absent") == absent


def partners(levels):
    choices = (decided(fields.LEVEL, Level(level), a) for a, level in levels.items())
    teacher = teacher_of(*choices, animals=" ".join(levels))
    teacher.tap("partners")
    assert not re.search(r"\d", teacher.text("partners"))
    (shown,) = teacher.find("partners")
    return [re.findall(r"fluent-(\w+)", inner_html(two)) for two in shown.content]


def test_partners_are_of_like_level_and_one_left_over_gets_the_computer():
    levels = {"fox": "5", "cat": "10", "dog": "20", "owl": "5", "pig": "10"}
    assert partners(levels) == [["cat", "pig"], ["dog", "robot"], ["fox", "owl"]]


def test_tomorrows_partners_are_the_same_when_tomorrow_comes():
    teacher = teacher_of(played("fox", NOW - 60, [3]), animals="fox cat dog owl pig lion frog bear")
    teacher.tap("partners")
    today = teacher.html("partners")
    teacher.device.time += 1000 * DAY
    teacher.tap("close", "close", "partners")
    assert teacher.html("partners") == today


def test_being_alone_with_the_computer_goes_round():
    def alone(days_ago):
        teacher = teacher_of(played("fox", NOW - days_ago * DAY, [1, 2, 3, 4, 5, 5, 6, 7, 8, 9]))
        teacher.tap("partners")
        return re.search(r"(\w+) The computer", teacher.text("partners"))[1]

    assert {alone(days) for days in range(1, 20)} == {"Fox", "Owl", "Cat"}


def test_one_odd_pupil_does_not_split_the_pairs_at_the_levels_above():
    levels = {"fox": "5", "cat": "10", "pig": "10", "dog": "100", "owl": "100"}
    assert partners(levels) == [["cat", "pig"], ["dog", "owl"], ["fox", "robot"]]


@pytest.mark.parametrize("levels", [("5", "10", "20", "100"), ("100", "20", "10", "5")])
def test_the_order_of_the_partners_tells_nothing_of_their_levels(levels):
    animals = ["cat", "dog", "fox", "owl"]
    assert partners(dict(zip(animals, levels, strict=True))) == [["cat", "dog"], ["fox", "owl"]]
