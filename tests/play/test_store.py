"""What the device keeps, and what happens when its storage lets it down."""

import json
from pathlib import Path

import pytest

from tests import sittings as at
from tests.sittings import sitting, turns
from tests.tables import MemoryStorage
from tresteg.play import save
from tresteg.play.settings import Settings
from tresteg.play.store import Store
from tresteg.rules import SHORT, Side
from tresteg.teacher.boards import NamedBoard, kept_boards, replace_board
from tresteg.teacher.link import read_link

GAME = json.dumps(save.to_json(sitting("A", turns(*at.TWO_CARDS))))
UNREADABLE = {
    "cut short": GAME[:-40],
    "rubbish": "\0\ud800 ost",
    "empty": "",
    "another shape": "[1, 2]",
    "newer": GAME.replace('"format": 1', '"format": 2'),
    "illegal": GAME.replace("roll 4", "roll 5"),
    "damaged seats": GAME.replace('"stuck"', "7"),
}


def test_what_format_1_stored_still_opens():
    stored = json.loads((Path(__file__).parent.parent / "stored/format-1.json").read_text("utf-8"))
    store = Store(MemoryStorage({key: json.dumps(data) for key, data in stored["storage"].items()}))
    assert json.loads(json.dumps(save.to_json(store.game()))) == stored["storage"]["game"]
    assert json.loads(json.dumps(store.settings().to_json())) == stored["storage"]["settings"]
    assert [game.seats[Side.RED] for game in store.past_games()] == ["easy"]
    assert [kept.name for kept in kept_boards(store)] == ["Blåbär & co"]
    assert read_link(stored["link"]) == store.settings()
    assert not store.found_unreadable


def test_settings_come_back_as_they_were_kept():
    store = Store(MemoryStorage())
    chosen = Settings(board=SHORT, language="ar", muted=True).with_choice("red_player", "best")
    store.keep_settings(chosen)
    assert store.settings() == chosen


@pytest.mark.parametrize("text", UNREADABLE.values(), ids=list(UNREADABLE))
@pytest.mark.parametrize("key", ["game", "settings", "past/1", "boards"])
def test_what_cannot_be_read_is_left_alone_and_set_aside_when_its_place_is_needed(key, text):
    text = text.replace('"format": 1', '"format": 2') if key == "settings" else text
    storage = MemoryStorage({key: text})
    store = Store(storage)
    assert (store.game(), store.settings()) == (None, None)
    assert (store.past_games(), kept_boards(store)) == ([], [])
    assert store.found_unreadable
    assert storage == {key: text}

    store.keep_settings(Settings())
    replace_board(store, NamedBoard(SHORT), None)
    for _ in range(11):
        store.keep_game(sitting("C", turns("")))
        store.archive(store.game())
    assert Store(storage).put_aside() == {f"aside/1/{key}": text}


def test_with_no_room_to_set_it_aside_an_unreadable_game_is_not_overwritten():
    storage = MemoryStorage(game=UNREADABLE["newer"])
    storage.room = len(GAME) + 10
    store = Store(storage)
    store.game()
    store.keep_game(sitting("C", []))
    assert (store.failing, storage["game"]) == (True, UNREADABLE["newer"])

    storage.room *= 3
    store.keep_game(sitting("C", []))
    assert (store.failing, store.game().position.rules) == (False, "C")
    assert list(store.put_aside().values()) == [UNREADABLE["newer"]]


def test_another_tabs_save_is_noticed_but_a_wipe_is_not():
    storage = MemoryStorage()
    here, there = Store(storage), Store(storage)
    here.keep_game(sitting("A", []))
    assert not here.game_changed_elsewhere()
    there.keep_game(sitting("B", []))
    assert here.game_changed_elsewhere()
    storage.clear()
    assert not here.game_changed_elsewhere()


def test_the_last_ten_begun_games_are_kept_newest_first():
    store = Store(MemoryStorage())
    games = [sitting("A", turns("roll 1")) for _ in range(12)]
    for game in [*games, sitting("A", [])]:
        store.archive(game)
    assert [game.started for game in store.past_games()] == [g.started for g in games[:1:-1]]


def test_what_does_not_fit_is_held_and_warned_of_until_it_has_been_saved():
    storage = MemoryStorage()
    store, old, new = Store(storage), sitting("A", turns(*at.TEN_CARDS)), sitting("C", [])
    store.keep_game(old)
    storage.room = len(storage["game"]) + 50
    store.archive(old)
    store.keep_game(new)
    store.keep_settings(Settings(muted=True))
    assert store.failing
    assert [game.actions for game in store.past_games()] == [old.actions]

    storage.room *= 2
    store.keep_game(new)
    assert not store.failing
    assert [game.actions for game in Store(storage).past_games()] == [old.actions]
