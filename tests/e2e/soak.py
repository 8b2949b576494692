"""Runs the tests' long cases, and lets the monkey play for a long time: ./dev soak"""

import argparse
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tests.e2e import harness
from tests.e2e.monkey import Monkey
from tresteg.cli.site import ROOT


def main():
    parser = argparse.ArgumentParser(prog="./dev soak")
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--monkey-only", action="store_true", help="leave out the long cases")
    chosen = parser.parse_args()
    if not chosen.monkey_only and subprocess.call([ROOT / "dev", "test", "-m", "soak"]):
        sys.exit("A long case failed, so the monkey did not play")
    with sync_playwright() as playwright, harness.serve(harness.build_site()) as url:
        browser = harness.launch_browser(playwright)
        page, uncaught = browser.new_page(**harness.CONTEXT_OPTIONS, has_touch=True), []
        page.on("pageerror", lambda error: uncaught.append(error))
        monkey = Monkey(page, url, chosen.seed)
        print(f"To play this run again: ./dev soak --monkey-only --seed {chosen.seed}")
        try:
            monkey.run(chosen.events)
        finally:
            for name, reached in monkey.reached().items():
                print(f"{name}: {reached}")
            print(f"events by screen: {dict(monkey.screens.most_common())}")
    assert not uncaught, uncaught
    print(f"{chosen.events} events, with no fault")


if __name__ == "__main__":
    main()
