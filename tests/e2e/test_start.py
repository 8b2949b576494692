"""From an empty page to running Python, and what is shown when that fails."""

import gzip
import json
import re
import shutil
from contextlib import suppress
from itertools import chain

import pytest
from playwright.sync_api import Error, expect

from tests.e2e.harness import AXE, wait_for_offline, wait_until_ready
from tests.e2e.hosts import publish_with_python
from tests.e2e.scenes import card_due
from tests.floor import features, lacking
from tests.soak import in_soak
from tresteg.cli.site import WEB, catalogues
from tresteg.play.settings import Settings
from tresteg.saves.formats import settings

WORDS = catalogues.loader_words()
NO_WASM_EXCEPTIONS = "delete WebAssembly.Tag"

REMOVE = """(features) => features.forEach((feature) => {
    const [owner, member, detail] = feature.replace(/^(api(.Window)?|javascript.builtins)./, "")
        .split(".");
    if (!member) return delete window[owner];
    if (detail) return;
    delete window[owner]?.prototype?.[member];
    if (/^javascript|_static$/.test(feature)) delete window[owner]?.[member.replace("_static", "")];
})"""


@pytest.fixture
def hold(open_page):
    """Leaves some requests unanswered, and gives the list that they come into."""
    lists = []

    def hold(page, pattern, **options):
        lists.append(held := [])
        page.route(pattern, lambda route: held.append(route), **options)
        return held

    yield hold
    for route in chain(*lists):
        with suppress(Error):  # A reload has ended it.
            route.abort()


def expect_failure(page, reason, language="sv"):
    message = page.locator("#loader-message")
    expect(message).to_have_text(WORDS[language][reason], timeout=30_000)
    expect(page.locator("#loader-retry")).to_have_text(WORDS[language]["retry"])
    expect(page.locator("#loader-retry")).to_be_visible()
    expect(page.locator("#loader-progress")).to_be_hidden()


def test_progress_follows_the_download_and_the_screen_goes_when_python_is_ready(
    open_page, hold, site_url
):
    page = open_page()
    held = hold(page, "**/*wasm*.bin")
    page.goto(site_url)
    expect(page.locator("#loader-message")).to_have_text(WORDS["sv"]["loading"])
    # The WebAssembly is more than half of the bytes.
    expect(page.locator("#loader-progress")).to_have_attribute("value", re.compile(r"^0\.[23]"))
    page.evaluate(AXE.read_text())
    assert page.evaluate("axe.run()")["violations"] == []

    held.pop().continue_()
    wait_until_ready(page)
    expect(page.locator("#loader")).to_be_hidden()


def test_an_error_in_python_gets_a_plain_message(open_page, host):
    page = open_page(within=host.url)
    page.goto(publish_with_python(host, "1 / 0"))
    expect_failure(page, "crashed")
    assert "ZeroDivisionError" not in page.inner_text("body")


def test_a_host_that_sends_the_pages_own_policy_can_serve_the_single_file(open_page, host):
    url = host.publish()
    policy = re.search(r'Policy" content="([^"]*)', (host.root / "index.html").read_text())[1]
    host.headers["Content-Security-Policy"] = " ".join(policy.split())
    page = open_page(within=url)
    page.goto(url + "tresteg.html")
    wait_until_ready(page)
    expect(page.locator("#loader")).to_be_hidden()


@pytest.mark.parametrize("language", WORDS)
def test_an_old_browser_is_told_so_in_its_first_supported_language(open_page, site_url, language):
    page = open_page()
    languages = ["fi-FI", f"{language}-XX", "sv"]
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {languages}}})")
    page.add_init_script(NO_WASM_EXCEPTIONS)
    page.goto(site_url)
    expect_failure(page, "too_old", language)
    direction = WORDS[language]["direction"]
    expect(page.locator("#loader-message")).to_have_attribute("dir", direction)


def test_an_unsupported_language_gets_swedish(open_page, site_url):
    page = open_page(locale="fi-FI")
    page.add_init_script(NO_WASM_EXCEPTIONS)
    page.goto(site_url)
    expect_failure(page, "too_old", "sv")


@pytest.mark.parametrize(
    "lack",
    [
        "CSS.supports = (...asked) => !/dvh/.test(asked)",
        "CSS.supports = (...asked) => !/:has/.test(asked)",
        "delete window.DecompressionStream",
        "delete Array.prototype.toSorted",
        "delete HTMLScriptElement.supports",
        "delete window.WebAssembly",
    ],
)
def test_a_browser_under_the_floor_gets_the_message_and_downloads_nothing(
    open_page, site_url, lack
):
    page, asked = open_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script(lack)
    page.goto(site_url)
    expect_failure(page, "too_old")
    assert [url for url in asked if "/assets/" in url] == []


