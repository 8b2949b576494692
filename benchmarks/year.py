"""The room that a school year of two classes takes: .venv/bin/python -m benchmarks.year"""

from tests.classroom import TERM_START, a_class, as_stored
from tresteg.learn.path import PATH
from tresteg.learn.thresholds import DAY
from tresteg.saves.storage.ledger import MAX_CHARACTERS

LESSONS = 76  # Two a week.


def two_classes():
    """As the teacher's device holds them: every round of every pupil."""
    start = TERM_START - 7 * DAY * LESSONS // 2
    return [
        a_class(
            lessons=LESSONS,
            class_id=label.lower(),
            label=label,
            rounds=4,
            start=start,
            ceiling=PATH[-1],
        )
        for label in ("1A", "1B")
    ]


if __name__ == "__main__":
    stored = sum(len(text) for made in two_classes() for text in as_stored(made).values())
    print(f"{stored} characters, so room for {MAX_CHARACTERS / stored:.1f} years")
