"""The manual's pictures and its film, from a made-up class: ./dev illustrate"""

from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.classroom import NAMES, TERM_START, decided, id_of, listed, school_class
from tests.e2e import harness
from tests.e2e.player import Player
from tests.e2e.stand_ins import HOLD_MOMENTS
from tresteg.learn.animals import Animal
from tresteg.learn.family import FirstTry
from tresteg.learn.help import Shown
from tresteg.learn.path import PATH, Level
from tresteg.learn.rounds import FIRST_NUMBER, Round, RoundId, RoundKind
from tresteg.learn.thresholds import DAY
from tresteg.school import fields

FOLDER = Path("docs/pictures")
LESSONS, WIDTH = 30, 900
STILL, BRIEF = 1700, 600  # Milliseconds that a frame of the film stays.
CLOCK = f"{{ const by = {1000 * (TERM_START + 4 * LESSONS * DAY)} - Date.now(), real = Date.now;"
CLOCK += " Date.now = () => real() + by }"


def spring_class():
    """The fox and the panda have come to 13. The others are slower, and some miss or count."""
    rng, numbers, animals = Random(1), count(FIRST_NUMBER), list(Animal)[:26]
    facts = listed(animals, level=Level.FIVE, ceiling=Level.FIFTEEN)
    facts += (decided(fields.NAME, name, a) for a, name in zip(animals, NAMES, strict=False))
    for lesson in range(LESSONS):
        for place, animal in enumerate(animals):
            pace = 3 if place < 2 else (3.3, 3.6, 4, 4.4, 3.8, 6.2, 3.4)[place % 7]
            level, is_last = PATH[int(lesson / pace)], lesson == LESSONS - 1
            tries = [
                FirstTry(
                    family,
                    form,
                    family.hidden(form) + (is_last and 1 < place < 12 and rng.random() < 0.1),
                    Shown(place in (5, 12)),
                )
                for form in level.row.forms
                if form.is_judged
                for lower_first in level.families
                for family in (lower_first, lower_first.swapped) * 2
            ]
            known = RoundId(id_of(animal), 1, next(numbers), TERM_START + 4 * lesson * DAY)
            facts.append(Round(known, RoundKind.RELAY, level, tuple(tries), 1, 0))
    return school_class(*facts)


def look(player, width=WIDTH):
    player.page.mouse.move(0, 0)
    picture = Image.open(BytesIO(player.page.screenshot())).convert("RGB")
    return picture.resize((width, picture.height * width // picture.width), Image.LANCZOS)


def lesson(player):
    """Frames, each with how long it stays."""
    yield look(player), STILL
    player.tap("animal fox", "animal panda")
    yield look(player), STILL
    while player.offers("frames"):
        player.tap("frames")
        yield look(player), BRIEF
    for _leap in range(3):
        yield look(player), STILL
        player.answer(player.question.wanted)
        yield look(player), BRIEF
        player.tap("hurry")
    for _ in range(3):
        player.pass_asides()
        yield look(player), STILL
        player.answer(player.question.wanted)
        yield look(player), BRIEF
        player.tap("hurry")
    player.run_relay()
    yield look(player), 2 * STILL
    player.tap("map")
    yield look(player), 2 * STILL
    player.tap("close")
    player.hurry()
    player.tap("play")
    for action in range(34):
        player.play_action()
        if action > 27:
            yield look(player), STILL


def main():
    options = harness.CONTEXT_OPTIONS | {"locale": "en-GB", "service_workers": "allow"}
    with sync_playwright() as playwright, harness.serve(harness.build_site()) as url:
        context = harness.launch_browser(playwright).new_context(**options)
        context.add_init_script(HOLD_MOMENTS + CLOCK)
        player = Player(context.new_page()).open(url)
        harness.wait_for_offline(player.page, "ready")
        player.store_class(spring_class())
        player.enter_teachers_page()
        look(player, 1366).quantize(method=Image.Quantize.FASTOCTREE).save(
            FOLDER / "class.png", optimize=True
        )
        player.page.click(".advice .pupil")
        look(player, 1366).quantize(method=Image.Quantize.FASTOCTREE).save(
            FOLDER / "term.png", optimize=True
        )
        player.tap("close", "tab link", "use")
        frames, times = zip(*lesson(player), strict=True)
    film = FOLDER / "lesson.webp"
    frames[0].save(film, save_all=True, append_images=frames[1:], duration=times, quality=70)


if __name__ == "__main__":
    main()
