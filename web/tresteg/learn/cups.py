"""A level's cup, which lets a child go on."""

from collections.abc import Sequence
from enum import IntEnum
from math import ceil

from tresteg.learn import thresholds
from tresteg.learn.lessons import DatedRound
from tresteg.learn.medals import Medal, Medals
from tresteg.learn.path import Level
from tresteg.learn.standing import Standing, first_askings, lessons_in, standing_of


class Cup(IntEnum):
    NONE = 0
    WON = 1
    WITH_STAR = 2


def gold_for_a_star(level: Level) -> int:
    count = len(level.groups)
    return max(1, min(count - 1, ceil(thresholds.GOLD_FOR_A_STAR * count)))


def has_star(level: Level, medals: Medals) -> bool:
    return sum(medal is Medal.GOLD for medal in medals.values()) >= gold_for_a_star(level)


def counted_lessons(rounds: Sequence[DatedRound]) -> list[list[DatedRound]]:
    """Those of more than a few strays. All with a doubtful date count as one, which is the last."""
    lessons = [
        lesson
        for lesson in lessons_in(rounds)
        if sum(len(played.tries) for played in lesson) >= thresholds.TELLS_THE_LEVEL
    ]
    doubtful = [lesson for lesson in lessons if lesson[0].is_doubtful]
    return [lesson for lesson in lessons if not lesson[0].is_doubtful or lesson is doubtful[-1]]


def is_right_at_any_speed(level: Level, rounds: Sequence[DatedRound]) -> bool:
    """For a child who has been long enough at the level. Once it has held, it stays."""
    lessons = counted_lessons(rounds)
    if len(lessons) < thresholds.LESSONS_FOR_A_CUP:
        return False
    own = [[t for t in first_askings(lesson) if level.group_of(t.family)] for lesson in lessons]
    for end in range(thresholds.LESSONS_FOR_A_CUP, len(lessons) + 1):
        latest = [tried for some in own[end - thresholds.LATEST_LESSONS : end] for tried in some]
        right = sum(standing_of(tried) >= Standing.WORKS_IT_OUT for tried in latest)
        if right >= max(thresholds.RIGHT_FOR_A_CUP * len(latest), thresholds.TELLS_THE_LEVEL):
            return True
    return False
