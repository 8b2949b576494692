"""The offline copy, on hosts that behave in different ways."""

import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import INSECURE_NAME, launch_profile, wait_for_offline, wait_until_ready
from tests.e2e.hosts import COME_BACK, is_next_release, next_release
from tests.e2e.player import Player
from tests.in_play import game_after, turns
from tests.soak import in_soak
from tresteg.cli.site import NODE_MODULES, WEB

NOSNIFF = {"X-Content-Type-Options": "nosniff"}
# A slow test machine must not run out of the loader's patience.
ENDLESS_WAITS = "window.setTimeout = () => 0;"
HOLD_WORKER = """
const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
window.downloaded = new Promise((asked) => {
  navigator.serviceWorker.register = (url) => new Promise((resolve) => {
    window.registerNow = () => resolve(register(url));
    asked();
  });
});
"""
NOTE_COMPILED = """
const compile = WebAssembly.compileStreaming;
WebAssembly.compileStreaming = async (response) => {
  console.debug((await response).url);
  return compile(response);
};
"""
NOTE_TAKEOVER = """navigator.serviceWorker?.addEventListener("controllerchange", () => {
  document.documentElement.toggleAttribute("data-taken-over", true);
});"""

DELETE_COPY = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"


def expect_compiled(page):
    """The address that NOTE_COMPILED reports, which a reload does not lose."""
    return page.expect_console_message(lambda message: message.type == "debug")


def visit(page, url):
    page.goto(url)
    wait_for_offline(page, "ready")


def starts_offline(page, host, url):
    """With the host gone and the HTTP cache emptied, only the offline copy can answer."""
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("about:blank")
    page.goto(url)
    wait_until_ready(page)
    return page.locator("#loader").is_hidden()


def test_a_copy_of_web_is_the_site_and_nothing_is_downloaded_twice(open_page, host):
    shutil.copytree(WEB, host.root / "web", ignore=shutil.ignore_patterns("__pycache__"))
    url = host.url + "web/"
    page = open_page(within=url, service_workers="allow")
    visit(page, url)

    assert max(Counter(path for path, _ in host.sent).values()) == 1, host.sent
    assert "/web/tresteg.html" not in dict(host.sent)
    assert starts_offline(page, host, url + "?from=platform#v=1&end")

    page.click("[data-tap=settings]")
    licences = page.context.new_page()
    licences.goto(page.get_attribute("a[data-link=licences]", "href"))
    for name in ["Pyodide", "Python", "@pyscript/core", "polyscript", "andika", "qrcodegen"]:
        expect(licences.get_by_role("heading", name=name).first).to_be_visible()


@pytest.mark.parametrize(
    ("folder", "ways"),
    [
        (
            "a@b/åk 1/räkna öva/",
            {"redirects_index": True, "compresses": True, "unknown_type": "text/plain"},
        ),
        in_soak("skola/åk 1/räkna öva/", {"redirects_index": True, "unknown_type": "text/plain"}),
        in_soak("a@b/", {"compresses": True, "unknown_type": "application/octet-stream"}),
    ],
)
def test_an_awkward_host_plays_and_is_kept_offline(open_page, host, folder, ways):
    vars(host).update(ways, headers=NOSNIFF | {"Cache-Control": "no-store"})
    url = host.publish(folder)
    page = open_page(within=url, service_workers="allow")
    visit(page, url + "index.html")
    # Even where the browser may keep nothing by itself, each asset is fetched once.
    assert max(Counter(path for path, _ in host.sent if "/assets/" in path).values()) == 1
    assert starts_offline(page, host, url + "index.html")


def test_plain_http_plays_and_says_that_it_cannot_be_kept(open_page, host):
    url = host.publish().replace("127.0.0.1", INSECURE_NAME)
    page = open_page(within=url, service_workers="allow")
    page.goto(url)
    wait_for_offline(page, "unavailable")
    assert page.evaluate("isSecureContext") is False


