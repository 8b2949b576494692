"""Each pair's unfinished game and relay wait for them, and the practice game keeps its place."""

import json

import pytest

from tests.classroom import a_class, as_stored, id_of
from tests.desk import Desk, Device
from tests.in_play import game_after, turns
from tests.saves.devices import RELAYS, answer, answers, lesson_link, mirror_of, teacher
from tresteg.learn.animals import Animal
from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.help import Shown
from tresteg.play.lineup import lineup_of
from tresteg.play.log import Reply
from tresteg.rules import Side
from tresteg.saves.formats import game
from tresteg.saves.storage.store import MOST_PAUSED, Store
from tresteg.value import replace

BEGUN = game_after("A", turns("roll 1"))


def game_of(yellow, red, started, class_id="abc"):
    animals = dict(zip(Side, map(Animal, (yellow, red)), strict=True))
    pupils = {side: id_of(animal) for side, animal in animals.items()}
    return replace(BEGUN, animals=animals, pupils=pupils, started=started, class_id=class_id)


def keep(device, *games):
    store = Store(mirror_of(device, device.change))
    for one in games:
        store.keep_new_game(one)
    return Store(mirror_of(device))


def paused(device):
    """In either store."""
    keys = {name.partition("#")[0] for name in (*device.storage, *device.database)}
    return sorted(key.removeprefix("paused/") for key in keys if key.startswith("paused/"))


def test_each_pair_finds_their_game_on_either_side_and_it_is_kept_once():
    first, second, device = game_of("fox", "panda", 1), game_of("fox", "lion", 2), Device()
    store = keep(device, first, second)
    assert store.game_of("abc", lineup_of(first)[::-1]) == first
    assert store.game_of("def", lineup_of(first)) is None
    store = keep(device, first)
    assert (store.game(), store.past_keys()) == (first, [])
    assert [key for key in device.storage if "paused" in key] == ["paused/game/abc/0-2"]


def test_a_pairs_new_game_puts_their_paused_one_among_the_past():
    first = game_of("fox", "panda", 1)
    store = keep(Device(), first, game_of("cat", "owl", 2), game_of("panda", "fox", 3))
    assert list(map(store.past_game, store.past_keys())) == [first]


def test_only_the_newest_games_wait():
    games = [game_of("fox", "panda", n, f"c{n}") for n in range(1, MOST_PAUSED + 5)]
    store = keep(device := Device(), *games)
    waiting = [one for one in games[:-1] if store.game_of(one.class_id, lineup_of(one))]
    assert (waiting, len(paused(device))) == (games[3:-1], MOST_PAUSED)


def test_only_the_newest_relays_wait():
    desk = answer(Desk(link=RELAYS), "fox", 1)
    store = Store(mirror_of(device := Device()))
    for number in range(MOST_PAUSED + 3):
        store.keep_relay(replace(desk.relay, started=number, class_id=f"c{number:02}"))
    assert paused(device) == [f"relay/c{n:02}/0-computer" for n in range(2, MOST_PAUSED + 2)]


def test_a_paused_game_that_cannot_be_read_is_set_aside():
    device = Device({"paused/game/abc/0-1": "{"})
    store = keep(device, game_of("cat", "owl", 1), game_of("fox", "panda", 2))
    assert list(store.put_aside().values()) == ["{"]


def test_a_relay_goes_on_after_others_have_run_also_in_a_tab_that_has_not_heard_of_it():
    desk = Desk(link=RELAYS)
    other = Desk(link=RELAYS, device=desk.device)
    before = answer(desk, "fox", 2).relay
    answer(other, "owl", 1)
    later = Desk(link=RELAYS, device=desk.device)
    later.tap("animal fox", "computer")
    assert later.relay == before
    later.run_relay()
    assert answers(later) == {"fox": 12, "owl": 1}


def where_all_have_paused(stored=(), class_id="abc"):
    """Three relays and three games, of which the last of each is the current one."""
    desk = Desk(link=f"#v=1&class={class_id}&open=warmup&end", device=Device(stored))
    for animal in ("lion", "fox", "panda"):
        answer(desk, animal, 1)
    pairs = [("lion", "fox"), ("lion", "panda"), ("fox", "panda")]
    keep(desk.device, *(game_of(*two, n, class_id) for n, two in enumerate(pairs, 1)))
    assert sum(f"/{class_id}/" in key for key in paused(desk.device)) == 4
    return desk.device


@pytest.mark.parametrize("how", ["her list", "no list", "a link"])
def test_what_a_removed_pupil_had_paused_goes_and_the_others_keep_theirs(how):
    hers = a_class(3, 0)
    device = where_all_have_paused(as_stored(hers) if how == "her list" else ())
    her = teacher(hers) if how == "a link" else teacher(device=device)
    her.tap("members", "remove fox", "yes", "done")
    if how == "a link":
        Desk(link=lesson_link(her), device=device)
    keep(device, game_of("lion", "lion", 9))
    assert paused(device) == ["game/abc/1-2", "relay/abc/2-computer"]


def test_what_an_erased_class_had_paused_goes_and_another_class_keeps_its_own():
    device = where_all_have_paused(where_all_have_paused(class_id="abcd").storage)
    others = [key for key in paused(device) if "/abcd/" in key]
    her = teacher(device=device)
    her.tap("class abc", "members", "erase-class", "yes")
    keep(device, game_of("cat", "owl", 9, "def"))
    assert (paused(device), device.storage.get("relay")) == (others, None)


def test_the_practice_games_place_belongs_to_one_game():
    store = keep(device := Device(), game_of("fox", "panda", 1))
    store.keep_practice(1, 7)
    assert Store(mirror_of(device)).practised() == 7
    assert keep(device, game_of("cat", "owl", 2)).practised() == 0


@pytest.mark.parametrize("text", ["", "[]", '{"started": 1}', '{"started": 1, "actions": "7"}'])
def test_a_damaged_place_in_the_practice_game_is_its_start(text):
    assert keep(Device({"practice": text}), game_of("fox", "panda", 1)).practised() == 0


@pytest.mark.parametrize("actions", [-5, 10**6])
def test_a_place_outside_the_practice_game_still_opens_it(actions):
    desk = Desk(BEGUN)
    desk.device.storage["practice"] = json.dumps({"started": BEGUN.started, "actions": actions})
    desk.notes.history.append("practice")
    desk.reload()
    assert desk.runtime.app.screens[0].practice


def test_an_answer_about_a_card_of_another_target_keeps_its_family():
    tries = (FirstTry(Family(3, other), Form.FRIEND, other, Shown.NUMERALS) for other in (4, 7))
    played = replace(BEGUN, replies=tuple(Reply(Side.YELLOW, tried) for tried in tries))
    assert game.from_json(json.loads(json.dumps(game.to_json(played)))).replies == played.replies
