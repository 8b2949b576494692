"""What the benchmarks share: a host with the game and the stock page, and a row of results."""

import contextlib
import shutil
import tempfile
from pathlib import Path

from tests.e2e import harness
from tests.e2e.hosts import running_host
from tresteg.cli.site import NODE_MODULES

# Seconds around a visit, in which the browser finishes its own start and fills its caches.
SETTLE = 1.5


@contextlib.contextmanager
def host_with_both():
    """A host that compresses nothing, with the game in game/ and stock PyScript in stock/."""
    with tempfile.TemporaryDirectory() as folder, running_host(Path(folder)) as host:
        host.publish("game/")
        stock = host.root / "stock"
        shutil.copytree(Path(__file__).with_name("stock"), stock)
        shutil.copytree(NODE_MODULES / "@pyscript/core/dist", stock / "pyscript")
        shutil.copytree(NODE_MODULES / "pyodide", stock / "pyodide")
        yield host


@contextlib.contextmanager
def new_profile(playwright):
    with (
        tempfile.TemporaryDirectory() as folder,
        harness.launch_profile(playwright, folder) as context,
    ):
        yield context


def open_ready(context, url):
    page = context.new_page()
    page.goto(url)
    harness.wait_until_ready(page)
    return page


def slow_down(page):
    """Four times, which stands in for a slow Chromebook."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def row(figure, ours, baseline, unit):
    ratio = f"{ours / baseline:.2f}x" if baseline else "-"
    print(f"| {figure} | {ours:.4g} {unit} | {baseline:.4g} {unit} | {ratio} |", flush=True)
