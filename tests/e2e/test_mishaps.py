"""Storage, tabs, errors and extensions that let the game down."""

import pytest
from playwright.sync_api import expect

from tests import sittings as at
from tests.e2e.agreement import assert_agrees
from tests.e2e.player import Player
from tests.e2e.stand_ins import DENY
from tests.sittings import sitting, turns

FILL = """() => {
    for (let size = 1 << 20, n = 0; size; n++) {
        try { localStorage.setItem(`other ${n}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""
# As Chrome's translation does, and then some: each text is wrapped and replaced.
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter((text) => !text.parentNode.closest("svg, script, font"))) {
        const font = document.createElement("font");
        font.append(document.createElement("font"));
        font.firstChild.textContent = `~${text.data}`;
        text.replaceWith(font);
    }
    document.querySelector(".message").prepend(document.createElement("ins"));
}"""


def break_the_dice(player):
    """For one roll."""
    player.page.evaluate("queuedDraws.push(Symbol())")
    player.tap("roll")
    assert player.screen == "trouble"


def test_with_storage_denied_it_plays_says_so_and_keeps_the_class_link(start, site_url):
    player = start(url=site_url + "#v=1&rules=C&end", script=DENY)
    player.reload()
    expect(player.page.locator("[data-tap^=play]")).to_have_count(1)
    player.tap("play C")
    for face in (5, 2, 3):
        player.roll(face)
    player.tap("start 0", "square c1")
    expect(player.page.locator(".yellow [data-place=c1]")).to_be_visible()
    expect(player.page.get_by_role("alert")).to_contain_text("kan inte sparas")

    break_the_dice(player)
    player.tap("recover")
    player.page.goto(site_url + "#v=1&rules=B&end")
    player.tap("resume")
    expect(player.page.locator(".yellow [data-place=c1]")).to_be_visible()


def test_full_storage_is_reported_and_saving_goes_on_when_there_is_room(start):
    player = start(sitting("A", turns("roll 2")))
    player.page.evaluate(FILL)
    player.tap("start 0", "square b1")
    expect(player.page.get_by_role("alert")).to_be_visible()
    assert player.actions[-1] == "roll 2"

    player.page.evaluate("localStorage.clear()")
    player.roll(4)
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert player.actions[-3:] == ["move start b1 2", "end", "roll 4"]


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-25], lambda text: text.replace(": 1,", ": 2,", 1)],
    ids=["cut", "newer"],
)
def test_an_unreadable_save_is_set_aside_for_the_teacher(start, damage):
    player = start(sitting("A", turns("roll 2")))
    damaged = damage(player.stored("game"))
    player.store("game", damaged)
    player.store("settings", "[" * 100_000)
    player.reload()
    expect(player.page.get_by_role("alert")).to_contain_text("gick inte att läsa")
    player.tap("play B", "pause", "first")
    assert player.stored("aside/1/game") == damaged
    player.enter_teachers_page()
    player.tap("tab games")
    assert "roll 2" in player.download("aside").read_text()


def test_two_tabs_follow_each_other_and_never_overwrite(start, site_url):
    first = start(sitting("A", turns("roll 2")))
    # This tab misses the news of the other's save, as a frozen tab does.
    page = first.page.context.new_page()
    page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    second = Player(page).open(site_url)
    second.tap("resume")
    first.tap("start 0", "square b1")
    second.tap("done")
    assert (second.screen, second.actions[-2]) == ("elsewhere", "move start b1 2")

    second.tap("close")
    second.roll(4)
    expect(first.page.locator("[data-screen=elsewhere]")).to_be_visible()
    assert_agrees(first.page, second.sitting)


def test_erasing_reaches_the_other_tabs(start, site_url):
    child = start(sitting("A", turns("roll 2")))
    teacher = Player(child.page.context.new_page()).open(site_url)
    teacher.enter_teachers_page()
    teacher.tap("tab games", "erase", "yes")
    child.tap("play C")
    assert child.page.evaluate("localStorage.length") == 1


def test_an_unexpected_error_shows_a_friendly_screen_that_resumes_the_game(start):
    player = start(sitting("A", turns(*at.ONE_CARD, "")), permissions=["clipboard-read"])
    page = player.page
    break_the_dice(player)
    expect(page.locator("#details")).to_be_hidden()
    page.click("summary")
    player.tap("copy")
    assert "Traceback" in page.evaluate("navigator.clipboard.readText()")

    player.tap("recover")
    player.roll(5, 3)
    assert player.actions == turns(*at.ONE_CARD, "roll 5 3")


def test_rewritten_text_does_not_break_play(start):
    player = start()
    player.tap("play B")
    for _ in range(50):
        player.page.evaluate(TRANSLATE)
        player.play_action()
    assert_agrees(player.page, player.sitting)


def test_an_idle_game_sets_no_timers_and_runs_no_audio(start):
    watch = """for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const real = window[name];
        window[name] = (job, ...rest) => {
            const handle = real((...given) => { waiting.delete(handle); job(...given) }, ...rest);
            waiting.add(handle);
            return handle;
        };
    }
    const clear = clearTimeout, Real = AudioContext;
    window.waiting = new Set();
    window.clearTimeout = (handle) => { waiting.delete(handle); clear(handle) };
    window.AudioContext = function () { return (window.audio = new Real()) };"""
    player = start(sitting("A", turns("")), script=f"{{ {watch} }}")
    player.tap("roll")
    idle = "[waiting.size, window.audio?.state, document.getAnimations().length].join()"
    player.wait_until(f"{idle} === '0,suspended,0'")
