"""Whole games, and coming back to one."""

import pytest
from playwright.sync_api import expect

from tests import sittings as at
from tests.e2e.agreement import assert_agrees
from tests.e2e.harness import find_firefox, wait_for_offline
from tests.e2e.player import Player
from tests.sittings import sitting, turns
from tresteg.rules import Side


def play_whole_game(player, rules):
    player.tap(f"play {rules}")
    played = player.play_to_the_end()
    assert played.position.rules == rules
    assert_agrees(player.page, played)
    expect(player.page.locator(f".result.{played.position.winner} .won")).to_be_visible()
    expect(player.page.locator(".result .found > *").first).to_be_visible()
    return played


def test_a_whole_game_under_a_by_mouse_and_then_another(start):
    player = start(reduced_motion="no-preference")
    first = play_whole_game(player, "A")
    player.tap("again")
    assert (player.screen, player.actions) == ("game", [])
    assert player.sitting.position.yellow.pile != first.positions[0].yellow.pile


def test_a_whole_game_under_b_by_touch(start):
    played = play_whole_game(start(hand="touch"), "B")
    assert any("-" in action for action in played.spelled)


def test_a_whole_game_under_c_with_the_network_off(start, host):
    player = start(url=host.publish("ak1/"), within=host.url, service_workers="allow")
    wait_for_offline(player.page, "ready")
    host.down = True
    player.page.context.set_offline(True)
    player.reload()
    play_whole_game(player, "C")


def test_the_downloaded_file_plays_a_whole_game_from_disk_and_saves_it(start, tmp_path):
    hosted = start().page
    with hosted.expect_download() as download:
        hosted.click("a[data-link=single-file]")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert file.stat().st_size <= 10_000_000

    player = start(url=file.as_uri(), within=file.as_uri(), offline=True)
    played = play_whole_game(player, "B")
    player.reload()
    assert player.screen == "ending"
    assert_agrees(player.page, played)


@pytest.mark.skipif(not find_firefox(), reason="Firefox is not installed")
def test_a_whole_game_in_firefox(playwright, site_url):
    with playwright.firefox.launch(
        channel="moz-firefox", executable_path=find_firefox()
    ) as firefox:
        page = firefox.new_page(viewport={"width": 1366, "height": 657}, reduced_motion="reduce")
        play_whole_game(Player(page).open(site_url + "#v=1&board=short&end"), "B")


def test_a_reload_in_mid_turn_resumes_with_the_same_dice(start):
    player = start(sitting("B", turns(*at.TWO_CARDS, "pair 3 7")))
    player.roll(5, 3, 1)
    player.tap("square b3", "square a4")
    before = player.stored("game")
    player.reload()
    assert (player.screen, player.stored("game")) == ("game", before)
    assert player.sitting.position.dice == (5, 3)
    assert_agrees(player.page, player.sitting)
    assert player.taps_with("data-pointed") == ["pile"]


def test_a_later_visit_offers_to_continue_and_asks_before_abandoning(start, site_url):
    player = start(sitting("A", turns(*at.ONE_CARD, "roll 2 5")))
    actions = player.actions
    player.page.goto("about:blank")
    player.open(site_url).tap("new")
    assert player.screen == "confirm"
    player.tap("close", "resume")
    assert (player.screen, player.actions) == ("game", actions)
    player.tap("pause", "first", "new", "yes", "play C")
    assert player.actions == []
    assert actions[-1] in player.stored("past/1")


def test_undo_takes_back_the_handover_but_not_the_roll(start):
    player = start(sitting("A", turns("roll 2")))
    player.tap("start 0", "square b1")
    expect(player.page.locator(".table")).to_have_attribute("data-turn", "red")
    player.tap("undo", "undo")
    assert player.actions[-1] == "roll 2"
    assert_agrees(player.page, player.sitting)
    expect(player.page.locator("[data-tap=undo]")).to_be_disabled()


def test_the_computer_plays_by_itself_goes_on_after_a_reload_and_can_be_hurried(start):
    player = start()
    player.tap("opponent best", "play B")
    player.queue_dice(2, 5, 3)
    player.tap("roll")
    expect(player.page.locator(".mat.red button.die")).to_be_visible(timeout=15_000)
    player.tap("pause")
    player.reload()
    expect(player.page.locator(".table")).to_have_attribute("data-turn", "yellow", timeout=15_000)
    assert player.actions == ["open 2 5", "roll 3", "move start c1 3", "end"]

    played = player.play_to_the_end()
    assert played.seats[Side.RED] == "best"
    assert not [note for note in played.log if note.side is Side.RED]


def test_the_language_is_the_browsers_until_another_is_chosen(start):
    player = start(locale="en-US")
    expect(player.target("play A")).to_contain_text("Ten-friends")
    player.tap("language sv")
    player.reload()
    expect(player.target("play A")).to_contain_text("Tiokompisar")
    expect(player.page.locator("html")).to_have_attribute("lang", "sv")


def test_real_dice_are_tapped_in_and_can_be_corrected_first(start):
    player = start(sitting("A", turns(*at.ONE_CARD, ""), real_dice=True))
    player.tap("roll", "face 6", "face 2", "remove 0")
    expect(player.page.locator("[data-tap=confirm]")).to_be_disabled()
    player.tap("face 2", "confirm")
    assert (player.screen, player.actions[-1]) == ("game", "roll 2 2")
