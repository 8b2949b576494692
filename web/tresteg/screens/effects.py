"""All that an update can ask to have done. `shell/runtime.py` does it."""

from enum import Enum, auto

from tresteg.learn.animals import Animal
from tresteg.learn.pupils import Pupil
from tresteg.learn.question import Question
from tresteg.message import Message
from tresteg.play.game import Game
from tresteg.play.lineup import Lineup
from tresteg.play.settings import Settings
from tresteg.rules import RuleSet
from tresteg.saves.boards import NamedBoard
from tresteg.saves.draft import Draft
from tresteg.value import Value


class Tune(Enum):
    START = auto()
    ROLL = auto()
    HOP = auto()
    CARD = auto()
    RIGHT = auto()
    NOT_YET = auto()
    PAIR = auto()
    EARNED = auto()
    JUMP = auto()
    WIN = auto()


class Send(Value):
    """A further message. It meets the world as the effects before it have left it."""

    message: Message


class Say(Value):
    text: str


class Announce(Value):
    """For a screen reader."""

    text: str


class Sound(Value):
    tune: Tune


class ThrowDice(Value):
    """Answered with `Rolled`."""

    count: int


class Deal(Value):
    """Shuffles the piles of a new game. Answered with `Dealt`."""

    lineup: Lineup
    rules: RuleSet
    practise_first: bool


class Copy(Value):
    """Answered with `Copied`."""

    field_id: str


class Download(Value):
    file_name: str
    text: str


class Print(Value): ...


class DropLink(Value):
    """Takes the link out of the address bar, so that a reload does not follow it again."""


class CheckOfflineCopy(Value): ...


class TakeRelease(Value):
    """Reloads the page into the release that is waiting."""


class ReadPastGames(Value):
    """Answered with `PastGames`."""

    count: int


class ReadAgain(Value):
    """Reads all that is stored, as at the start."""


class SaveGame(Value):
    game: Game


class SaveNewGame(Value):
    """The game that gives way is kept among the past ones."""

    game: Game


class SaveSettings(Value):
    settings: Settings


class SaveAnswer(Value):
    """The first try at a question."""

    animal: Animal
    question: Question  # As it stood before the try.
    answer: int


class SaveChoices(Value):
    """A pupil's level and kind of help."""

    animal: Animal
    pupil: Pupil


class SaveResults(Value):
    animal: Animal
    pupil: Pupil


class ForgetPupil(Value):
    animal: Animal


class SaveBoards(Value):
    boards: tuple[NamedBoard, ...]


class SaveDraft(Value):
    draft: Draft


class EraseAll(Value): ...


RosterEffect = SaveAnswer | SaveChoices | SaveResults | ForgetPupil
StoreEffect = (
    RosterEffect
    | ReadAgain
    | SaveGame
    | SaveNewGame
    | SaveSettings
    | SaveBoards
    | SaveDraft
    | EraseAll
)
Effect = (
    Send
    | Say
    | Announce
    | Sound
    | ThrowDice
    | Deal
    | Copy
    | Download
    | Print
    | DropLink
    | CheckOfflineCopy
    | TakeRelease
    | ReadPastGames
    | StoreEffect
)
