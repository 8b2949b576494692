"""Every number that decides what is asked and what is earned. They are our own choices."""

from tresteg.rules.levels import Level

HOUR, DAY = 3600, 86_400

# Seconds before a question's picture comes.
WAITS = dict.fromkeys(Level, 5) | {Level.TWENTY: 8, Level.TENS: 8, Level.HUNDRED: 12}
RELAY_QUESTIONS = 12  # For each child.
BETWEEN_MISS_AND_RETURN = 2  # Questions, whoever is asked.

IN_A_ROW = 2
BETWEEN_LESSONS = HOUR
# Luck earns nothing. A right answer is judged beside the latest tries at its level: it needs
# so many right ones for each miss, and for silver and gold some more on top.
LATEST_TRIES = 16
RIGHT_PER_MISS = 2
SPARE_FOR_SILVER = 4
# Nor does it count if the same numeral was given so often, wrongly, among those tries.
STRAY_NUMERALS = 2
# Level 100 has 45 pairs, so those whose lower cards have the same tens share a medal.
GROUP_AT_HUNDRED = 10
READY = 0.8  # The share of gold at which the next level is offered.

# A game that goes on after this long is a new round.
LONGEST_ROUND = HOUR // 2
# Two clocks may differ this much before one of them is wrong.
CLOCK_SLACK = HOUR
# A clock is wrong if it reads a time before 2026, or this long after the last sign of life.
EARLIEST_CLOCK, LONGEST_SILENCE = 1_767_225_600, 3 * 365 * DAY
# No class goes this long between two lessons.
LONGEST_HOLIDAY = 120 * DAY
# Fewer tries than this at another level are strays, and do not tell a pupil's level.
TELLS_THE_LEVEL = 5
NOT_SEEN_AFTER = 10 * DAY
BACKUP_DUE_AFTER = 6 * DAY  # Safari erases a site after seven.
