"""What the camera, the share sheet and the store tell a screen that listens for it."""

from enum import Enum, auto

from tresteg.message import Broadcast
from tresteg.play.game import Game


class PastGames(Broadcast):
    """The runtime's answer to `ReadPastGames`."""

    games: tuple[Game, ...]
    more: bool
    unreadable: dict[str, str]  # The stored texts that could not be read, by key.


class CodeSeen(Broadcast):
    """The camera has read a QR code."""

    text: str


class CameraStarted(Broadcast):
    cameras: int  # That the device has.
    faces_her: bool  # Its picture is then mirrored, or aiming would go the wrong way.


class CameraFault(Enum):
    DENIED = auto()
    MISSING = auto()  # Or busy.
    STOPPED = auto()


class CameraFailed(Broadcast):
    fault: CameraFault


class Shared(Broadcast):
    """The device's sheet for sending has closed. If she cancelled it, nothing is reported."""

    worked: bool
