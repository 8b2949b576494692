"""All that the coach can say, as plain values with no words and no pictures."""

from enum import Enum, StrEnum, auto

from tresteg.play.events import Slip
from tresteg.strategy.hint import Reason
from tresteg.value import Value


class Prompt(Enum):
    """What to do next."""

    OPEN = auto()
    ROLL = auto()
    STEP = auto()
    STEP_OR_SUM = auto()
    SQUARE = auto()
    OTHER_PIECE = auto()
    ONLY_SUMS = auto()
    SIGN = auto()
    SIGN_OR_STEP = auto()
    NEXT_DIE = auto()
    SUM = auto()
    SUM_PIECE = auto()
    SUM_OTHER_PIECE = auto()
    NO_SQUARE = auto()
    THIRD_DIE = auto()
    TOO_LITTLE = auto()
    DRAW = auto()
    WHY_DRAW = auto()
    FRIEND = auto()
    NO_FRIEND = auto()
    PAIR = auto()
    CAN_GO_HOME = auto()
    PAIR_PAYS = auto()
    CARD_PAYS = auto()
    GOAL = auto()
    NEED_CARDS = auto()
    DONE = auto()
    COMPUTER = auto()
    NOTHING_FITS = auto()


class News(Enum):
    """What has just happened."""

    BEGINS = auto()
    TIE = auto()
    COMPUTER_ROLLED = auto()
    STEP = auto()
    SUM = auto()
    CARD = auto()
    PAIR = auto()
    EARNED = auto()
    HOME = auto()
    WON = auto()
    NOTHING_FITS = auto()
    STAYS = auto()
    COMPUTER_DONE = auto()
    PILE_EMPTY = auto()


class Miss(Enum):
    """Why the rules refused an action."""

    TOO_FEW = auto()
    TOO_MANY = auto()
    WRONG_NUMBER = auto()
    NO_DIE = auto()
    WRONG_SUM = auto()
    BUILD_SUM = auto()
    TAKES_A_SUM = auto()
    TOO_FAR = auto()
    TAKEN = auto()
    NOT_LAST_ROW = auto()
    NO_PAIR_TO_PAY = auto()
    NO_CARD_TO_PAY = auto()
    LAY_FIRST = auto()


class Advice(Enum):
    """Help that leaves the answer to the child. An answer is told by its `Reason`."""

    NUDGE_PAIR = auto()
    NUDGE_GOAL = auto()
    NUDGE_SUM = auto()
    NUDGE_STEP = auto()
    CLUE_PAIR = auto()
    CLUE_SUM = auto()
    COUNT_SUM = auto()
    CLUE_STEP = auto()
    CLUE_LOOK = auto()
    NO_PAIR = auto()


RemarkKind = Prompt | News | Miss | Advice | Reason | Slip


class Tone(StrEnum):
    PROMPT = auto()  # What to do next.
    NOTE = auto()  # Why something cannot be done.
    MISS = auto()  # The maths was not right.
    HELP = auto()
    GOOD = auto()


_TONES: dict[RemarkKind, Tone] = {
    **dict.fromkeys([*Prompt, *News], Tone.PROMPT),
    **dict.fromkeys(Miss, Tone.MISS),
    **dict.fromkeys([*Advice, *Reason, Miss.BUILD_SUM, Miss.TAKES_A_SUM], Tone.HELP),
    **dict.fromkeys([News.SUM, News.PAIR, News.EARNED, News.HOME, News.WON], Tone.GOOD),
    **dict.fromkeys([*Slip, News.NOTHING_FITS, News.PILE_EMPTY], Tone.NOTE),
    **dict.fromkeys([Prompt.NO_SQUARE, Prompt.TOO_LITTLE, Prompt.NOTHING_FITS], Tone.NOTE),
    **dict.fromkeys([Prompt.OTHER_PIECE, Prompt.NO_FRIEND], Tone.NOTE),
    **dict.fromkeys([Miss.NOT_LAST_ROW, Miss.LAY_FIRST], Tone.NOTE),
    **dict.fromkeys([Miss.NO_PAIR_TO_PAY, Miss.NO_CARD_TO_PAY], Tone.NOTE),
}
_ROUTINE = {Prompt.OPEN, Prompt.ROLL, Prompt.STEP, Prompt.SQUARE, Prompt.DONE, Prompt.COMPUTER}
_ROUTINE_NEWS = {News.COMPUTER_ROLLED, News.COMPUTER_DONE}


class Remark(Value):
    """As in Remark(Miss.TOO_FEW, cards=(3, 6)). Each kind uses the fields that it needs."""

    kind: RemarkKind
    cards: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()  # In a sum, a subtracted die is negative.
    number: int = 0  # On a square, or of dice.

    @property
    def tone(self) -> Tone:
        return _TONES[self.kind]

    @property
    def is_routine(self) -> bool:
        """It comes in every turn, and is not worth saying aloud after the first ones."""
        return self.kind in _ROUTINE or self.kind in _ROUTINE_NEWS
