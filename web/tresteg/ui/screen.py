"""What a screen is: a state, with an update and a view."""

from enum import StrEnum, auto
from typing import Any, ClassVar, Generic, TypeVar

from tresteg.message import Broadcast, Message
from tresteg.ui.effects import Effect
from tresteg.ui.messages import Navigation, Request
from tresteg.ui.world import World
from tresteg.value import Value
from tresteg.views.nodes import Node

M = TypeVar("M", bound=Message)

# The screen's next state, and what is to be done.
Step = tuple["Screen[Any]", *tuple["Effect | Send", ...]]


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


class Screen(Value, Generic[M]):
    """`M` is the messages that its `update` handles."""

    hears: ClassVar[tuple[type[M], ...]] = ()  # The broadcasts among them.
    modal: ClassVar[bool] = False  # A dialog, over the screen below it.
    firm: ClassVar[bool] = False  # Back and Escape do not close it.

    def update(self, message: M, world: World) -> Step:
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
    def camera(self) -> int | None:
        """Which camera is to run, counted on from the one that suits best."""
        return None

    def listens_to(self, message: Broadcast) -> bool:
        return isinstance(message, self.hears)

    @classmethod
    def own(cls, message: M) -> "Addressed":
        """For this screen to get later. The type check sees to it that `update` handles it."""
        return Addressed(message)


class Addressed(Message):
    """Only `Screen.own` makes one."""

    message: Message


class Show(Message):
    """Opens a screen on top of those that are open."""

    screen: Screen[Any]


class Close(Message):
    """Closes the top screen, and then passes the answer on."""

    answer: "Handled | None" = None


# A message that something is known to handle: the app, or the screen that addressed it.
Handled = Show | Close | Navigation | Request | Addressed


class Send(Value):
    """A further message. It meets the world as the effects before it have left it."""

    message: Handled
