"""A short run of benchmarks/pupils.py."""

import pytest

from tests.learn import simulation as models
from tests.learn.simulation import Trolley, after_relays, lessons_on_one_device
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level


def test_one_who_knows_gets_forty_first_tries_and_gold_on_a_trolley():
    trolley = Trolley(2)
    for lesson in range(2):
        assert min(trolley.pupil("fox").progress.medals(Level.TEN)) < Medal.GOLD
        trolley.gather(trolley.lesson(lambda desk, *two: desk.lesson(models.KNOWER, *two)))
        assert sum(len(played.tries) for played in trolley.pupil("fox").progress.rounds) >= 40 * (
            lesson + 1
        )
    assert set(trolley.pupil("fox").progress.medals(Level.TEN)) == {Medal.GOLD}


def test_one_who_is_always_right_but_slow_gets_bronze_and_no_more():
    *_, pupil = lessons_on_one_device(models.SLOW, "10", 2)
    assert set(pupil.progress.medals(Level.TEN)) == {Medal.BRONZE}


@pytest.mark.parametrize("model", [models.GUESSER, models.ONE_NUMERAL, models.PARROT])
@pytest.mark.parametrize("level", [Level.FIVE, Level.TEN])
def test_luck_earns_no_medal(model, level):
    pupil = after_relays(model, level, 8, seed=1)
    assert len(pupil.progress.rounds) == 8 and set(pupil.progress.medals(level)) == {Medal.NONE}
