"""Which questions a relay and a check ask."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.classroom import TERM_START, id_of, played, school_class
from tresteg.learn.asking import Asking
from tresteg.learn.check import check_order
from tresteg.learn.cups import Cup
from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.help import Shown
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.order import Learner, next_asking
from tresteg.learn.path import PATH, Level
from tresteg.learn.progress import Progress, Told
from tresteg.learn.thresholds import DAY, RELAY_QUESTIONS

ALONE = [[level] for level in Level]
TOGETHER = [[level, level] for level in Level] + [
    [Level.FIVE, Level.TEN],
    [Level.TWENTY, Level.SIX],
]
lineups = pytest.mark.parametrize("levels", ALONE + TOGETHER, ids=lambda levels: "+".join(levels))
ACROSS = PATH[Level.ELEVEN.place : Level.SUMS_20.place]
FOX = id_of("fox")


def arrived_at(level, slipped=()):
    """With the cups of all the levels before it."""
    cups = tuple((earlier, Cup.WITH_STAR) for earlier in PATH[: level.place])
    return Progress(told=Told(1, cups, slipped=slipped))


def with_medals(level, *medals):
    return Progress(floors=(Floor(FOX, level, medals, TERM_START),))


def relay(levels, seed, misses=0.0, progress=None, missing=(), relays=1):
    """The first tries of a lesson's relays. The runners take turns."""
    rng, lesson, count = Random(seed), [], len(levels)
    for _ in range(relays):
        begun = len(lesson)
        for place in range(RELAY_QUESTIONS * count):
            runner = place % count
            own, today = (tuple(lesson[start + runner :: count]) for start in (begun, 0))
            learner = Learner(levels[runner], progress or Progress(), own, today, seed + runner)
            asking = next_asking(learner, [*map(Asking.of, lesson[begun:])], count > 1, rng)
            answer = asking.family.hidden(asking.form) + (place in missing or rng.random() < misses)
            lesson.append(FirstTry(asking.family, asking.form, answer, Shown.NUMERALS))
    return lesson


def by_group(level, tries):
    return Counter(filter(None, (level.group_of(tried.family, tried.form) for tried in tries)))


def assert_none_is_given_away(run):
    for last, following in pairwise(run):
        seen = *last.family.parts, last.family.hidden(last.form)
        assert following.family.hidden(following.form) not in seen, (last, following)


@lineups
@pytest.mark.parametrize("misses", [0, 0.4, 1])
def test_no_answer_has_just_been_on_the_screen(levels, misses):
    for seed in range(3):
        assert_none_is_given_away(relay(levels, seed, misses))


@lineups
def test_a_child_who_knows_is_asked_every_group_within_a_lesson(levels):
    run = relay(levels, 1, relays=3)
    for runner, level in enumerate(levels):
        assert by_group(level, run[runner :: len(levels)]).keys() == set(level.groups)


@lineups
@pytest.mark.parametrize("reviews", [False, True])
def test_quick_right_answers_give_a_medal_for_every_group_that_was_asked(levels, reviews):
    level = levels[0]
    progress = arrived_at(level) if reviews else None
    for seed in range(6):
        own = relay(levels, seed, progress=progress)[:: len(levels)]
        asked = by_group(level, own)
        tries = [(tried.family, tried.answer, 0, tried.form) for tried in own]
        medals = school_class(played("fox", TERM_START, tries, level)).progress(FOX).medals(level)
        assert len(asked) >= 2 and all(medals[group] for group in asked), seed
        for group in (group for group in asked if asked[group] > 2 and len(group.families) == 1):
            (family,) = group.families
            if levels == [Level.FIFTEEN] * 2 and 9 in family.parts:
                continue  # The partner's question seldom leaves 9 to be an answer.
            assert {family, family.swapped} <= {tried.family for tried in own}, seed


@pytest.mark.parametrize("level", Level)
def test_a_child_who_knows_none_meets_at_most_four_new_families_in_a_lesson(level):
    for seed in range(4):
        own = [t for t in relay([level], seed, 1, relays=2) if level.group_of(t.family, t.form)]
        # At a hundred, those that share a medal count as one.
        met = by_group(level, own) if level is Level.HUNDRED else {t.family.parts for t in own}
        assert 2 <= len(met) <= 4


@pytest.mark.parametrize(
    "levels", [[Level.TEN], [Level.TEN] * 2, [Level.FIVE] * 2, [Level.HUNDRED]]
)
def test_a_missed_question_returns_after_two_others(levels):
    """Or as soon after that as the question before it does not give it away."""
    for seed in range(20):
        run = [*map(Asking.of, relay(levels, seed, missing=[2]))]
        own = range(2 + len(levels), len(run), len(levels))
        due = next(n for n in own if n > 4 and not run[n - 1].gives_away(run[2]))
        assert run[due] == run[2]
        assert len(levels) == 2 or due in (5, 6)


