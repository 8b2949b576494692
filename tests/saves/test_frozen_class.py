"""Two classes, as the third release left them after six lessons. The sample's "about" tells how."""

import json
from pathlib import Path

import pytest

from tests.desk import Desk, Device, MemoryStorage
from tests.saves.devices import (
    all_stored,
    answers,
    as_released,
    lesson_link,
    mirror_of,
    paste,
    pupil,
    result_link,
    set_for,
    teacher,
    unfold,
)
from tests.soak import in_soak
from tresteg.learn.family import Form
from tresteg.learn.rounds import RoundKind
from tresteg.saves.formats import relay
from tresteg.saves.old import OLD_KEY
from tresteg.saves.storage.store import Store
from tresteg.school import fields, intake

SAMPLE = json.loads(
    (Path(__file__).parent.parent / "stored/format-3-played.json").read_text("utf-8")
)
DEVICES, ONE_A = SAMPLE["devices"], SAMPLE["classes"]["1A"]
LINKS, FILES, CODES = (SAMPLE[name] for name in ("class links", "class files", "result links"))


def old_device(name=None, places=("storage", "database")):
    device = Device()
    device.time = SAMPLE["clock"]
    for place in places if name else ():
        getattr(device, place).update(DEVICES[name][place])
    return device


def held(desk):
    """Each class as the sample says it."""
    return {
        class_id: {"label": known.label, "animals": {p.animal: _pupil(p) for p in known.pupils}}
        for class_id, known in desk.world.classes.items()
    }


def _pupil(kept):
    progress = kept.progress
    return {
        "name": kept.name,
        "level": kept.level,
        "help": kept.help,
        "double wait": kept.double_wait,
        "medals": {level: as_released(progress, level) for level in {kept.level, *progress.levels}},
        "rounds": sorted(
            [
                r.id.began,
                r.kind.name.lower(),
                r.level,
                [[t.family.part, t.answer, t.shown] for t in r.tries],
            ]
            for r in progress.rounds
        ),
    }


def wanted(classes):
    """With the rounds in place of their numbers."""
    classes = json.loads(json.dumps(classes))
    for kept in (kept for known in classes.values() for kept in known["animals"].values()):
        rounds = (SAMPLE["rounds"][place] for place in kept["rounds"])
        kept["rounds"] = sorted(
            [r.get("device's time", r["time"]), r["kind"], r["level"], r["tries"]] for r in rounds
        )
    return classes


def wanted_on(name):
    classes = wanted(DEVICES[name]["they hold"])
    animals = classes.get(ONE_A, {}).get("animals")
    if name in ("pupils 1", "pupils 2", "pupils 3"):
        del animals["dog"]  # The last link does not list it.
        animals["fox"]["medals"]["10"] = [2] * 5  # Its gold came from a link, before level 20.
    if name == "home":  # With no teacher, a child who has the cup goes on.
        owl = classes["0"]["animals"]["owl"]
        owl["level"], owl["medals"]["8"] = "8", [0] * 5
    if name == "pupils 4":  # A typed name had made it hers, so it had hidden the link's medals.
        linked = {
            "fox": [2, 3, 2, 2, 2, 2, 3, 3, 3, 3],
            "panda": [2, 3, 2, 3, 3],
            "rabbit": [3, 3, 3, 3, 2],
            "frog": [0, 0, 1, 0, 1],
            "cat": [2, 2, 0, 0, 2],
        }
        for animal, kept in animals.items():
            kept["medals"] = {kept["level"]: linked.get(animal, [3] * 5)}
    return classes


@pytest.mark.parametrize(
    "places", [["storage", "database"], ["storage"], ["database"]], ids="+".join
)
@pytest.mark.parametrize("name", DEVICES)
def test_a_device_opens_whole_and_is_moved_to_todays_keys(name, places):
    device = old_device(name, places)
    desk = Desk(device=device)
    assert (held(desk), desk.text("notice")) == (wanted_on(name), "")
    assert {c.is_owned for c in desk.world.classes.values()} == {name.startswith("teacher")}
    keys = (name.partition("#")[0] for name in (*device.storage, *device.database))
    assert not list(filter(OLD_KEY.fullmatch, keys))
    others = {
        k: t
        for k, t in DEVICES[name]["storage"].items()
        if k.startswith(("past", "boards", "settings"))
    }
    assert others.items() <= device.storage.items()
    device.storage.clear()
    assert held(Desk(device=device)) == wanted_on(name)


