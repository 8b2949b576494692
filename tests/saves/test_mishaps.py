"""Storage, tabs and errors that let the game down, through the real screens."""

import json

import pytest

from tests import in_play as at
from tests.desk import Desk, Device
from tests.in_play import game_after, turns
from tests.saves.devices import erase_everything, fill
from tresteg.saves.formats import game as game_format
from tresteg.value import replace

WARNING = "keep the page open"


def denied():
    fill(device := Device())
    return device


def break_the_dice(desk):
    """For one roll. The desk's own tap would fail the test."""
    desk.queue_dice(float("nan"))
    desk.runtime.tap("roll")
    assert desk.screen == "trouble"


def announce_a_release(desk):
    desk.notes.where = replace(desk.notes.where, release_waiting=True)
    desk.runtime.host_changed()


def step(desk, square):
    desk.tap("start 0", f"square {square}")
    desk.hurry()


def test_with_storage_denied_it_plays_says_so_and_keeps_the_game_while_the_page_is_open():
    desk = Desk(link="#v=1&rules=C&end", device=denied())
    desk.begin("C")
    for face in (5, 2, 3):
        desk.roll(face)
        desk.hurry()
    step(desk, "c1")
    assert WARNING in desk.text("notice")

    break_the_dice(desk)
    desk.tap("recover")
    desk.follow("#v=1&rules=B&end")
    desk.tap("resume")
    assert desk.find(data_place="c1")


@pytest.mark.parametrize("at_table", [False, True])
@pytest.mark.parametrize("earlier", [None, "#v=1&end"], ids=["denied", "full"])
def test_a_reload_keeps_a_class_link_that_could_not_be_stored(earlier, at_table):
    device = Desk(link=earlier).device if earlier else Device()
    fill(device)
    device.answers = False
    desk = Desk(link=f"#v=1&rules=C&language=ar&name={'long' * 20}&end", device=device)
    if at_table:
        desk.begin("C")
    for _ in range(2):
        desk.reload()
        assert desk.notes.language == "ar"
    desk.tap("guest", "guest")
    assert (desk.offers("play C"), desk.offers("play A")) == (True, False)


def test_full_storage_is_reported_and_saving_goes_on_when_there_is_room():
    desk = Desk(game_after("A", turns("roll 2")))
    fill(desk.device)
    step(desk, "b1")
    assert (WARNING in desk.text("notice"), desk.actions[-1]) == (True, "roll 2")

    fill(desk.device, spare=1000)
    desk.roll(4)
    assert desk.text("notice") == ""
    assert desk.actions[-3:] == ["move start b1 2", "end", "roll 4"]


@pytest.mark.parametrize("database_answers", [False, True])
def test_with_full_storage_a_new_game_warns_first_and_destroys_nothing(database_answers):
    past = json.dumps(game_format.to_json(game_after("A", turns("roll 1"))))
    device = Device({f"past/{number}": past for number in range(1, 11)})
    device.answers = database_answers
    desk = Desk(game_after("A", turns(*at.TEN_CARDS)), device=device)
    games = {key: text for key, text in device.storage.items() if key != "serial"}
    fill(device, spare=100)
    desk.tap("pause", "first")
    desk.begin("C")
    assert "The device is full" in desk.text("dialog")

    desk.tap("yes")
    desk.roll(5)
    assert (desk.screen, WARNING in desk.text("notice")) == ("game", True)
    desk.reload()
    kept = {*device.storage.values(), *device.database.values()}
    assert games["game"] in kept
    assert all(device.storage[key] == text for key, text in games.items() if key != "game")
    assert desk.world.game.setup.rules == ("C" if database_answers else "A")


@pytest.mark.parametrize(("device", "reloads"), [(Device, True), (denied, False)])
@pytest.mark.parametrize("moment", ["idle", "new game", "going home"])
def test_a_new_release_reloads_only_a_page_that_has_stored_everything(device, reloads, moment):
    desk = Desk(device=device())
    desk.tap("mute")
    if moment == "idle":
        announce_a_release(desk)
    else:
        desk.tap("guest", "guest", *(["relay"] if moment == "going home" else []))
        announce_a_release(desk)
        assert not desk.notes.reloads
        desk.tap(*(["play A", "begin"] if moment == "new game" else ["pause", "first"]))
    assert bool(desk.notes.reloads) is reloads


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-25], lambda text: text.replace(": 1,", ": 3,", 1)],
    ids=["cut", "newer"],
)
def test_an_unreadable_save_is_set_aside_for_the_teacher(damage):
    damaged = damage(json.dumps(game_format.to_json(game_after("A", turns("roll 2")))))
    desk = Desk(device=Device({"game": damaged, "settings": "[" * 100_000}))
    assert "could not be read" in desk.text("notice")
    desk.begin("B")
    desk.tap("pause", "first")
    assert desk.stored("aside/1/game") == damaged
    desk.enter_teachers_page()
    desk.tap("more", "tab games")
    desk.wait()
    desk.tap("aside")
    assert json.loads(desk.notes.downloads["tresteg-unreadable.json"])["aside/1/game"] == damaged


