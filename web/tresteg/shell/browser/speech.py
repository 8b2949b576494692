"""Speech by a voice on this device."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from tresteg.shell.voices import DeviceVoice, best_voice
from tresteg.ui.world import VoiceKind

RATE = 0.9


class Speech:
    def __init__(self, on_voices: Callable[[], None]) -> None:
        self._engine: Any = getattr(window, "speechSynthesis", None)
        self._voices: dict[str, tuple[VoiceKind, Any]] = {}
        self._on_voices = on_voices
        self._spoke = False
        if self._engine:
            # The list often starts empty.
            self._engine.addEventListener("voiceschanged", create_proxy(self._voices_changed))

    def _voices_changed(self, _event: object) -> None:
        self._voices.clear()
        self._on_voices()

    def _voice(self, language: str) -> tuple[VoiceKind, Any]:
        if language not in self._voices:
            listed = self._engine.getVoices() if self._engine else ()
            voices = {DeviceVoice(v.name, v.lang, v.localService, v.default): v for v in listed}
            best = best_voice(voices, language)
            self._voices[language] = (best.kind, voices[best]) if best else (VoiceKind.NONE, None)
        return self._voices[language]

    def kind(self, language: str) -> VoiceKind:
        return self._voice(language)[0]

    def say(self, text: str, language: str) -> None:
        """Cuts off whatever is being said, and waits for nothing."""
        self.hush()
        if voice := self._voice(language)[1]:
            with suppress(JsException):
                utterance = window.SpeechSynthesisUtterance.new(text)
                utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, RATE
                self._engine.speak(utterance)
                self._spoke = True

    def hush(self) -> None:
        if self._spoke:
            self._engine.cancel()
            self._spoke = False

    def speaking(self) -> bool:
        return bool(self._spoke and self._engine.speaking)
