"""What one tab holds after 50 games and relays, against what it held after five."""

from benchmarks.bench import new_profile, row
from tests.e2e.player import Player
from tests.e2e.stand_ins import HOLD_MOMENTS

FEW, MANY = 5, 50
WATCH_WASM = """{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module, imports) => {
        const made = await instantiate(module, imports);
        window.wasmMemory ??= imports?.env?.memory ?? made.exports?.memory;
        return made;
    };
}"""


def held(player):
    """Measured on the first screen, since the size of a table depends on the game."""
    session = player.page.context.new_cdp_session(player.page)
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
    counters = session.send("Memory.getDOMCounters")
    return {
        ("wasm heap", "MB"): player.page.evaluate("wasmMemory.buffer.byteLength") / 1e6,
        ("JavaScript heap", "MB"): session.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        ("DOM nodes", ""): counters["nodes"],
        ("listeners", ""): counters["jsEventListeners"],
    }


def run(playwright, host):
    figures = {}
    with new_profile(playwright) as context:
        context.add_init_script(WATCH_WASM + HOLD_MOMENTS)
        player = Player(context.new_page()).open(host.url + "game/")
        player.page.emulate_media(reduced_motion="reduce")
        for game in range(1, MANY + 1):
            player.begin("ABC"[game % 3], "fox", ("computer", "panda")[game % 2])
            player.play_to_the_end()
            player.tap("first", "animal fox", "animal panda", "relay")
            player.run_relay()
            player.tap("first")
            if game in (FEW, MANY):
                figures[game] = held(player)
    for name, unit in figures[FEW]:
        late, early = figures[MANY][name, unit], figures[FEW][name, unit]
        row(f"{name} after {MANY} games, against after {FEW}", late, early, unit)