def test_the_weakest_pair_is_asked_most_and_from_both_cards():
    gold, none = Medal.GOLD, Medal.NONE
    weak = with_medals(Level.TEN, gold, gold, none, gold, gold)
    for seed in range(10):
        run = relay([Level.TEN], seed, progress=weak)
        (most, times), (_, next_times) = by_group(Level.TEN, run).most_common(2)
        assert most.sign == "3 + 7" and times > next_times
        assert {3, 7} <= {tried.family.part for tried in run}


def test_a_pair_that_was_missed_in_the_lesson_before_is_asked_as_often_as_any():
    lesson = played("fox", TERM_START - DAY, [(7, 4, 0), *range(1, 10), 5])
    weak = school_class(lesson).progress(FOX)
    for seed in range(10):
        asked = by_group(Level.TEN, relay([Level.TEN], seed, progress=weak))
        assert asked[Level.TEN.groups[2]] == max(asked.values())


@pytest.mark.parametrize("level", [level for level in PATH[1:] if level not in ACROSS])
def test_a_quarter_is_review_of_levels_that_the_child_has_met(level):
    earlier = {family.parts for met in PATH[: level.place] for family in met.families}
    for seed in range(4):
        run = relay([level], seed, progress=arrived_at(level))
        reviewed = [tried for tried in run if not level.group_of(tried.family, tried.form)]
        assert all(tried.family.parts in earlier for tried in reviewed)
        assert by_group(level, run).total() == RELAY_QUESTIONS * 3 / 4
        assert by_group(level, relay([level], seed)).total() == RELAY_QUESTIONS


@pytest.mark.parametrize("level", ACROSS)
def test_across_ten_a_quarter_is_review_too(level):
    for seed in range(4):
        run = relay([level], seed, progress=arrived_at(level))
        assert all(
            tried.family.whole not in level.wholes or 10 in tried.family.parts
            for tried in run[3::4]
        )
        assert by_group(level, run).total() >= RELAY_QUESTIONS / 2


def test_what_has_slipped_is_reviewed_first():
    slipped = arrived_at(Level.TWENTY, (Family(5, 3), Family(2, 4)))
    for seed in range(10):
        reviewed = [t.family.parts for t in relay([Level.TWENTY], seed, progress=slipped)[3::4]]
        assert reviewed[0] in [(3, 5), (2, 4)]


def test_after_the_last_cup_it_is_all_review():
    finished = Progress(told=Told(1, tuple((level, Cup.WITH_STAR) for level in PATH)))
    run = relay([PATH[-1]], 1, progress=finished, relays=2)
    assert len({tried.family.parts for tried in run}) == len(run)
    assert len({tried.family.whole for tried in run}) > 8


@pytest.mark.parametrize("level", Level)
def test_sums_are_asked_only_among_other_wholes(level):
    for seed in range(4):
        run = relay([level], seed, relays=1 if level in ACROSS else 2)
        wholes = [tried.family.whole for tried in run if tried.form is Form.SUM]
        assert bool(wholes) is (Form.SUM in level.row.forms)
        assert len(set(wholes)) != 1
        if level in ACROSS:
            own = sum(whole in level.wholes for whole in wholes)
            assert min(wholes) >= 9 and own >= 2 == len(wholes) - own
            assert len(wholes) == RELAY_QUESTIONS // 3 or level is Level.FIFTEEN


@pytest.mark.parametrize("level", ACROSS)
def test_across_ten_minus_comes_after_bronze(level):
    bronze = with_medals(level, *[Medal.BRONZE] * len(level.groups))
    for seed in range(4):
        assert Form.MINUS not in {tried.form for tried in relay([level], seed)}
        assert Form.MINUS in {tried.form for tried in relay([level], seed, progress=bronze)}


@lineups
def test_a_check_asks_every_group_twice_and_the_children_in_turn(levels):
    for seed in range(6):
        order = check_order(levels, Random(seed))
        if levels != [Level.FIFTEEN] * 2:  # Ten answers are 9, and eight questions hold no 9.
            assert_none_is_given_away(order)
        lengths = [2 * len(level.groups) for level in levels]
        turns = [r for n in range(max(lengths)) for r in range(len(levels)) if n < lengths[r]]
        for runner, level in enumerate(levels):
            own = [asking for asking, turn in zip(order, turns, strict=True) if turn == runner]
            assert by_group(level, own) == dict.fromkeys(level.groups, 2)


def test_a_check_of_teens_does_not_have_ten_for_the_answer_to_every_difference():
    asked = [a for seed in range(5) for a in check_order([Level.TEENS], Random(seed))]
    assert len({a.family.other for a in asked if a.form is Form.MINUS}) > 3
