"""Speech by a voice on this device. A network voice would send the text away, so none is used."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

RATE = 0.9


class Speech:
    def __init__(self, on_voices: Callable[[], None]) -> None:
        self._engine = getattr(js, "speechSynthesis", None)
        self._voices: dict[str, Any] = {}
        self._on_voices = on_voices
        self._spoke = False
        if self._engine:
            # The list often starts empty.
            self._engine.addEventListener("voiceschanged", create_proxy(self._voices_changed))

    def _voices_changed(self, _event: object) -> None:
        self._voices.clear()
        self._on_voices()

    def _voice(self, language: str) -> Any:
        if language not in self._voices:
            fitting = [
                voice
                for voice in (self._engine.getVoices() if self._engine else ())
                if voice.localService
                and voice.lang.replace("_", "-").lower().partition("-")[0] == language
            ]
            self._voices[language] = min(fitting, key=_plainness, default=None)
        return self._voices[language]

    def can_speak(self, language: str) -> bool:
        return self._voice(language) is not None

    def say(self, text: str, language: str) -> None:
        """Cuts off whatever is being said, and waits for nothing."""
        self.hush()
        if self._engine and (voice := self._voice(language)):
            with suppress(JsException):
                utterance = js.SpeechSynthesisUtterance.new(text)
                utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, RATE
                self._engine.speak(utterance)
                self._spoke = True

    def hush(self) -> None:
        if self._engine and self._spoke:
            self._engine.cancel()
            self._spoke = False

    @property
    def speaking(self) -> bool:
        return bool(self._spoke and self._engine and self._engine.speaking)


def _plainness(voice: Any) -> tuple[bool, bool]:
    """ChromeOS lists a robotic eSpeak voice beside its natural ones."""
    return "espeak" in voice.name.lower(), not voice.default
