"""All that a screen is told of the device, as it was when the message came."""

from enum import Enum, StrEnum, auto

from tresteg.learn.evidence import ClassId
from tresteg.play.game import Game
from tresteg.play.relay import Relay
from tresteg.play.settings import Settings
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.draft import Draft
from tresteg.school.pupils import SchoolClass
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
    online: bool = True
    can_share: bool = False


class World(Value):
    t: Words
    settings: Settings
    classes: dict[ClassId, SchoolClass]
    room: int  # Characters that are left for the classes.
    game: Game | None  # The saved one.
    relay: Relay | None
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
        game = self.game
        is_ours = game and game.class_id == self.settings.class_id
        return game if game and is_ours and not game.position.winner else None

    @property
    def seconds(self) -> int:
        return self.now // 1000

    @property
    def playing(self) -> SchoolClass:
        """The class of the link that was opened last."""
        return self.school_class(self.settings.class_id)

    def school_class(self, class_id: ClassId) -> SchoolClass:
        return self.classes.get(class_id) or SchoolClass(class_id, {})
