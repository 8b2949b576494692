"""Short, soft sounds, made of sine tones so that there is nothing to download."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from tresteg.browser.timer import Timer

VOLUME = 0.09
QUIET_AFTER = 2500

# Pitches in hertz, the seconds between them, and how long each rings.
TUNES = {
    "start": ((392, 392, 587), 0.12, 0.12),
    "roll": ((330, 262, 370, 294), 0.055, 0.05),
    "hop": ((392, 587), 0.05, 0.1),
    "card": ((784, 988), 0.07, 0.14),
    "pair": ((523, 659, 784), 0.1, 0.3),
    "cheer": ((523, 659, 784, 1047), 0.09, 0.32),
    "win": ((392, 523, 659, 784, 659, 784, 1047), 0.14, 0.45),
}


class Sound:
    def __init__(self) -> None:
        self._context: Any = None
        self._tune = ""
        # Making tones is slow, so it waits for the picture: a timer set in a frame fires after it.
        self._soon = Timer(self._ring)
        self._in_frame = create_proxy(lambda _time: self._soon.start(0))
        # A running context keeps the processor busy, even in silence.
        self._rest = Timer(lambda: self._context.suspend())

    def play(self, tune: str) -> None:
        self._tune = tune
        if not js.document.hidden:  # Frames would pile up, and ring when the tab came back.
            js.requestAnimationFrame(self._in_frame)

    def _ring(self) -> None:
        pitches, gap, length = TUNES[self._tune]
        with suppress(JsException, AttributeError):
            self._context = self._context or js.AudioContext.new()
            self._context.resume()
            for order, pitch in enumerate(pitches):
                self._tone(pitch, self._context.currentTime + order * gap, length)
            self._rest.start(QUIET_AFTER)

    def _tone(self, pitch: int, start: float, length: float) -> None:
        tone, volume = self._context.createOscillator(), self._context.createGain()
        tone.frequency.value = pitch
        volume.gain.setValueAtTime(0, start)
        volume.gain.linearRampToValueAtTime(VOLUME, start + 0.01)
        volume.gain.exponentialRampToValueAtTime(0.001, start + length)
        tone.connect(volume).connect(self._context.destination)
        tone.start(start)
        tone.stop(start + length)
