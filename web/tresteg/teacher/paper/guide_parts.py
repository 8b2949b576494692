"""What an adult needs to know of each level. {a} and {b} are the parts that it opens with."""

from tresteg.learn.path import PATH, Level
from tresteg.value import Value
from tresteg.views.nodes import Node, h
from tresteg.words import N_, Words


class Part(Value):
    idea: str
    projector: str
    game: str
    mistakes: str


_PARTS_OF = Part(
    N_(
        "{whole} is a five and some more, and can be split in several ways. Each pair also gives "
        "two differences."
    ),
    N_("Choose Cover one. Cover {b} of the {whole}, and ask how they know. End with the Stair."),
    N_(
        "Lay out {whole} buttons. One hides some under a cup, and the other says how many. Then "
        "swap."
    ),
    N_(
        "Answering {whole}, or adding the two numbers. Ask: how many are there in all, and how "
        "many can you see?"
    ),
)
_ACROSS_TEN = Part(
    N_(
        "Across ten is a triple jump. For [{a} + {b}], hop to ten, step by splitting {b}, and jump "
        "to {whole}."
    ),
    N_(
        "Choose See it. Let one child move the counters, while the class says the hop, the step "
        "and the jump."
    ),
    N_(
        "Use two egg boxes of ten. Put {a} in one and {b} in the other. Fill the first, and read "
        "off the answer."
    ),
    N_(
        "Being one off shows counting on. Adding all of {b} after the hop shows that the split was "
        "forgotten."
    ),
)
_PARTS = {
    Level.FIVE: Part(
        N_("A number is made of parts. Small amounts can be seen at a glance, without counting."),
        N_(
            "Choose Flash, and ask: how many, and how did you see it? Then Split five in every way."
        ),
        N_(
            "One holds up some fingers of one hand, and the other says how many are folded. Then "
            "swap."
        ),
        N_(
            "Counting the fingers one by one. Show them too briefly to be counted, and take small "
            "amounts first."
        ),
    ),
    Level.TEN: Part(
        N_(
            "The five pairs that make ten carry all that comes later. The empty cells of the frame "
            "are the friend."
        ),
        N_(
            "Choose Cover one, and then the Stair. Ask what happens to one part when the other "
            "grows."
        ),
        N_(
            "One holds up some of ten fingers, and the other says how many are folded. Or play the "
            "game on paper."
        ),
        N_(
            "Mixing up [3 + 7] and [4 + 6], or knowing a pair from one side only. Ask from the "
            "smaller number too."
        ),
    ),
    Level.SUMS_10: Part(
        N_(
            "The sums within ten are few if they are grouped: one more, two more, doubles and near "
            "doubles."
        ),
        N_("Choose See it. Show [3 + 3] and then [3 + 4], and ask what has changed."),
        N_(
            "Each shows a hand at the same moment. Say the sum, and then the difference that goes "
            "with it."
        ),
        N_(
            "Reading minus as plus, and counting from the smaller number. Let the child read the "
            "sum aloud first."
        ),
    ),
    Level.TEENS: Part(
        N_("Fourteen is one full ten and four more. The ten need not be counted again."),
        N_("Choose Flash. A full frame is always ten, so ask only what lies beside it."),
        N_("One child shows ten fingers, and another shows some more. A third says the number."),
        N_(
            "Writing 41 for 14, since the four is heard first. Eleven and twelve do not sound like "
            "their parts."
        ),
    ),
    Level.SUMS_20: Part(
        N_(
            "All the sums and differences across ten, mixed. The child chooses a way: by ten, or "
            "from a double."
        ),
        N_("Choose See it. Show [7 + 8], and collect the class's ways. Then ask for [15 − 8]."),
        N_("Each turns up a card from 5 to 9. Take turns to say the sum, and how you found it."),
        N_("Giving 2 for [13 − 5], by taking 3 from 5. Ask how far it is from 5 to ten."),
    ),
    Level.TWENTY: Part(
        N_("The pairs that make ten also make twenty: [6 + 4] gives [16 + 4] and [6 + 14]."),
        N_("Choose the Stair, and look for the ten-friends in it."),
        N_(
            "Two children hold up some of their twenty fingers, and a third says how many are "
            "folded."
        ),
        N_(
            "Giving 4 as the friend of 6, and forgetting the full ten. Ask how many frames are "
            "empty."
        ),
    ),
    Level.TENS: Part(
        N_("Tens are counted as ones are: [7 + 3] gives [70 + 30]."),
        N_("Choose Cover one. Ask how many tens are covered, and then how many that is."),
        N_(
            "Let each finger be worth ten. One holds up some, and the other says how much is "
            "folded."
        ),
        N_("Answering 3 for 30. Say three tens before you say thirty."),
    ),
    Level.HUNDRED: Part(
        N_("Go to the next ten first, and then to a hundred: from 65 it is 5, and then 30."),
        N_("Choose See it, and let the class say both steps before you show them."),
        N_("Play shop. One names a price, and the other counts up the change from a hundred."),
        N_("Giving 45 as the friend of 65, by filling both the ones and the tens to ten."),
    ),
}
# When a level is suggested to begin. One that is not here has the month of the one before.
_MONTHS = {
    Level.FIVE: N_("August"),
    Level.SIX: N_("September"),
    Level.EIGHT: N_("October"),
    Level.TEN: N_("November"),
    Level.SUMS_10: N_("December"),
    Level.TEENS: N_("January"),
    Level.ELEVEN: N_("February"),
    Level.THIRTEEN: N_("March"),
    Level.FIFTEEN: N_("April"),
    Level.TWENTY: N_("May"),
    Level.HUNDRED: N_("June"),
}


def part_of(level: Level) -> Part:
    return _PARTS.get(level) or (_ACROSS_TEN if level.row.first.crosses_ten else _PARTS_OF)


def month_of(level: Level) -> str:
    return next(_MONTHS[earlier] for earlier in PATH[level.place :: -1] if earlier in _MONTHS)


def told(t: Words, level: Level, line: str) -> str:
    first = level.row.first
    return t(line, a=first.part, b=first.other, whole=first.whole)


def at_the_table(t: Words, level: Level, with_projector: bool = False) -> Node:
    part = part_of(level)
    lines = (
        (t("The idea"), part.idea),
        (t("Five minutes at the projector"), part.projector if with_projector else ""),
        (t("A game without a screen"), part.game),
        (t("Usual mistakes"), part.mistakes),
    )
    return h(
        "dl.level-guide",
        (h("div", h("dt", name), h("dd", told(t, level, line))) for name, line in lines if line),
    )
