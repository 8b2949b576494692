"""Slow frames while things move, over a relay, the map and a game, on a slowed processor."""

from benchmarks.bench import SETTLE, new_profile, row, slow_down
from tests.e2e.player import Player
from tests.e2e.stand_ins import HOLD_MOMENTS

SLOW = 50  # Milliseconds.
RELAY_ANSWERS, GAME_ACTIONS = 12, 40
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
        player = Watcher(context.new_page()).open(host.url + "game/#v=1&open=lesson&end")
        slow_down(player.page)
        player.page.wait_for_timeout(4 * SETTLE * 1000)
        player.tap("animal fox", "animal panda")
        for _ in range(RELAY_ANSWERS):
            player.pass_asides()
            player.answer(player.question.wanted)
            player.tap("hurry")
        player.tap("map", "map red", "map yellow", "close")
        report("the relay and the map", player)
        player.tap("pause", "first")
        player.follow("v=1&board=short&end", ".animals")
        player.begin("B", "owl", "lion")
        player.gaps.clear()
        for _ in range(GAME_ACTIONS):
            player.play_action()
        report("the game", player)


def report(where, player):
    slow = sum(gap > SLOW + 1 for gap in player.gaps)
    row(f"frames over {SLOW} ms in {where}, against all of motion", slow, len(player.gaps), "")
