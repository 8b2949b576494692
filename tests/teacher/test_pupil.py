"""One pupil's page."""

import re

import pytest

from tests.classroom import TERM_START, decided, id_of, played
from tests.desk import Desk
from tests.teacher.pages import NOW, code_of, teacher_of
from tresteg.learn.animals import Animal
from tresteg.learn.family import Family, Form
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.rounds import RoundKind
from tresteg.learn.thresholds import DAY
from tresteg.school import fields

ROUND = played("fox", NOW - 60, [3, 7] * 4)
NAMES = decided(fields.NAME, "Alva", "fox"), decided(fields.NAME, "Bosse", "owl")


@pytest.fixture
def teacher():
    teacher = teacher_of(ROUND, *NAMES)
    teacher.open_pupil("fox").tap("rounds")
    return teacher


def have_medals(teacher):
    return [
        a
        for a in ("fox", "owl", "cat")
        if any(teacher.pupil(a).progress.medals(Level.TEN).values())
    ]


def test_her_choice_of_level_help_and_wait_reaches_that_child_by_the_next_link(teacher):
    teacher.tap(
        "level 20", "help own", "wait-longer", "close", "close", "tab link", "open lesson", "copy"
    )
    child = Desk(link=teacher.notes.copied[0])
    child.tap("animal fox", "animal owl")
    assert [(one.level, one.seat) for one in child.world.relay.lineup] == [
        ("20", "own"),
        ("10", "stuck"),
    ]
    child.pass_asides()
    assert child.question.wait == 16


def test_she_is_told_what_the_most_help_does_to_the_medals(teacher):
    assert "only a check" not in teacher.text("pupil-page")
    teacher.tap("help show")
    assert "only a check" in teacher.text("pupil-page")


def test_a_struck_round_takes_its_medals_and_undo_gives_them_back(teacher):
    teacher.tap("strike 0")
    assert ("Struck out" in teacher.text("rounds"), have_medals(teacher)) == (True, [])
    teacher.tap("restore 0")
    assert have_medals(teacher) == ["fox"]


def test_a_struck_round_stays_struck_when_its_code_is_scanned_again(teacher):
    teacher.tap("strike 0", "close", "close", "scan")
    teacher.scan(code_of(ROUND))
    assert have_medals(teacher) == []


def test_the_next_link_takes_a_struck_rounds_medals_off_a_device_that_had_the_last(teacher):
    teacher.close_pupil()
    child = Desk(link=teacher.link)
    teacher.open("class").rule_on("fox", "strike 0")
    child.follow(teacher.link)
    assert not any(child.world.playing.wearing(Animal.FOX).progress.medals(Level.TEN).values())


def test_a_round_is_moved_to_the_animal_whose_it_was_and_back(teacher):
    teacher.tap("move 0", "animal owl")
    assert ("Moved to Bosse" in teacher.text("rounds"), have_medals(teacher)) == (True, ["owl"])
    teacher.tap("close", "pupil owl", "rounds", "move 0", "animal cat")
    assert have_medals(teacher) == ["cat"]
    teacher.tap("close", "pupil fox", "rounds", "restore 0")
    assert have_medals(teacher) == ["fox"]


def test_a_round_that_was_moved_here_says_so_and_can_be_sent_back(teacher):
    teacher.tap("move 0", "animal owl", "close", "pupil owl", "rounds")
    assert "Moved from" in teacher.text("rounds")
    teacher.tap("strike 0")
    assert have_medals(teacher) == []
    teacher.tap("restore 0")
    assert have_medals(teacher) == ["owl"]
    teacher.tap("restore 0")
    assert have_medals(teacher) == ["fox"]


def test_the_term_goes_week_by_week_with_checks_marked_and_the_commonest_mistakes():
    teacher = teacher_of(
        played("fox", TERM_START, [(3, 6, 0), (3, 6, 0), (4, 5, 0), (1, 9, 1)]),
        played("fox", TERM_START + 3 * DAY, [2]),
        played("fox", TERM_START + 14 * DAY, [3, 7, 1, 9], kind=RoundKind.CHECK),
    )
    teacher.open_pupil("fox").tap("rounds")
    assert [week.attributes["aria-label"] for week in teacher.find("signs-of-week")] == [
        "Week 34: Knows 1, Works it out 1, Not yet 2, Not asked 1",
        "Week 36: Knows 3, Works it out 0, Not yet 1, Not asked 1",
    ]
    assert ["data-check" in week.attributes for week in teacher.find("week")] == [False, True]
    assert teacher.chips("term") == ["4 + 5 ≠ 10 (1 time)"]  # 3 and 7 is known by now.


