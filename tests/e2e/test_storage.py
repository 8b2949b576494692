"""The browser's real stores: killed, denied, full, erased, and shared with other pages."""

import os
import re
import signal

from playwright.sync_api import expect

from tests.e2e.agreement import assert_agrees
from tests.e2e.harness import launch_profile
from tests.e2e.player import Player
from tests.e2e.stand_ins import DENY, HOLD_MOMENTS
from tests.e2e.stores import DENY_DATABASE, FILL_STORAGE, in_databases
from tests.in_play import game_after, turns
from tresteg.learn.animals import Animal

# What was done so many milliseconds before the battery went flat must be kept.
PROMISED = 2000
# It answers when the test calls `letItAnswer`.
LATE_DATABASE = """if (sessionStorage.late) {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...given) => {
        const late = {};
        window.letItAnswer = () => {
            open(...given).onsuccess = ({ target }) => {
                late.result = target.result;
                late.onsuccess();
            };
        };
        return late;
    };
}"""
NOTE_CONNECTIONS = """{
    const open = indexedDB.open.bind(indexedDB);
    window.connections = [];
    indexedDB.open = (...given) => {
        const opening = open(...given);
        opening.addEventListener("success", () => connections.push(opening.result));
        return opening;
    };
}"""
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"

# As on a slow machine, where any wait of a few seconds is over before Python has loaded.
SLOW_START = """{
    const real = setTimeout;
    window.setTimeout = (job, delay, ...rest) => {
        const over = delay < 10000 && document.getElementById("loader-progress").value < 0.9;
        return over ? queueMicrotask(() => job(...rest)) : real(job, delay, ...rest);
    };
}"""


def rounds_in(player):
    """The texts in localStorage, by animal."""
    texts = player.page.evaluate("({ ...localStorage })")
    pupils = {key: re.search(r"#facts/\w+/2-(\d+)$", key) for key in texts}
    return {list(Animal)[int(found[1])]: texts[key] for key, found in pupils.items() if found}


def answer_two_questions(player):
    for _ in range(2):
        player.pass_asides()
        player.answer(player.question.solution)
        player.hurry()


def kill(context):
    """As a flat battery does: all of this browser's processes, with no warning."""
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    (main,) = (
        process["id"] for process in processes["processInfo"] if process["type"] == "browser"
    )
    assert os.getpgid(main) == main  # Playwright gives each browser a group of its own.
    with context.expect_event("close"):
        os.killpg(main, signal.SIGKILL)


def test_a_killed_browser_has_kept_every_action_and_answer(playwright, site_url, tmp_path):
    with launch_profile(playwright, tmp_path) as context:
        context.add_init_script(HOLD_MOMENTS)
        player = Player(context.new_page()).open(site_url)
        player.begin("A", "fox", "panda")
        while not player.game.replies:
            player.play_action()
        kept = player.stored("game"), rounds_in(player)
        assert all(kept)
        player.page.wait_for_timeout(PROMISED)
        kill(context)

    with launch_profile(playwright, tmp_path) as context:
        context.add_init_script(HOLD_MOMENTS)
        player = Player(context.new_page()).open(site_url)
        assert (player.stored("game"), rounds_in(player)) == kept
        player.tap("resume")
        assert_agrees(player.page, player.game)


def test_with_both_stores_denied_it_plays_says_so_and_keeps_the_class_link(start, site_url):
    player = start(url=site_url + "#v=1&rules=C&end", script=f"{DENY};{DENY_DATABASE}")
    player.reload()
    player.tap("guest", "guest")
    expect(player.page.locator("[data-tap^=play]")).to_have_count(1)
    player.tap("play C", "begin")
    for face in (5, 2, 3):
        player.hurry()
        player.roll(face)
    player.tap("start 0", "square c1")
    expect(player.page.locator(".yellow [data-place=c1]")).to_be_visible()
    expect(player.page.get_by_role("alert")).to_contain_text("kan inte sparas")


def test_a_database_connection_that_has_been_closed_is_opened_again(start_held):
    player = start_held(script=NOTE_CONNECTIONS)
    player.tap("animal fox", "animal panda", "relay")
    player.page.evaluate("connections.forEach((connection) => connection.close())")
    answer_two_questions(player)
    player.tap(
        "pause", "first"
    )  # An open question's clock would change the relay between two readings.
    player.wait_until("connections.length === 2")
    rounds = rounds_in(player)
    assert rounds.keys() == {"fox", "panda"}
    assert {*rounds.values(), player.stored("relay")} <= set(in_databases(player.page))


