"""Playing inside another site, beside another copy, and while a new release arrives."""

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import INSECURE_NAME, wait_for_offline, wait_until_ready
from tests.e2e.hosts import fetch_new_release, is_next_release, next_release
from tests.e2e.player import TARGET, Player
from tests.e2e.scenes import all_but_won
from tests.e2e.stand_ins import DENY
from tests.e2e.stores import FILL_STORAGE
from tests.in_play import game_after, turns
from tests.soak import in_soak

NOTE_TAKING = """() => {
    const real = ServiceWorker.prototype.postMessage;
    window.asked = [];
    ServiceWorker.prototype.postMessage = function (message, ports) {
        if (message === "take over") asked.push(message);
        real.call(this, message, ports);
    };
}"""


@pytest.mark.parametrize(
    "sandbox",
    ["allow-scripts allow-popups", in_soak("allow-scripts allow-popups allow-same-origin")],
)
def test_in_a_frame_without_storage_it_plays_and_offers_a_tab_of_its_own(browser, host, sandbox):
    url = host.publish("game/") + "#v=1&rules=A&end"
    frame = f'<iframe src="{url}" sandbox="{sandbox}" width="1200" height="620"></iframe>'
    (host.root / "platform.html").write_text(frame)
    with browser.new_context(locale="sv-SE") as context:
        page = context.new_page()
        Player(page)
        page.add_init_script(DENY)
        page.goto(host.url.replace("127.0.0.1", INSECURE_NAME) + "platform.html")
        game = page.frame_locator("iframe")
        own_tab = game.locator("a[data-link=own-tab]")
        expect(own_tab).to_be_visible(timeout=60_000)
        assert own_tab.get_attribute("href").endswith("#v=1&rules=A&end")
        for tap in ("animal fox", "guest", "play A", "begin", "roll"):
            game.locator(TARGET.format(tap)).click()
        expect(game.locator(".stage .die").first).to_be_visible()
        expect(game.get_by_role("alert")).to_contain_text("kan inte sparas")


def test_two_copies_on_one_origin_leave_each_other_alone(start, host):
    outer, inner = host.publish("game/"), host.publish("game/beta/", next_release())
    player = start(
        game_after("A", turns("roll 2")), url=outer, within=host.url, service_workers="allow"
    )
    player.tap("pause", "first")
    wait_for_offline(player.page, "ready")

    player.open(inner)
    wait_for_offline(player.page, "ready")
    player.begin("C")
    player.tap("pause", "first")
    player.enter_teachers_page()
    player.tap("more", "tab games", "erase", "yes")

    host.down = True
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    assert is_next_release(player.open(inner).page)
    assert not is_next_release(player.open(outer).page)
    assert player.actions[-1] == "roll 2"


def test_a_new_release_waits_for_the_end_of_the_game_and_brings_no_runtime(start, host):
    url = host.publish()
    player = start(url=url, within=url, service_workers="allow")
    page = player.page
    wait_for_offline(page, "ready")
    player.reload()
    player.load(all_but_won())
    other = Player(page.context.new_page()).open(url)
    other.tap("settings")  # On the first screen it would take the release itself.
    host.publish(changes=next_release())
    host.sent.clear()
    fetch_new_release(page)
    assert [path for path, _ in host.sent if "assets/" in path and "pyodide" in path] == []

    player.reload()
    assert not is_next_release(page)
    player.play_to_the_end()
    assert (player.screen, is_next_release(page)) == ("ending", False)

    with page.expect_event("load"):
        player.tap("again")
    wait_until_ready(page)
    assert (player.screen, player.actions, is_next_release(page)) == ("game", [], True)
    # The old files are gone from the host, and the other tab still finds what it loads late.
    other.tap("close")
    other.enter_teachers_page()
    assert (other.screen, is_next_release(other.page)) == ("teacher-class", False)


def test_a_new_release_does_not_reload_a_page_that_could_not_save(start, host):
    url = host.publish()
    player = start(url=url, within=url, service_workers="allow")
    page = player.page
    wait_for_offline(page, "ready")
    page.evaluate(FILL_STORAGE)
    player.tap("mute")
    expect(page.get_by_role("alert")).to_contain_text("stäng inte sidan")
    page.evaluate(NOTE_TAKING)
    host.publish(changes=next_release())
    fetch_new_release(page)
    player.begin("A")
    player.tap("pause", "first")
    assert page.evaluate("asked") == []

    page.evaluate("localStorage.clear()")
    player.tap("mute")
    with page.expect_event("load"):
        player.begin("B")
    wait_until_ready(page)
    assert (player.screen, is_next_release(page)) == ("game", True)
