"""What the app asks of a screen. Screens hold their own passing state, and never touch the DOM."""

from typing import TYPE_CHECKING, Any

from tresteg.ui.nodes import Node
from tresteg.words import Words

if TYPE_CHECKING:
    from tresteg.ui.app import App


class Screen:
    modal = False  # A dialog, over the screen below it.

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def t(self) -> Words:
        return self.app.words

    def view(self) -> Node:
        raise NotImplementedError

    def tap(self, tap: str) -> None:
        """Something with this `data-tap` was tapped."""

    def enter(self, name: str, field: Any) -> None:
        """The field with this `data-field` has changed."""

    def speech(self) -> str:
        """What the button for hearing it again says."""
        return ""

    def greeting(self) -> str:
        """What is said when the screen comes on top."""
        return self.speech()

    def resume(self) -> None:
        """The screen is on top again, and the settings may have changed."""

    def delay(self) -> int | None:
        """Milliseconds until `tick` is due, if it is."""
        return None

    def tick(self) -> None:
        pass

    def back(self) -> None:
        """The Back button."""
        self.app.close()

    def escape(self) -> None:
        self.back()
