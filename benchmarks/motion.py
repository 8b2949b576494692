"""Slow frames while the stage moves, over one game on a slowed processor."""

from benchmarks.bench import new_profile, row, slow_down
from tests.e2e.player import Player
from tests.e2e.stand_ins import HOLD_MOMENTS

SLOW = 50  # Milliseconds.
# The gaps until all is still. The frame that shows the tap is the tap benchmark's.
WATCH = """async () => {
    const frame = () => new Promise(requestAnimationFrame), gaps = [];
    const moves = ({ playState, effect }) =>
        playState === "running" && !effect.target.matches(".hand");
    await frame();
    for (let last = await frame(); document.getAnimations().some(moves); ) {
        const now = await frame();
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""


class Watcher(Player):
    def __init__(self, page):
        super().__init__(page)
        self.gaps = []

    def tap(self, *taps):
        for tap in taps:
            super().tap(tap)
            self.gaps += self.page.evaluate(WATCH)


def run(playwright, host):
    with new_profile(playwright) as context:
        context.add_init_script(HOLD_MOMENTS)
        player = Watcher(context.new_page()).open(host.url + "game/#v=1&board=short&end")
        player.begin("B", "fox", "panda")
        slow_down(player.page)
        player.gaps.clear()
        player.play_to_the_end()
    slow = sum(gap > SLOW + 1 for gap in player.gaps)
    row(f"frames over {SLOW} ms, against all frames of motion", slow, len(player.gaps), "")
