"""A relay goes on at the same question after a reload, and no answer counts twice."""

import json

import pytest

from tests.desk import Desk
from tests.saves.devices import RELAYS, answers, pupil
from tests.soak import in_soak
from tresteg.learn.help import Shown


def begun(opening="warmup", partner="animal owl", more=""):
    desk = Desk(link=f"#v=1&open={opening}{more}&end")
    desk.tap("animal fox", partner)
    return desk


def miss(desk):
    desk.answer(desk.question.solution % 9 + 1)


@pytest.mark.parametrize(
    ("opening", "partner", "more", "answered"),
    [
        in_soak("warmup", "animal owl", "", {"fox": 12, "owl": 12}),
        ("warmup", "computer", "&level=100", {"fox": 12}),
        ("lesson", "guest", "&level=5", {"fox": 12}),
        ("check", "animal owl", "", {"fox": 10, "owl": 10}),
    ],
)
def test_a_reload_at_every_step_changes_nothing(opening, partner, more, answered):
    desk = begun(opening, partner, more)
    while desk.screen == "relay":
        for step in (lambda: desk.answer(desk.question.solution), desk.hurry):
            step()
            before = desk.runtime.app.top
            desk.reload()
            assert desk.runtime.app.top == before
    assert (desk.screen, answers(desk)) == ("landing", answered)
    assert len(pupil(desk, "fox").progress.rounds) == 1


def test_a_reload_after_a_miss_gives_no_second_first_try():
    desk = begun()
    miss(desk)
    desk.reload()
    desk.hurry()
    question = desk.question
    desk.answer(question.solution)
    (played,) = pupil(desk, "fox").progress.rounds
    assert [(t.family.part, t.answer) for t in played.tries] == [(question.card, question.tries[0])]


def test_a_reload_does_not_start_the_wait_again():
    desk = begun()
    ticks = 0
    while desk.question.shown is Shown.NUMERALS:
        desk.wait()
        desk.reload()
        assert (ticks := ticks + 1) < 10
    desk.answer(desk.question.solution)
    assert pupil(desk, "fox").progress.rounds[0].tries[0].shown is Shown.PICTURE


def test_a_fresh_visit_asks_who_plays():
    desk = begun()
    desk.answer(desk.question.solution)
    assert Desk(link=RELAYS, device=desk.device).screen == "first"


def test_a_relay_stays_with_its_class_when_another_tab_opens_another():
    desk = begun(more="&class=abc")
    Desk(link="#class=def&open=lesson", device=desk.device)
    desk.reload()
    desk.answer(desk.question.solution)
    assert (answers(desk, "abc"), answers(desk, "def")) == ({"fox": 1}, {})


@pytest.mark.parametrize(
    "change",
    [{"format": 2}, {"question": None}, {"replies": [["red", 3, 7, 0]]}, {"class": "a/b"}],
    ids=["newer", "ended too soon", "out of turn", "no class"],
)
def test_a_damaged_relay_is_set_aside_and_its_answers_stay(change):
    desk = begun()
    desk.answer(desk.question.solution)
    damaged = desk.device.storage["relay"] = json.dumps(json.loads(desk.stored("relay")) | change)
    desk.reload()
    assert "could not be read" in desk.text("notice")
    desk.tap("animal cat", "computer")
    assert (desk.stored("aside/1/relay"), answers(desk)) == (damaged, {"fox": 1})
