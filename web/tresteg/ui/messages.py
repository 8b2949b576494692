"""Messages that any screen's buttons may carry. The app handles them, in `shell/app.py`."""

from enum import StrEnum, auto

from tresteg.message import Message
from tresteg.play.game import Game
from tresteg.play.lineup import Lineup
from tresteg.play.seats import Entrant
from tresteg.rules import RuleSet, Side


class ToFirst(Message):
    word = "first"


class Resume(Message):
    """Back to the saved game."""


class Recover(Message):
    """After an error, go on from what is stored."""


class Begin(Message):
    lineup: Lineup
    rules: RuleSet
    practise_first: bool = False


class PlayOn(Message):
    """Makes this game the saved one, and opens it."""

    game: Game
    practise_first: bool = False


class Practise(Message):
    """A practice game for the two of the saved game, which waits under it."""


class RunRelay(Message):
    """Or a check, where the class link opens into that."""

    word = "relay"
    lineup: Lineup


class ShowMap(Message):
    word = "map"
    children: tuple[tuple[Side, Entrant], ...]  # The first is shown first.


class ShowResults(Message):
    word = "results"


class ToTeacher(Message):
    word = "teacher"


class UseHere(Message):
    """The teacher's class link, for her own device."""

    link: str  # Its fragment.


class Erase(Message): ...


class Mute(Message): ...


class Repeat(Message):
    """Say the top screen's words again."""


class CopyText(Message):
    text: str

    @property
    def spelled(self) -> str:
        return "copy"


class PrintPage(Message):
    word = "print"


class Tab(StrEnum):
    """Of the teacher's page."""

    LINK = auto()
    CLASS = auto()
    NEW_CLASS = "new-class"
    PRINT = auto()
    GUIDE = auto()
    BOARDS = auto()
    GAMES = auto()


class ShowTab(Message):
    word = "tab"
    tab: Tab


Navigation = (
    ToFirst | Resume | Recover | Practise | RunRelay | ShowMap | ShowResults | ToTeacher | ShowTab
)
Request = Begin | PlayOn | UseHere | Erase | Mute | Repeat | CopyText | PrintPage
