"""All that a screen is told of the device, as it was when the message came."""

from enum import Enum, StrEnum, auto
from random import Random
from typing import Protocol

from tresteg.learn.lessons import NEVER
from tresteg.play.game import Game
from tresteg.play.lineup import Lineup
from tresteg.play.relay import Relay
from tresteg.play.settings import Opening, Settings
from tresteg.rules import Side
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.draft import Draft
from tresteg.school.facts import ClassId
from tresteg.school.school_class import SchoolClass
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
    copy_fails: bool = (
        False  # The database is silent, so a flat battery would lose the last minute.
    )


class Unfinished(Protocol):
    """What waits for each two who have played here. It is read only when it is asked for."""

    def game_of(self, class_id: ClassId, two: Lineup) -> Game | None: ...
    def relay_of(self, class_id: ClassId, two: Lineup) -> Relay | None: ...
    def practised(self) -> int: ...


class World(Value):
    t: Words
    settings: Settings
    classes: dict[ClassId, SchoolClass]
    room: int  # Characters that are left for the classes.
    game: Game | None  # The saved one.
    relay: Relay | None
    unfinished_ones: Unfinished
    boards: tuple[NamedBoard, ...]
    draft: Draft | None
    saving_fails: bool
    found_unreadable: bool
    host: Host
    voice: VoiceKind
    now: int  # Milliseconds since 1970.
    visit: int  # Drawn when the page was loaded.

    @property
    def can_speak(self) -> bool:
        return self.settings.speaks and self.voice is not VoiceKind.NONE

    @property
    def saved_game(self) -> Game:
        """For the screens that are open only while there is one."""
        assert self.game
        return self.game

    @property
    def unfinished(self) -> Game | None:
        game = self.game
        return game if game and self.can_play(game) and not game.position.winner else None

    @property
    def paused(self) -> Relay | None:
        """The saved relay or check, if it can go on."""
        return (
            self.relay_of(self.relay.lineup) if self.relay and self.can_play(self.relay) else None
        )

    def game_of(self, two: Lineup) -> Game | None:
        return self.unfinished_ones.game_of(self.settings.class_id, two)

    def relay_of(self, two: Lineup) -> Relay | None:
        """Only of the kind that the link opens, and at the levels that the two have now."""
        relay = self.unfinished_ones.relay_of(self.settings.class_id, two)
        is_check = self.settings.opening is Opening.CHECK
        return relay if relay and relay.is_check is is_check and relay.is_for(two) else None

    def can_play(self, saved: Game | Relay) -> bool:
        """Not if it is another class's, or if one of its pupils has left this one."""
        members = self.playing.register.members.values()
        pupils = (saved.entrant(side).pupil for side in Side)
        is_ours = saved.class_id == self.settings.class_id
        return is_ours and all(pupil is None or pupil in members for pupil in pupils)

    @property
    def seconds(self) -> int:
        return min(self.now // 1000, NEVER)

    @property
    def rng(self) -> Random:
        """For ids, which must differ between two devices whose clocks agree."""
        return Random(self.visit << 64 | self.now)

    @property
    def playing(self) -> SchoolClass:
        """The class that this tab shows."""
        return self.school_class(self.settings.class_id)

    def school_class(self, class_id: ClassId) -> SchoolClass:
        return self.classes.get(class_id) or SchoolClass(class_id, {})
