"""How one pupil stands with one pair. The thresholds are our own choices, and are all here."""

from enum import IntEnum
from functools import cache

from tresteg.learn.help import Shown
from tresteg.rules.cards import friend_of, pair_of
from tresteg.rules.levels import Level
from tresteg.value import Value, replace

IN_A_ROW = 2
ANSWERS_KEPT = 6
# An answer counts towards gold only if those kept have so many right with numerals alone for each
# miss. Without this, lucky guesses earn gold at the levels that have few numerals to choose from.
RIGHT_PER_MISS = 4
# The share of a level's pairs that must be gold before the next level is suggested.
READY = 0.8
# Level 100 has 45 pairs, so those whose lower cards have the same tens share a medal.
GROUP_AT_HUNDRED = 10


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Attempt(Value):
    """The first try at a question, with what was on the screen then."""

    time: int  # Seconds since 1970.
    card: int
    answer: int
    shown: Shown

    def __lt__(self, other: "Attempt") -> bool:
        return _order(self) < _order(other)


def _order(attempt: Attempt) -> tuple[int, ...]:
    return attempt.time, attempt.card, attempt.answer, attempt.shown


def group_of(level: Level, card: int) -> int:
    """What a medal is for: a pair's lower card, or where the pairs are too many, its tens."""
    low, _ = pair_of(card, level.target)
    return low - low % GROUP_AT_HUNDRED if level is Level.HUNDRED else low


def lower_cards(level: Level, group: int) -> list[int]:
    """Of the pairs that share a medal."""
    return sorted({low for low, _ in level.pairs if group_of(level, low) == group})


@cache
def groups(level: Level) -> list[int]:
    return sorted({group_of(level, low) for low, _ in level.pairs})


class Standing(Value):
    """Each field can be merged with another device's in any order, any number of times."""

    level: Level
    group: int
    earned: Medal = Medal.NONE
    slipped: bool = False
    silver_day: int = 0  # Days since 1970 on the device's calendar, or 0.
    gold_days: tuple[int, int] = (0, 0)  # The last day that counts, for each of the two cards.
    recent: tuple[Attempt, ...] = ()

    @property
    def medal(self) -> Medal:
        return Medal.GOLD if 0 < self.silver_day < min(self.gold_days) else self.earned

    @property
    def slipping(self) -> bool:
        return self.slipped and self.medal > Medal.NONE

    @property
    def needs_picture(self) -> bool:
        return self.slipped or self.medal is Medal.NONE

    @property
    def just_missed(self) -> bool:
        return any(not self.is_right(one) for one in self.recent[-1:])

    @property
    def halfway(self) -> bool:
        """To the first medal."""
        return self.medal is Medal.NONE and any(map(self._was_found, self.recent[-1:]))

    def _was_found(self, attempt: Attempt) -> bool:
        return self.is_right(attempt) and attempt.shown < Shown.ANSWER

    def is_right(self, attempt: Attempt) -> bool:
        return attempt.answer == friend_of(attempt.card, self.level.target)

    def after(self, attempt: Attempt, day: int) -> "Standing":
        if self.recent:  # A clock that stands still, or is set back, must not reorder them.
            attempt = replace(attempt, time=max(attempt.time, self.recent[-1].time + 1))
        now = replace(self, recent=(*self.recent, attempt)[-ANSWERS_KEPT:])
        right = [self.is_right(one) for one in now.recent]
        found = [self._was_found(one) for one in now.recent]
        # A right answer with the picture neither makes nor breaks a row without it.
        bare = [
            self.is_right(one)
            for one in now.recent
            if one.shown is Shown.NUMERALS or not self.is_right(one)
        ]
        if _in_a_row([not one for one in right]):
            now = replace(now, slipped=True)
        if _in_a_row(found):
            now = replace(now, slipped=False, earned=max(now.medal, Medal.BRONZE))
        if right[-1] and attempt.shown is Shown.NUMERALS:
            if _in_a_row(bare):
                now = replace(now, silver_day=now.silver_day or day, earned=Medal.SILVER)
            if bare.count(True) >= RIGHT_PER_MISS * bare.count(False):
                now = replace(now, gold_days=self._days_after(attempt.card, day))
        return replace(now, earned=max(now.medal, self.medal))

    def _days_after(self, card: int, day: int) -> tuple[int, int]:
        """Two like cards, as 5 and 5, take turns."""
        (low, high), friend = self.gold_days, friend_of(card, self.level.target)
        is_low = low <= high if card == friend else card < friend
        return (max(low, day), high) if is_low else (low, max(high, day))

    def merged(self, other: "Standing") -> "Standing":
        (low, high), (other_low, other_high) = self.gold_days, other.gold_days
        return replace(
            self,
            earned=max(self.earned, other.earned),
            slipped=max((one.recent[-1:], one.slipped) for one in (self, other))[1],
            silver_day=min(filter(None, (self.silver_day, other.silver_day)), default=0),
            gold_days=(max(low, other_low), max(high, other_high)),
            recent=tuple(sorted({*self.recent, *other.recent})[-ANSWERS_KEPT:]),
        )


def _in_a_row(outcomes: list[bool]) -> bool:
    return outcomes[-IN_A_ROW:] == [True] * IN_A_ROW
