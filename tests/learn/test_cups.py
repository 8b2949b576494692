"""Cups, going on, things to wear, and the jump that grows."""

import pytest

from tests.classroom import TERM_START, decided, id_of, listed, played, school_class
from tresteg.learn.cups import Cup, gold_for_a_star
from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.help import Shown
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.progress import Progress, Told
from tresteg.learn.thresholds import DAY, RELAY_QUESTIONS
from tresteg.learn.wear import Thing, Worn, outfit, things
from tresteg.play.log import Reply
from tresteg.play.relay import Relay
from tresteg.play.seats import Entrant
from tresteg.rules import Side
from tresteg.school import fields
from tresteg.school.advice import Concern, easier_level, to_sit_with
from tresteg.school.membership import founding, placing
from tresteg.value import replace

FOX = id_of("fox")
KNOWN = [*range(1, 10), 5]
LATE = [(card, None, 1) for card in KNOWN]
MISSED = [(card, 0, 0) for card in KNOWN]


def stuck(made):
    pupils = (need.pupil for need in to_sit_with(made) if need.concern is Concern.STUCK)
    return {pupil: easier_level(pupil) for pupil in pupils}


def lessons(count, tries, first_day=0, level="10"):
    days = range(first_day, first_day + count)
    return [played("fox", TERM_START + day * DAY, tries, level) for day in days]


def progress(*facts):
    return school_class(*facts).progress(FOX)


def stars(*levels):
    return [Floor(FOX, Level(name), (Medal.GOLD,) * len(Level(name).groups), 0) for name in levels]


def level_in(*facts):
    return school_class(*facts).pupil(FOX).level


@pytest.mark.parametrize(("level", "gold"), [("13", 2), ("6", 3), ("10", 4), ("15", 5), ("20", 8)])
def test_a_star_takes_all_the_gold_but_one_or_four_in_five(level, gold):
    level = Level(level)
    cups = (progress(Floor(FOX, level, (Medal.GOLD,) * n, 0)).cup(level) for n in (gold - 1, gold))
    assert (gold_for_a_star(level), *cups) == (gold, Cup.NONE, Cup.WITH_STAR)


@pytest.mark.parametrize(
    ("count", "tries", "cup"),
    [
        (1, KNOWN, Cup.NONE),
        (2, KNOWN, Cup.WITH_STAR),
        (5, LATE, Cup.NONE),
        (6, LATE, Cup.WON),
        (6, MISSED[:1] + LATE, Cup.WON),
        (9, MISSED[:2] + LATE, Cup.NONE),
        (9, [(card, None, 2) for card in KNOWN], Cup.NONE),
    ],
)
def test_a_cup_comes_with_gold_or_with_six_lessons_of_right_first_askings(count, tries, cup):
    assert progress(*lessons(count, tries)).cup(Level.TEN) is cup


def test_a_cup_stays_and_its_star_can_come_in_review():
    won = lessons(6, LATE)
    assert progress(*won, *lessons(3, MISSED, 6)).cup(Level.TEN) is Cup.WON
    assert progress(*won, *lessons(2, KNOWN, 6, "teens")).cup(Level.TEN) is Cup.WITH_STAR


def test_lessons_with_doubtful_dates_count_as_one():
    from_1970 = [played("fox", n * DAY, LATE, number=20 + n) for n in range(7)]
    assert (progress(*from_1970).lessons, progress(*from_1970).cup(Level.TEN)) == (1, Cup.NONE)


def test_a_cup_is_new_only_until_the_next_lesson():
    assert [progress(*lessons(n, KNOWN)).new_cup for n in (1, 2, 3)] == [None, Level.TEN, None]


def test_after_eight_lessons_with_no_cup_an_easier_level_is_offered():
    offered = (stuck(school_class(*listed(["fox"]), *lessons(n, MISSED))) for n in (7, 8))
    assert [[*found.values()] for found in offered] == [[], [Level.NINE]]
    assert not stuck(school_class(*listed(["fox"]), *lessons(8, LATE)))


@pytest.mark.parametrize(
    ("cups", "ceiling", "level"),
    [
        ([], "100", "10"),
        (["10"], "100", "sums10"),
        (["10", "sums10", "11"], "100", "teens"),
        (["10", "sums10", "teens"], "sums10", "sums10"),
        (["10"], "7", "10"),
        (list(Level), "100", "100"),
    ],
)
def test_the_level_is_the_first_without_a_cup_up_to_the_ceiling(cups, ceiling, level):
    assert level_in(*listed(["fox"], ceiling=ceiling), *stars(*cups)) == level


def test_a_new_class_starts_where_she_says_and_goes_on():
    new = list(founding("1A", 1, Level.SEVEN))
    assert (level_in(*new), level_in(*new, *stars("7"))) == ("7", "8")


def test_a_held_pupil_stays_and_so_does_one_who_is_put_back_to_a_level_with_a_cup():
    facts = *listed(["fox"], ceiling="100"), *stars("9", "10")
    assert level_in(*facts, decided(fields.HELD, True, "fox")) == "10"
    made = school_class(*facts)
    assert level_in(*facts, *placing(made, made.pupil(FOX), Level.NINE)) == "9"


def test_a_class_from_before_the_path_keeps_its_levels_until_she_lets_it_go_on():
    stored = *listed(["fox"]), *stars("10")
    assert (level_in(*stored), level_in(*stored, decided(fields.CEILING, Level.HUNDRED))) == (
        "10",
        "sums10",
    )


def test_a_slow_child_has_as_many_things_to_wear_as_a_quick_one():
    quick, slow = (things(progress(*lessons(6, tries)).lessons) for tries in (KNOWN, MISSED))
    assert quick == slow == [Thing.CAP, Thing.RED_SHOES, Thing.SCARF]


def test_things_to_wear_keep_coming_all_year_and_the_latest_of_each_kind_is_worn():
    assert (things(0), things(76)) == ([], list(Thing))
    assert all(len(things(n + 7)) > len(things(n)) for n in range(70))
    assert outfit(9) == {Worn.HEAD: Thing.BOW, Worn.FEET: Thing.RED_SHOES, Worn.NECK: Thing.SCARF}


def test_a_strange_device_counts_on_from_the_lessons_that_the_link_tells_of():
    today = played("fox", TERM_START + 60, KNOWN, link_time=TERM_START)
    assert replace(progress(today), told=Told(20, link_time=TERM_START)).lessons == 21
    assert Progress(told=Told(20, link_time=TERM_START)).lessons == 20


def jump(lessons, answer=3, shown=Shown.NUMERALS, is_check=False):
    tried, child = FirstTry(Family(7, 3), Form.FRIEND, answer, shown), Entrant(lessons=lessons)
    replies = tuple(Reply(side, tried) for side in Side) * RELAY_QUESTIONS
    return Relay((child, child), "abc", is_check, 0, {}, replies).centimetres


def test_the_jump_grows_with_every_lesson_from_a_few_metres_to_the_world_record():
    lengths = [jump(n) for n in range(71)]
    assert lengths == sorted(set(lengths)) and 200 <= jump(0, answer=4) < lengths[0] < 500
    assert lengths[-1] == jump(200) == 1829


def test_known_answers_make_the_jump_longer_but_not_in_a_check():
    assert jump(30, answer=4) < jump(30, shown=Shown.PICTURE) < jump(30)
    assert jump(30, answer=4, is_check=True) == jump(30, is_check=True)
