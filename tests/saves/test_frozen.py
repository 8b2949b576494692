"""What earlier releases stored and linked opens whole. The samples must never be edited.

format-1-played.json was written by the first release itself, in the middle of seeded play.
format-2-played.json was written by the second, and "they hold" is how that release read it.
"""

import json
import re
from pathlib import Path

import pytest

from tests.classroom import id_of, tried
from tests.desk import Desk, Device
from tests.saves.devices import (
    answer,
    answers,
    as_released,
    lesson_link,
    paste,
    placed,
    pupil,
    result_link,
    teacher,
    unfold,
)
from tresteg.cli.replay import describe
from tresteg.learn.family import Form
from tresteg.learn.help import Shown
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level
from tresteg.learn.rounds import RoundKind
from tresteg.play.settings import Settings
from tresteg.rules import BUILT_IN, Side
from tresteg.saves.formats import boards, draft, game, settings
from tresteg.saves.links.link import follow_link, write_link
from tresteg.school import fields

FIRST, PLAYED, SECOND, PRACTISED, THIRD = (
    json.loads((Path(__file__).parent.parent / f"stored/format-{name}.json").read_text("utf-8"))
    for name in ("1", "1-played", "2", "2-played", "3")
)
FORMS = {
    "game": game,
    "past/1": game,
    "settings": settings,
    "boards": boards,
    "draft": draft,
}
NOON = 1_789_041_600  # Of the first lesson in the third sample.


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
        *(item for item in SECOND["storage"].items() if item[0] != "pupils"),
        ("settings", json.loads(THIRD["child's storage"]["settings"])),
        # Whether the link shows medals has become a choice of each class's.
        ("draft", {key: data for key, data in THIRD["draft"].items() if key != "with_medals"}),
        *(("game", sample["stored"]) for sample in PLAYED["games"]),
        *((key, sample[key]) for sample in PLAYED["devices"] for key in ("settings", "boards")),
    ],
)
def test_all_that_was_stored_is_read_and_written_again(key, data):
    written = within(FORMS[key].to_json(FORMS[key].from_json(data)), data)
    # A question that has been missed now always has its picture.
    missed = '"shown": 0, "tries": [2]', '"shown": 1, "tries": [2]'
    assert written == json.loads(json.dumps(data).replace(*missed))


