"""What the camera and the store tell a screen that listens for it."""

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


class CameraFailed(Broadcast):
    denied: bool  # Otherwise there is none, or it is busy.