def test_a_browser_with_only_what_the_floor_has_starts_and_plays(start):
    named = (
        feature for feature in features() if feature.startswith(("api.", "javascript.builtins."))
    )
    members_first = sorted(filter(lacking, named), reverse=True)
    player = start(card_due(), script=f"({REMOVE})({members_first})")
    assert not player.page.evaluate("Object.groupBy || AbortSignal.any || [].values().map")
    for _ in range(3):
        player.play_action()
    assert "pair 3 7" in player.actions


@pytest.mark.parametrize(
    ("stored", "fragment", "language"),
    [
        ("ar", "", "ar"),
        (None, "#v=1&language=en&end", "en"),
        ("ar", "#v%3D1%26language%3Den%26end", "en"),
        ("ar", "#v=1&language=fi&end", "ar"),
    ],
)
def test_the_loading_line_is_in_the_chosen_language(
    open_page, hold, site_url, stored, fragment, language
):
    page = open_page()
    text = json.dumps(settings.to_json(Settings(language=stored)))
    page.add_init_script(f"localStorage.setItem('tresteg:/#settings', {text!r})")
    hold(page, "**/assets/*")
    page.goto(site_url + fragment)
    expect(page.locator("#loader-message")).to_have_text(WORDS[language]["loading"])
    expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize("asset", ["pyodide/pyodide.asm.wasm", "pyodide/pyodide.asm.mjs"])
def test_a_runtime_that_the_browser_cannot_read_means_too_old(browser, host, asset):
    with browser.new_context(locale="sv-SE") as context:
        page = context.new_page()
        page.goto(host.publish(changes={asset: b"a syntax of tomorrow"}))
        expect_failure(page, "too_old")


def test_before_set_up_the_page_names_the_command(open_page, host):
    for name in ("index.html", "pyscript.toml"):
        shutil.copy(WEB / name, host.root)
    page = open_page(within=host.url)
    page.goto(host.url)
    expect(page.get_by_text("./dev serve")).to_be_visible()


@pytest.mark.parametrize("fault", ["cuts", in_soak("filters")])
def test_a_broken_download_is_not_kept_and_a_retry_works(open_page, host, fault):
    url = host.publish() + "#kept"
    setattr(host, fault, "wasm")
    page = open_page(within=host.url, service_workers="allow")
    page.goto(url)
    expect_failure(page, "failed")
    cached = "async () => (await (await caches.open('tresteg:/')).keys()).map(key => key.url)"
    assert not [url for url in page.evaluate(cached) if "wasm" in url]

    setattr(host, fault, None)
    page.click("#loader-retry")
    wait_until_ready(page)
    assert [url for url in page.evaluate(cached) if "wasm" in url]
    assert page.evaluate("performance.getEntriesByType('navigation')[0].name") == url


def test_a_sound_archive_with_the_wrong_hash_is_refused(open_page, host):
    url = host.publish()
    (style,) = host.root.glob("assets/style-*")
    style.write_bytes(gzip.compress(b"body { color: red }"))
    page = open_page(within=host.url)
    page.goto(url)
    expect_failure(page, "failed")


def test_a_filtered_loader_gets_a_message_and_a_retry_that_works(browser, host):
    host.filters = "boot.js"
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.publish())
        expect(page.locator("#loader-missing")).to_be_visible()
        host.filters = None
        page.click("#loader-retry")
        wait_until_ready(page)


def test_a_loader_that_hangs_gets_a_message_and_a_retry_that_outlasts_another_hang(
    open_page, hold, site_url
):
    page = open_page()
    page.clock.install()
    hold(page, "**/boot.js", times=2)
    page.goto(site_url, wait_until="domcontentloaded")
    expect(page.locator("#loader-retry")).to_be_hidden()
    page.clock.run_for(15_000)
    expect(page.locator("#loader-missing")).to_be_visible()
    expect(page.get_by_text("./dev serve")).to_be_hidden()
    with page.expect_navigation():
        page.click("#loader-retry")
    expect(page.locator("#loader-message")).to_have_text(WORDS["sv"]["loading"])


def test_a_loader_that_comes_late_takes_the_message_away(open_page, hold, site_url):
    page = open_page()
    page.clock.install()
    held = hold(page, "**/boot.js")
    hold(page, "**/assets/*")
    page.goto(site_url, wait_until="domcontentloaded")
    page.clock.run_for(15_000)
    expect(page.locator("#loader-retry")).to_be_visible()
    held.pop().continue_()
    expect(page.locator("#loader-progress")).to_be_visible()
    expect(page.locator("#loader-missing")).to_be_hidden()


def test_a_download_that_stalls_gets_a_message(open_page, hold, site_url):
    page = open_page()
    page.clock.install()
    hold(page, "**/*wasm*.bin")
    page.goto(site_url)
    while page.locator("#loader-retry").is_hidden() and page.evaluate("performance.now()") < 3e6:
        page.clock.run_for(10_000)
    expect_failure(page, "failed")


def test_the_page_opened_from_disk_goes_on_to_the_single_file(open_page, host):
    host.publish()
    folder = host.root.as_uri()
    page = open_page(within=folder)
    page.goto(folder + "/index.html")
    wait_for_offline(page, "file")
