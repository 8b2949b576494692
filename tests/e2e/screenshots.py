"""Pictures of every screen and state, at each size and in each way of seeing: ./dev screenshots"""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.e2e import harness
from tests.e2e.player import Player
from tests.e2e.scenes import SIZES, viewport, walk
from tests.e2e.stand_ins import HOLD_MOMENTS

FOLDER = Path("screenshots")
LOOKS = {name: {"viewport": viewport(size)} for name, size in SIZES.items()} | {
    "english": {"locale": "en-GB"},
    "arabic": {"locale": "ar"},
    "zoomed": {"viewport": viewport((683, 328)), "device_scale_factor": 2},
    "forced-colours": {"forced_colors": "active", "color_scheme": "dark"},
    "deuteranopia": {},
    "greyscale": {},
}
VISION = {"deuteranopia": "deuteranopia", "greyscale": "achromatopsia"}


def picture(browser, url, look):
    for old in (FOLDER / look).glob("*.png"):
        old.unlink()
    options = harness.CONTEXT_OPTIONS | LOOKS[look]
    with browser.new_context(**options) as context:
        context.add_init_script(HOLD_MOMENTS)
        player = Player(context.new_page()).open(url)
        if look in VISION:
            session = context.new_cdp_session(player.page)
            session.send("Emulation.setEmulatedVisionDeficiency", {"type": VISION[look]})
        for number, name in enumerate(walk(player), 1):
            player.with_codes().screenshot(path=FOLDER / look / f"{number:02}-{name}.png")
    print(FOLDER / look, flush=True)


def main():
    parser = argparse.ArgumentParser(prog="./dev screenshots")
    parser.add_argument("looks", nargs="*", metavar="LOOK", help=f"of {', '.join(LOOKS)}")
    looks = parser.parse_args().looks or LOOKS
    if unknown := set(looks) - set(LOOKS):
        parser.error(f"no look is called {', '.join(unknown)}")
    with sync_playwright() as playwright, harness.serve(harness.build_site()) as url:
        browser = harness.launch_browser(playwright)
        for look in looks:
            picture(browser, url, look)


if __name__ == "__main__":
    main()
