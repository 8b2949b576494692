"""All that is heard: speech, sounds, and the announcements that a screen reader reads."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from tresteg.browser.sound import Sound
from tresteg.browser.speech import Speech
from tresteg.play.cues import Cue
from tresteg.ui.nodes import Node, h

if TYPE_CHECKING:
    from tresteg.ui.app import App

# The first that a tap gave rise to is played.
_TUNES = {
    "news.won": "win",
    "news.earned": "cheer",
    "news.home": "cheer",
    "news.pair": "pair",
    "news.card": "card",
    "news.count": "card",
    "event.stepped": "hop",
    "event.rolled": "roll",
}


class Voice:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.speech = Speech(lambda: app.handle(lambda: None))
        self._sound = Sound()
        self._announced = (0, "")
        self.just_said = ""  # In answer to the event that is being handled.

    @property
    def installed(self) -> bool:
        return self.speech.can_speak(self._app.words.language)

    @property
    def can_speak(self) -> bool:
        return self._app.settings.speech and not self._app.settings.muted and self.installed

    def say(self, text: str) -> None:
        words = self._app.words
        if text and self.can_speak:
            self.speech.say(words.spoken(text), words.language)
            self.just_said = text

    def greet(self, text: str) -> None:
        """A new screen ends what was being said of the old one."""
        if not self.just_said:
            self.speech.hush()
        if text != self.just_said:
            self.say(text)

    def sound(self, news: Iterable[Cue]) -> None:
        keys = {cue.key for cue in news}
        if tune := next((tune for key, tune in _TUNES.items() if key in keys), None):
            self.play(tune)

    def play(self, tune: str) -> None:
        settings = self._app.settings
        if settings.effects and not settings.muted:
            self._sound.play(tune)

    def announce(self, text: str) -> None:
        self._announced = self._announced[0] + 1, text

    def view(self) -> Node:
        # A new element each time, so that the same words twice are read twice.
        serial, text = self._announced
        return h(
            "div.unseen", h("p", text, key=serial), role="log", aria_live="polite", id="announcer"
        )