@pytest.mark.parametrize("name", ["teacher", "pupils 2"])
@pytest.mark.parametrize("places", [["storage", "database"], ["database"]], ids="+".join)
def test_a_device_opens_whole_when_its_database_answers_late(name, places):
    device = old_device(name, places)
    device.answers = False
    desk = Desk(device=device)
    desk.let_the_database_answer()
    assert held(desk) == wanted_on(name)


def test_a_full_device_loses_nothing_by_the_move():
    device = old_device("teacher", ["storage"])
    device.storage.room, device.answers = sum(map(len, device.storage.values())), False
    for _ in range(2):
        assert held(Desk(device=device)) == wanted_on("teacher")


class Watched(MemoryStorage):
    """Keeps each state that a flat battery could leave."""

    def __init__(self, texts):
        super().__init__(texts)
        self.states = []

    def set(self, key, text):
        self.states.append(dict(self))
        return super().set(key, text)

    def remove(self, key):
        self.states.append(dict(self))
        super().remove(key)


@pytest.mark.parametrize("copied", [False, in_soak(True)], ids=["alone", "with the database"])
def test_a_device_with_no_room_for_both_formats_is_moved_and_is_whole_at_every_step(copied):
    places = ["storage", "database"][: 1 + copied]
    roomy, device = Desk(device=old_device("teacher", places)).device, old_device("teacher", places)
    device.storage, device.answers = Watched(device.storage), copied
    old = sum(len(text) for key, text in device.storage.items() if OLD_KEY.fullmatch(key))
    device.storage.room = sum(map(len, roomy.storage.values())) + old // 2
    desk = Desk(device=device)
    assert not desk.world.saving_fails
    assert not list(filter(OLD_KEY.fullmatch, device.storage))
    states = {json.dumps(state, sort_keys=True) for state in device.storage.states}
    for state in (*states, json.dumps(device.storage)):
        left = old_device()
        left.storage.update(json.loads(state))
        assert held(Desk(device=left)) == wanted_on("teacher")


def test_the_names_of_removed_pupils_do_not_come_back_with_an_earlier_file():
    her = teacher(device=old_device("teacher"))
    unfold(her).type("file", FILES["early"]["text"].encode())
    stored = all_stored(her.device)
    assert [name for name in ("Cecilia", "David", "Nour") if name in stored] == ["Nour"]


@pytest.mark.parametrize(
    ("name", "link"), [("teacher", "late"), ("teacher without medals", "without medals")]
)
def test_her_new_link_says_what_her_old_one_said(name, link):
    her = teacher(device=old_device(name))
    her.tap(f"class {ONE_A}")
    old, new = Desk(link=LINKS[link]["link"]), Desk(link=lesson_link(her))
    told = held(new)
    # It also says that the fox has met level 10, which review needs.
    assert told[ONE_A]["animals"]["fox"]["medals"].pop("10") == [0] * 5
    assert (told, new.world.settings) == (held(old), old.world.settings)
    assert new.world.playing.register.members == old.world.playing.register.members


def test_medals_that_she_hid_stay_hidden_when_she_opens_her_old_file():
    her = teacher(device=old_device("teacher without medals"))
    unfold(her).type("file", FILES["late"]["text"].encode())
    assert not any(known.decided(fields.SHOWS_MEDALS) for known in her.world.classes.values())


@pytest.mark.parametrize("name", LINKS)
def test_a_class_link_gives_what_it_gave(name):
    desk = Desk(link=LINKS[name]["link"], device=old_device())
    assert held(desk) == wanted(LINKS[name]["they hold"]["empty device"])


def test_an_old_link_undoes_neither_a_later_old_one_nor_a_new_one():
    desk = Desk(link=LINKS["late"]["link"])
    desk.follow(LINKS["early"]["link"])
    assert held(desk) == wanted(LINKS["late"]["they hold"]["empty device"])
    her = teacher(device=old_device("teacher"))
    her.tap(f"class {ONE_A}")
    set_for(her, "fox", "level 5")
    desk.follow(lesson_link(her))
    desk.follow(LINKS["late"]["link"])
    assert pupil(desk, "fox", ONE_A).level == "5"


