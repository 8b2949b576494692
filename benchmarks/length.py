"""A game of ten times the usual length against a usual one: a tap, and resuming."""

from statistics import median

from benchmarks.bench import new_profile, row
from benchmarks.tap import TimedPlayer
from tests import in_play as at

USUAL = 130  # Actions in a game.
ROUNDS = 15
# Resuming reads and replays the save, and draws the table. Another tab's write does just that.
RESUME = """() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith("#game"));
    localStorage[key] += " ";
    const before = Date.now();
    dispatchEvent(new StorageEvent("storage"));
    return Date.now() - before;
}"""


def game_of(actions):
    walk = "roll 1 2, move b1 a1 1, move a1 b1 2"
    turns = [walk] * (actions // 8)
    return at.game_after("B", at.turns(*at.ONE_CARD, "roll 2 6, move a2 b1 2", *turns, "roll 1 3"))


def run(playwright, host):
    taps, resumes = {1: [], 10: []}, {1: [], 10: []}
    with new_profile(playwright) as context:
        player = TimedPlayer(context.new_page()).open(host.url + "game/")
        for _ in range(ROUNDS):
            for times in taps:
                player.load(game_of(USUAL * times))
                player.times()
                player.tap(*["square b1", "square a1", "undo"] * 3)
                taps[times] += player.times()
                resumes[times].append(player.page.evaluate(RESUME))
    row("tap in a tenfold game, against a usual one", median(taps[10]), median(taps[1]), "ms")
    row("resuming it", median(resumes[10]), median(resumes[1]), "ms")
