"""A message says what has happened. These are the ones that any screen may get."""

from typing import ClassVar

from tresteg.value import Value


class Message(Value):
    word: ClassVar[str] = ""

    @property
    def spelled(self) -> str:
        """Its name on the page, as in data-tap="square b2". No name is ever parsed."""
        fields = (getattr(self, name) for name in self.field_names)
        plain = (str(field) for field in fields if isinstance(field, int | str))
        return " ".join([self.word or type(self).__name__.lower(), *plain])


class Broadcast(Message):
    """It comes from the device, whatever is on the screen. A screen gets those that it `hears`."""


class Tick(Broadcast):
    """The delay that the screen asked for has passed."""


class Hurry(Message):
    """A tap while there is only something to watch."""


class Digit(Broadcast):
    digit: int


class Rub(Broadcast):
    """Backspace, or the keypad's key for it."""


class Escape(Broadcast): ...


class Back(Broadcast):
    """The browser's Back button, or a button that means the same."""


class Drop(Broadcast):
    """One thing was dragged onto another, or onto nothing. Each is what a tap on it would mean."""

    thing: Message
    onto: Message | None


class Uncovered(Broadcast):
    """The dialog over the screen has closed, and may have changed the settings."""


class Entered(Message):
    """A field has changed. The runtime fills in its text."""

    text: str = ""


class FileChosen(Message):
    content: bytes | None = None  # None if it could not be read.


class Copied(Broadcast):
    worked: bool
