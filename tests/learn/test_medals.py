"""Medals and standing, from rounds."""

import time

import pytest

from tests.classroom import TERM_START as MONDAY
from tests.classroom import played, school_class
from tresteg.learn.animals import Animal
from tresteg.learn.lessons import dated, day_of
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.standing import Standing
from tresteg.learn.thresholds import DAY, HOUR

NONE, BRONZE, SILVER, GOLD = Medal
# Known answers to other pairs, so that luck is ruled out.
SURE = [1, 2, 4, 9]
LATE, SHOWN, MISS = (7, 3, 1), (7, 3, 2), (7, 4, 0)


def fox(*facts):
    return school_class(*facts).pupil(Animal.FOX)


def of_three_and_seven(*facts):
    return fox(*facts).medals(Level.TEN)[2]


@pytest.mark.parametrize(
    ("tries", "medal"),
    [
        ([7], NONE),
        ([LATE, LATE], BRONZE),
        ([7, LATE], BRONZE),
        ([7, LATE, 3], BRONZE),
        ([7, SHOWN, 3], NONE),
        ([7, MISS, 3], NONE),
        ([7, 3], SILVER),
        ([7, 7, 3, 3, 7, 3], SILVER),
        ([7, 3, MISS, MISS, MISS], SILVER),
    ],
)
def test_bronze_is_two_right_in_a_row_and_silver_two_known_and_none_is_lost(tries, medal):
    assert of_three_and_seven(played("fox", MONDAY, SURE + tries)) is medal


def test_two_right_answers_on_two_devices_are_two_in_a_row():
    rounds = played("fox", MONDAY, [7], device=1), played("fox", MONDAY + DAY, [3], device=2)
    assert of_three_and_seven(*rounds) is BRONZE


def test_silver_needs_four_right_answers_to_spare():
    assert of_three_and_seven(played("fox", MONDAY, [1, 7, 3])) is BRONZE
    assert of_three_and_seven(played("fox", MONDAY, [1, 2, 7, 3])) is SILVER


@pytest.mark.parametrize(("misses", "medal"), [(1, BRONZE), (2, NONE)])
def test_right_answers_among_too_many_misses_earn_nothing(misses, medal):
    tries = [*[(1, 1, 0), (2, 2, 0)][:misses], 7, 3]
    assert of_three_and_seven(played("fox", MONDAY, tries)) is medal


def test_a_numeral_that_is_given_for_other_cards_too_earns_nothing():
    tries = [*SURE, *SURE, (1, 3, 0), (2, 3, 0), 7, 7]
    assert of_three_and_seven(played("fox", MONDAY, tries)) is NONE


@pytest.fixture
def stockholm(monkeypatch):
    monkeypatch.setenv("TZ", "CET-1")
    time.tzset()
    yield MONDAY // DAY * DAY - HOUR  # Midnight there.
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize(
    ("silver_at", "again_at", "tries", "medal"),
    [
        (9, 33, [7, 3], GOLD),
        (9, 33, [7, 7, 7], SILVER),
        (9, 33, [LATE, 3], SILVER),
        (9, 22, [7, 3], SILVER),
        (23.5, 24.5, [7, 3], SILVER),
        (16.5, 24.5, [7, 3], GOLD),
        (15.5, 23.9, [7, 3], SILVER),
    ],
)
def test_gold_is_both_cards_known_on_a_later_day_and_eight_hours_on(
    stockholm, silver_at, again_at, tries, medal
):
    first, second = (stockholm + int(hours * HOUR) for hours in (silver_at, again_at))
    assert (
        of_three_and_seven(played("fox", first, [*SURE, 7, 3]), played("fox", second, tries))
        is medal
    )
    assert day_of(stockholm) == day_of(stockholm - 1) + 1


@pytest.mark.parametrize(("later", "medal"), [([5], SILVER), ([5, 5], GOLD)])
def test_five_and_five_is_known_twice_for_gold(later, medal):
    pupil = fox(played("fox", MONDAY, [*SURE, 5, 5]), played("fox", MONDAY + DAY, later))
    assert pupil.medals(Level.TEN)[4] is medal


def test_a_round_from_the_future_counts_from_when_it_is_seen_and_blocks_nothing():
    future = dated([played("fox", MONDAY + 400 * DAY, [*SURE, 7, 3, MISS])], MONDAY)
    pupil = fox(*future, played("fox", MONDAY + DAY, [*SURE, 7, 3]))
    assert (pupil.medals(Level.TEN)[2], pupil.standings(Level.TEN)[2]) == (GOLD, Standing.KNOWS)


def test_a_clock_at_1970_dates_nothing_anew():
    rounds = [played("fox", MONDAY, [7])]
    assert dated(rounds, 5) == rounds


def test_medals_are_built_on_the_floor():
    floor = Floor(Animal.FOX, MONDAY, Level.TEN, (GOLD, BRONZE, SILVER, NONE, NONE), MONDAY, True)
    assert fox(floor).medals(Level.TEN) == floor.medals
    assert of_three_and_seven(floor, played("fox", MONDAY + DAY, [*SURE, 7, 3])) is GOLD


def test_a_struck_round_takes_its_medal_with_it_and_a_moved_one_gives_it_to_another():
    won = played("fox", MONDAY, [*SURE, 7, 3])
    struck, moved = (
        Ruling(MONDAY + n, Animal.FOX, won.id, to) for n, to in enumerate((None, Animal.OWL))
    )
    assert of_three_and_seven(won, struck) is NONE
    both = school_class(won, moved, struck)
    assert [both.pupil(a).medals(Level.TEN)[2] for a in (Animal.FOX, Animal.OWL)] == [NONE, SILVER]


@pytest.mark.parametrize(
    ("tries", "standing"),
    [
        ([1], Standing.NOT_ASKED),
        ([7, 3], Standing.KNOWS),
        ([MISS, 7], Standing.KNOWS),
        ([LATE, 3], Standing.WORKS_IT_OUT),
        ([MISS, 3, 3], Standing.NOT_YET),
        ([3, SHOWN], Standing.NOT_YET),
    ],
)
def test_standing_is_the_worse_of_the_latest_answers_to_the_two_cards(tries, standing):
    assert fox(played("fox", MONDAY, tries)).standings(Level.TEN)[2] is standing


@pytest.mark.parametrize(("gold", "offered"), [(3, None), (4, Level.TWENTY)])
def test_gold_on_four_pairs_in_five_is_ready_whatever_strays_at_other_levels(gold, offered):
    floor = Floor(
        Animal.FOX, MONDAY, Level.TEN, (GOLD,) * gold + (SILVER,) * (5 - gold), MONDAY, True
    )
    pupil = fox(floor, played("fox", MONDAY, [1] * 5), played("fox", MONDAY + 60, [13], "20"))
    assert (pupil.level, pupil.next_level(pupil.level)) == (Level.TEN, offered)


def test_at_a_hundred_pairs_share_a_medal_by_their_tens():
    assert groups(Level.HUNDRED) == [0, 10, 20, 30, 40]
    assert lower_cards(Level.HUNDRED, 30) == list(range(31, 40))
