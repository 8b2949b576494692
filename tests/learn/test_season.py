"""The path holds together for model pupils. benchmarks/season.py prints the figures."""

from itertools import islice

import pytest

from tests.learn.models import GivesTheWhole, Guesser, Knower, OneNumeral, Slow, Usual
from tests.learn.season import ONE_DIGIT, SUMS, YEAR, Season, link_for_thirty
from tests.soak import in_soak
from tresteg.learn.cups import Cup
from tresteg.learn.family import Form
from tresteg.learn.medals import Medal
from tresteg.learn.path import PATH, Level
from tresteg.learn.review import due_for_review
from tresteg.learn.thresholds import RELAY_QUESTIONS


def test_two_who_know_it_go_on_after_two_lessons_and_review_what_they_left():
    for year in Season([Knower(), Knower()]).run(3).years.values():
        assert [lesson.level for lesson in year.lessons] == [Level.FIVE, Level.FIVE, Level.SIX]
        assert any(tried.family.whole <= 5 for tried in year.lessons[-1].tries)


@pytest.mark.parametrize("first_day", range(20_000, 20_023, 4))
def test_the_rotation_asks_every_sum_and_a_difference_from_each_family_in_14_weeks(first_day):
    days = (first_day + 7 * week + day for week in range(14) for day in (0, 3))
    asked = [
        a for day in days for a in islice(due_for_review(PATH, (), (), day), RELAY_QUESTIONS * 2)
    ]
    assert {a.family for a in asked if a.form is Form.SUM} >= SUMS
    assert {a.family.parts for a in asked if a.form is Form.MINUS} >= {f.parts for f in ONE_DIGIT}


@pytest.mark.parametrize("level", [in_soak(level) for level in ("5", "13", "100")])
def test_a_lesson_is_the_same_whether_or_not_it_is_drawn(level):
    drawn, undrawn = (
        Season([Usual(1), Guesser(2)], level, draws=draws).run(1).years for draws in (True, False)
    )
    assert drawn == undrawn


@pytest.mark.soak
def test_a_year_of_knowing_everything():
    season = Season([Knower(), Knower()]).run(YEAR)
    for year in season.years.values():
        assert 30 <= year.on_the_path <= 45
        assert year.asked(Form.SUM) >= SUMS
        assert {f.parts for f in year.asked(Form.MINUS)} >= {f.parts for f in ONE_DIGIT}
    assert len(link_for_thirty(season)) < 1200


@pytest.mark.soak
def test_a_usual_learner_comes_across_ten_and_nothing_is_left_unasked():
    for year in Season([Usual(1), Usual(2)]).run(YEAR).years.values():
        assert year.reaches(Level.ELEVEN) <= 45
        assert min(year.right_by_month()) >= 0.7
        assert year.longest_unasked()[0] <= 15


@pytest.mark.soak
def test_one_who_is_right_after_the_wait_goes_on_with_no_silver_and_no_star():
    season = Season([Slow(), Slow()]).run(13)
    pupil = season.pupil("fox")
    assert pupil.level is Level.SEVEN
    for level in Level.FIVE, Level.SIX:
        assert pupil.progress.cup(level) is Cup.WON
        assert max(pupil.progress.medals(level).values()) is Medal.BRONZE


@pytest.mark.parametrize("level", [in_soak("5"), in_soak("11")])
def test_luck_wins_no_cup_and_is_named_on_her_page(level):
    season = Season([Guesser(1), Guesser(2), OneNumeral(), GivesTheWhole()], level).run(7)
    assert not season.named_on_her_page()
    assert season.run(1).named_on_her_page() == season.animals
    assert not any(season.pupil(animal).progress.cup(Level(level)) for animal in season.animals)


@pytest.mark.soak
def test_scanning_every_second_week_goes_at_least_half_as_far():
    each, seldom = (Season([Knower(), Knower()], scans_every=n).run(30) for n in (1, 4))
    each, seldom = (season.years["fox"].lessons[-1].level.place for season in (each, seldom))
    assert 2 * seldom >= each > 0