def test_a_silent_database_is_told_of_and_its_late_answer_joins_and_writes_everything(start_held):
    player = start_held(script=LATE_DATABASE)
    page = player.page
    player.tap("animal fox", "animal panda", "relay")
    answer_two_questions(player)
    player.tap("pause", "first")
    before = rounds_in(player)
    assert set(before.values()) <= set(in_databases(page))

    page.evaluate("localStorage.clear(); sessionStorage.late = true")
    player.reload()
    assert rounds_in(player) == {}
    player.tap("animal fox", "animal owl", "relay")
    answer_two_questions(player)
    player.tap("pause", "first")
    expect(page.get_by_role("alert")).to_contain_text("en minut")
    meanwhile = rounds_in(player)

    page.evaluate("letItAnswer()")
    expect(page.get_by_role("alert")).to_have_count(0)
    after = rounds_in(player)
    assert (after.keys(), meanwhile.keys()) == ({"fox", "panda", "owl"}, {"fox", "owl"})
    for animal, text in (*before.items(), *meanwhile.items()):
        assert set(text.splitlines()) <= set(after[animal].splitlines())
    page.evaluate("delete indexedDB.open")
    assert {*after.values(), player.stored("relay")} <= set(in_databases(page))


def test_full_storage_is_reported_spares_the_saved_game_and_is_used_when_there_is_room(start):
    player = start(game_after("A", turns("roll 2")))
    saved = player.stored("game")
    player.page.evaluate(FILL_STORAGE)
    player.tap("pause", "first")
    player.begin("B")
    expect(player.page.locator(".dialog")).to_contain_text("Enheten är full")
    player.tap("close", "back", "resume", "start 0", "square b1")
    expect(player.page.get_by_role("alert")).to_contain_text("kan inte sparas")
    assert player.stored("game") == saved

    player.page.evaluate("localStorage.clear()")
    player.hurry()
    player.roll(4)
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert player.actions[-3:] == ["move start b1 2", "end", "roll 4"]


def test_another_app_on_the_origin_may_use_the_same_names_and_clear_its_storage(start, site_url):
    player = start(game_after("A", turns("roll 2")), script=NOTE_PERSIST)
    assert player.page.evaluate("askedToPersist")
    player.page.evaluate("heard = 0; addEventListener('storage', () => heard++)")
    other = player.page.context.new_page()
    other.goto(site_url + "manifest.json")
    other.evaluate("""for (const key of ["game", "erased"]) {
        localStorage.setItem(key, "theirs");
        localStorage.removeItem(key);
    }""")
    player.wait_until("heard === 4")
    player.tap("start 0", "square b1")
    assert (player.screen, player.actions[-2]) == ("game", "move start b1 2")

    saved = player.stored("game")
    other.evaluate("localStorage.clear()")
    player.wait_until("heard === 5")
    assert player.screen == "game"
    player.page.add_init_script(SLOW_START)
    player.reload()
    assert player.stored("game") == saved


def test_two_tabs_follow_each_other_and_never_overwrite(start, site_url):
    first = start(game_after("A", turns("roll 2")))
    # This tab misses the news of the other's save, as a frozen tab does.
    page = first.page.context.new_page()
    page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    second = Player(page).open(site_url)
    second.tap("resume")
    first.tap("start 0", "square b1")
    second.wait_until("Object.values(localStorage).join().includes('move start b1')")
    second.tap("done")
    assert (second.screen, second.actions[-2]) == ("elsewhere", "move start b1 2")

    second.tap("close")
    second.roll(4)
    expect(first.page.locator("[data-screen=elsewhere]")).to_be_visible()
    assert_agrees(first.page, second.game)


def test_erasing_empties_both_stores_and_reaches_a_tab_that_has_no_game(start_held, site_url):
    child = start_held(url=site_url + "#v=1&language=en&level=20&end")
    child.tap("animal fox", "animal panda", "relay")
    answer_two_questions(child)
    child.tap("pause", "first", "animal fox")
    teacher = Player(child.page.context.new_page()).open(site_url)
    assert {child.stored("settings"), rounds_in(child)["fox"]} <= set(in_databases(teacher.page))
    teacher.enter_teachers_page()
    teacher.tap("more", "tab games", "erase", "yes")
    expect(child.page.locator("html")).to_have_attribute("lang", "sv")
    expect(child.page.locator(".picker.yellow")).to_be_visible()

    child.reload()
    assert child.page.url == site_url
    # Numbers are left, by which a start can tell that the erasing came last.
    left = [*child.page.evaluate("Object.values(localStorage)"), *in_databases(child.page)]
    assert [text for text in left if any(map(str.isalpha, text))] == []