@pytest.mark.parametrize(
    ("filtered", "revisit"), [("icon.png", True), in_soak("icon.png", False), ("sw.js", False)]
)
def test_a_filter_page_never_enters_the_offline_copy_which_is_made_when_it_can_be(
    open_page, host, filtered, revisit
):
    host.filters = filtered
    url = host.publish()
    page = open_page(within=url, service_workers="allow")
    page.goto(url)
    wait_for_offline(page, "unavailable")

    host.filters = None
    if revisit:
        page.goto(url)
    else:
        page.context.set_offline(True)
        page.context.set_offline(False)
    wait_for_offline(page, "ready")
    assert starts_offline(page, host, url)
    icon = "async () => (await (await fetch('loader/icon.png')).blob()).size"
    assert page.evaluate(icon) == (WEB / "loader/icon.png").stat().st_size


def test_a_deleted_copy_is_not_said_to_work_and_is_made_again(open_page, host):
    url = host.publish()
    page = open_page(within=url, service_workers="allow")
    visit(page, url)
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(DELETE_COPY)
    page.evaluate(COME_BACK)
    wait_for_offline(page, "unavailable")

    child = page.context.new_page()
    child.goto(url)
    expect(child.locator("#loader-missing")).to_be_visible()
    child.evaluate("fetch('pyscript.toml').catch(() => {})")  # The page has asked before us.
    expect(child.get_by_text("./dev serve")).to_be_hidden()
    child.close()

    host.down = False
    page.evaluate(COME_BACK)
    wait_for_offline(page, "ready")
    assert starts_offline(page, host, url)


def test_a_first_visit_compiles_the_runtime_from_the_offline_copy_which_then_mends_links(
    open_page, site_url
):
    page = open_page(service_workers="allow")
    page.add_init_script(ENDLESS_WAITS + NOTE_COMPILED)
    with expect_compiled(page) as compiled:
        visit(page, site_url)
    assert compiled.value.text.endswith(".bin/pyodide/pyodide.asm.wasm")

    for sent, meant in [
        ("index.html%23v=1&rules=A&end", "index.html#v=1&rules=A&end"),
        ("?from=mail%23r%3D1%26end", "?from=mail#r%3D1%26end"),
        ("%23v=1&language=en&end", "#v=1&language=en&end"),
    ]:
        page.goto(site_url + sent, wait_until="commit")
        assert page.url == site_url + meant
    wait_until_ready(page)
    expect(page.locator("[data-offline]")).to_have_text("Works offline")


def test_a_first_visit_goes_on_without_a_worker_that_never_comes(open_page, site_url):
    page = open_page(service_workers="allow")
    page.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
    page.goto(site_url)
    wait_for_offline(page, "working")


def test_a_release_that_overtakes_a_first_visit_is_not_mixed_in_and_then_takes_over(
    open_page, host
):
    url, wasm = host.publish(), "pyodide/pyodide.asm.wasm"
    page = open_page(within=url, service_workers="allow")
    page.add_init_script(ENDLESS_WAITS + NOTE_COMPILED + HOLD_WORKER)
    page.goto(url)
    page.evaluate("downloaded")
    with_a_note = (NODE_MODULES / wasm).read_bytes() + b"\x00\x05\x04note"
    host.publish(changes=next_release() | {wasm: with_a_note})
    host.filters = ".bin/"  # Answers 200 for what only the offline copy could have had.
    with expect_compiled(page) as compiled, page.expect_navigation():
        page.evaluate("registerNow()")
    assert compiled.value.text.startswith("blob:")
    wait_until_ready(page)
    assert is_next_release(page)


def test_a_hard_reload_into_a_new_release_is_not_undone_by_the_next_reload(open_page, host):
    url = host.publish()
    page = open_page(within=url, service_workers="allow")
    visit(page, url)
    Player(page).load(game_after("A", turns("roll 2")))
    host.publish(changes=next_release())
    page.add_init_script(NOTE_TAKEOVER)
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    wait_until_ready(page)
    assert is_next_release(page)
    page.wait_for_selector("[data-taken-over]", state="attached")
    assert starts_offline(page, host, url)
    assert is_next_release(page)


def test_the_site_can_be_installed(playwright, site_url, tmp_path):
    # Chromium installs nothing in the incognito contexts of the other tests.
    with launch_profile(playwright, tmp_path) as context:
        page = context.new_page()
        visit(page, site_url)
        found = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert found["installabilityErrors"] == []
