"""Time from navigation to `data-ready`.

A machine's speed drifts, so the game and the stock page take turns at every visit.
"""

import time
from collections import defaultdict
from statistics import median

from benchmarks.bench import SETTLE, new_profile, row
from tests.e2e.harness import wait_for_offline, wait_until_ready

ROUNDS = 5
VISITS = ["cold start", "second visit", *["later visits"] * 3]
SINGLE_FILE = "single file, cold"
GOALS = {
    "cold start": "0.6x",
    SINGLE_FILE: "0.6x",
    "second visit": "0.45x",
    "later visits": "0.45x",
}
STOPWATCH = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""


def run(playwright, host):
    pairs = defaultdict(list)
    for _ in range(ROUNDS):
        with new_profile(playwright) as stock, new_profile(playwright) as game:
            with new_profile(playwright) as context:
                file = start(context, (host.root / "game/tresteg.html").as_uri())
            for visit in VISITS:
                baseline = start(stock, host.url + "stock/")
                pairs[visit].append((start(game, host.url + "game/", offline=True), baseline))
            pairs[SINGLE_FILE].append((file, pairs["cold start"][-1][1]))
    for figure, goal in GOALS.items():
        ours, baseline = map(median, zip(*pairs[figure], strict=True))
        ratios = sorted(one / other for one, other in pairs[figure])
        row(f"{figure} ({ratios[0]:.2f}-{ratios[-1]:.2f}x)", ours, baseline, "ms", goal)


def start(context, url, offline=False):
    time.sleep(SETTLE)
    with context.new_page() as page:
        page.add_init_script(STOPWATCH)
        page.goto(url)
        wait_until_ready(page)
        if offline:
            wait_for_offline(page, "ready")
        page.wait_for_timeout(SETTLE * 1000)
        return page.evaluate("readyAt")
