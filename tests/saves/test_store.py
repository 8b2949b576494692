"""What the store keeps, and what it does when the storage lets it down."""

import json

import pytest

from tests import in_play as at
from tests.classroom import school_class
from tests.desk import Device
from tests.in_play import game_after, turns
from tests.saves.devices import mirror_of
from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.play.relay import Relay
from tresteg.play.seats import Entrant
from tresteg.play.settings import Settings
from tresteg.rules import BUILT_IN, SHORT, RuleSet
from tresteg.saves.formats import draft, game
from tresteg.saves.storage.store import Store
from tresteg.strategy.strength import Strength

GAME = json.dumps(game.to_json(game_after("A", turns(*at.TWO_CARDS))))
GUESTS = (Entrant(Help.STUCK, None, Level.TEN),) * 2
UNREADABLE = {
    "cut short": GAME[:-40],
    "rubbish": "\0\ud800 ost",
    "empty": "",
    "another shape": "[1, 2]",
    "newer": GAME.replace('"format": 1', '"format": 3'),
    "illegal": GAME.replace("roll 4", "roll 5"),
    "damaged seats": GAME.replace('"stuck"', "7"),
}


def store_of(device):
    return Store(mirror_of(device))


def push_out(store, *games):
    for played in games:
        store.keep_game(played)
        store.keep_new_game(game_after("C", []))


def past_games(store):
    return list(filter(None, map(store.past_game, store.past_keys())))


def test_settings_come_back_as_they_were_kept():
    device = Device()
    chosen = Settings(board=SHORT, language="ar", level=Level.TENS, red_player=Strength.BEST)
    store_of(device).keep_settings(chosen)
    assert store_of(device).settings() == chosen


@pytest.mark.parametrize("text", UNREADABLE.values(), ids=list(UNREADABLE))
@pytest.mark.parametrize("key", ["game", "settings", "past/1", "boards", "relay", "draft"])
def test_what_cannot_be_read_is_left_alone_and_set_aside_when_its_place_is_needed(key, text):
    text = text.replace('"format": 1', '"format": 2') if key == "settings" else text
    device = Device({key: text})
    store = store_of(device)
    assert (store.game(), store.settings()) == (None, None)
    assert (past_games(store), store.boards()) == ([], ())
    assert (store.relay(), store.draft()) == (None, None)
    assert store.found_unreadable
    assert device.storage == {key: text}

    relay = Relay.begun(GUESTS, False, school_class(), 0)
    store.keep_settings(Settings())
    store.keep_boards(())
    store.keep_relay(relay)
    store.keep_draft(draft.Draft.of(Settings()))
    push_out(store, *[game_after("C", turns("roll 1"))] * 11)
    assert store_of(device).put_aside() == ({f"aside/1/{key}": text} if text else {})


def test_settings_whose_rules_cannot_be_played_on_their_board_are_unreadable():
    device = Device()
    store_of(device).keep_settings(Settings(rules=RuleSet.A, board=BUILT_IN["high"]))
    assert store_of(device).settings() is None


def test_with_no_room_to_set_it_aside_an_unreadable_game_is_not_overwritten():
    device = Device({"game": UNREADABLE["newer"]})
    device.storage.room = len(GAME) + 10
    store = Store(mirror := mirror_of(device))
    store.game()
    store.keep_game(game_after("C", []))
    assert (mirror.failing, device.storage["game"]) == (True, UNREADABLE["newer"])

    device.storage.room *= 3
    store.keep_game(game_after("C", []))
    assert (mirror.failing, store.game().position.rules) == (False, "C")
    assert list(store.put_aside().values()) == [UNREADABLE["newer"]]


def test_another_tabs_save_is_noticed_but_a_wipe_is_not():
    device = Device()
    here, there = store_of(device), store_of(device)
    here.keep_game(game_after("A", []))
    assert not here.game_changed_elsewhere()
    there.keep_game(game_after("B", []))
    assert here.game_changed_elsewhere()
    device.storage.clear()
    assert not here.game_changed_elsewhere()


def test_the_last_ten_begun_games_are_kept_newest_first():
    store = store_of(Device())
    games = [game_after("A", turns("roll 1")) for _ in range(12)]
    push_out(store, *games)
    assert past_games(store) == games[:1:-1]


@pytest.mark.parametrize(
    "unplayed",
    [
        game_after("A", []),
        game_after("A", ["open 3 3"]),
        game_after("A", ["open 5 2"]),
        game_after("A", ["open 2 5", "roll 1", "move start a1 1", "end"], red="easy"),
    ],
    ids=["dealt", "tied", "opened", "only the computer has played"],
)
def test_a_game_that_no_child_has_played_pushes_out_nothing(unplayed):
    store, games = store_of(Device()), [game_after("A", turns("roll 1"))] * 10
    push_out(store, *games, unplayed)
    assert past_games(store) == games


def test_what_does_not_fit_is_held_and_warned_of_until_it_has_been_saved():
    device = Device()
    store = Store(mirror := mirror_of(device))
    old, new = game_after("A", turns(*at.TEN_CARDS)), game_after("C", [])
    store.keep_game(old)
    device.storage.room = len(device.storage["game"]) + 50
    store.keep_new_game(new)
    store.keep_settings(Settings(muted=True))
    assert mirror.failing
    assert (store.game(), past_games(store)) == (new, [old])
    assert store_of(device).game() == old

    device.storage.room *= 3
    store.keep_game(new)
    assert not mirror.failing
    later = store_of(device)
    assert (later.game(), past_games(later), later.settings().muted) == (new, [old], True)
