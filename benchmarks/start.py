"""Time from navigation to `data-ready`, as the median of rounds that take turns."""

import time
from collections import defaultdict
from statistics import median

from benchmarks.bench import SETTLE, new_profile, open_ready, row
from tests.e2e.harness import wait_for_offline

ROUNDS = 5
STOPWATCH = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""


def run(playwright, host):
    urls = {
        "stock": host.url + "stock/",
        "game": host.url + "game/",
        "file": (host.root / "game/tresteg.html").as_uri(),
    }
    cold, second, warm = defaultdict(list), defaultdict(list), defaultdict(list)
    for _ in range(ROUNDS):
        for name, url in urls.items():
            with new_profile(playwright) as context:
                context.add_init_script(STOPWATCH)
                cold[name].append(start(context, name, url))
                if name != "file":
                    # Chromium fills its code cache at the second visit.
                    second[name].append(start(context, name, url))
                    warm[name].append(start(context, name, url))
    row("warm start", median(warm["game"]), median(warm["stock"]), "ms", "0.45x")
    row("second visit", median(second["game"]), median(second["stock"]), "ms", "0.45x")
    row("cold start", median(cold["game"]), median(cold["stock"]), "ms", "0.6x")
    row("single file, cold", median(cold["file"]), median(cold["stock"]), "ms", "0.6x")


def start(context, name, url):
    time.sleep(SETTLE)
    with open_ready(context, url) as page:
        if name == "game":
            wait_for_offline(page, "ready")
        page.wait_for_timeout(SETTLE * 1000)
        return page.evaluate("readyAt")
