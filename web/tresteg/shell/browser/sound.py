"""Short, soft sounds, made of tones and noise so that there is nothing to download."""

from array import array
from contextlib import suppress
from random import Random
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from tresteg.shell.browser.loader import loader
from tresteg.shell.browser.timer import NextFrame, Timer
from tresteg.ui.effects import Tune
from tresteg.value import Value

VOLUME = 0.1
OPEN_AFTER = 100
QUIET_AFTER = 4000  # Milliseconds.
NOISE_RATE = 8000


class Beep(Value):
    """Seconds and hertz. Noise is filtered around the pitch, and a tone may glide."""

    start: float
    length: float
    pitch: int
    glide: int = 0
    noise: bool = False


def _melody(start: float, gap: float, length: float, *pitches: int) -> list[Beep]:
    return [Beep(start + gap * order, length, pitch) for order, pitch in enumerate(pitches)]


def _crowd(start: float, length: float) -> Beep:
    return Beep(start, length, 1100, noise=True)


# The jump keeps time with its picture in styles/motion.css.
_HOP_STEP_JUMP = [Beep(0.1, 0.16, 330, 490), Beep(0.45, 0.16, 390, 590), Beep(0.8, 0.4, 440, 990)]
TUNES = {
    Tune.START: [Beep(0, 0.12, 2100, 2300), Beep(0.17, 0.3, 2100, 2350)],  # A whistle.
    Tune.ROLL: [
        Beep(at, 0.05, 1500 + 300 * n, noise=True) for n, at in enumerate((0, 0.08, 0.19, 0.33))
    ],
    Tune.BEEP: [Beep(0, 0.14, 1568)],
    Tune.HOP: [Beep(0, 0.16, 330, 620)],
    Tune.CARD: [Beep(0, 0.12, 2800, noise=True), Beep(0.1, 0.2, 880)],
    Tune.RIGHT: _melody(0, 0.1, 0.35, 659, 880, 1319),
    Tune.NOT_YET: _melody(0, 0.16, 0.2, 392, 440),  # It rises, as a question does.
    Tune.PAIR: [*_melody(0.45, 0.1, 0.4, 523, 659, 784, 1047), _crowd(0.5, 1.2)],
    Tune.EARNED: _melody(0, 0.11, 0.3, 523, 523, 784, 1047),
    Tune.JUMP: [*_HOP_STEP_JUMP, Beep(1.35, 0.25, 300, noise=True), _crowd(1.4, 1.2)],
    Tune.WIN: [*_melody(0, 0.15, 0.5, 392, 523, 659, 784, 659, 784, 1047), _crowd(0.2, 2.4)],
}


class Synthesizer:
    def __init__(self) -> None:
        self._context: Any = None
        self._noise: Any = None
        self._awake = False
        self._tune = Tune.START
        # Making tones is slow, so it waits for the picture.
        self._soon = NextFrame(self._ring)
        # A running context keeps the processor busy, even in silence.
        self._rest = Timer(self._sleep)
        # Opening the device is slow, so it is done between the first taps and not in one.
        self._opener = Timer(self._open)

    def wake(self) -> None:
        """Safari lets audio start only inside a gesture, so this is called there."""
        if self._context:
            # A timer's request may have been refused, or a call may have taken the audio away.
            self._awake = self._awake and self._context.state == "running"
            self._resume()
        else:
            self._opener.start(OPEN_AFTER)

    def play(self, tune: Tune) -> None:
        self._tune = tune
        self._soon.ask()

    def _open(self) -> None:
        with suppress(JsException, AttributeError):
            self._context = self._context or window.AudioContext.new()
            self._resume()

    def _resume(self) -> None:
        if not self._awake:
            loader.begin(self._context, "resume")
        self._awake = True
        self._rest.start(QUIET_AFTER)

    def _sleep(self) -> None:
        self._awake = False
        loader.begin(self._context, "suspend")

    def _ring(self) -> None:
        self._open()
        with suppress(JsException, AttributeError):
            now = self._context.currentTime
            for tone in TUNES[self._tune]:
                self._sound(tone, now + tone.start)

    def _sound(self, tone: Beep, start: float) -> None:
        context, end = self._context, start + tone.length
        if tone.noise:
            source, shaped = context.createBufferSource(), context.createBiquadFilter()
            source.buffer, source.loop, shaped.type = self._white_noise(), True, "bandpass"
            source.connect(shaped)
        else:
            source = shaped = context.createOscillator()
        shaped.frequency.setValueAtTime(tone.pitch, start)
        if tone.glide:
            shaped.frequency.exponentialRampToValueAtTime(tone.glide, end)
        volume = context.createGain()
        gain = volume.gain
        gain.setValueAtTime(0, start)
        loud = VOLUME * (2 if tone.noise else 0.4 if tone.pitch > 2000 else 1)
        gain.linearRampToValueAtTime(loud, start + (tone.length / 4 if tone.noise else 0.01))
        gain.exponentialRampToValueAtTime(0.001, end)
        shaped.connect(volume).connect(context.destination)
        source.start(start)
        source.stop(end)

    def _white_noise(self) -> Any:
        if self._noise is None:
            samples = array("f", [byte / 128 - 1 for byte in Random(0).randbytes(NOISE_RATE)])
            self._noise = self._context.createBuffer(1, NOISE_RATE, NOISE_RATE)
            self._noise.copyToChannel(to_js(samples), 0)
        return self._noise
