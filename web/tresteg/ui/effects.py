"""All that an update can ask to have done. `shell/runtime.py` does it."""

from enum import Enum, auto
from typing import TypeVar

from tresteg.play.game import Game
from tresteg.play.lineup import Lineup
from tresteg.play.relay import Relay
from tresteg.play.settings import Settings
from tresteg.rules import RuleSet
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.draft import Draft
from tresteg.school.facts import ClassId, Fact, Subject
from tresteg.school.fields import Field
from tresteg.school.recording import NewTry
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value

T = TypeVar("T")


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
    BEEP = auto()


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
    """To the clipboard. Answered with `Copied`."""

    text: str


class Download(Value):
    file_name: str
    text: str


class Share(Value):
    """Opens the device's own sheet for sending a link."""

    link: str


class Print(Value): ...


class ExpectTeacher(Value):
    """Her page is loaded while she answers the question at its gate."""


class DropLink(Value):
    """Takes the link out of the address bar, so that a reload does not follow it again."""


class CheckOfflineCopy(Value): ...


class LookForRelease(Value): ...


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
    """The game that gives way is kept."""

    game: Game


class AbandonGame(Value):
    """It is kept among the past ones, and never offered again."""

    game: Game


class SavePractice(Value):
    started: int  # Of the real game that waits under it.
    actions: int


class SaveSettings(Value):
    settings: Settings


class SaveRelay(Value):
    relay: Relay


class SaveTry(Value):
    class_id: ClassId
    new: NewTry


class SaveFacts(Value):
    class_id: ClassId
    facts: tuple[Fact, ...]


def deciding(
    school_class: SchoolClass, field: Field[T], value: T, subject: Subject = None
) -> SaveFacts:
    return SaveFacts(school_class.id, (school_class.deciding(field, value, subject),))


class EraseClass(Value):
    class_id: ClassId


class SaveBoards(Value):
    boards: tuple[NamedBoard, ...]


class SaveDraft(Value):
    draft: Draft


class EraseAll(Value): ...


StoreEffect = (
    ReadAgain
    | SaveGame
    | SaveNewGame
    | AbandonGame
    | SavePractice
    | SaveRelay
    | SaveTry
    | SaveFacts
    | SaveSettings
    | SaveBoards
    | SaveDraft
    | EraseClass
    | EraseAll
)
Effect = (
    Say
    | Announce
    | Sound
    | ThrowDice
    | Deal
    | Copy
    | Download
    | Share
    | Print
    | ExpectTeacher
    | DropLink
    | CheckOfflineCopy
    | LookForRelease
    | TakeRelease
    | ReadPastGames
    | StoreEffect
)
