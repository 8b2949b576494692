"""The longest tasks on a walk through the children's screens, with a slowed processor."""

from statistics import median

from benchmarks.bench import SETTLE, new_profile, row, slow_down
from tests.e2e import scenes
from tests.e2e.player import Player
from tests.e2e.stand_ins import HOLD_MOMENTS

ROUNDS = 2
PARTS = scenes.first_steps, scenes.at_the_table, scenes.dialogs, scenes.relays, scenes.lesson
WATCH = """() => {
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: "longtask" });
}"""
# A person looks at each screen for a moment, and what the page does meanwhile is counted too.
LONGEST = "new Promise((done) => setTimeout(() => done(Math.max(0, ...tasks.splice(0))), 500))"


def run(playwright, host):
    walks = [longest_tasks(playwright, host) for _ in range(ROUNDS)]
    longest = {scene: median(walked[scene] for walked in walks) for scene in walks[0]}
    del longest["received"]  # The teacher's.
    usual = median(longest.values())
    for scene in sorted(longest, key=longest.get, reverse=True)[:5]:
        row(
            f"longest task on the way to {scene}, against the median scene's",
            longest[scene],
            usual,
            "ms",
        )


def longest_tasks(playwright, host):
    with new_profile(playwright) as context:
        context.add_init_script(HOLD_MOMENTS)
        player = Player(context.new_page()).open(host.url + "game/")
        player.page.evaluate(WATCH)
        slow_down(player.page)
        player.page.wait_for_timeout(2 * SETTLE * 1000)
        return {scene: player.page.evaluate(LONGEST) for part in PARTS for scene in part(player)}