@pytest.mark.parametrize(("where", "device"), [("empty device", None), ("her device", "teacher")])
@pytest.mark.parametrize("name", FILES)
def test_a_class_file_gives_what_it_gave(name, where, device):
    her = teacher(device=old_device(device))
    unfold(her).type("file", FILES[name]["text"].encode())
    assert held(her) == wanted(FILES[name]["they hold"][where])


@pytest.mark.parametrize("sent_as", ["whole", "pages", "a new code"])
@pytest.mark.parametrize("name", CODES)
def test_a_code_gives_her_what_it_gave(name, sent_as):
    her = teacher(device=old_device("teacher"))
    her.tap(f"class {ONE_A}")
    if sent_as == "a new code":
        text = result_link(Desk(link=lesson_link(her), device=old_device(name)))
    else:
        text = CODES[name]["whole"] if sent_as == "whole" else " ".join(CODES[name]["pages"])
    paste(her, text)
    assert held(her) == wanted(CODES[name]["they hold"]["her device"])
    assert intake.unclear(her.world.classes[ONE_A]) == []


@pytest.mark.parametrize("name", CODES)
def test_a_code_gives_an_empty_device_what_it_gave(name):
    desk = Desk(link=CODES[name]["whole"], device=old_device())
    assert held(desk) == wanted(CODES[name]["they hold"]["empty device"])


def test_only_the_tries_of_a_relay_have_no_known_form():
    rounds = (
        r
        for p in Desk(device=old_device("teacher")).world.classes[ONE_A].pupils
        for r in p.progress.rounds
    )
    assert {(r.kind, tried.form) for r in rounds for tried in r.tries} == {
        (RoundKind.RELAY, Form.UNKNOWN),
        (RoundKind.GAME, Form.FRIEND),
        (RoundKind.CHECK, Form.FRIEND),
    }


def reloaded_at(place, device):
    desk = Desk(device=device)
    desk.notes.history.append(place)
    desk.reload()
    return desk


@pytest.mark.parametrize("red", ["tiger", "cat"], ids=["first pupil", "reused animal"])
def test_the_saved_relay_goes_on_at_its_minus_question(red):
    device = old_device("pupils 1", ["storage"])
    device.storage["relay"] = device.storage["relay"].replace("tiger", red)
    desk = reloaded_at("relay", device)
    before = answers(desk, ONE_A)
    assert (desk.screen, desk.question.family.part, desk.question.form) == ("relay", 5, Form.MINUS)
    assert {reply.tried.form for reply in desk.relay.replies} == {Form.UNKNOWN}
    desk.run_relay()
    assert answers(desk, ONE_A) == before | {a: before.get(a, 0) + 10 for a in ("fox", red)}
    assert pupil(desk, "fox", ONE_A).progress.rounds[-1].tries[0].form is Form.MINUS


def test_every_saved_relay_opens_with_its_replies_and_is_the_same_in_todays_format():
    texts = [d["storage"]["relay"] for d in DEVICES.values() if "relay" in d["storage"]]
    assert len(texts) == 5
    for text in texts:
        old, read = json.loads(text), Store(mirror_of(Device({"relay": text}))).relay()
        assert old["replies"] == [
            [r.side, r.tried.family.part, r.tried.answer, r.tried.shown] for r in read.replies
        ]
        assert old["lineup"] == [[e.seat, e.animal, e.level] for e in read.lineup]
        assert relay.from_json(json.loads(json.dumps(relay.to_json(read)))) == read


def test_the_saved_game_goes_on_and_its_answers_are_those_of_the_animals_new_child():
    desk = Desk(device=old_device("pupils 2"))
    before, actions = answers(desk, ONE_A), desk.actions
    desk.tap("resume")
    while answers(desk, ONE_A)["cat"] == before["cat"]:
        desk.play_action()
        assert not desk.game.position.winner
    assert desk.actions[: len(actions)] == actions
    assert pupil(desk, "cat", ONE_A).progress.rounds[-1].id.pupil == pupil(desk, "cat", ONE_A).id


def test_a_game_of_a_child_who_has_left_is_not_offered_to_the_animals_new_child():
    device = old_device("pupils 2", ["storage"])
    game = json.loads(device.storage["game"])
    game["sitting"]["started"] = LINKS["early"]["made"]
    device.storage["game"] = json.dumps(game)
    assert not Desk(device=device).offers("resume")
