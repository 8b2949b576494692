"""Model pupils through a school year, on the shuffled trolley and the real screens, in CPython.

.venv/bin/python -m benchmarks.season [ROW ...]
"""

import argparse
import gc
from functools import cache
from statistics import median
from time import process_time

from tests.learn import models
from tests.learn.season import ONE_DIGIT, SUMS, YEAR, Season, link_for_thirty
from tresteg.learn.cups import Cup
from tresteg.learn.family import Form, Result
from tresteg.learn.medals import Medal
from tresteg.learn.path import PATH, Level

LUCKY = models.Guesser, models.RepeatsTheCard, models.OneNumeral, models.GivesTheWhole
SCANNED_BY, EVERY_SECOND_WEEK = 30, 4  # Lessons.


def row(model, figure, wanted, values):
    print(f"| {model} | {figure} | {wanted} | {', '.join(map(str, values))} |", flush=True)


def season_of(kinds, seed, **more):
    return Season([kind(100 * seed + n) for n, kind in enumerate(kinds)], seed=seed, **more)


@cache
def year_of(kind, pupils, seed):
    return season_of([kind] * pupils, seed).run(YEAR)


def progress_in(season):
    return [season.pupil(animal).progress for animal in season.animals]


def cups(progress, least=Cup.WON):
    return sum(progress.cup(level) >= least for level in PATH)


def lessons_of(name, years):
    lessons = [lesson for year in years for lesson in year.lessons]
    tries, shares = [len(one.tries) for one in lessons], [one.share_of_game for one in lessons]
    spread = min, median, max
    row(name, "first tries a lesson: least, median, most", 60, (f"{f(tries):g}" for f in spread))
    row(name, "the game's share: least, median, most", "half", (f"{f(shares):.0%}" for f in spread))


def span(shares):
    return f"{min(shares):.0%}-{max(shares):.0%}"


def knower(seed):
    years, name = year_of(models.Knower, 2, seed).years.values(), "knows everything"
    row(name, "lessons on the path", "30 to 45", (year.on_the_path for year in years))
    after = ([t for lesson in y.lessons[y.on_the_path :] for t in lesson.tries] for y in years)
    row(name, "families asked after it", "mixed", (len({t.family.parts for t in a}) for a in after))
    row(name, "sums asked", len(SUMS), (len(SUMS & year.asked(Form.SUM)) for year in years))
    taken = ({family.parts for family in SUMS & year.asked(Form.MINUS)} for year in years)
    row(name, "families with a difference", len(ONE_DIGIT), map(len, taken))
    row(name, "longest unasked, lessons", "", (year.longest_unasked()[0] for year in years))
    lessons_of(name, years)


def usual(seed):
    years, name = year_of(models.Usual, 6, seed).years.values(), "a usual learner"
    row(name, "reaches 11 in lesson", "by 45", (year.reaches(Level.ELEVEN) for year in years))
    row(name, "right first askings by month", "70-90%", (span(y.right_by_month()) for y in years))
    row(name, "right within the wait", "", (span(y.right_by_month([Result.KNOWN])) for y in years))
    row(name, "longest unasked, lessons", "15 at most", (y.longest_unasked()[0] for y in years))
    months = [share for year in years for share in year.right_by_month()]
    row(name, "right first askings, median month", "", [f"{median(months):.0%}"])
    row(name, "level at the end", "", (year.lessons[-1].level for year in years))
    lessons_of(name, years)


def slow(seed):
    both, name = progress_in(year_of(models.Slow, 2, seed)), "right after the wait"
    medals = ([m for level in p.levels for m in p.medals(level).values()] for p in both)
    row(name, "silver or gold", 0, (sum(m >= Medal.SILVER for m in some) for some in medals))
    row(name, "cups", "some", map(cups, both))
    row(name, "cups with a star", 0, (cups(progress, Cup.WITH_STAR) for progress in both))


def lucky(seed):
    # Across ten a sum has the level's whole for its answer, so luck is tried there too.
    for level, lessons in (Level.FIVE, YEAR), (Level.ELEVEN, 12):
        season = season_of(LUCKY, seed, level=level).run(lessons)
        name = f"guesses, the card, one numeral, the whole; {lessons} lessons at {level}"
        named = season.named_on_her_page()
        row(name, "cups", 0, map(cups, progress_in(season)))
        best = (max(progress.medals(level).values()) for progress in progress_in(season))
        row(name, "best medal", "", (medal.name.lower() for medal in best))
        row(name, "named on her page", True, (animal in named for animal in season.animals))


def scanning(seed):
    for kind, pupils in (models.Knower, 2), (models.Usual, 6):
        seldom = season_of([kind] * pupils, seed, scans_every=EVERY_SECOND_WEEK).run(SCANNED_BY)
        each, second = (
            [year.lessons[SCANNED_BY - 1].level.place for year in season.years.values()]
            for season in (year_of(kind, pupils, seed), seldom)
        )
        figure = f"levels passed by lesson {SCANNED_BY}, against scanning each lesson"
        pairs = (f"{a} of {b}" for a, b in zip(second, each, strict=True))
        row(f"{kind.__name__.lower()}, scanned every second week", figure, "half", pairs)


def link(seed):
    seasons = year_of(models.Knower, 2, seed), year_of(models.Usual, 6, seed)
    longest = (len(link_for_thirty(season)) for season in seasons)
    row("30 knowers, 30 usual learners", "class link at the end", "under 1,200", longest)


ROWS = {run.__name__: run for run in (knower, usual, slow, lucky, scanning, link)}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.season")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if unknown := set(asked.rows) - set(ROWS):
        parser.error(f"no row is called {', '.join(unknown)}")
    gc.set_threshold(100_000)
    print("| model | figure | wanted | each pupil |\n|---|---|---|---|")
    for name in asked.rows or ROWS:
        ROWS[name](asked.seed)
    print(f"{process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
