"""What a screen is: a state, with an update and a view."""

from enum import StrEnum, auto
from typing import ClassVar, Never, cast

from tresteg.message import Message
from tresteg.ui.effects import Effect
from tresteg.ui.world import World
from tresteg.value import Value
from tresteg.views.nodes import Node

# The screen's next state, and what is to be done.
Step = tuple["Screen", *tuple[Effect, ...]]


class Place(StrEnum):
    """Where the tab is, as far as Back and a reload are concerned."""

    FIRST = auto()
    TABLE = auto()
    PRACTICE = auto()
    RELAY = auto()
    NEW_LINK = auto()  # Waiting for a release that can read the link.
    AWAY = auto()


AT_TABLE = Place.TABLE, Place.PRACTICE


class Delay(Value):
    """A wish for a `Tick`. The timer runs on for as long as the screen asks for an equal one."""

    milliseconds: int
    subject: object = None  # Tells apart two delays of one length that follow each other.
    lets_speech_finish: bool = True


class Screen(Value):
    modal: ClassVar[bool] = False  # A dialog, over the screen below it.
    firm: ClassVar[bool] = False  # Back and Escape do not close it.

    def update(self, message: Never, world: World) -> Step:
        """A screen gets just the messages that its own `update` has as the type of `message`."""
        raise NotImplementedError

    def view(self, world: World) -> Node:
        raise NotImplementedError

    def speech(self, world: World) -> str:
        """What the button for hearing it again says."""
        return ""

    def greeting(self, world: World) -> str:
        """What is said when the screen comes on top."""
        return self.speech(world)

    def reading(self, world: World) -> str:
        """What a screen reader is told when the screen comes on top, besides its title."""
        return ""

    def delay(self, world: World) -> Delay | None:
        """No time passes under a dialog or in a hidden tab."""
        return None

    @property
    def place(self) -> Place:
        return Place.AWAY

    @property
    def wants_camera(self) -> bool:
        return False

    def takes(self, message: Message) -> bool:
        own = self.update.__annotations__["message"]
        return own is not Never and isinstance(message, own)

    def receive(self, message: Message, world: World) -> Step:
        """For a message that it takes."""
        return self.update(cast(Never, message), world)
