"""Messages that any screen's buttons may carry. The app handles them, in `shell/app.py`."""

from tresteg.learn.animals import Animal
from tresteg.learn.pupils import Pupil
from tresteg.message import Message
from tresteg.play.game import Game
from tresteg.play.lineup import Lineup
from tresteg.play.seats import Entrant
from tresteg.play.settings import Settings
from tresteg.rules import RuleSet
from tresteg.screens.screen import Screen


class Show(Message):
    """Opens a screen on top of those that are open."""

    screen: Screen


class Close(Message):
    """Closes the top screen. The answer goes to the screen below it, or else to the app."""

    answer: Message | None = None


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


class WarmUp(Message):
    child: Entrant


class ToTeacher(Message):
    word = "teacher"


class UseHere(Message):
    """The teacher's choices, for her own device."""

    settings: Settings


class ResultsCame(Message):
    animal: Animal
    pupil: Pupil
    by_link: bool = False
    agreed: bool = False  # To bring back a pupil who was forgotten.


class Erase(Message): ...


class Mute(Message): ...


class Repeat(Message):
    """Say the top screen's words again."""


class CopyField(Message):
    field_id: str

    @property
    def spelled(self) -> str:
        return "copy"


class PrintPage(Message):
    word = "print"


class PastGames(Message):
    """The runtime's answer to `ReadPastGames`."""

    games: tuple[Game, ...]
    more: bool
    unreadable: dict[str, str]  # The stored texts that could not be read, by key.
