"""The numbers by which we ask, reward and doubt a clock. They are our choices, not findings."""

HOUR, DAY = 3600, 86_400

# Seconds before a question's picture comes.
WAIT, WAIT_BEYOND_TEN, WAIT_AT_HUNDRED = 5, 8, 12

RELAY_QUESTIONS = 12  # For each child.
# Children who have known this share of a relay's questions or more today run a longer one.
LONG_RELAY, KNOWN_FOR_A_LONG_RELAY = 20, 0.9
PRACTICE_QUESTIONS = 8  # At least, beside an adult.
BETWEEN_MISS_AND_RETURN = 2  # Questions, whoever is asked.
MOST_NEW = 4  # Families that a child is learning at one time.
REVIEW_EVERY, MINUS_EVERY, GLANCE_EVERY = 4, 3, 6  # Of a child's questions.
# Review goes round all the families in this many days. It is no whole number of weeks, so that
# a family whose day is missed has another day next time.
ROTATION_DAYS = 23
MOST_SLIPPED = 3  # Families that a link carries.
# A family that has gone so many lessons unasked is carried too. A slip counts as some more,
# so slips come first, but cannot keep the others waiting for ever.
LONG_UNASKED, SLIP_COUNTS_AS = 8, 10
LITTLE_TAKEN = 5  # Up to this, a difference across ten is taken away, and not counted up to.

IN_A_ROW = 2
BETWEEN_LESSONS = HOUR
# Luck earns nothing. A right answer is judged beside the latest tries at its level: it needs
# so many right ones for each miss, and for silver and gold some more on top.
LATEST_TRIES = 16
RIGHT_PER_MISS = 2
SPARE_FOR_SILVER = 4
# Nor does it count if the same numeral was given so often, wrongly, among those tries.
STRAY_NUMERALS = 2

# A cup with a star needs gold on all of a level's medals but one, or on this share if it is fewer.
GOLD_FOR_A_STAR = 0.8
# Without the star it takes so many lessons, and this share of right first askings in the latest.
LESSONS_FOR_A_CUP, LATEST_LESSONS, RIGHT_FOR_A_CUP = 6, 3, 0.8
LESSONS_UNTIL_STUCK = 8
# A child still counts who, in each of so many lessons, needed the time or the picture for more
# than this share of the first askings.
LESSONS_OF_COUNTING, WORKED_OUT_BY_A_COUNTER = 3, 0.5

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

# The relay's jump, in centimetres. The record is Jonathan Edwards's, from Gothenburg in 1995.
SHORTEST_JUMP, WORLD_RECORD = 200, 1829
LESSONS_TO_THE_RECORD = 70