def test_two_tabs_follow_each_other_and_never_overwrite():
    first = Desk(game_after("A", turns("roll 2")))
    second = Desk(device=first.device)
    second.tap("resume")
    step(first, "b1")
    # This tab has missed the news of the other's save, as a frozen tab does.
    second.tap("done")
    assert (second.screen, second.actions[-2]) == ("elsewhere", "move start b1 2")

    second.tap("close")
    second.roll(4)
    first.hear_of_another_tab()
    assert first.screen == "elsewhere"
    first.tap("close")
    step(first, "d1")
    assert first.actions[-4:] == ["end", "roll 4", "move start d1 4", "end"]


@pytest.mark.parametrize("hears", [False, True])
def test_a_tab_whose_save_once_failed_never_overwrites_a_newer_game(hears):
    stale = Desk(game_after("A", turns("roll 2")))
    fill(stale.device)
    step(stale, "b1")
    stale.tap("pause", "first")
    fill(stale.device, spare=100_000)

    newer = Desk(device=stale.device)
    newer.begin("C")
    newer.roll(5)
    saved = newer.stored("game")
    if hears:
        stale.hear_of_another_tab()
    stale.tap("mute")
    assert (stale.stored("game"), stale.text("notice")) == (saved, "")


def test_a_tab_whose_save_once_failed_never_overwrites_newer_settings():
    stale = Desk(link="#v=1&end")
    fill(stale.device)
    stale.follow(f"#v=1&rules=A&name={'long' * 20}&end")
    fill(stale.device, spare=100_000)

    saved = Desk(link="#v=1&rules=B&lock=on&end", device=stale.device).stored("settings")
    stale.begin("A")
    assert stale.stored("settings") == saved


def test_a_save_that_vanishes_leaves_the_table_and_the_lock_as_they_were():
    desk = Desk(game_after("A", turns("roll 2")), link="#v=1&lock=on&end")
    for key in ("game", "settings"):
        del desk.device.storage[key]
        desk.hear_of_another_tab()
    step(desk, "b1")
    assert desk.actions == turns("roll 2, move start b1 2, end")
    desk.tap("pause", "settings")
    assert "has locked" in desk.text("dialog")


@pytest.mark.parametrize("playing", [False, True])
def test_erasing_reaches_the_other_tab_which_writes_nothing_back(playing):
    child = Desk(link="#v=1&rules=A&language=ar&end")
    if playing:
        child.begin("A", "fox")
    erase_everything(Desk(device=child.device))
    child.hear_of_another_tab()
    assert (child.screen, child.notes.language) == ("first", "en")
    child.tap("mute")
    child.reload()
    assert set(child.device.storage) == {"settings", "serial", "erased"}
    assert json.loads(child.stored("settings"))["rules"] is None


@pytest.mark.parametrize("device", [Device, denied])
@pytest.mark.parametrize("history", [True, False], ids=["reload", "address entered again"])
def test_a_reload_after_erasing_does_not_bring_the_link_back(device, history):
    desk = Desk(link="#v=1&language=ar&end", device=device())
    erase_everything(desk)
    if not history:
        desk.notes.history.append(None)
    desk.reload()
    assert (desk.notes.language, desk.stored("settings")) == ("en", None)


def test_an_unexpected_error_shows_a_friendly_screen_that_resumes_the_game():
    desk = Desk(game_after("A", turns(*at.ONE_CARD, "")))
    break_the_dice(desk)
    desk.runtime.tap("copy")
    assert "Traceback" in str(desk.notes.copied)
    desk.tap("recover")
    desk.roll(5, 3)
    assert desk.actions == turns(*at.ONE_CARD, "roll 5 3")


def test_the_longest_game_says_so_and_can_still_be_opened():
    record = game_format.to_json(game_after("A", []))
    record["actions"] = ["open 5 2", *["roll 6", "end"] * 9999]
    desk = Desk(device=Device({"game": json.dumps(record)}))
    desk.tap("resume")
    desk.roll(1)
    desk.hurry()
    desk.tap("start 0", "square a1")
    assert "too long to save" in desk.caption
    assert len(desk.game.history) == 20_000
