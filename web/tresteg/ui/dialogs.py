"""Short interruptions: a question before something is lost, and word of what went wrong."""

import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

from tresteg.art.icons import icon
from tresteg.art.pieces import piece
from tresteg.browser import files
from tresteg.play.settings import Settings
from tresteg.rules import Side
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.widgets import button, dialog, picture_button

if TYPE_CHECKING:
    from tresteg.ui.app import App


class Confirm(Screen):
    """Asks the catalogue's `<name>.title`, with the answers `<name>.no` and `<name>.yes`."""

    modal = True

    def __init__(
        self, app: "App", name: str, then: Callable[[], object], no: Child = None, yes: Child = None
    ) -> None:
        super().__init__(app)
        self._name, self._then, self._no, self._yes = name, then, no, yes

    def view(self) -> Node:
        answers = (
            picture_button(
                "close", self.t(f"{self._name}.no"), self._no or icon("undo"), kind="go"
            ),
            picture_button("yes", self.t(f"{self._name}.yes"), self._yes or icon("check")),
        )
        return dialog(self, "confirm", self.speech(), h("div.choices", answers), closable=False)

    def speech(self) -> str:
        return self.t(f"{self._name}.title")

    def tap(self, tap: str) -> None:
        if tap == "yes":
            self.app.close()
            self._then()


class Elsewhere(Screen):
    modal = True

    def view(self) -> Node:
        here = picture_button("close", self.t("elsewhere.here"), icon("play"), kind="go")
        return dialog(self, "elsewhere", self.speech(), h("div.choices", here), closable=False)

    def speech(self) -> str:
        return self.t("elsewhere.title")


class BadLink(Screen):
    modal = True

    def __init__(self, app: "App", cause: str) -> None:
        super().__init__(app)
        self._cause = cause

    def view(self) -> Node:
        cause = h("p", self._cause)
        defaults = button("defaults", self.t("link.defaults"), icon("play"), "go")
        return dialog(self, "bad-link", self.t("link.damaged"), cause, h("div.choices", defaults))

    def tap(self, tap: str) -> None:
        if tap == "defaults":
            self.app.change(Settings())
            self.app.close()


class Trouble(Screen):
    """After an unexpected error. The details stay folded away, for an adult."""

    def __init__(self, app: "App", error: Exception) -> None:
        super().__init__(app)
        self._details = "".join(traceback.format_exception(error))

    def view(self) -> Node:
        t = self.t
        return h(
            "main.trouble",
            h("div.pictures", map(piece, Side)),
            h("h1", t("trouble.title"), tabindex=-1, data_title=True),
            h(
                "div.choices",
                picture_button("recover", t("first.continue"), icon("play"), kind="go"),
                picture_button("first", t("tool.first"), icon("home")),
            ),
            h(
                "details",
                h("summary", t("trouble.details")),
                h(
                    "textarea",
                    self._details,
                    id="details",
                    readonly=True,
                    rows=8,
                    dir="ltr",
                    aria_label=t("trouble.details"),
                ),
                button("copy", t("tool.copy")),
            ),
            data_screen="trouble",
        )

    def tap(self, tap: str) -> None:
        if tap == "copy":
            files.copy_field("details")
