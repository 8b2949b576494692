"""A relay goes on at the same question after a reload, and no answer counts twice."""

import json

import pytest

from tests.desk import Desk, Device
from tests.saves.devices import RELAYS, answers, mirror_of, pupil
from tests.soak import in_soak
from tresteg.learn.family import Family
from tresteg.learn.help import Shown
from tresteg.learn.path import Level
from tresteg.learn.question import Task
from tresteg.saves.formats import relay as relay_format
from tresteg.saves.storage.store import Store
from tresteg.value import replace


def seated(opening, partner, more):
    desk = Desk(link=f"#v=1&open={opening}{more}&end")
    desk.tap("animal fox", partner)
    return desk


def begun(more=""):
    desk = seated("warmup", "animal owl", more)
    desk.pass_asides()
    return desk


def do_the_next(desk):
    if desk.question.task is Task.HIDING:
        desk.tap("frames", "hidden")
    else:
        desk.answer(desk.question.wanted)


def miss(desk):
    desk.answer(desk.question.solution % 9 + 1)


@pytest.mark.parametrize(
    ("opening", "partner", "more", "answered"),
    [
        in_soak("warmup", "animal owl", "", {"fox": 12, "owl": 12}),
        ("warmup", "computer", "&level=100", {"fox": 12}),
        ("warmup", "computer", "&level=13", {"fox": 12}),
        ("lesson", "guest", "&level=5", {"fox": 12}),
        ("check", "animal owl", "", {"fox": 10, "owl": 10}),
    ],
)
def test_a_reload_at_every_step_changes_nothing(opening, partner, more, answered):
    desk = seated(opening, partner, more)
    while desk.screen == "relay":
        for step in (lambda: do_the_next(desk), desk.hurry):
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
    assert [(t.family.part, t.answer) for t in played.tries] == [
        (question.family.part, question.tries[0])
    ]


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
    [
        {"format": 3},
        {"question": None},
        {"replies": [["red", 3, 7, "friend", 7, 0]]},
        {"class": "a/b"},
    ],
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


def old_check(done, red):
    """The fox at level 5, where a check had six questions, and the owl."""
    lengths = {"yellow": 6, "red": 6 if red == "5" else 10}
    turns = [side for n in range(10) for side in lengths if n < lengths[side]]
    return {
        "format": 1,
        "lineup": [["stuck", "fox", "5"], ["stuck", "owl", red]],
        "class": "0",
        "check": True,
        "started": 1,
        "medals": {"yellow": [0] * 3, "red": [0] * (lengths["red"] // 2)},
        "replies": [[side, 2, 3, 0] for side in turns[:done]],
        "question": {"card": 1, "minus": False, "shown": 0, "tries": []} if turns[done:] else None,
    }


@pytest.mark.parametrize(
    ("done", "red", "screen"),
    [(3, "10", "relay"), (12, "5", "first"), (13, "10", "first"), (16, "10", "first")],
)
def test_an_old_check_at_level_five_goes_on_or_is_over_and_is_never_damaged(done, red, screen):
    desk = Desk(device=Device({"relay": json.dumps(old_check(done, red))}))
    desk.notes.history.append("relay")
    desk.reload()
    assert (desk.screen, desk.world.found_unreadable) == (screen, False)
    if screen == "relay":
        assert (desk.relay.runner, desk.question.family) == ("red", Family(1, 9))
        desk.run_relay()
        assert desk.screen == "landing"


@pytest.mark.parametrize("level", Level)
def test_format_2_holds_every_step_of_a_relay_with_misses_at_any_level(level):
    desk = seated("warmup", "computer", f"&level={level}")
    for step in range(14):
        question = desk.question
        if step % 3 == 1 and question.task is Task.ASKING:
            offered = [n for n in range(21) if desk.offers(f"answer {n}")] or [1, 2]
            desk.answer(next(n for n in offered if n != question.wanted))
        else:
            do_the_next(desk)
        desk.hurry()
        assert json.loads(desk.stored("relay"))["format"] == 2
        assert Store(mirror_of(desk.device)).relay() == desk.world.relay


def test_a_relay_keeps_its_length():
    desk = Desk(link=RELAYS)
    desk.tap("animal fox", "computer")
    saved = relay_format.to_json(replace(desk.relay, length=20))
    assert len(relay_format.from_json(saved).turns) == 20
