"""Dates a child's rounds, and groups them into lessons. A wrong clock costs only a date."""

import time
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from tresteg.learn.rounds import Round, RoundId
from tresteg.learn.thresholds import (
    BETWEEN_LESSONS,
    CLOCK_SLACK,
    DAY,
    EARLIEST_CLOCK,
    LONGEST_SILENCE,
)
from tresteg.value import Value, replace

NEVER = 2**32 - 1  # The last time that can be stored.


class Correction(Value):
    """A round's date as a scan has told it: the best guess, and the latest that it can be."""

    when: int
    latest: int


class DatedRound(Round):
    when: int  # The best guess, which orders the rounds.
    earliest: int
    latest: int
    lesson: RoundId  # Of the lesson's first round.

    @property
    def is_doubtful(self) -> bool:
        return self.earliest != self.latest

    __hash__ = Round.__hash__


def day_of(seconds: int) -> int:
    """Days since 1970, on this device's calendar."""
    return (seconds + time.localtime(seconds).tm_gmtoff) // DAY


def can_follow(moment: int, before: int) -> bool:
    """Whether a clock that reads `moment` can be right, after one that read `before`, or 0."""
    is_near = before - CLOCK_SLACK <= moment <= before + LONGEST_SILENCE
    return moment >= EARLIEST_CLOCK and (is_near or not before)


def in_time(played: DatedRound) -> tuple[int, ...]:
    """Rounds with one date stay in the order that their device played them."""
    known = played.id
    return played.when, known.device, known.number * known.is_numbered, known.began, known.number


def dated(rounds: Iterable[Round], corrections: Mapping[RoundId, Correction]) -> list[DatedRound]:
    """Oldest first. On one device that is by their numbers, whatever its clock said."""

    def as_played(played: Round) -> tuple[int, int, int, int]:
        known = played.id
        began = corrections[known].when if known in corrections else known.began
        return known.device, known.number if known.is_numbered else 0, began, known.number

    found = list[DatedRound]()
    for _, on_device in groupby(sorted(rounds, key=as_played), lambda played: played.id.device):
        following = NEVER
        for played in reversed(list(_on_one_device(on_device, corrections))):
            found.append(replace(played, when=following) if played.when > following else played)
            following = found[-1].when
    return sorted(found, key=in_time)


def dated_with(
    rounds: tuple[DatedRound, ...], played: Round, is_new: bool
) -> tuple[DatedRound, ...] | None:
    """What `dated` would give with one more round, or a longer one. None where dates may move."""
    on_device = (
        at for at in reversed(range(len(rounds))) if rounds[at].id.device == played.id.device
    )
    if not is_new:
        at = next((at for at in on_device if rounds[at].id == played.id), None)
        if at is None or replace(played, tries=()) != _undated(rounds[at]):
            return None
        return *rounds[:at], replace(rounds[at], tries=played.tries), *rounds[at + 1 :]
    last = next((rounds[at] for at in on_device), None)
    if last and (
        last.is_doubtful or last.when < EARLIEST_CLOCK or last.id.number >= played.id.number
    ):
        return None
    (new,) = _on_one_device([played], {}, last)
    is_last = not rounds or rounds[-1].when < new.when
    return (*rounds, new) if is_last and played.id.is_numbered and not new.is_doubtful else None


def _undated(played: DatedRound) -> Round:
    return Round(played.id, played.kind, played.level, (), played.counter, played.link_time)


def _on_one_device(
    rounds: Iterable[Round],
    corrections: Mapping[RoundId, Correction],
    last: DatedRound | None = None,
) -> Iterator[DatedRound]:
    last_sure = last.when if last else 0
    for played in rounds:
        when, earliest, latest = _dates(played, corrections.get(played.id), last_sure)
        if earliest == latest:
            last_sure = when if when >= EARLIEST_CLOCK else last_sure
        elif last:
            when = max(when, last.when)
        goes_on = last and _goes_on(last, played, when, earliest == latest)
        lesson = last.lesson if last and goes_on else played.id
        fields = played.id, played.kind, played.level, played.tries, played.counter
        last = DatedRound(*fields, played.link_time, when, earliest, latest, lesson)
        yield last


def _dates(played: Round, correction: Correction | None, last_sure: int) -> tuple[int, int, int]:
    """The best guess, the earliest and the latest. A round with no number has only its date."""
    began, earliest = played.id.began, played.link_time or last_sure
    if correction and (correction.latest == began or not played.id.is_numbered):
        return correction.when, correction.when, correction.when
    if correction:
        return correction.when, min(earliest, correction.when - 1), correction.latest
    # Without a link, a clock that goes back may be one that has been put right.
    if not played.id.is_numbered or can_follow(began, played.link_time or min(last_sure, began)):
        return began, began, began
    return earliest or began, earliest, NEVER


def _goes_on(last: DatedRound, played: Round, when: int, is_sure: bool) -> bool:
    """Whether the round belongs to the last one's lesson.

    Even a wrong clock measures the gap. But one that starts anew each day makes all days look
    alike, so the dates must be close too, and where either is in doubt the link must be the same.
    """
    same_link = (is_sure and not last.is_doubtful) or played.link_time == last.link_time
    is_soon = 0 <= played.id.began - last.id.began < BETWEEN_LESSONS
    return same_link and is_soon and when - last.when < BETWEEN_LESSONS