@pytest.mark.parametrize(
    ("link", "chosen"),
    [
        (FIRST["link"], FIRST["storage"]["settings"]),
        (SECOND["link"], SECOND["storage"]["settings"]),
        *((sample["link"], sample["link gives"]) for sample in PLAYED["devices"]),
        (SECOND["own board link"], SECOND["storage"]["draft"]["link"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_link_gives_what_it_gave_and_is_spelled_as_it_was(link, chosen):
    read = follow_link(link, Settings())
    assert (within(settings.to_json(read), chosen), write_link(read)) == (chosen, link)


@pytest.mark.parametrize("stored", [FIRST["storage"], SECOND["storage"]], ids=["1", "2"])
def test_every_page_opens_on_it_with_no_complaint_and_no_change(stored):
    desk = Desk(device=device_with(stored))
    desk.tap("resume", "pause", "first")
    desk.enter_teachers_page()
    assert lesson_link(desk)
    desk.tap("tab print", "more", "tab boards", "tab games")
    desk.wait()
    assert (len(desk.find("game")), desk.offers("aside")) == (2, False)
    kept = {key: data for key, data in stored.items() if key != "pupils"}
    assert {key: json.loads(desk.stored(key)) for key in kept} == kept


@pytest.mark.parametrize("sample", PLAYED["games"])
def test_a_released_game_is_played_on_from_where_it_stood_and_gives_no_medals(sample):
    stored = sample["stored"] | {"sitting": sample["stored"]["sitting"] | {"real_dice": False}}
    desk = Desk(device=device_with({"game": stored}))
    assert within(describe(desk.game.position), sample["position"]) == sample["position"]
    if not sample["position"]["winner"]:
        desk.tap("resume")
        for _ in range(5):
            desk.play_action()
        assert desk.actions[: len(stored["actions"])] == stored["actions"] != desk.actions
        desk.reload()
        desk.tap("pause", "first")
    assert desk.world.classes == {}
    desk.enter_teachers_page()
    desk.tap("more", "tab games")
    desk.wait()
    desk.tap("review 0", "end")
    assert f"Action {len(desk.actions)} of" in desk.caption


def test_a_game_of_two_levels_returns_to_its_question_and_gives_no_second_first_try():
    desk = Desk(device=device_with(SECOND["storage"]))
    game, before = desk.game, answers(desk)
    assert [(game.animals[side], game.levels[side]) for side in Side] == [
        ("fox", "5"),
        ("owl", "100"),
    ]
    assert game.setup.board == BUILT_IN["high"]
    desk.tap("resume")
    desk.answer(1)
    desk.hurry()
    assert (game.question.family.part, desk.game.question) == (4, None)
    assert (answers(desk), desk.game.replies) == (before, game.replies)


def test_the_letters_of_a_pupil_mean_what_they_meant():
    desk = Desk(device=device_with(SECOND["storage"]))
    fox, owl = pupil(desk, "fox"), pupil(desk, "owl")
    first = 20_700 * 86_400 + 36_000
    assert (fox.level, fox.help) == ("5", "own")
    assert as_released(fox.progress, Level.FIVE) == [Medal.GOLD, Medal.BRONZE, Medal.SILVER]
    assert (fox.progress.rounds[0].when, len(fox.progress.rounds)) == (first, 10)
    assert fox.progress.rounds[-1].tries == (tried("5", 2, 4, Shown.ANSWER, Form.UNKNOWN),)
    assert (owl.level, owl.help) == ("100", "show")
    assert (owl.progress.rounds[0].when, owl.progress.rounds[0].tries) == (
        first,
        (tried("100", 37, 63, Shown.PICTURE, Form.UNKNOWN),),
    )


def held(desk):
    """As the sample says it."""
    known = desk.world.school_class("0")
    return {
        kept.animal: {
            "level": kept.level,
            "help": kept.help,
            "medals": {level: as_released(kept.progress, level) for level in kept.progress.levels},
            "answers": sorted(
                [r.level, t.family.part, t.answer, t.shown]
                for r in kept.progress.rounds
                for t in r.tries
            ),
        }
        for kept in known.pupils
    }


def with_old_pupils():
    return device_with({"pupils": PRACTISED["pupils"]})


def test_every_stored_medal_answer_level_and_help_stays_whole():
    desk = Desk(device=with_old_pupils())
    assert held(desk) == PRACTISED["they hold"] == held(Desk(device=desk.device))


def test_every_medal_answer_level_and_help_in_an_old_result_link_stays_whole():
    desk = Desk()
    for link in PRACTISED["result links"]:
        desk.follow(link)
    assert held(desk) == PRACTISED["they hold"]


def test_old_answers_count_once_though_they_come_stored_in_old_links_and_in_a_new_code():
    her = teacher(device=with_old_pupils())
    paste(her, "\n".join([*PRACTISED["result links"], result_link(Desk(device=with_old_pupils()))]))
    assert held(her) == PRACTISED["they hold"]


def test_a_new_code_carries_every_old_medal_and_answer():
    there = held(Desk(link=result_link(Desk(device=with_old_pupils()))))
    for animal, wanted in PRACTISED["they hold"].items():
        assert [there[animal][k] for k in ("medals", "answers")] == [
            wanted["medals"],
            wanted["answers"],
        ]


def test_a_pupil_who_was_forgotten_stays_forgotten_and_the_animal_can_play_again():
    stored = {"format": 1, "pupils": {}, "forgotten": {"fox": 1_789_000_000}, "recent": []}
    desk = Desk(link=SECOND["result link"], device=device_with({"pupils": stored}))
    assert ("whom you have removed" in desk.text("dialog"), answers(desk)) == (True, {})
    desk.follow("#v=1&open=warmup&end")
    assert answers(answer(desk, "fox", 1)) == {"fox": 1}


def csv_of(desk):
    """Without the rows of the medal that level 5 has been given since."""
    desk.tap("csv")
    return re.sub(".*;5;Talen 2 till 4;Inte frågad;.*\n", "", desk.notes.downloads["tresteg.csv"])


def test_the_csv_keeps_its_separator_and_its_first_six_columns():
    rows = csv_of(teacher(device=device_with(SECOND["storage"]), language="sv")).split("\r\n")
    # A medal is no longer said to be slipping: the standing has a column of its own.
    old_rows = SECOND["csv"].replace(" (Vacklar)", "").split("\r\n")
    assert [row.split(";")[:6] for row in rows] == [row.split(";") for row in old_rows]


def from_storage():
    return teacher(device=Device(THIRD["facts"] | {"draft": json.dumps(THIRD["draft"])}))


def from_the_class_file():
    her = teacher()
    unfold(her).type("file", THIRD["class file"].encode())
    return her


def choices_and_medals(desk):
    pupils = {p.animal: p for p in desk.world.classes["abc"].pupils}
    return {
        a: (p.level, p.help, p.double_wait, placed(p.progress, p.level)) for a, p in pupils.items()
    }


CHOICES_AND_MEDALS = {
    "fox": ("10", "own", False, (3, 2, 1, 0, 0)),
    "owl": ("5", "show", True, (3, 0, 1, 0)),
    "turtle": ("100", "stuck", False, (0, 0, 0, 0, 0)),
}


def said(tries):
    return [(t.family.part, t.answer, t.shown) for t in tries]


@pytest.mark.parametrize("opened", [from_storage, from_the_class_file])
def test_the_facts_of_a_class_mean_what_they_meant(opened):
    her = opened()
    known = her.world.classes["abc"]
    fox, owl, turtle = known.pupils
    assert (known.label, known.is_owned, known.decided(fields.SAVED_AT)) == (
        "Åk 1",
        True,
        NOON + 1000 if opened is from_storage else known.last_played,
    )
    assert choices_and_medals(her) == CHOICES_AND_MEDALS
    assert (fox.name, owl.name, owl.progress.rounds) == ("Åsa", "=1+1", ())
    assert [(r.id.pupil, r.id.device, r.when, r.kind) for r in fox.progress.rounds] == [
        (id_of("fox"), 0xABCDEF, NOON, RoundKind.RELAY),
        (id_of("owl"), 0xABCDEF, NOON + 600, RoundKind.GAME),
        (id_of("fox"), 2, NOON + 86_400, RoundKind.CHECK),
    ]
    assert said(fox.progress.rounds[0].tries[-3:]) == [(7, 3, 1), (5, 4, 0), (5, 5, 2)]
    (ahead,) = turtle.progress.rounds
    assert (ahead.when, ahead.id.began) == (NOON + 50, 2_100_000_000)
    assert known.register.is_removed(id_of("turtle"))


def test_a_class_is_linked_and_exported_as_it_was():
    her = from_storage()
    old, new = (Desk(link=link).world for link in (THIRD["link"], lesson_link(her)))
    assert (new.settings, new.playing.register.members) == (
        old.settings,
        old.playing.register.members,
    )
    # A standing now goes by a lesson's first asking, and these were missed only at the second.
    known_at_first = re.sub(
        "((?:Räven;10;4 och 6|Sköldpaddan;100;från 31).*;)Inte än", r"\1Kan", THIRD["csv"]
    )
    assert csv_of(teacher(device=her.device, language="sv")) == known_at_first


def test_a_class_link_with_pupils_gives_what_it_gave():
    desk = Desk(link=THIRD["link"])
    assert choices_and_medals(desk) == CHOICES_AND_MEDALS
    assert (desk.text("class-label"), desk.world.settings.opening) == ("Åk 1", "lesson")
    assert pupil(desk, "turtle", "abc").id == pupil(from_storage(), "turtle", "abc").id


def test_a_result_link_of_rounds_gives_what_it_gave():
    desk = Desk(link=THIRD["result link"])
    fox, owl, turtle = (pupil(desk, animal, "abc") for animal in ("fox", "owl", "turtle"))
    assert answers(desk, "abc") == {"fox": 13, "owl": 2, "turtle": 2}
    assert fox.progress.rounds[0] == pupil(from_storage(), "fox", "abc").progress.rounds[0]
    assert (desk.world.classes["abc"].label, placed(owl.progress, "5")) == ("Åk 1", (3, 0, 1, 0))
    assert turtle.progress.at(Level.HUNDRED)[0].tries == tuple(
        tried("100", 37, n, 0, Form.UNKNOWN) for n in (63, 73)
    )


@pytest.mark.parametrize("place", ["storage", "database"])
def test_a_saved_relay_goes_on_at_the_question_that_was_missed(place):
    device = Device()
    getattr(device, place).update(THIRD[f"child's {place}"])
    desk = Desk(device=device)
    desk.notes.history.append("relay")
    desk.reload()
    assert (desk.screen, desk.question.family.part, desk.question.tries) == ("relay", 3, (8,))
    desk.hurry()
    desk.answer(7)
    assert answers(desk, "abc") == {"fox": 3, "owl": 2}
    desk.hurry()
    desk.run_relay()
    assert answers(desk, "abc") == {"fox": 12, "owl": 12}
