"""A whole game from the single file, and turns under each rule set and in Firefox.

The soak plays each rule set to the end. So does tests/screens/, without a browser.
"""

import pytest
from playwright.sync_api import expect

from tests import in_play as at
from tests.e2e.agreement import assert_agrees, differences
from tests.e2e.harness import find_firefox, wait_for_offline
from tests.e2e.level_scenes import card_due
from tests.e2e.player import Player
from tests.e2e.scenes import all_but_won
from tests.e2e.stand_ins import HOLD_MOMENTS
from tests.in_play import game_after, turns
from tests.soak import in_soak
from tresteg.rules import HIGH, Side

SHORT_GAME = "#v=1&board=short&end"


def play_to_the_first_answer(player):
    while not player.game.replies:
        player.play_action()
    player.hurry()
    assert_agrees(player.page, player.game)


def play_and_compare(player):
    """To the podium, with a look at the table at every fifth action."""
    while not player.game.position.winner:
        player.hurry()
        assert_agrees(player.page, player.game)
        for _ in range(5):
            player.play_action()
    player.hurry()
    played = player.game
    assert_agrees(player.page, played)
    expect(player.page.locator(f".step.{played.position.winner} .won")).to_be_visible()
    return played


@pytest.mark.parametrize(
    ("game", "hand", "wanted"),
    [
        (card_due(level="100"), "mouse", "pair"),
        (game_after("B", turns(*at.ONE_CARD, "roll 5 3"), board=HIGH), "touch", "+"),
    ],
    ids=["A at a hundred", "B on the high board by touch"],
)
def test_the_table_shows_each_action_of_a_few_turns(table, game, hand, wanted):
    player = table(game, hand)
    for _ in range(10):
        player.play_action()
        player.hurry()
        assert_agrees(player.page, player.game)
    assert any(wanted in action for action in player.actions[len(game.history) :])


@pytest.mark.soak
def test_a_child_on_five_and_a_child_on_a_hundred_play_a_whole_game_under_a(start_held):
    player = start_held()
    player.tap("animal fox", "animal panda", "seat yellow", "level 5", "close")
    player.tap("seat red", "level 100", "close", "play A")
    if player.screen == "offer":
        player.tap("begin")
    played = play_and_compare(player)
    assert [played.position.player(side).target for side in Side] == [5, 100]
    assert {(reply.side, reply.tried.family.whole) for reply in played.replies} == {
        (Side.YELLOW, 5),
        (Side.RED, 100),
    }
    expect(player.page.locator(".result .medals")).to_have_count(2)


@pytest.mark.soak
def test_a_whole_game_under_b_on_the_high_board_by_touch(start_held, site_url):
    player = start_held(url=site_url + "#v=1&board=high&end", hand="touch")
    player.begin("B")
    assert play_and_compare(player).position.board == HIGH
    assert any("+" in action for action in player.actions)


@pytest.mark.parametrize("whole", [False, in_soak(True)], ids=["first turns", "whole"])
def test_a_game_under_c_against_the_computer_with_the_network_off(start_held, host, whole):
    player = start_held(url=host.publish("ak1/"), within=host.url, service_workers="allow")
    wait_for_offline(player.page, "ready")
    host.down = True
    player.page.context.set_offline(True)
    player.reload()
    player.begin("C", "owl", "computer")
    play_to_the_first_answer(player)
    assert (play_and_compare(player) if whole else player.game).position.rules == "C"


def test_the_downloaded_file_plays_a_game_from_disk_and_saves_it(start_held, tmp_path):
    hosted = start_held()
    hosted.tap("settings")
    with hosted.page.expect_download() as download:
        hosted.page.click("a[data-link=single-file]")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)

    player = start_held(url=file.as_uri() + SHORT_GAME, within=file.as_uri(), offline=True)
    player.begin("C")
    played = play_and_compare(player)
    player.reload()
    assert player.screen == "ending"
    assert_agrees(player.page, played)


@pytest.mark.skipif(not find_firefox(), reason="Firefox is not installed")
def test_the_first_turns_and_the_last_of_a_game_in_firefox(playwright, site_url):
    with playwright.firefox.launch(
        channel="moz-firefox", executable_path=find_firefox()
    ) as firefox:
        page = firefox.new_page(viewport={"width": 1366, "height": 657}, reduced_motion="reduce")
        page.add_init_script(HOLD_MOMENTS)
        player = Player(page).open(site_url + SHORT_GAME)
        player.begin("B", "fox", "computer")
        play_to_the_first_answer(player)
        player.load(all_but_won())
        play_and_compare(player)


def test_a_reload_returns_to_the_table_and_the_computer_then_plays_by_itself(start):
    player = start(game_after("B", turns(*at.TWO_CARDS, "pair 3 7, roll 5 3 1"), red="best"))
    before = player.game
    player.tap("square b3", "square a4")
    player.reload()
    assert (player.screen, player.game.position.dice) == ("game", (5, 3))
    assert_agrees(player.page, player.game)
    assert {"pieces", "dice"} <= {part for _, part, *_ in differences(player.page, before)}

    player.load(game_after("A", [*turns("roll 6"), "end"], red="best"))
    player.queue_dice(3)
    expect(player.target("roll")).to_be_visible(timeout=20_000)
    assert player.actions[-3:] == ["roll 3", "move start c1 3", "end"]
