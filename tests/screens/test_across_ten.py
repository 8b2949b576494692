"""The hop, the step and the jump."""

import json

import pytest

from tests import in_play as at
from tests.desk import Desk, text_of
from tresteg.learn.animals import Animal
from tresteg.learn.family import Family, Form, Result
from tresteg.learn.path import Level
from tresteg.learn.question import Question, Task
from tresteg.saves.formats import relay
from tresteg.value import replace

WAYS = [
    (8, 5, Form.SUM, [("8 + ? = 10", 2), ("5 = 2 + ?", 3), ("10 + 3 = ?", 13)]),
    (5, 8, Form.SUM, [("8 + ? = 10", 2), ("5 = 2 + ?", 3), ("10 + 3 = ?", 13)]),
    (8, 5, Form.FRIEND, [("8 + ? = 10", 2), ("10 + ? = 13", 3), ("2 + 3 = ?", 5)]),
    (8, 5, Form.MINUS, [("8 + ? = 10", 2), ("10 + ? = 13", 3), ("2 + 3 = ?", 5)]),
    (4, 9, Form.MINUS, [("13 − ? = 10", 3), ("4 = 3 + ?", 1), ("10 − 1 = ?", 9)]),
]


def running():
    desk = Desk(link="v=1&open=warmup&level=13&end")
    desk.tap("animal fox", "computer")
    desk.pass_asides()
    return desk


def asked(part=8, other=5, form=Form.SUM):
    desk = running()
    question = Question(Family(part, other), form, Level.THIRTEEN, wait=8)
    desk.device.storage["relay"] = json.dumps(relay.to_json(replace(desk.relay, question=question)))
    desk.reload()
    return desk


def leap(desk):
    """The one that is being asked."""
    return " ".join(map(text_of, desk.find(data_phase="now")))


def kept(desk):
    rounds = desk.world.playing.wearing(Animal.FOX).progress.rounds
    return [(tried.answer, tried.result) for played in rounds for tried in played.tries]


@pytest.mark.parametrize(("part", "other", "form", "leaps"), WAYS)
@pytest.mark.parametrize("way", ["help", "answer 7, hurry"])
def test_the_child_takes_them_one_by_one_and_the_animal_leaps_and_none_is_a_first_try(
    part, other, form, leaps, way
):
    desk = asked(part, other, form)
    desk.tap(*way.split(", "))
    for landed, (equation, answer) in enumerate(leaps):
        assert leap(desk) == equation and equation in desk.caption
        assert desk.find(data_leap=str(landed)) and not desk.marked
        assert len(kept(desk)) == (way != "help")
        desk.reload()
        desk.tap(f"answer {answer}")
        assert desk.find(data_leap=str(landed + 1))
        desk.wait()
    assert kept(desk) == [(answer, Result.WORKED_OUT) if way == "help" else (7, Result.MISSED)]
    assert not desk.find("leaps")


def test_the_child_moves_the_counters_that_fill_the_ten():
    desk = asked()
    desk.tap("help")
    before = [disc.attributes["style"] for disc in desk.find("discs")[0].content]
    desk.tap("frames", "frames")
    after = [disc.attributes["style"] for disc in desk.find("discs")[0].content]
    assert sum(old != new for old, new in zip(before, after, strict=True)) == 2
    assert (len(after), desk.offers("frames"), leap(desk)) == (13, False, "8 + ? = 10")


def test_the_hop_asks_of_the_counters_that_have_moved_and_the_others_fade_when_the_ten_is_full():
    desk, seen = asked(), []
    for tap in ("help", "frames", "frames"):
        desk.tap(tap)
        seen.append((desk.numerals("counters"), len(desk.find(data_faded=True))))
    assert seen == [(["8", "5"], 0), (["+?"], 0), (["+?"], 3)]


@pytest.mark.parametrize(("part", "other", "form"), [way[:3] for way in WAYS])
def test_a_child_who_counts_keeps_the_question_and_a_hand_points_to_the_hop(part, other, form):
    desk = asked(part, other, form)
    assert desk.pointed is None
    desk.settle()
    assert (desk.notes.timer, leap(desk)) == (None, "")
    desk.tap(desk.pointed)
    assert leap(desk).endswith("? = 10")


@pytest.mark.parametrize("tap", ["answer 4", "help"])
def test_a_hop_that_is_missed_is_shown_and_not_asked_again_and_the_answer_counts_as_shown(tap):
    desk = asked()
    desk.tap("help", tap)
    assert desk.caption == "8 + 2 = 10."
    desk.wait()
    assert leap(desk) == "5 = 2 + ?"
    desk.tap("answer 3", "hurry", "answer 13")
    assert kept(desk) == [(13, Result.SHOWN)]


def test_a_numeral_that_was_a_miss_can_still_be_the_hop():
    desk = asked(form=Form.FRIEND)
    desk.tap("answer 2", "hurry", "answer 2", "hurry")
    assert leap(desk) == "10 + ? = 13"


def to_one_across_ten(desk):
    while not desk.question.family.crosses_ten:
        desk.answer(desk.question.solution)
        desk.hurry()
        desk.pass_asides()


def miss(desk):
    desk.answer(next(n for n in desk.question.choices if n != desk.question.solution))
    desk.wait()


def take_them(desk):
    for _ in range(3):
        assert leap(desk) and desk.notes.timer is None
        desk.answer(desk.question.wanted)
        desk.wait()
    desk.pass_asides()


def test_after_a_miss_they_are_taken_once_in_a_relay_and_then_watched_but_the_bulb_gives_them():
    desk = running()
    to_one_across_ten(desk)
    miss(desk)
    take_them(desk)
    to_one_across_ten(desk)
    miss(desk)
    solution, tries = desk.question.solution, kept(desk)
    desk.settle()
    assert (len(desk.find(data_phase="done")), desk.marked) == (2, {f"answer {solution}"})
    desk.answer(solution)
    desk.wait()
    assert kept(desk) == tries
    desk.pass_asides()
    to_one_across_ten(desk)
    desk.tap("help")
    take_them(desk)
    assert kept(desk)[-1][1] is Result.WORKED_OUT


def test_a_card_across_ten_has_them_too():
    game = at.game_after("A", at.turns(*at.ON_A1, "roll 4, move a1 a2 4"), levels=("13", "10"))
    desk = Desk(game)
    desk.tap("pile")
    desk.settle()
    assert (desk.pointed, leap(desk)) == ("help", "")
    desk.tap("help")
    assert not desk.find(data_tap="help", data_pointed=True)
    for equation, answer in ("5 + ? = 10", 5), ("10 + ? = 13", 3), ("5 + 3 = ?", 8):
        assert (leap(desk), desk.game.replies) == (equation, ())
        desk.tap(f"answer {answer}", "hurry")
    assert [reply.tried.result for reply in desk.game.replies] == [Result.WORKED_OUT]


def test_the_first_tap_on_the_counter_that_the_hand_points_at_moves_it():
    desk = asked()
    while not desk.offers("frames"):
        desk.wait()
    desk.tap("frames")
    assert (leap(desk), desk.question.picture.waiting) == ("8 + ? = 10", [9])


def test_what_the_partner_has_hidden_stays_covered_while_the_runner_thinks():
    desk = Desk(link="v=1&open=warmup&level=7&end")
    desk.tap("guest", "computer")
    while desk.question.task is not Task.NAMING:
        desk.answer(desk.question.wanted)
        desk.tap("hurry")
    while desk.notes.timer is not None:
        desk.wait()
    assert any(disc.covered for disc in desk.question.picture.discs)
