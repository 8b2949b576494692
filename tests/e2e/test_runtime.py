"""Python in the page, whose library is cut to what the game needs."""

import json

import pytest

from tests.e2e.harness import CONTEXT_OPTIONS, wait_until_ready
from tests.e2e.hosts import publish_with_python, running_host
from tests.e2e.player import Player
from tresteg.cli.site import WEB

# A page of the test's own, which notes what the start has imported and then runs what it is given.
CONSOLE = """
import js, json, sys
from pyodide.ffi import create_proxy
def note(event):
    loaded = [name for name, module in sys.modules.items() if hasattr(module, "__file__")]
    js.atStart = json.dumps(loaded)
def run(code):
    exec(code, names := {})
    return json.dumps(names.get("found"))
js.addEventListener("py:done", create_proxy(note))
js.run = create_proxy(run)
try:  # Here, since Playwright's own calls may use eval.
    js.Function.new("return 1")
except Exception as error:
    js.refusal = str(error)
"""


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    with running_host(tmp_path_factory.mktemp("host")) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(publish_with_python(host, CONSOLE))
        wait_until_ready(page)
        yield page


def run(page, code):
    """What the code leaves in `found`."""
    return json.loads(page.evaluate("(code) => run(code)", code))


def imported_at_start(page, *prefixes):
    return [name for name in json.loads(page.evaluate("atStart")) if name.startswith(prefixes)]


def test_the_start_leaves_out_the_slow_parts_of_the_library(page):
    slow = "asyncio", "pyodide.webloop", "shutil", "tempfile", "zipfile", "_colorize", "qrcodegen"
    assert imported_at_start(page, *slow) == []


def test_no_screen_of_the_childrens_imports_asyncio(browser, host):
    """It comes with the first promise that a call to the browser returns."""
    with browser.new_context(**CONTEXT_OPTIONS) as context:
        player = Player(context.new_page()).open(publish_with_python(host, CONSOLE))
        player.begin("A", "fox", "panda")
        player.play_action()
        player.tap("pause", "settings", "close", "stop", "first")
        assert run(player.page, "import sys; found = 'asyncio.tasks' in sys.modules") is False


def test_the_first_screen_imports_only_what_it_shows(page):
    assert imported_at_start(page, "tresteg.screens.first") == ["tresteg.screens.first"]
    unseen = ["teacher", "strategy.", "play.table", "coach.", "views.captions"]
    unseen += ["views.table", "views.stage", "views.lane", "views.rack", "views.question"]
    unseen += ["screens.table", "screens.ending", "screens.relay"]
    unseen += ["screens.results"]
    # It does show the computer's three strengths.
    assert imported_at_start(page, *(f"tresteg.{name}" for name in unseen)) == [
        "tresteg.strategy.strength"
    ]


def test_every_shipped_module_and_lazy_need_is_in_the_cut_library(page):
    code = """
import importlib, pkgutil, tresteg
names = [module.name for module in pkgutil.walk_packages(tresteg.__path__, "tresteg.")]
for name in [*names, "qrcodegen"]:
    importlib.import_module(name)
found = names, ["å".encode(codec).decode(codec) for codec in ("utf-16", "utf-8-sig", "utf-32")]
"""
    names, texts = run(page, code)
    sources = (path.relative_to(WEB).with_suffix("") for path in WEB.glob("tresteg/*/**/*.py"))
    shipped = {".".join(p.parts).removesuffix(".__init__") for p in sources if p.parts[1] != "cli"}
    assert set(names) >= shipped
    assert "tresteg.cli" not in names
    assert texts == ["å"] * 3


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ("json.loadz", "Did you mean: 'load'?"),
        ("json.loads('[')", "JSONDecodeError: Expecting value"),
        ("exec('def (')", "SyntaxError: invalid syntax"),
        ("import tkinter", "ModuleNotFoundError: "),
        ("js.JSON.parse('[')", "SyntaxError: Unexpected end of JSON input"),
        ("raise ExceptionGroup('both', [KeyError('å'), OSError()])", "KeyError: 'å'"),
    ],
)
def test_a_traceback_is_printed_both_for_the_friendly_screen_and_for_the_console(
    page, mistake, told
):
    caught = f"""
import js, json, traceback
try:
    {mistake}
except Exception as error:
    found = "".join(traceback.format_exception(error))
"""
    uncaught = "(code) => { try { run(code) } catch (error) { return error.message } }"
    for text in (run(page, caught), page.evaluate(uncaught, f"import js, json\n{mistake}")):
        assert "Traceback (most recent call last)" in text
        assert told in text


def test_a_promise_that_reaches_python_does_no_harm(page):
    code = """
import js
js.settled = js.Promise.new(lambda settle, _: js.Promise.resolve(7).then(lambda n: settle(n + 1)))
"""
    run(page, code)
    assert page.evaluate("settled") == 8
    page.click("[data-tap=guest]")
    assert page.locator(".picker.red").count() == 1


def test_the_policy_forbids_eval(page):
    assert "EvalError" in page.evaluate("refusal")


def test_python_in_markup_is_not_run(page):
    page.evaluate("""async () => {
        const markup = "<script type='py' async='false'>import js; js.ran = True</script>";
        document.body.insertAdjacentHTML("beforeend", markup);
        await new Promise(requestAnimationFrame);
    }""")
    assert page.evaluate("window.ran") is None
