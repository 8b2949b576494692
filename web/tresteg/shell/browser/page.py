"""The document: drawing on it, its timer, and getting text out of it."""

from base64 import b64encode
from collections.abc import Callable

from pyodide.ffi import create_once_callable
from pyscript import document, window

from tresteg.message import Message
from tresteg.shell.browser.codes import Codes
from tresteg.shell.browser.focus import Focus
from tresteg.shell.browser.loader import loader
from tresteg.shell.browser.timer import Timer
from tresteg.shell.patch import patch
from tresteg.ui.broadcasts import Shared
from tresteg.views.nodes import Node, h, inner_html


class Document:
    def __init__(self, on_timer: Callable[[], None], report: Callable[[Message], None]) -> None:
        self._report = report
        self.focus = Focus()
        self._root = document.getElementById("app")
        self._drawn = h("div")
        self._timer, self._codes = Timer(on_timer), Codes()

    def draw(self, tree: Node, arrived: bool, afresh: bool = False) -> None:
        self.focus.remember(arrived)
        if afresh or not self._drawn.content:  # The loader may have put an early screen there.
            self._root.innerHTML = inner_html(tree)
        else:
            patch(self._root, self._drawn, tree)
        self._drawn = tree
        self.focus.settle(arrived)
        if not arrived:
            self._codes.draw_turned_page()
        self._codes.draw_soon()

    def set_language(self, language: str, direction: str) -> None:
        page = document.documentElement
        if (page.lang, page.dir) != (language, direction):
            page.lang, page.dir = language, direction

    def languages(self) -> list[str]:
        return list(window.navigator.languages)

    def set_timer(self, milliseconds: int | None) -> None:
        if milliseconds is None:
            self._timer.stop()
        else:
            self._timer.start(milliseconds)

    def copy(self, text: str) -> bool:
        """Through a field, since the newer clipboard API is missing on plain http."""
        field, focused = document.createElement("textarea"), document.activeElement
        field.value, field.className, field.readOnly = text, "unseen", True
        document.body.append(field)
        field.select()
        worked = bool(document.execCommand("copy"))
        field.remove()
        focused.focus()
        return worked

    def download(self, name: str, text: str) -> None:
        link = document.createElement("a")
        encoded = b64encode(text.encode(errors="replace")).decode()
        link.download, link.href = name, f"data:application/octet-stream;base64,{encoded}"
        link.click()

    def share(self, link: str) -> None:
        def ended(error: str) -> None:
            if error != "AbortError":  # She cancelled.
                self._report(Shared(worked=not error))

        loader.share(link, create_once_callable(ended))

    def print(self) -> None:
        window.print()
