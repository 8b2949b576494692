"""The warm-up and the check."""

import re
from collections import Counter

import pytest

from tests.desk import Desk
from tresteg.learn.animals import Animal
from tresteg.learn.help import Shown
from tresteg.rules.levels import Level


def warming(link="open=warmup", who="animal fox"):
    desk = Desk(link=f"v=1&{link}&end")
    desk.tap(who)
    return desk


def form(desk):
    return desk.find("figure")[0].attributes["data-form"]


def shown(desk):
    return desk.find("question")[0].attributes["data-shown"]


def answer_all(desk, target=10):
    """Gives each question's card, form and aid."""
    asked = []
    while desk.screen == "warmup":
        solution = desk.solution_on_stage(target)
        asked.append((target - solution, form(desk), shown(desk)))
        desk.answer(solution)
        desk.wait()
    return asked


def evidence(desk):
    standings = desk.world.roster.of(Animal.FOX).standings
    return sorted(one for standing in standings for one in standing.recent)


def test_ten_questions_ask_every_pair_in_three_forms_and_end_on_the_medals():
    desk = Desk()
    desk.tap("warmup", "animal fox")
    asked = answer_all(desk)
    assert Counter(min(card, 10 - card) for card, *_ in asked) == dict.fromkeys(range(1, 6), 2)
    assert {form for _, form, _ in asked} == {"friend", "turned", "cover"}
    assert len(desk.find(data_medal="bronze", data_new=True)) == 5
    assert (desk.screen, desk.stored("game")) == ("medals", None)


def test_the_three_forms_read_as_they_should_and_the_cover_lifts_on_both_equations():
    desk = warming()
    for pattern in ("{a} + ? = 10", "10 = ? + {a}", "10"):
        b = desk.solution_on_stage()
        assert desk.text("equation") == pattern.format(a=10 - b)
        assert desk.html("amounts").count("<circle") == 10 - b
        desk.answer(b)
        lifted = desk.text("equation"), desk.text("amounts")
        desk.hurry()
    assert lifted[0] == f"10 = {10 - b} + {b}"
    assert lifted[1].endswith(f"10 − {10 - b} = {b}")


def test_a_miss_stays_on_its_question_and_only_the_first_try_is_kept():
    desk = warming()
    right = desk.solution_on_stage()
    first, second = [n for n in (1, 2, 3) if n != right][:2]
    for wrong in (first, second):
        desk.answer(wrong)
        desk.wait()
    assert desk.marked == {f"answer {right}"}
    desk.answer(right)
    assert [(tried.card, tried.answer, tried.shown) for tried in evidence(desk)] == [
        (10 - right, first, Shown.PICTURE)
    ]


def test_the_picture_fades_as_the_pairs_are_learnt_and_the_cover_never_counts_as_none():
    desk = warming()
    answer_all(desk)
    desk.tap("again")
    asked = answer_all(desk)
    assert {aid for *_, aid in asked} == {"numerals"}
    pictured = [one.shown is Shown.PICTURE for one in evidence(desk)[10:]]
    assert sum(pictured) == [form for _, form, _ in asked].count("cover") > 0


def test_nothing_is_timed():
    desk = warming()
    assert desk.notes.timer is None
    desk.tap("help")
    assert desk.notes.timer is None


def test_a_check_asks_each_card_once_with_numerals_alone_even_under_show_me():
    desk = warming("open=check&help=show")
    assert sorted(answer_all(desk)) == [(card, "friend", "numerals") for card in range(1, 10)]
    assert {one.shown for one in evidence(desk)} == {Shown.NUMERALS}


@pytest.mark.parametrize("level", [Level.FIVE, Level.TWENTY, Level.TENS, Level.HUNDRED])
@pytest.mark.parametrize("opening", ["warmup", "check"])
def test_other_levels_are_asked_their_own_cards(opening, level):
    desk = warming(f"open={opening}&level={level}")
    assert {card for card, *_ in answer_all(desk, level.target)} <= set(level.cards)
    assert desk.screen == "medals"


def test_a_guest_sees_the_pairs_and_leaves_nothing_behind():
    desk = warming(who="guest")
    answer_all(desk)
    assert re.findall(r"\d \+ \d", desk.text("found")) == [f"{n} + {10 - n}" for n in range(1, 6)]
    assert (desk.find("medals"), desk.stored("pupils")) == ([], None)


def test_another_level_begins_it_again_and_an_unchanged_one_does_not():
    desk = warming()
    desk.answer(desk.solution_on_stage())
    desk.hurry()
    caption = desk.caption
    desk.tap("seat yellow", "close")
    assert desk.caption == caption
    desk.tap("seat yellow", "level 5", "close")
    assert len(answer_all(desk, 5)) == 10


def test_it_is_offered_to_each_child_after_a_game():
    desk = Desk()
    desk.begin("A", "owl", "fox")
    desk.tap("pause", "stop", "warmup red")
    answer_all(desk)
    assert len(evidence(desk)) == 10
