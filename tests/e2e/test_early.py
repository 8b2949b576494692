"""The first screen that is shown while Python starts."""

import pytest
from playwright.sync_api import expect

from tests.classroom import a_class
from tests.e2e.fingers import slide
from tests.e2e.harness import wait_for_offline, wait_until_ready
from tests.e2e.player import Player
from tresteg.play.settings import Opening, Settings
from tresteg.saves.links.link import write_link

# Python does not start until the test lets the WebAssembly compile.
HOLD_PYTHON = """{
    const compile = WebAssembly.compileStreaming;
    const held = new Promise((release) => (window.releasePython = release));
    WebAssembly.compileStreaming = (source) => held.then(() => compile(source));
}"""
NO_FRAMES = "window.requestAnimationFrame = () => 0;"
NOTE_WHAT_PYTHON_FINDS = """{
    const compile = WebAssembly.compileStreaming;
    WebAssembly.compileStreaming = (source) => {
        window.foundEarlyScreen = "early" in document.documentElement.dataset;
        return compile(source);
    };
}"""
KEPT = """async () => (await (await caches.open("tresteg:/")).keys())
    .filter((key) => key.url.includes("first-screen")).length"""


def link(label, lessons=0, **settings):
    made = a_class(6, lessons, label.lower(), label)
    return "#" + write_link(Settings(opening=Opening.LESSON, **settings), made)


@pytest.fixture(scope="module")
def device(browser, site_url):
    """It has been used by 1A in Swedish, by 2C in Arabic, and last by 1B."""
    with browser.new_context(locale="sv-SE", reduced_motion="reduce", has_touch=True) as context:
        for count, fragment in enumerate([link("1A"), link("2C", language="ar"), link("1B")], 2):
            with context.new_page() as page:
                page.goto(site_url + fragment)
                wait_for_offline(page, "ready")
                while page.evaluate(KEPT) < count:
                    pass
        yield context


@pytest.fixture
def visit(device, site_url):
    with device.new_page() as page:
        page.add_init_script(HOLD_PYTHON)

        def visit(fragment=""):
            page.goto(site_url + fragment, wait_until="commit")
            return page

        yield visit


def test_with_no_link_it_is_of_the_class_that_played_last(visit):
    expect(visit().locator("[data-early] .class-label")).to_have_text("1B")


@pytest.mark.parametrize(
    "fragment",
    [link("3D"), link("1A", language="en"), link("1A")[:-9], "#r=2&class=1a&data=A&end"],
    ids=["another class", "another language", "a cut link", "results"],
)
def test_a_link_that_has_not_been_seen_gets_the_loading_screen(visit, fragment):
    page = visit(fragment)
    page.wait_for_selector(".symbols", state="attached")
    page.evaluate(KEPT)  # Asked after the loader asked, and so answered after it.
    page.evaluate("Promise.all([document.fonts.ready, new Promise(requestAnimationFrame)])")
    expect(page.locator("#loader h1")).to_be_visible()
    expect(page.locator(".animal")).to_have_count(0)


def test_it_is_in_the_links_language(visit):
    page = visit(link("2C", language="ar"))
    expect(page.locator("html[data-early][lang=ar][dir=rtl] .class-label")).to_have_text("2C")


def test_a_tap_that_slides_20_px_before_python_is_ready_is_kept(visit):
    player = Player(page := visit(link("1A")), hand="touch")
    x, y = player.centre("animal fox")
    slide(player, (x, y), (x + 20, y))
    expect(page.locator("[data-early] [data-seat]")).to_have_attribute("data-tap", "animal fox")
    page.evaluate("releasePython()")
    wait_until_ready(page)
    expect(page.locator(".picker.red")).to_be_visible()


def test_two_taps_show_at_once_and_count_when_python_arrives_with_a_newer_link(visit):
    player = Player(page := visit(link("1A", lessons=2)))
    expect(page.locator("[data-early] .class-label")).to_have_text("1A")
    player.tap("guest", "animal panda", "animal panda", "animal fox", "animal frog")
    marks = "(marked) => marked.map(({ dataset }) => `${dataset.seat} ${dataset.tap}`).sort()"
    assert page.eval_on_selector_all("[data-seat]", marks) == [
        "red animal fox",
        "yellow animal panda",
    ]
    page.evaluate("releasePython()")
    wait_until_ready(page)
    runners = player.relay.lineup
    assert (player.screen, [runner.animal for runner in runners]) == ("relay", ["panda", "fox"])

    page.reload(wait_until="commit")
    page.wait_for_selector(".symbols", state="attached")
    page.evaluate(KEPT)
    expect(page.locator(".animal")).to_have_count(0)


def test_a_python_that_fails_takes_it_away(device, site_url):
    with device.new_page() as page:
        page.add_init_script(HOLD_PYTHON)
        page.goto(site_url, wait_until="commit")
        expect(page.locator("[data-early] .animal").first).to_be_visible()
        page.evaluate("releasePython(Promise.reject(Error('no memory')))")
        expect(page.locator("#loader-retry")).to_be_visible(timeout=30_000)
        expect(page.locator(".animal")).to_have_count(0)


def test_python_begins_after_it_even_in_a_tab_that_paints_nothing(device, site_url):
    with device.new_page() as page:
        page.add_init_script(NO_FRAMES + NOTE_WHAT_PYTHON_FINDS)
        page.goto(site_url)
        wait_until_ready(page)
        assert page.evaluate("foundEarlyScreen")
