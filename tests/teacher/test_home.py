"""The sheet that opens the game at home as one child, and what a parent sees."""

import pytest

from tests.classroom import decided, played
from tests.desk import Desk
from tests.saves.devices import all_stored, answer, class_file, result_link
from tests.school.screens import shown_code
from tests.teacher.pages import NOW, Teacher, code_of, teacher_of
from tresteg.learn.path import Level
from tresteg.learn.thresholds import DAY
from tresteg.school import fields


@pytest.fixture
def teacher():
    """Alva has the cup of level 10, and medals at the next."""
    won = (played("fox", NOW - days * DAY, [*range(1, 10)] * 4) for days in (4, 3))
    level = Level.SUMS_10
    since = played("fox", NOW - DAY, [(level.families[0], None, 0, level.row.forms[0])] * 8, level)
    names = decided(fields.NAME, "Alva", "fox"), decided(fields.NAME, "Bosse", "owl")
    return teacher_of(
        *won, since, played("owl", NOW - DAY, [3, 7] * 4), *names, ceiling="100", lockers=True
    )


def home_link(teacher, animal="fox"):
    teacher.open("class").open_pupil(animal).tap("home-sheet")
    link = shown_code(teacher)
    teacher.close_pupil()
    return link


def test_the_sheet_opens_the_game_as_that_child_and_holds_no_other_child_name_or_locker(teacher):
    link, alva = home_link(teacher), teacher.pupil("fox")
    home = Desk(link=link)
    (child,) = home.world.playing.pupils
    assert (child.animal, child.level, child.name, child.locker) == ("fox", "sums10", "", ())
    medals = child.progress.medals(child.level)
    assert medals == alva.progress.medals(alva.level) and any(medals.values())
    assert child.progress.cup(Level.TEN) and alva.locker
    assert [tap for tap in home.taps() if tap.startswith("animal")] == ["animal fox"]
    assert not any(word in link + all_stored(home.device) for word in ("Alva", "Bosse", "=abc"))
    home.tap("animal fox", "computer")
    assert home.question.level == "sums10"


def test_two_children_of_one_home_are_kept_apart_and_a_new_sheet_keeps_what_was_played(teacher):
    home = answer(Desk(link=home_link(teacher)), "fox")
    first = home.world.playing.id
    home.follow(home_link(teacher, "owl"))
    assert home.world.playing.id != first and not home.world.playing.answers
    teacher.open_pupil("fox").tap("level 20", "close", "close")
    home.follow(home_link(teacher))
    assert (home.world.playing.answers, home.world.playing.pupils[0].level) == (3, "20")


@pytest.mark.parametrize("path", ["scanned", "pasted", "opened", "file", "device"])
def test_play_at_home_never_enters_the_classs_record(teacher, path):
    before, home = teacher.rounds("fox"), answer(Teacher(link=home_link(teacher)), "fox")
    assert home.world.playing.answers == 3
    assert not home.offers("results")
    code = code_of(*home.world.playing.stored_rounds, class_id=home.world.playing.id)
    if path == "file":
        teacher.open_file(class_file(home.open("class")).encode())
    elif path == "device":  # It is brought to school, and used there.
        home.follow(teacher.link)
        teacher.paste_results(result_link(answer(home, "cat")))
        assert teacher.rounds("cat")
    elif path == "opened":
        teacher.follow(code)
    else:
        teacher.tap("scan")
        (teacher.scan if path == "scanned" else teacher.paste_results)(code)
        assert "another class" in teacher.text("notice")
    assert teacher.rounds("fox") == before


@pytest.mark.parametrize("has_sheet", [True, False])
def test_a_parent_sees_their_own_childs_term_and_none_of_a_classs_tools(teacher, has_sheet):
    link = home_link(teacher) if has_sheet else "#v=1&open=warmup&end"
    parent = answer(Teacher(link=link), "fox").open("class")
    assert len(parent.find("term")) == 1 and "Fox" in parent.text("term")
    assert "A game without a screen" in parent.text("own-child")
    assert not (parent.offers("scan") or parent.find("on-the-path"))
    assert bool(parent.find(data_level="10", data_cup="with_star")) is has_sheet
    parent.tap("practise fox", "start")
    assert parent.screen == "beside"


def test_a_parent_is_told_why_a_file_is_refused():
    parent = answer(Teacher(link="#v=1&open=warmup&end"), "fox").open("class")
    parent.open_file(b"")
    assert "no class file" in parent.text("notice")


def test_a_teacher_with_no_class_can_go_on_scanning_after_the_first_pair():
    teacher = Teacher(link=code_of(played("fox", NOW - 60, [3]), class_id="0", label=""))
    teacher.reload()
    teacher.open("class").unfold().tap("scan")
    teacher.scan(code_of(played("owl", NOW - 60, [3], device=2), class_id="0", label=""))
    teacher.tap("done")
    assert teacher.rounds("owl", "0") and teacher.offers("tab link")
