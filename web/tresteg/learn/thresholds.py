"""Every number that decides what is asked and what is earned. They are our own choices."""

from tresteg.rules.levels import Level

HOUR, DAY = 3600, 86_400

# Seconds before a question's picture comes.
WAITS = dict.fromkeys(Level, 5) | {Level.TWENTY: 8, Level.TENS: 8, Level.HUNDRED: 12}
RELAY_QUESTIONS = 12  # For each child.
BETWEEN_MISS_AND_RETURN = 2  # Questions, whoever is asked.

IN_A_ROW = 2
GOLD_AFTER = 8 * HOUR  # From silver, and on a later day.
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

# A game that is taken up again after this long is a new round.
LONGEST_ROUND = HOUR
# Clocks may differ this much before a round counts as dated in the future.
CLOCK_SLACK = HOUR
# A clock before this time, 2026, is wrong, and cannot judge what lies in the future.
EARLIEST_CLOCK = 1_767_225_600
# Fewer tries than this at another level are strays, and do not tell a pupil's level.
TELLS_THE_LEVEL = 5
NOT_SEEN_AFTER = 10 * DAY
BACKUP_DUE_AFTER = 6 * DAY  # Safari erases a site after seven.
