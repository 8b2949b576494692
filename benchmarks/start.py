"""Time from navigation until an animal can be tapped, and until `data-ready`.

A machine's speed drifts, so the game and the stock page take turns at every visit.
"""

import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

from benchmarks.bench import SETTLE, new_profile, open_ready, row
from benchmarks.year import two_classes
from tests.classroom import as_stored
from tests.e2e.harness import wait_for_offline
from tresteg.play.settings import Opening, Settings
from tresteg.saves.links.link import write_link

ROUNDS, LATER_VISITS = 3, 3
# A task that is posted from a frame's callback runs when that frame has been painted.
STOPWATCH = """
new MutationObserver(() => {
  const { early, ready } = document.documentElement.dataset;
  if (ready === "") window.readyAt ??= performance.now();
  if (early === "" || ready === "") {
    requestAnimationFrame(() => setTimeout(() => (window.animalsAt ??= performance.now())));
  }
}).observe(document, { subtree: true, attributeFilter: ["data-early", "data-ready"] });
"""
STORE = """(texts) => Object.entries(texts)
    .forEach(([key, text]) => localStorage.setItem(`tresteg:/game/#${key}`, text))"""


def run(playwright, host):
    pairs, classes = defaultdict(list), two_classes()
    stored = {key: text for made in classes for key, text in as_stored(made).items()}
    url, stock_url = host.url + "game/", host.url + "stock/"
    link = f"{url}#{write_link(Settings(opening=Opening.LESSON), classes[0])}"
    for _ in range(ROUNDS):
        with timed_profile(playwright) as stock, timed_profile(playwright) as game:
            with timed_profile(playwright) as context:
                file, _ = start(context, (host.root / "game/tresteg.html").as_uri())
            baseline, _ = start(stock, stock_url)
            pairs["cold start"].append((start(game, url, offline=True)[0], baseline))
            pairs["single file, cold"].append((file, baseline))
            for visit in range(1 + LATER_VISITS):
                name = "later visits" if visit else "second visit"
                (baseline, _), (ready, animals) = start(stock, stock_url), start(game, url)
                pairs[name].append((ready, baseline))
                pairs[f"{name}, until an animal can be tapped"].append((animals, baseline))
            with open_ready(game, link) as page:
                page.evaluate(STORE, stored)
            start(game, link)  # This visit fills the second store.
            for _ in range(LATER_VISITS):
                name = "a class link, with a year of two classes stored"
                (baseline, _), (ready, animals) = start(stock, stock_url), start(game, link)
                pairs[name].append((ready, baseline))
                pairs["the same, until an animal can be tapped"].append((animals, baseline))
    for figure, times in pairs.items():
        ours, baseline = map(median, zip(*times, strict=True))
        ratios = sorted(game / stock for game, stock in times)
        row(f"{figure} ({ratios[0]:.2f}-{ratios[-1]:.2f}x)", ours, baseline, "ms")


@contextmanager
def timed_profile(playwright):
    with new_profile(playwright) as context:
        context.add_init_script(STOPWATCH)
        yield context


def start(context, url, offline=False):
    time.sleep(SETTLE)
    with open_ready(context, url) as page:
        if offline:
            wait_for_offline(page, "ready")
        page.wait_for_timeout(SETTLE * 1000)
        return page.evaluate("[readyAt, animalsAt]")
