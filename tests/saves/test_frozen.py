"""What earlier releases stored and linked opens whole. The samples must never be edited.

format-1-played.json was written by the first release itself, in the middle of seeded play.
"""

import json
from pathlib import Path

import pytest

from tests.desk import ADDRESS, Device
from tests.teacher.pages import Teacher
from tresteg.desk.replay import describe
from tresteg.learn.animals import Animal
from tresteg.learn.help import Shown
from tresteg.learn.medals import Attempt
from tresteg.play.settings import Settings
from tresteg.rules import BUILT_IN, Side
from tresteg.saves import boards, draft, game, pupils, settings
from tresteg.saves.link import follow_link, write_link
from tresteg.saves.store import Store

FIRST, PLAYED, SECOND = (
    json.loads((Path(__file__).parent.parent / "stored" / f"{name}.json").read_text("utf-8"))
    for name in ("format-1", "format-1-played", "format-2")
)
FORMS = {
    "game": game,
    "past/1": game,
    "settings": settings,
    "boards": boards,
    "pupils": pupils,
    "draft": draft,
}


def device_with(stored):
    return Device({key: json.dumps(data) for key, data in stored.items()})


def within(new, old):
    """The new JSON without the keys that were added later."""
    if isinstance(old, dict):
        return {key: within(new[key], old[key]) for key in old}
    return json.loads(json.dumps(new))


@pytest.mark.parametrize(
    ("key", "data"),
    [
        *FIRST["storage"].items(),
        *SECOND["storage"].items(),
        *(("game", one["stored"]) for one in PLAYED["games"]),
        *((key, one[key]) for one in PLAYED["devices"] for key in ("settings", "boards")),
    ],
)
def test_all_that_was_stored_is_read_and_written_again(key, data):
    assert within(FORMS[key].to_json(FORMS[key].from_json(data)), data) == data


@pytest.mark.parametrize(
    ("link", "chosen"),
    [
        (FIRST["link"], FIRST["storage"]["settings"]),
        (SECOND["link"], SECOND["storage"]["settings"]),
        *((one["link"], one["link gives"]) for one in PLAYED["devices"]),
        (SECOND["own board link"], SECOND["storage"]["draft"]["link"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_link_gives_what_it_gave_and_is_spelled_as_it_was(link, chosen):
    read = follow_link(link, Settings())
    assert (within(settings.to_json(read), chosen), write_link(read)) == (chosen, link)


@pytest.mark.parametrize("stored", [FIRST["storage"], SECOND["storage"]], ids=["1", "2"])
def test_every_page_opens_on_it_with_no_complaint_and_no_change(stored):
    teacher = Teacher(device=device_with(stored))
    teacher.tap("resume", "pause", "first")
    for tab in ("link", "class", "print", "guide", "boards", "games"):
        teacher.open(tab)
    teacher.wait()
    assert (len(teacher.find("game")), teacher.offers("aside")) == (2, False)
    assert {key: json.loads(teacher.stored(key)) for key in stored} == stored


@pytest.mark.parametrize("sample", PLAYED["games"])
def test_a_released_game_is_played_on_from_where_it_stood_and_gives_no_medals(sample):
    stored = sample["stored"] | {"sitting": sample["stored"]["sitting"] | {"real_dice": False}}
    teacher = Teacher(device=device_with({"game": stored}))
    assert within(describe(teacher.sitting.position), sample["position"]) == sample["position"]
    if not sample["position"]["winner"]:
        teacher.tap("resume")
        for _ in range(5):
            teacher.play_action()
        assert teacher.actions[: len(stored["actions"])] == stored["actions"] != teacher.actions
        teacher.reload()
        teacher.tap("pause", "first")
    assert (teacher.open("class").grid(), teacher.stored("pupils")) == ({}, None)
    teacher.open("games").tap("review 0", "end")
    assert f"Action {len(teacher.actions)} of" in teacher.caption


def test_a_game_of_two_levels_returns_to_its_question_and_gives_no_second_first_try():
    desk = Teacher(device=device_with(SECOND["storage"]))
    sitting, before = desk.sitting, desk.stored("pupils")
    assert [(sitting.who(side), sitting.level(side)) for side in Side] == [
        ("fox", "5"),
        ("owl", "100"),
    ]
    assert sitting.setup.board == BUILT_IN["high"]
    desk.tap("resume")
    desk.answer(1)
    desk.hurry()
    assert (sitting.question.card, desk.sitting.question) == (4, None)
    assert (desk.stored("pupils"), desk.sitting.replies) == (before, sitting.replies)


def test_the_letters_of_a_pupil_mean_what_they_meant():
    roster = Store(device_with(SECOND["storage"]).storage).roster()
    fox, owl = roster.of(Animal.FOX), roster.of(Animal.OWL)
    first = 20_700 * 86_400 + 36_000
    assert (fox.level, fox.help, fox.chosen, fox.since) == ("5", "own", 1_788_000_000, first)
    assert (fox.standings[0].silver_day, fox.standings[0].gold_days) == (20_700, (20_701, 20_701))
    assert fox.standings[2].recent[-1] == Attempt(first + 86_401, 2, 4, Shown.ANSWER)
    assert (owl.level, owl.help) == ("100", "show")
    assert owl.standings[1].recent[0] == Attempt(first, 37, 63, Shown.PICTURE)


def test_a_result_link_fills_the_grid_and_is_written_as_it_was():
    teacher = Teacher(link=SECOND["result link"])
    teacher.tap("done")
    cells = {"fox 5 0": "Gold", "fox 5 1": "Bronze", "fox 5 2": "Silver (Slipping)"}
    assert teacher.open("class").grid() == cells
    teacher.tap("pupil fox 5", "code fox")
    assert teacher.value(id="result-link") == f"{ADDRESS}#{SECOND['result link']}"


def test_the_csv_is_written_as_it_was():
    teacher = Teacher(device=device_with(SECOND["storage"]), language="sv")
    teacher.open("class").tap("csv")
    assert teacher.notes.downloads == {"tresteg.csv": SECOND["csv"]}
