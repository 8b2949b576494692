"""From a tap to the next paint over a whole game under B, against a handler that flips a class."""

from statistics import median, quantiles

from benchmarks.bench import new_profile, row
from tests.e2e.player import Player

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
    def __init__(self, page):
        page.add_init_script(f"{{ const now = performance.now.bind(performance); {STOPWATCH} }}")
        super().__init__(page)

    def tap(self, *taps):
        for tap in taps:
            super().tap(tap)
            self.page.evaluate("painted")

    def times(self):
        return self.page.evaluate("paints.splice(0)")


def run(playwright, host):
    with new_profile(playwright) as context:
        player = TimedPlayer(context.new_page()).open(host.url + "game/")
        player.tap("play B")
        player.times()
        player.play_to_the_end()
        ours = player.times()
        player.page.close()

        stock = TimedPlayer(context.new_page()).open(host.url + "stock/tap.html")
        stock.tap(*["flip"] * len(ours))
        baseline = stock.times()
    worst = [quantiles(times, n=20)[-1] for times in (ours, baseline)]
    row(f"tap to paint, 95th percentile of {len(ours)}", *worst, "ms", "3x")
    row("tap to paint, median", median(ours), median(baseline), "ms", "-")
