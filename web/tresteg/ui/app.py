"""The app: a stack of screens, and the one path that every event takes to the page.

tap -> the top screen -> play -> rules -> views -> patch
"""

import gc
from collections.abc import Callable
from typing import Any

import js

from tresteg import words
from tresteg.browser import history, host
from tresteg.browser.storage import LocalStorage
from tresteg.browser.timer import Timer
from tresteg.play.settings import Settings
from tresteg.play.sitting import Sitting
from tresteg.play.store import Store
from tresteg.ui import routes
from tresteg.ui.dialogs import Trouble
from tresteg.ui.input.focus import Focus
from tresteg.ui.input.listeners import listen
from tresteg.ui.nodes import h, inner_html
from tresteg.ui.patch import patch
from tresteg.ui.screen import Screen
from tresteg.ui.voice import Voice


class App:
    def __init__(self) -> None:
        self.storage = LocalStorage(host.folder())
        self.store = Store(self.storage)
        self.voice = Voice(self)
        self.focus = Focus()
        self.game: Sitting | None = None
        self.stack: list[Screen] = []
        self._root = js.document.getElementById("app")
        self._drawn = h("div")
        self._greeted: Screen | None = None
        self._timer = Timer(lambda: self.handle(self.top.tick))
        self.use(Settings())

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self.words = words.words_for(words.choose([settings.language, *js.navigator.languages]))
        page = js.document.documentElement
        page.lang, page.dir = self.words.language, self.words("language.direction")

    def change(self, settings: Settings) -> None:
        self.use(settings)
        self.store.keep_settings(settings)

    def load(self) -> None:
        self.use(self.store.settings() or Settings())
        self.game = self.store.game()

    @property
    def game_in_progress(self) -> bool:
        return self.game is not None and not self.game.position.winner

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)

    def close(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
            self.top.resume()

    def tap(self, tap: str) -> None:
        self.handle(lambda: routes.tap(self, tap))

    def enter(self, name: str, field: Any) -> None:
        self.handle(lambda: self.top.enter(name, field))

    def handle(self, job: Callable[[], object]) -> None:
        """Do a job and redraw. Whatever goes wrong in either ends on the friendly screen."""
        try:
            if self.stack and self.store.game_changed_elsewhere():
                # The job was meant for a game that is no longer the saved one.
                job = routes.catch_up(self) or job
            self.voice.just_said = ""
            job()
            self._redraw()
        except Exception as error:
            self._fail(error)

    def guarded(self, listener: Callable[[Any], None]) -> Callable[[Any], None]:
        """The same care for a listener, which need not lead to any job."""

        def listen(event: Any) -> None:
            try:
                listener(event)
            except Exception as error:
                self._fail(error)

        return listen

    def _fail(self, error: Exception) -> None:
        self.stack = [Trouble(self, error)]
        self._drawn = h("div", self.top.view())
        self._root.innerHTML = inner_html(self._drawn)
        self._redraw()

    def _redraw(self) -> None:
        top = self.top
        page = next(screen for screen in reversed(self.stack) if not screen.modal)
        tree = h(
            "div",
            h("div.page", page.view(), inert=top.modal),
            top.view() if top.modal else None,
            self.voice.view(),
        )
        arrived, self._greeted = top is not self._greeted, top
        self.focus.remember(arrived)
        patch(self._root, self._drawn, tree)
        self._drawn = tree
        self.focus.settle(arrived)
        if arrived:
            history.mark(routes.place_of(self))
            self.voice.greet(top.greeting())
        if (delay := top.delay()) is None:
            self._timer.stop()
        else:
            self._timer.start(delay)


def start() -> None:
    app = App()
    app.handle(lambda: routes.arrive(app))
    listen(app)
    host.on_change(lambda: app.handle(lambda: routes.take_release_if_idle(app)))
    # The start runs without the collector, which need never look at what it made.
    gc.freeze()
    gc.enable()
    js.document.documentElement.setAttribute("data-ready", "")
