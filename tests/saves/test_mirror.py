"""The second copy, which a flat battery does not take with it."""

import json

import pytest

from tests.desk import Desk, Device, MemoryStorage
from tests.in_play import game_after, turns
from tests.saves.devices import answers, erase_everything, mirror_of
from tests.soak import in_soak
from tresteg.saves.formats import game as game_format

OLD_GAME = json.dumps(game_format.to_json(game_after("C", turns("roll 2"))))


def opened(device):
    mirror = mirror_of(device, device.change)
    mirror.take_copy(dict(device.database))
    return mirror


def texts(device):
    """What the next start reads."""
    return {key: text for key, text in opened(device).texts.items() if key != "found"}


@pytest.mark.parametrize("written", [in_soak(0), 3], ids=["nothing on the disk", "three actions"])
@pytest.mark.parametrize("stored", [{}, {"game": OLD_GAME}], ids=["new device", "released save"])
def test_a_flat_battery_loses_no_action_and_no_answer(stored, written):
    desk = Desk(device=Device(stored))
    on_disk = MemoryStorage(stored)
    desk.begin("A", "fox", "owl")
    for count in range(1, 41):
        desk.play_action()
        if count == written:
            on_disk = MemoryStorage(desk.device.storage)
    kept, answered = texts(desk.device), answers(desk)
    assert sum(answered.values()) == len(desk.game.replies) > 0

    desk.device.storage = on_disk
    later = Desk(device=desk.device)
    later.tap("resume")
    assert (later.screen, texts(desk.device), answers(later)) == ("game", kept, answered)


def test_what_was_erased_before_a_flat_battery_stays_erased():
    mirror = opened(device := Device())
    mirror.set({"past/1": "old", "game": "new"})
    on_disk = MemoryStorage(device.storage)
    mirror.erase("past/")
    device.storage = on_disk
    assert texts(device) == {"game": "new"}


def test_a_past_game_that_a_flat_battery_brings_back_goes_with_the_next_new_game():
    desk = Desk(device=Device({f"past/{n}": OLD_GAME for n in range(1, 11)} | {"game": OLD_GAME}))
    on_disk = MemoryStorage(desk.device.storage)
    desk.begin("A")
    desk.device.storage = on_disk
    later = Desk(device=desk.device)
    later.tap("resume")
    while not later.game.is_begun:
        later.play_action()
    later.tap("pause", "first")
    later.begin("B")
    past = {key for key in texts(desk.device) if key.startswith("past/")}
    assert past == {f"past/{n}" for n in range(3, 13)}


@pytest.mark.parametrize("flat_battery", [False, True])
def test_erasing_clears_both(flat_battery):
    desk = Desk(device=Device({"past/1": OLD_GAME}), link="#v=1&rules=A&end")
    other = Desk(device=desk.device)
    other.begin("A", "fox")
    on_disk = MemoryStorage(desk.device.storage)
    erase_everything(desk)
    other.hear_of_another_tab()
    assert {name.partition("#")[0] for name in (*desk.device.storage, *desk.device.database)} == {
        "serial",
        "erased",
    }
    if flat_battery:
        desk.device.storage = on_disk
    assert texts(desk.device) == {}


def test_what_was_erased_while_the_copy_did_not_answer_does_not_come_back():
    opened(device := Device()).set({"boards": "her own"})
    mirror_of(device).erase("boards")
    assert texts(device) == {}
    assert "her own" not in device.database.values()


def test_what_was_stored_while_the_copy_did_not_answer_wins():
    opened(device := Device()).set({"game": "old"})
    mirror_of(device).set({"game": "new"})
    assert texts(device) == {"game": "new"}
    assert list(device.database.values()) == ["new"]


def test_what_a_tab_of_the_released_game_wrote_wins():
    opened(device := Device()).set({"game": "ours"})
    device.storage["game"] = "theirs"
    assert texts(device) == {"game": "theirs"}


@pytest.mark.parametrize("plays_on", [False, True])
def test_what_another_page_cleared_away_comes_back(plays_on):
    mirror = opened(device := Device())
    mirror.set({"boards": "weeks of work"})
    mirror.set({"game": "begun"})
    device.storage.clear()
    if plays_on:
        mirror.set({"game": "further"})
    assert texts(device) == {"boards": "weeks of work", "game": ["begun", "further"][plays_on]}


def test_the_copy_waits_while_there_is_no_room_to_mend_from_it():
    opened(device := Device()).set({"boards": "weeks of work"})
    device.storage.clear()
    device.storage.room = 0
    assert (texts(device), device.storage) == ({"boards": "weeks of work"}, {})
    device.storage.room = 1000
    assert texts(device)["boards"] == device.storage["boards"] == "weeks of work"


def test_a_clock_that_is_set_back_does_not_make_the_copy_look_old():
    opened(device := Device()).set({"game": "old"})
    on_disk, device.time = MemoryStorage(device.storage), 0
    opened(device).set({"game": "new"})
    device.storage = on_disk
    assert texts(device) == {"game": "new"}
