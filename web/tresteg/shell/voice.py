"""All that is heard: speech, sounds, and the announcements that a screen reader reads."""

from tresteg.shell.memory import Memory
from tresteg.shell.platform import Platform
from tresteg.ui.effects import Tune
from tresteg.views.nodes import Node, h


class Voice:
    def __init__(self, platform: Platform, memory: Memory) -> None:
        self._speaker, self._play, self._memory = platform.speaker, platform.play, memory
        self._announced = (0, "")
        self._last = self._cut_off = ""
        self._unseen = False
        self.has_answered = False  # To the event that is being handled.

    def say(self, text: str) -> None:
        t = self._memory.t
        if text and self._memory.settings.speaks and not self._unseen:
            self._speaker.say(t.spoken(text), t.language)
            self._last, self.has_answered = text, True

    def greet(self, text: str) -> None:
        """A new screen ends what was being said of the old one."""
        if not self.has_answered:
            self._speaker.hush()
        if not (self.has_answered and text == self._last):
            self.say(text)

    def play(self, tune: Tune) -> None:
        if self._memory.settings.sounds and not self._unseen:
            self._play(tune)

    def set_unseen(self, unseen: bool) -> None:
        """A sentence that a hidden tab cut off is said again when the tab comes back."""
        self._unseen = unseen
        if unseen:
            self._cut_off = self._last if self._speaker.speaking() else self._cut_off
            self._speaker.hush()
        else:
            self.say(self._cut_off)
            self._cut_off = ""

    def announce(self, text: str) -> None:
        self._announced = self._announced[0] + 1, text

    def view(self) -> Node:
        # A new element each time, so that the same words twice are read twice.
        serial, text = self._announced
        return h(
            "div.unseen", h("p", text, key=serial), role="log", aria_live="polite", id="announcer"
        )
