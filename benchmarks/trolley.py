"""A school year of 26 model pupils on 13 shuffled devices, through the real screens in CPython.

.venv/bin/python -m benchmarks.trolley [LESSONS]
"""

import sys
from collections import Counter
from statistics import median

from benchmarks.year import LESSONS
from tests.learn.models import Usual
from tests.learn.season import Season

# After every tenth lesson she has no time to scan, and the next one's codes must make up for it.
SKIPS_EVERY = 10


def rounds_in(school_class):
    return set(school_class.stored_rounds)


def main(lessons):
    trolley, played = Season([Usual(seed) for seed in range(26)]), set()
    for number in range(1, lessons + 1):
        trolley.hold_lesson()
        for desk in trolley.unscanned.values():
            played |= rounds_in(desk.world.playing)
        if number % SKIPS_EVERY or number == lessons:
            trolley.gather()
        trolley.share()
    scans, links = trolley.scans, [*map(len, trolley.links)]
    gathered = rounds_in(trolley.teacher.world.school_class(trolley.class_id))
    sizes = [len(page) for pages in scans for page in pages]
    stored = [sum(map(len, device.storage.values())) for device in trolley.devices]
    print(f"Rounds played {len(played)}, of which the teacher lacks {len(played - gathered)}")
    print(f"Scans by the pages that they needed: {sorted(Counter(map(len, scans)).items())}")
    print(f"Characters in a code: median {median(sizes):.0f}, most {max(sizes)}")
    print(f"Characters in the class link: most {max(links)}")
    print(f"Characters on a pupils' device: most {max(stored)}")
    print(f"Characters on her device: {sum(map(len, trolley.teacher.device.storage.values()))}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else LESSONS)
