"""Medals and standing, from rounds."""

import time

import pytest

from tests.classroom import TERM_START as MONDAY
from tests.classroom import id_of, played, school_class
from tresteg.learn.cups import Cup
from tresteg.learn.family import Family, Form
from tresteg.learn.lessons import Correction, day_of
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.standing import Standing
from tresteg.learn.thresholds import DAY, HOUR
from tresteg.school import fields

NONE, BRONZE, SILVER, GOLD = Medal
FOX, OWL = id_of("fox"), id_of("owl")
THREE_AND_SEVEN, FIVE_AND_FIVE = Level.TEN.groups[2::2]
# Known answers to other pairs, so that luck is ruled out.
SURE = [1, 2, 4, 9]
LATE, SHOWN, MISS = (7, 3, 1), (7, 3, 2), (7, 4, 0)


def fox(*facts):
    return school_class(*facts).progress(FOX)


def of_three_and_seven(*facts):
    return fox(*facts).medals(Level.TEN)[THREE_AND_SEVEN]


@pytest.mark.parametrize(
    ("tries", "medal"),
    [
        ([7], NONE),
        ([LATE, LATE], BRONZE),
        ([7, LATE], BRONZE),
        ([7, LATE, 3], BRONZE),
        ([7, SHOWN, 3], NONE),
        ([7, MISS, 3], NONE),
        ([MISS, 7, 3, 7, 3], BRONZE),
        ([LATE, 7, 3, 7, 3], BRONZE),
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


def test_a_day_begins_at_the_local_midnight(stockholm):
    assert day_of(stockholm) == day_of(stockholm - 1) + 1


@pytest.mark.parametrize(
    ("gap", "device", "tries", "medal"),
    [
        (DAY, 1, [7, 3], GOLD),
        (DAY, 1, [7, 7, 7], SILVER),
        (DAY, 1, [LATE, 3], SILVER),
        (DAY, 1, [MISS, 7, 3, 7, 3], SILVER),
        (HOUR, 1, [7, 3], GOLD),
        (HOUR - 1, 1, [7, 3], SILVER),
        (HOUR, 2, [7, 3], GOLD),
        (HOUR - 1, 2, [7, 3], SILVER),
    ],
)
def test_gold_is_both_cards_known_in_a_later_lesson(gap, device, tries, medal):
    later = played("fox", MONDAY + gap, tries, device=device)
    assert of_three_and_seven(played("fox", MONDAY, [*SURE, 7, 3]), later) is medal


def test_rounds_with_no_gap_of_an_hour_are_one_lesson_however_long():
    rounds = (played("fox", MONDAY + n * HOUR // 2, [*SURE, 7, 3]) for n in range(6))
    assert of_three_and_seven(*rounds) is SILVER


def test_a_miss_makes_practice_of_the_lessons_later_rounds_but_not_of_the_next_lesson():
    missed = played("fox", MONDAY, [MISS, *SURE, *SURE])
    soon, later = (played("fox", MONDAY + gap, [7, 3]) for gap in (600, DAY))
    assert [of_three_and_seven(missed, again) for again in (soon, later)] == [BRONZE, SILVER]


@pytest.mark.parametrize(("later", "medal"), [([5], SILVER), ([5, 5], GOLD)])
def test_five_and_five_is_known_twice_for_gold(later, medal):
    pupil = fox(played("fox", MONDAY, [*SURE, 5, 5]), played("fox", MONDAY + DAY, later))
    assert pupil.medals(Level.TEN)[FIVE_AND_FIVE] is medal


def test_a_round_from_the_future_counts_from_when_it_is_seen_and_blocks_nothing():
    future = played("fox", MONDAY + 400 * DAY, [*SURE, 7, 3, MISS], device=2)
    seen = fields.CORRECTED.to(Correction(MONDAY, MONDAY), 1, future.id)
    pupil = fox(future, seen, played("fox", MONDAY + DAY, [*SURE, 7, 3]))
    assert (
        pupil.medals(Level.TEN)[THREE_AND_SEVEN],
        pupil.standings(Level.TEN)[THREE_AND_SEVEN],
    ) == (GOLD, Standing.KNOWS)


def test_rounds_from_1970_are_kept_and_are_at_most_one_lesson():
    rounds = [played("fox", n * DAY, [*SURE, 7, 3], number=20 + n) for n in range(3)]
    assert (len(fox(*rounds).rounds), of_three_and_seven(*rounds)) == (3, SILVER)


def test_medals_are_built_on_the_floor():
    floor = Floor(FOX, Level.TEN, (GOLD, BRONZE, SILVER, NONE, NONE), MONDAY)
    assert tuple(fox(floor).medals(Level.TEN).values()) == floor.medals
    assert of_three_and_seven(floor, played("fox", MONDAY + DAY, [*SURE, 7, 3])) is GOLD


def test_a_struck_round_takes_its_medal_with_it_and_a_moved_one_gives_it_to_another():
    won = played("fox", MONDAY, [*SURE, 7, 3])
    assert of_three_and_seven(won, fields.STRUCK.to(True, 2, won.id)) is NONE
    moved = school_class(won, fields.OWNER.to(OWL, 2, won.id))
    assert [moved.progress(pupil).medals(Level.TEN)[THREE_AND_SEVEN] for pupil in (FOX, OWL)] == [
        NONE,
        SILVER,
    ]


@pytest.mark.parametrize(
    ("tries", "standing"),
    [
        ([1], Standing.NOT_ASKED),
        ([7, 3], Standing.KNOWS),
        ([7, MISS], Standing.KNOWS),
        ([MISS, 7], Standing.NOT_YET),
        ([LATE, 3], Standing.WORKS_IT_OUT),
        ([MISS, 3, 3], Standing.NOT_YET),
        ([SHOWN, 3], Standing.NOT_YET),
    ],
)
def test_standing_is_the_first_asking_in_a_lesson(tries, standing):
    assert fox(played("fox", MONDAY, tries)).standings(Level.TEN)[THREE_AND_SEVEN] is standing


@pytest.mark.parametrize(
    ("gap", "tries", "standing"),
    [(600, [7], Standing.NOT_YET), (DAY, [7], Standing.KNOWS), (DAY, [1], Standing.NOT_YET)],
)
def test_standing_is_from_the_latest_lesson_that_asked(gap, tries, standing):
    pupil = fox(played("fox", MONDAY, [MISS]), played("fox", MONDAY + gap, tries))
    assert pupil.standings(Level.TEN)[THREE_AND_SEVEN] is standing


@pytest.mark.parametrize(("gold", "cup"), [(3, Cup.NONE), (4, Cup.WITH_STAR)])
def test_gold_on_four_pairs_in_five_wins_the_cup_whatever_strays_at_other_levels(gold, cup):
    floor = Floor(FOX, Level.TEN, (GOLD,) * gold + (SILVER,) * (5 - gold), MONDAY)
    pupil = fox(floor, played("fox", MONDAY, [1] * 5), played("fox", MONDAY + 60, [13], "20"))
    assert (pupil.level_played, pupil.cup(Level.TEN)) == (Level.TEN, cup)


def test_at_a_hundred_pairs_share_a_medal_by_their_tens():
    lower = [[family.part for family in group.families] for group in Level.HUNDRED.groups]
    assert lower == [list(range(ten + 1, ten + 10)) for ten in range(0, 50, 10)]


@pytest.mark.parametrize(
    ("doubles", "forms", "medal"),
    [
        ((1, 2, 3), (Form.SUM, Form.MINUS), GOLD),
        ((1, 2), (Form.SUM, Form.MINUS), SILVER),
        ((1, 2, 3, 4, 5), (Form.SUM,), SILVER),
    ],
)
def test_a_mixed_groups_gold_needs_most_families_as_a_sum_and_a_difference(doubles, forms, medal):
    tries = [(Family(n, n), None, 0, form) for n in doubles for form in forms]
    pupil = fox(*(played("fox", MONDAY + n * DAY, tries, "sums10") for n in range(2)))
    assert pupil.medals(Level.SUMS_10)[Level.SUMS_10.groups[0]] is medal


@pytest.mark.parametrize("form", [Form.COUNT, Form.DICE_SUM, Form.DICE_DIFFERENCE])
@pytest.mark.parametrize("level", [Level.FIVE, Level.SUMS_10])
def test_amounts_at_a_glance_and_dice_sums_earn_nothing(level, form):
    pupil = fox(played("fox", MONDAY, [(Family(2, 3), None, 0, form)] * 8, level))
    assert set(pupil.medals(level).values()) == {NONE}
