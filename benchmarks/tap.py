"""From a tap to the next paint over a whole game under B, against a handler that flips a class."""

from statistics import median, quantiles

from benchmarks.bench import SETTLE, new_profile, row
from tests.e2e.player import Player
from tests.e2e.stand_ins import HOLD_MOMENTS

GAMES = 3
# A task that is posted from a frame's callback runs when that frame has been painted.
STOPWATCH = """
window.paints = [];
addEventListener("pointerup", (event) => {
  window.painted = new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(paints.push(now() - event.timeStamp));
    port2.postMessage(0);
  }));
}, true);
"""


class TimedPlayer(Player):
    def __init__(self, page, seed=1):
        page.add_init_script(f"{{ const now = performance.now.bind(performance); {STOPWATCH} }}")
        page.add_init_script(HOLD_MOMENTS)
        super().__init__(page, seed)

    def tap(self, *taps):
        for tap in taps:
            super().tap(tap)
            self.page.evaluate("painted")

    def times(self):
        return self.page.evaluate("paints.splice(0)")


def run(playwright, host):
    ours, baseline = [], []
    with new_profile(playwright) as context:
        for seed in range(1, GAMES + 1):
            with context.new_page() as page:
                player = TimedPlayer(page, seed).open(host.url + "game/")
                player.begin("B", "fox", "panda")
                settle(player)
                player.play_to_the_end()
                ours += player.times()
            with context.new_page() as page:
                stock = TimedPlayer(page).open(host.url + "stock/tap.html")
                stock.tap("flip")
                settle(stock)
                stock.tap(*["flip"] * (len(ours) - len(baseline)))
                baseline += stock.times()
    worst = [quantiles(times, n=20)[-1] for times in (ours, baseline)]
    row(f"tap to paint, 95th percentile of {len(ours)}", *worst, "ms")
    row("tap to paint, median", median(ours), median(baseline), "ms")


def settle(player):
    player.page.wait_for_timeout(SETTLE * 1000)
    player.times()
