"""Practice and a check beside one child, on her own device."""

import pytest

from tests.classroom import played
from tests.desk import text_of
from tests.saves.devices import class_file, result_link
from tests.teacher.pages import NOW, Teacher, teacher_of
from tresteg.learn.help import Shown
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level
from tresteg.learn.rounds import RoundKind
from tresteg.learn.thresholds import DAY
from tresteg.message import Escape


def answer(teacher, most=100, misses=()):
    """Gives the questions. Those whose numbers are in `misses` are first answered wrongly."""
    asked = []
    while teacher.screen == "beside" and len(asked) < most:
        question = teacher.runtime.app.top.question
        if len(asked) in misses:
            teacher.answer(question.solution % 9 + 1)
            teacher.hurry()
        asked.append(question)
        for _ in range(10):
            top = teacher.runtime.app.top
            if teacher.screen != "beside" or (len(top.tries) == len(asked) and not top.begun):
                break
            teacher.answer(top.question.wanted)
            teacher.hurry()
    return asked


def last_round(teacher):
    return teacher.pupil("fox").progress.rounds[-1]


def test_practice_begins_from_what_the_child_misses_and_asks_only_what_she_picks():
    teacher = teacher_of(played("fox", NOW - DAY, [1, (3, 6, 0), (4, 6, 1)]))
    teacher.open_pupil("fox").tap("practise")
    assert teacher.taps(aria_pressed="true") == ["family 3 7", "family 4 6"]
    teacher.tap("family 3 7", "family 4 6")
    assert not teacher.offers("start")
    teacher.tap("family 2 8", "family 3 7", "start")
    assert {question.family.parts for question in answer(teacher)} == {(2, 8), (3, 7)}
    assert "Fox: 8 of 8 right" in teacher.text("dialog")
    teacher.tap("done")
    assert teacher.screen == "pupil"


@pytest.mark.parametrize("level", Level)
def test_practice_at_any_level_is_recorded_as_helped_and_gives_no_silver(level):
    teacher = teacher_of()
    teacher.open_pupil("fox").tap(f"level {level}", "practise", "start")
    asked, practice = answer(teacher), last_round(teacher)
    assert teacher.screen == "summary"
    assert (practice.kind, len(practice.tries)) == (RoundKind.PRACTICE, len(asked))
    assert Shown(0) not in {tried.shown for tried in practice.tries}
    assert max(teacher.pupil("fox").progress.medals(level).values()) < Medal.SILVER


def test_practice_keeps_its_kind_through_the_store_the_file_and_the_code():
    teacher, by_file, by_code = teacher_of(), Teacher().open("class"), teacher_of()
    teacher.open_pupil("fox").tap("practise", "start")
    answer(teacher)
    practice = last_round(teacher)
    teacher.reload()
    by_file.open_file(class_file(teacher.open("class")).encode())
    teacher.tap("tab link", "use")
    by_code.paste_results(result_link(teacher))
    for device in (teacher, by_file, by_code):
        assert (last_round(device).kind, last_round(device).tries) == (4, practice.tries)
    by_file.open_pupil("fox").tap("rounds")
    assert "Practice" in by_file.text("rounds")


def test_a_check_ends_on_a_summary_and_is_recorded():
    teacher = teacher_of()
    teacher.open_pupil("fox").tap("check")
    assert not teacher.offers("help")
    for number in range(10):
        solution = teacher.runtime.app.top.question.solution
        teacher.answer(solution % 9 + 1 if number < 2 else solution)
        teacher.hurry()
    assert "Fox: 8 of 10 right" in teacher.text("dialog")
    assert "Knows: 8" in teacher.text("summed-up") and "Not yet: 2" in teacher.text("summed-up")
    assert sum("≠" in chip for chip in teacher.chips("summed-up")) == 2
    assert (last_round(teacher).kind, len(last_round(teacher).tries)) == (RoundKind.CHECK, 10)


@pytest.mark.parametrize(("answered", "screen"), [(0, "pupil"), (2, "summary")])
def test_stopping_early_keeps_what_was_answered(answered, screen):
    teacher = teacher_of()
    teacher.open_pupil("fox").tap("practise", "start")
    answer(teacher, answered, misses=[0])
    teacher.send(Escape())
    assert teacher.screen == screen
    assert sum(len(tries) for _, tries in teacher.rounds("fox")) == answered


def test_practice_changes_neither_a_standing_nor_what_has_happened_since_last_time():
    earlier = (played(animal, NOW - DAY, [1, (3, 6, 0)]) for animal in ("fox", "owl", "lion"))
    teacher = teacher_of(*earlier)

    def told():
        advice = (teacher.find(data_advice=name)[0] for name in ("sit", "news"))
        return teacher.pupil("fox").progress.standings(Level.TEN), *map(text_of, advice)

    before = told()
    teacher.open_pupil("fox").tap("practise", "family 1 9", "start")
    answer(teacher)
    teacher.tap("done")
    assert len(teacher.pupil("fox").progress.rounds) == 2
    teacher.close_pupil()
    assert told() == before
