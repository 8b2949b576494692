"""All that a screen is told of the device, as it was when the message came."""

from enum import Enum, StrEnum, auto

from tresteg.learn.pupils import Roster
from tresteg.play.game import Game
from tresteg.play.settings import Settings
from tresteg.saves.boards import NamedBoard
from tresteg.saves.draft import Draft
from tresteg.value import Value
from tresteg.words import Words


class Offline(StrEnum):
    WORKING = auto()
    READY = auto()
    UNAVAILABLE = auto()
    FILE = auto()  # The single file, which needs no network.


class VoiceKind(Enum):
    NONE = auto()
    ROBOTIC = auto()
    GOOD = auto()


class Host(Value):
    """Where the page runs."""

    address: str  # With no query and no fragment.
    fragment: str = ""
    offline: Offline = Offline.READY
    framed: bool = False
    release_waiting: bool = False
    single_file: str = ""
    licences: str = ""


class World(Value):
    t: Words
    settings: Settings
    roster: Roster
    game: Game | None  # The saved one.
    boards: tuple[NamedBoard, ...]
    draft: Draft | None
    saving_fails: bool
    found_unreadable: bool
    host: Host
    voice: VoiceKind
    now: int  # Milliseconds since 1970.

    @property
    def can_speak(self) -> bool:
        return self.settings.speaks and self.voice is not VoiceKind.NONE

    @property
    def unfinished(self) -> Game | None:
        return self.game if self.game and not self.game.position.winner else None
