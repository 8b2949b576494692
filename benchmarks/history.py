"""Whether cost grows with what is stored: one class's lesson, year and ten years, on her device."""

import re
import time
from statistics import median

from benchmarks.bench import SETTLE, new_profile, row
from benchmarks.start import STORE
from benchmarks.tap import TimedPlayer
from benchmarks.year import LESSONS
from tests.classroom import a_class, as_stored
from tests.e2e.harness import wait_until_ready
from tresteg.learn.path import PATH
from tresteg.learn.thresholds import DAY
from tresteg.play.settings import Opening, Settings
from tresteg.saves.links.link import write_link

ANSWERS, TIMES = 20, 5
AT_THE_GATE = 4  # Seconds to read its question and type the answer.
# From doing something until a frame is painted with what it leads to.
UNTIL = """async ([field, text, tap, shown]) => {
    const began = Date.now(), input = document.querySelector(`[data-field="${field}"]`);
    const typed = new Event("input", { bubbles: true });
    if (input) Object.assign(input, { value: text }).dispatchEvent(typed);
    else document.querySelector(`.backdrop [data-tap="${tap}"]`).click();
    do await new Promise(requestAnimationFrame); while (!document.querySelector(shown));
    await new Promise((done) => setTimeout(done));
    return Date.now() - began;
}"""


def run(playwright, host):
    lesson, year, ten = (figures(playwright, host, n) for n in (1, LESSONS, 10 * LESSONS))
    for name in lesson:
        against, baseline = ("one", year) if "her page" in name else ("one lesson", lesson)
        row(f"{name}: ten years to {against}", ten[name], baseline[name], "ms")


def figures(playwright, host, lessons):
    made = a_class(lessons=lessons, rounds=4, ceiling=PATH[-1])
    link = write_link(Settings(opening=Opening.LESSON), made)
    with new_profile(playwright) as context:
        context.add_init_script(clock_at(made.last_played + 3 * DAY))
        player = TimedPlayer(context.new_page()).open(f"{host.url}game/#{link}")
        page = player.page
        page.set_default_timeout(300_000)
        page.evaluate(STORE, as_stored(made))
        found = {}
        for name, pause in ("her page, at once", 0), ("her page, after four seconds", AT_THE_GATE):
            page.reload()
            wait_until_ready(page)
            player.tap("teacher")
            time.sleep(pause)
            a, b = map(int, re.findall(r"\d", player.text("gate")))
            found[name] = page.evaluate(UNTIL, ["answer", str(a * b), "", ".on-the-path"])
        player.tap("members")
        field = page.get_attribute(".members input", "data-field")
        keystrokes = (page.evaluate(UNTIL, [field, "A" * n, "", "body"]) for n in range(1, 12))
        found["a keystroke in a name"] = median(keystrokes)
        player.tap("done", "leave", "animal fox", "animal owl")
        page.wait_for_timeout(SETTLE * 1000)
        answers, codes = [], []
        for number in range(ANSWERS):
            player.pass_asides()
            wanted = player.question.wanted
            player.times()
            player.tap(f"answer {wanted}", "hurry")
            answers.append(sum(player.times()))
            if number % (ANSWERS // TIMES) == 0:
                player.tap("pause")
                codes.append(page.evaluate(UNTIL, ["", "", "results", ".code .qr-code"]))
                player.tap("close", "close")
        found["an answer and the next question"] = median(answers)
        return found | {"the code's first page": median(codes)}


def clock_at(seconds):
    return (
        f"{{ const real = Date.now, by = {seconds * 1000} - real(); Date.now = () => real() + by }}"
    )
