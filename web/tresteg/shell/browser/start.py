"""Builds the platform, and wires the page to the runtime with a few listeners that never go."""

import gc
import os
import time
from typing import Any

from pyodide.ffi import create_once_callable
from pyscript import document, when, window

from tresteg.message import Digit, Escape, Rub
from tresteg.saves.formats.reading import MAX_FILE
from tresteg.shell.browser import focus, randomness
from tresteg.shell.browser.ahead import Ahead, for_the_children, for_the_teacher
from tresteg.shell.browser.camera import RealCamera
from tresteg.shell.browser.loader import loader
from tresteg.shell.browser.page import Document
from tresteg.shell.browser.pointer import Listener, Pointer
from tresteg.shell.browser.sound import Synthesizer
from tresteg.shell.browser.speech import Speech
from tresteg.shell.browser.storage import LocalStorage, change_copy, copied_at_start
from tresteg.shell.browser.tab import RealTab
from tresteg.shell.gestures import digit_of
from tresteg.shell.platform import Platform
from tresteg.shell.runtime import Runtime


def _now() -> int:
    return int(time.time() * 1000)


class Wiring:
    def __init__(self) -> None:
        self._page = Document(
            lambda: self._runtime.tick(), lambda message: self._runtime.send(message)
        )
        self._tab = RealTab()
        self._local = LocalStorage(loader.folder)
        self._sound, self._ahead = Synthesizer(), Ahead()
        self._runtime: Runtime = Runtime(
            Platform(
                self._page,
                Speech(lambda: self._runtime.host_changed()),
                self._sound.play,
                self._tab,
                RealCamera(lambda message: self._runtime.send(message)),
                self._local,
                copied_at_start,
                change_copy,
                randomness.below,
                int.from_bytes(os.urandom(6)),
                _now,
                lambda: self._ahead.add(for_the_teacher(self._runtime.memory.world())),
            )
        )
        self._pointer = Pointer(self._runtime, self._guarded)

    def run(self) -> None:
        runtime, pointer = self._runtime, self._pointer
        runtime.start()
        for name in loader.earlyTaps:
            self._gesture()
            runtime.tap(name)
        if document.hidden:
            runtime.set_unseen(True)
        listeners: dict[str, Listener] = {
            "pointerdown": self._down,
            "mousedown": pointer.mouse_down,
            "pointerup": self._up,
            "pointercancel": pointer.cancel,
            "click": self._click,
            "keydown": self._key,
            "input": self._entered,
            "contextmenu": _no_menu,
            "resize": pointer.cancel_all,
            "blur": pointer.cancel_all,
            "popstate": lambda _event: runtime.went_back(),
            "storage": self._stored_elsewhere,
            "online": lambda _event: runtime.host_changed(),
            "offline": lambda _event: runtime.host_changed(),
            "tresteg:host": lambda _event: runtime.host_changed(),
        }
        for name, listener in listeners.items():
            when(name, window)(self._guarded(listener))
        when("visibilitychange", document)(lambda: runtime.set_unseen(document.hidden))
        self._ahead.add(for_the_children(runtime.memory.world()))

    def _guarded(self, listener: Listener) -> Listener:
        def listen(event: Any) -> None:
            try:
                listener(event)
            except Exception as error:
                self._runtime.fail(error)

        return listen

    def _gesture(self) -> None:
        self._tab.touched = True
        if self._runtime.memory.settings.sounds:
            self._sound.wake()

    def _down(self, event: Any) -> None:
        self._page.focus.by_keyboard = False
        self._pointer.down(event)

    def _up(self, event: Any) -> None:
        self._gesture()
        self._pointer.up(event)

    def _click(self, event: Any) -> None:
        self._tab.touched = True
        self._pointer.click(event)

    def _key(self, event: Any) -> None:
        self._page.focus.by_keyboard = True
        pressed, typing = getattr(event, "key", ""), event.target.matches("input, textarea")
        if pressed == "Escape":
            self._pointer.cancel_all()
            self._runtime.send(Escape())
            return
        self._gesture()
        if typing and pressed == "Enter" and not (event.repeat or event.isComposing):
            if name := event.target.getAttribute("data-enter"):
                self._runtime.tap(name)
            return
        if typing or event.altKey or event.ctrlKey or event.metaKey:
            return
        if pressed in ("Enter", " "):
            if event.repeat:
                event.preventDefault()  # A held key is one press.
            return
        self._pointer.bounce.forget()
        if pressed in focus.ARROWS and event.target.closest(
            ".table, .relay, .who, .keys, .editor-grid"
        ):
            event.preventDefault()
            focus.step(pressed)
        elif (digit := digit_of(pressed, event.code)) is not None and not event.repeat:
            self._runtime.key(Digit(digit))
        elif pressed == "Backspace" and not event.repeat:
            self._runtime.key(Rub())

    def _entered(self, event: Any) -> None:
        field = event.target
        if not (name := field.getAttribute("data-field")):
            return
        if field.type != "file":
            self._runtime.enter(name, field.value)
        elif field.files.length:
            # One byte more than any reader takes, so that it can tell a file that is too large.
            reader = window.FileReader.new()
            reader.onloadend = create_once_callable(lambda _event: self._read(name, reader))
            reader.readAsArrayBuffer(field.files.item(0).slice(0, MAX_FILE + 1))
            field.value = ""  # So that the same file can be chosen again.

    def _read(self, name: str, reader: Any) -> None:
        self._runtime.enter(name, None if reader.error else reader.result.to_bytes())

    def _stored_elsewhere(self, event: Any) -> None:
        if self._local.is_about_us(event):
            self._runtime.stored_elsewhere()


def _no_menu(event: Any) -> None:
    """A long press must not open the system's menu, except where adults read and type."""
    if not event.target.closest("a, input, textarea, .teacher"):
        event.preventDefault()


def start() -> None:
    Wiring().run()
    gc.freeze()
    gc.enable()
    document.documentElement.setAttribute("data-ready", "")
