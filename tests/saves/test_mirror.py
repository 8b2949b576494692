"""The second copy, which a flat battery does not take with it."""

import json

import pytest

from tests.desk import Desk, Device, MemoryStorage
from tests.in_play import game_after, turns
from tests.saves.devices import answers, erase_everything
from tresteg.saves.formats import game as game_format
from tresteg.saves.storage import ledger
from tresteg.saves.storage.mirror import Mirror

OLD_GAME = json.dumps(game_format.to_json(game_after("C", turns("roll 2"))))


def opened(device):
    return Mirror(device.storage, dict(device.database), device.change, device.now, ledger.PREFIX)


def opened_in_silence(device):
    return Mirror(device.storage, None, lambda changes: None, device.now, ledger.PREFIX)


def texts(device):
    """What the next start reads."""
    mirror = opened(device)
    return {key: mirror.get(key) for key in mirror.names()}


@pytest.mark.parametrize("written", [0, 3], ids=["nothing on the disk", "three actions"])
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


def test_what_was_removed_before_a_flat_battery_stays_removed():
    mirror = opened(device := Device())
    mirror.set("past/1", "old")
    mirror.set("game", "new")
    on_disk = MemoryStorage(device.storage)
    mirror.remove("past/1")
    device.storage = on_disk
    assert texts(device) == {"game": "new"}


@pytest.mark.parametrize("flat_battery", [False, True])
def test_erasing_clears_both(flat_battery):
    desk = Desk(device=Device({"past/1": OLD_GAME}), link="#v=1&rules=A&end")
    other = Desk(device=desk.device)
    other.begin("A", "fox")
    on_disk = MemoryStorage(desk.device.storage)
    erase_everything(desk)
    assert {*desk.device.storage, *desk.device.database} == {"serial", ledger.CLEARED}
    if flat_battery:
        desk.device.storage = on_disk
    assert texts(desk.device) == {}


def test_what_was_erased_while_the_copy_did_not_answer_does_not_come_back():
    opened(device := Device()).set("boards", "her own")
    opened_in_silence(device).remove("boards")
    assert texts(device) == {}
    assert "boards" not in device.database


def test_what_was_stored_while_the_copy_did_not_answer_wins():
    opened(device := Device()).set("game", "old")
    opened_in_silence(device).set("game", "new")
    assert texts(device) == {"game": "new"}
    assert device.database["game"] == "new"


def test_what_a_tab_of_the_released_game_wrote_wins():
    opened(device := Device()).set("game", "ours")
    device.storage["game"] = "theirs"
    assert texts(device) == {"game": "theirs"}


@pytest.mark.parametrize("plays_on", [False, True])
def test_what_another_page_cleared_away_comes_back(plays_on):
    mirror = opened(device := Device())
    mirror.set("boards", "weeks of work")
    mirror.set("game", "begun")
    device.storage.clear()
    if plays_on:
        mirror.set("game", "further")
    assert texts(device) == {"boards": "weeks of work", "game": ["begun", "further"][plays_on]}


def test_the_copy_waits_while_there_is_no_room_to_mend_from_it():
    opened(device := Device()).set("boards", "weeks of work")
    device.storage.clear()
    device.storage.room = 0
    assert texts(device) == {}
    device.storage.room = 1000
    assert texts(device) == {"boards": "weeks of work"}


def test_a_clock_that_is_set_back_does_not_make_the_copy_look_old():
    opened(device := Device()).set("game", "old")
    on_disk, device.time = MemoryStorage(device.storage), 0
    opened(device).set("game", "new")
    device.storage = on_disk
    assert texts(device) == {"game": "new"}
