"""What a lesson or two gives model pupils."""

from statistics import median

import pytest

from tests.learn.models import Guesser, Knower, OneNumeral, RepeatsTheCard, Slow
from tests.learn.season import Season
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level


def medals(season, level=Level.TEN, animal="fox"):
    return set(season.pupil(animal).progress.medals(level).values())


def test_one_who_knows_gets_silver_and_then_gold():
    season = Season([Knower(), Knower()], Level.TEN)
    assert medals(season.run(1)) == {Medal.SILVER}
    assert medals(season.run(1)) == {Medal.GOLD}


def test_one_who_knows_gets_sixty_first_tries_in_the_median_lesson_and_the_game_half_of_it():
    lessons = Season([Knower(), Knower()], Level.NINE).run(5).years["fox"].lessons
    assert median(len(lesson.tries) for lesson in lessons) >= 60
    assert median(lesson.share_of_game for lesson in lessons) >= 0.5


def test_one_who_is_always_right_but_slow_gets_bronze_and_no_more():
    assert medals(Season([Slow(), Slow()], Level.TEN).run(2)) == {Medal.BRONZE}


@pytest.mark.parametrize("level", [Level.FIVE, Level.TEN])
def test_luck_earns_no_medal(level):
    season = Season([Guesser(1), Guesser(2), OneNumeral(), RepeatsTheCard()], level).run(4)
    for animal, year in season.years.items():
        assert sum(len(lesson.tries) for lesson in year.lessons) >= 96
        assert medals(season, level, animal) == {Medal.NONE}
