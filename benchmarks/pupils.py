"""What model pupils get, through the real screens: python -m benchmarks.pupils [RUNS]"""

import sys
from statistics import median

from tests.learn import simulation as models
from tests.learn.simulation import Trolley, after_relays, lessons_on_one_device
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level

LEVELS = Level.FIVE, Level.TEN, Level.TWENTY, Level.HUNDRED
NAMED = {"knows": models.KNOWER, "four in five": models.FOUR_IN_FIVE, "after 8 s": models.SLOW}
LUCKY = {"guesses": models.GUESSER, "one numeral": models.ONE_NUMERAL, "repeats": models.PARROT}
SEEDS, MOST_LESSONS = range(1, 6), 30


def first_all_gold(pupils, level):
    gold = (
        number
        for number, pupil in enumerate(pupils, 1)
        if min(pupil.progress.medals(level)) is Medal.GOLD
    )
    return next(gold, float("inf"))


def on_the_trolley(level):
    trolley = Trolley(2, level)
    for _ in range(MOST_LESSONS):
        trolley.gather(trolley.lesson(lambda desk, *two: desk.lesson(models.KNOWER, *two)))
        yield trolley.pupil("fox")


def main(runs):
    for name, model in (NAMED | {"guesses": models.GUESSER}).items():
        firsts = (next(lessons_on_one_device(model, "10", 1, seed)) for seed in range(20))
        tries = sorted(
            sum(len(played.tries) for played in pupil.progress.rounds) for pupil in firsts
        )
        print(f"first tries in a lesson, {name}: {tries[0]} to {tries[-1]}, median {median(tries)}")
    for level in LEVELS:
        for name in ("knows", "four in five"):
            lessons = sorted(
                first_all_gold(lessons_on_one_device(NAMED[name], level, MOST_LESSONS, seed), level)
                for seed in SEEDS
            )
            print(f"level {level}, {name}: all gold in lesson {lessons}", flush=True)
        lesson = first_all_gold(on_the_trolley(level), level)
        print(f"level {level}, knows, on 13 devices: all gold in lesson {lesson}")
    for level in LEVELS[:2]:
        *_, slow = lessons_on_one_device(models.SLOW, level, 6)
        print(f"level {level}, after 8 s:", *(medal.name for medal in slow.progress.medals(level)))
        for name, model in LUCKY.items():
            rows = [
                after_relays(model, level, 30, seed).progress.medals(level) for seed in range(runs)
            ]
            bronze = sum(medal >= Medal.BRONZE for row in rows for medal in row) / sum(
                map(len, rows)
            )
            silver = sum(max(row) >= Medal.SILVER for row in rows)
            print(f"level {level}, {name}: bronze {bronze:.1%}, silver in {silver} of {runs} runs")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
