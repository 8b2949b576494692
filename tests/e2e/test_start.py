"""From an empty page to running Python, and what is shown when that fails."""

import gzip
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import AXE, wait_for_offline, wait_until_ready
from tests.e2e.hosts import publish_with_python
from tresteg.desk.site import WEB, catalogues

WORDS = catalogues.loader_words()
NO_WASM_EXCEPTIONS = "delete WebAssembly.Tag"


def expect_failure(page, reason, language="sv"):
    message = page.locator("#loader-message")
    expect(message).to_have_text(WORDS[language][f"loader.{reason}"], timeout=30_000)
    expect(page.locator("#loader-retry")).to_have_text(WORDS[language]["loader.retry"])
    expect(page.locator("#loader-retry")).to_be_visible()
    expect(page.locator("#loader-progress")).to_be_hidden()


def test_progress_follows_the_download_and_the_screen_goes_when_python_is_ready(
    open_page, site_url
):
    page = open_page()
    held = []
    page.route("**/*wasm*.bin", lambda route: held.append(route))
    page.goto(site_url)
    expect(page.locator("#loader-message")).to_have_text(WORDS["sv"]["loader.loading"])
    # The WebAssembly is more than half of the bytes.
    expect(page.locator("#loader-progress")).to_have_attribute("value", re.compile(r"^0\.[23]"))
    page.evaluate(AXE.read_text())
    assert page.evaluate("axe.run()")["violations"] == []

    held[0].continue_()
    wait_until_ready(page)
    expect(page.locator("#loader")).to_be_hidden()


def test_every_shipped_module_and_lazy_need_is_in_the_cut_library(open_page, host):
    code = """
import base64, importlib, js, json, pkgutil, traceback, tresteg
names = [module.name for module in pkgutil.walk_packages(tresteg.__path__, "tresteg.")]
for name in [*names, "qrcodegen", "pyscript.web"]:
    importlib.import_module(name)
texts = ["å".encode(codec).decode(codec) for codec in ("utf-16", "utf-8-sig", "cp1252")]
try:
    json.loadz
except AttributeError:
    js.found = json.dumps([names, texts, traceback.format_exc()])
"""
    page = open_page(within=host.url)
    page.goto(publish_with_python(host, code))
    wait_until_ready(page)
    names, texts, traceback = json.loads(page.evaluate("found"))

    sources = (path.relative_to(WEB).with_suffix("") for path in WEB.glob("tresteg/*/**/*.py"))
    shipped = {".".join(p.parts).removesuffix(".__init__") for p in sources if p.parts[1] != "desk"}
    assert set(names) >= shipped
    assert "tresteg.desk" not in names
    assert texts == ["å"] * 3
    assert "Did you mean" in traceback


def test_the_start_leaves_out_what_it_can_and_ends_with_the_collector_on(open_page, host):
    code = """
import gc, js, sys
from pyodide.ffi import create_proxy
def look():
    loaded = [name for name in ("shutil", "tempfile", "zipfile") if name in sys.modules]
    loaded += ["_colorize"] * hasattr(sys.modules["_colorize"], "__file__")
    install_dir = sys.modules["pyodide._package_loader"].get_install_dir("dynlib")
    return repr([gc.isenabled(), loaded, install_dir])
js.look = create_proxy(look)
"""
    page = open_page(within=host.url)
    page.goto(publish_with_python(host, code))
    wait_until_ready(page)
    assert page.evaluate("look()") == "[True, [], '/usr/lib']"


def test_an_error_in_python_gets_a_plain_message(open_page, host):
    page = open_page(within=host.url)
    page.goto(publish_with_python(host, "1 / 0"))
    expect_failure(page, "crashed")
    assert "ZeroDivisionError" not in page.inner_text("body")


def test_the_policy_forbids_eval(browser, host):
    code = """
import js
try:
    js.Function.new("return 1")
except Exception as error:
    js.refusal = str(error)
"""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(publish_with_python(host, code))
        wait_until_ready(page)
        assert "EvalError" in page.evaluate("refusal")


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
    direction = WORDS[language]["language.direction"]
    expect(page.locator("#loader-message")).to_have_attribute("dir", direction)


def test_an_unsupported_language_gets_swedish(open_page, site_url):
    page = open_page(locale="fi-FI")
    page.add_init_script(NO_WASM_EXCEPTIONS)
    page.goto(site_url)
    expect_failure(page, "too_old", "sv")


@pytest.mark.parametrize("asset", ["pyodide/pyodide.asm.wasm", "pyodide/pyodide.asm.mjs"])
def test_a_runtime_that_the_browser_cannot_read_means_too_old(browser, host, asset):
    with browser.new_context(locale="sv-SE") as context:
        page = context.new_page()
        page.goto(host.publish(changes={asset: b"a syntax of tomorrow"}))
        expect_failure(page, "too_old")


def test_before_set_up_the_page_names_the_command(open_page, host):
    shutil.copy(WEB / "index.html", host.root)
    page = open_page(within=host.url)
    page.goto(host.url)
    expect(page.get_by_text("./dev serve")).to_be_visible()


@pytest.mark.parametrize("fault", ["cuts", "filters"])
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


def test_a_download_that_stalls_gets_a_message(open_page, site_url):
    page = open_page()
    page.clock.install()
    page.route("**/*wasm*.bin", lambda route: None)
    page.goto(site_url)
    while page.locator("#loader-retry").is_hidden() and page.evaluate("performance.now()") < 3e6:
        page.clock.run_for(10_000)
    expect_failure(page, "failed")


def test_python_in_markup_is_not_run(open_page, host):
    page = open_page(within=host.url)
    page.goto(host.publish())
    wait_until_ready(page)
    page.evaluate("""async () => {
        const markup = "<script type='py' async='false'>import js; js.ran = True</script>";
        document.body.insertAdjacentHTML("beforeend", markup);
        await new Promise(requestAnimationFrame);
    }""")
    assert page.evaluate("window.ran") is None


def test_the_page_opened_from_disk_goes_on_to_the_single_file(open_page, host):
    host.publish()
    folder = host.root.as_uri()
    page = open_page(within=folder)
    page.goto(folder + "/index.html")
    wait_for_offline(page, "file")
