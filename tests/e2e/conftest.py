from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e import harness
from tests.e2e.hosts import running_host
from tests.e2e.player import Player
from tests.e2e.scenes import SIZES, viewport
from tests.e2e.stand_ins import ALL_VOICES, HOLD_MOMENTS

expect.set_options(timeout=harness.PATIENCE)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = harness.launch_browser(playwright)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def site_url():
    with harness.serve(harness.build_site()) as url:
        yield url


@pytest.fixture
def host(tmp_path):
    """An empty web host of the test's own."""
    with running_host(tmp_path) as host:
        yield host


@contextmanager
def watched_pages(browser, site_url):
    """Opens a blank page in a fresh context, given Playwright's context options.

    The test fails on an uncaught error, a breach of the Content-Security-Policy, or a request
    outside `within`: the site's URL, or a tuple of them.
    """
    contexts, faults = [], []

    def open_page(within=site_url, **options):
        def check_request(request):
            if not request.url.startswith(("blob:", "data:")) and not request.url.startswith(
                within
            ):
                faults.append(f"request outside the site: {request.url}")

        def check_console(message):
            if "Content Security Policy" in message.text:
                faults.append(message.text)

        context = browser.new_context(**harness.CONTEXT_OPTIONS | options)
        contexts.append(context)
        context.set_default_timeout(harness.PATIENCE)
        context.on("request", check_request)
        context.on("console", check_console)
        context.on("weberror", lambda error: faults.append(f"uncaught: {error.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def open_page(browser, site_url):
    with watched_pages(browser, site_url) as open_page:
        yield open_page


@pytest.fixture
def start(open_page, site_url):
    """Opens the game, runs `script` before the page's own, and gives its player."""

    def start(game=None, *, url=site_url, script="", seed=1, hand="mouse", **options):
        page = open_page(has_touch=hand == "touch", **options)
        page.add_init_script(script)
        player = Player(page, seed, hand).open(url)
        if game:
            player.load(game)
        return player

    return start


@pytest.fixture
def start_held(start):
    """As `start`, with each moment waiting for a tap."""
    return lambda *given, script="", **more: start(*given, script=HOLD_MOMENTS + script, **more)


@pytest.fixture(scope="module")
def shared_player(browser, site_url):
    """One page for a whole file's tests, with voices, and with each moment waiting for a tap."""
    with watched_pages(browser, site_url) as open_page:
        page = open_page(has_touch=True, permissions=["clipboard-read"])
        page.add_init_script(f"{ALL_VOICES}; {HOLD_MOMENTS}")
        yield Player(page).open(site_url)


@pytest.fixture
def table(shared_player):
    """Sets a position on the shared page."""

    def table(game, hand="touch", size="chromebook"):
        shared_player.hand = hand
        shared_player.resize(viewport(SIZES[size]))
        shared_player.load(game)
        return shared_player

    return table
