"""Time and room with a school year of two classes, and with ten times as much, in CPython.

.venv/bin/python -m benchmarks.year
"""

import gc
from time import process_time

from tests.classroom import TERM_START, a_class, as_stored
from tests.desk import ADDRESS, Desk, Device
from tresteg.learn import family, progress
from tresteg.learn.path import PATH
from tresteg.learn.thresholds import DAY
from tresteg.play.settings import Opening, Settings
from tresteg.saves.formats import facts, rounds
from tresteg.saves.links.link import write_link
from tresteg.school import pupil, register, school_class

LESSONS = 76  # Two a week.


def two_classes(years=1):
    """As the teacher's device holds them: every round of every pupil."""
    lessons = years * LESSONS
    start = TERM_START - 7 * DAY * lessons // 2
    return [
        a_class(
            lessons=lessons,
            class_id=label.lower(),
            label=label,
            rounds=4,
            start=start,
            ceiling=PATH[-1],
        )
        for label in ("1A", "1B")
    ]


def timed(step):
    gc.freeze()  # Or the collector would walk through all that the benchmark has made.
    began = process_time()
    step()
    return 1000 * (process_time() - began)


def forget_what_is_derived():
    """A page that has just loaded has read nothing yet."""
    for module in (facts, rounds, family, progress, pupil, register, school_class):
        for thing in vars(module).values():
            if hasattr(thing, "cache_clear"):
                thing.cache_clear()


def figures(years):
    classes = two_classes(years)
    stored = {key: text for made in classes for key, text in as_stored(made).items()}
    link = write_link(Settings(opening=Opening.LESSON), classes[0])
    desk = Desk(link=link, device=Device(stored))
    forget_what_is_derived()
    found = {
        "stored, in thousands of characters": sum(map(len, stored.values())) / 1000,
        "the class link, in characters": len(f"{ADDRESS}#{link}"),
        "a start, ms": timed(desk.reload),
        "seating two pupils, ms": timed(lambda: desk.tap("animal fox", "animal owl")),
    }
    desk.pass_asides()
    return found | {
        "an answer, ms": timed(lambda: desk.answer(desk.runtime.app.top.question.solution)),
        "opening the teacher's page, ms": timed(Desk(device=desk.device).enter_teachers_page),
    }


if __name__ == "__main__":
    figures(1)  # Imports what the others will time.
    year, ten = figures(1), figures(10)
    print("| figure | a year | ten years | ratio |\n|---|---|---|---|")
    for name in year:
        print(f"| {name} | {year[name]:.0f} | {ten[name]:.0f} | {ten[name] / year[name]:.1f}x |")