def test_the_term_prints_with_one_more_tap_and_shows_no_other_child(teacher):
    teacher.tap("print")
    assert teacher.notes.printed == 1
    assert "Alva" in teacher.text("term") and "Bosse" not in teacher.text("page")
    assert set(re.findall(r"fluent-(\w+)", teacher.html("page"))) & set(Animal) == {"fox"}


def test_older_rounds_are_a_tap_away_and_the_newest_is_first():
    teacher = teacher_of(*(played("fox", NOW - card * DAY, [card]) for card in range(1, 10)))
    teacher.open_pupil("fox").tap("rounds")
    assert len(teacher.chips("rounds")) == 8
    teacher.tap("more-rounds")
    assert teacher.chips("rounds") == [f"{card} + {10 - card} = 10" for card in range(1, 10)]


def test_her_own_sheet_to_take_home_has_the_weakest_pairs_first():
    teacher = teacher_of(played("fox", NOW - 60, [1, 3, (2, 8, 1), (4, 5, 0)]), *NAMES)
    teacher.open_pupil("fox").tap("home-sheet")
    assert teacher.text("to-practise") == "4 + 6 = 10 2 + 8 = 10 5 + 5 = 10"
    assert "Alva" in teacher.text("home") and teacher.find("qr")


@pytest.mark.parametrize("level", Level)
def test_a_pupil_with_no_answers_has_a_term_and_a_sheet_at_any_level(level):
    teacher = teacher_of()
    teacher.open_pupil("owl").tap(f"level {level}")
    assert "No answers yet" in teacher.text("term")
    teacher.tap("home-sheet")
    sums = re.findall(r"(\d+) \+ (\d+) = (\d+)", teacher.text("to-practise"))
    assert len(sums) == 3
    assert all(int(a) + int(b) == int(whole) in level.wholes for a, b, whole in sums)


def test_a_week_at_two_levels_has_a_column_for_each_but_none_for_a_stray_answer():
    teacher = teacher_of(
        played("fox", TERM_START, [1, 2, 3, 4, 5, 6]),
        played("fox", TERM_START + DAY, [1, 2, 3, 4, 5], level="6"),
        played("fox", TERM_START + 2 * DAY, [13], level="20"),
    )
    teacher.open_pupil("fox").tap("rounds")
    assert teacher.text("weeks") == "10 34 6 34"


def test_a_minus_question_is_a_minus_on_her_page():
    teacher = teacher_of(Floor(id_of("fox"), Level.TEN, (Medal.BRONZE,) * 5, TERM_START))
    child = Desk(link=teacher.link)
    child.tap("animal fox", "computer")
    child.pass_asides()
    while "−" not in child.text("equation"):
        child.answer(child.question.solution)
        child.hurry()
        child.pass_asides()
    card, wrong = child.question.family.part, child.question.solution % 9 + 1
    child.answer(wrong)
    child.tap("pause", "first", "results", "copy")
    teacher.paste_results(child.notes.copied[0])
    teacher.tap("done")
    teacher.open_pupil("fox").tap("rounds")
    assert teacher.chips("rounds")[-1] == f"10 − {card} ≠ {wrong}"
    assert teacher.chips("term") == [f"10 − {card} ≠ {wrong} (1 time)"]


def test_a_try_whose_form_is_unknown_is_not_shown_as_a_form():
    tries = [(7, 3, 0, Form.UNKNOWN), (6, 5, 0, Form.UNKNOWN)]
    teacher = teacher_of(played("fox", NOW - 60, tries))
    teacher.open_pupil("fox").tap("rounds")
    assert teacher.chips("rounds") == ["7 and 3", "6 and 5"]
    assert teacher.chips("term") == ["6 and 5 (1 time)"]


def test_the_term_has_the_sums_to_nine_and_nine_and_the_cups_of_the_whole_path():
    won = (played("fox", NOW - days * DAY, [*range(1, 10)] * 4) for days in (4, 3))
    across = [(Family(8, 5), 12, 0, Form.SUM), (Family(9, 4), 13, 1, Form.SUM)]
    teacher = teacher_of(*won, played("fox", NOW - 60, across, "13")).open_pupil("fox")
    cells = (node.attributes for node in teacher.find(data_sum=True))
    sums = {cell["data-sum"]: cell["data-standing"] for cell in cells}
    assert len(sums) == 81
    assert {name: standing for name, standing in sums.items() if standing != "not_asked"} == {
        **{f"{part}+{10 - part}=?": "knows" for part in range(1, 10)},
        **dict.fromkeys(["8+5=?", "5+8=?"], "not_yet"),
        **dict.fromkeys(["9+4=?", "4+9=?"], "works_it_out"),
    }
    cups = {
        n.attributes["data-level"]: n.attributes["data-cup"] for n in teacher.find(data_cup=True)
    }
    assert cups == dict.fromkeys(Level, "none") | {"10": "with_star"}
