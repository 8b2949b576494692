"""Scripts that replace parts of the browser before the page starts."""

import json

from tresteg.words import languages

DENY = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError") },
})"""
# Moments, the computer, a question's picture, a card that turns itself, a cup, a code's pages and
# the reminder to an idle child all wait for a tap, so a slow machine shows what a quick one does.
HOLD_MOMENTS = """{
    const real = setTimeout;
    const passing = `.stage[data-cover], .question, .due, .landed, .season, .podium, .code-pages`;
    window.setTimeout = (job, delay, ...rest) => {
        const isIdle = delay >= 10_000 && document.querySelector(".table");
        const held = isIdle || (delay >= 600 && document.querySelector(passing));
        return real(job, held ? 1e9 : delay, ...rest);
    };
}"""
# The loader's own waits, which run out by themselves, are left out of `waiting`.
WATCH_TIMERS = """{
    const clear = clearTimeout;
    window.waiting = new Map();
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const real = window[name], repeats = name === "setInterval";
        window[name] = (job, ...rest) => {
            const handle = real((...given) => {
                if (!repeats) waiting.delete(name + handle);
                job(...given);
            }, ...rest);
            const early = () => name === "setTimeout" && (clearTimeout(handle), job());
            if (repeats || "ready" in document.documentElement.dataset) {
                waiting.set(name + handle, early);
            }
            return handle;
        };
    }
    window.clearTimeout = (handle) => { waiting.delete(`setTimeout${handle}`); clear(handle) };
    window.runTimers = () => [...waiting.values()].forEach((early) => early());
}"""
# A browser without a window hides no tab.
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# A voice that never reports that it has finished.
_VOICES = """(voices) => {
    Object.assign(window, { voices, said: [], tones: 0, queue: 0 });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    const engine = Object.assign(new EventTarget(), {
        getVoices: () => window.voices,
        speak({ text, voice }) {
            if (engine.speaking) queue += 1;
            engine.speaking = true;
            said.push(`${voice.name}: ${text}`);
        },
        cancel: () => (engine.speaking = false),
    });
    Object.defineProperty(window, "speechSynthesis", { value: engine });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { tones += 1; start.call(this, when) };
}"""


def with_voices(*voices):
    return f"({_VOICES})({json.dumps(voices)})"


# With a voice, the button for hearing it again takes its room too.
ALL_VOICES = with_voices(
    *({"name": code, "lang": code, "localService": True, "default": True} for code in languages())
)
