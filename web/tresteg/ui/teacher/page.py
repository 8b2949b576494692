"""The teacher's page: its tabs, and the class's settings while she is choosing them."""

from typing import TYPE_CHECKING, Any

from tresteg.art.icons import icon
from tresteg.browser import host
from tresteg.rules import BUILT_IN
from tresteg.teacher.boards import NamedBoard, kept_boards
from tresteg.ui.first import own_tab_link
from tresteg.ui.nodes import Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.teacher.class_link import ClassLinkTab
from tresteg.ui.teacher.editor import EditorTab
from tresteg.ui.teacher.games import GamesTab
from tresteg.ui.teacher.printing import GuideTab, PrintTab
from tresteg.ui.teacher.tab import Tab
from tresteg.ui.widgets import button, flag, notice

if TYPE_CHECKING:
    from tresteg.ui.app import App

_ICONS = {"link": "link", "boards": "grid", "print": "print", "games": "eye", "guide": "book"}


class TeacherPage(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.settings = app.settings  # They reach this device only when she says so.
        self.kept = kept_boards(app.store)
        editor = EditorTab(self)
        self.unless_unsaved = editor.unless_unsaved
        self._tabs: dict[str, Tab] = {
            "link": ClassLinkTab(self),
            "boards": editor,
            "print": PrintTab(self),
            "games": GamesTab(self),
            "guide": GuideTab(self),
        }
        self._shown = "link"

    @property
    def board(self) -> NamedBoard:
        return NamedBoard(self.settings.board, self.settings.board_name)

    @property
    def boards(self) -> list[NamedBoard]:
        """The built-in ones, hers, and one that came in a link."""
        device = NamedBoard(self.app.settings.board, self.app.settings.board_name)
        return list(dict.fromkeys([*map(NamedBoard, BUILT_IN.values()), *self.kept, device]))

    def choose_board(self, named: NamedBoard) -> None:
        self.settings = self.settings._replace(board=named.board, board_name=named.name)

    def view(self) -> Node:
        t = self.t
        tabs = (
            button(
                f"tab {name}",
                t(f"teacher.{name}"),
                icon(picture),
                aria_pressed=flag(name == self._shown),
            )
            for name, picture in _ICONS.items()
        )
        return h(
            "div.teacher",
            h(
                "header",
                h("h1", t("tool.teacher"), tabindex=-1, data_title=True),
                h("nav", tabs),
                button("leave", t("teacher.back"), icon("home")),
            ),
            h(
                "main",
                host.framed() and notice(t("teacher.framed"), own_tab_link(t)),
                self.app.store.failing and notice(t("store.failing")),
                self._tabs[self._shown].view(),
                key=self._shown,
            ),
            data_screen=f"teacher-{self._shown}",
        )

    def tap(self, tap: str) -> None:
        match tap.split():
            case ["tab", name]:
                self._shown = name
                self._tabs[name].resume()
            case ["board", place]:
                self.choose_board(self.boards[int(place)])
            case ["leave"]:
                self.back()
            case ["use"]:
                self.app.change(self.settings._replace(muted=False))
                self.back()
            case _:
                self._tabs[self._shown].tap(tap)

    def enter(self, name: str, field: Any) -> None:
        self._tabs[self._shown].enter(name, field)

    def delay(self) -> int | None:
        return self._tabs[self._shown].delay()

    def tick(self) -> None:
        self._tabs[self._shown].tick()

    def escape(self) -> None:
        """A slip of the hand must not cost her the choices that she has made."""

    def back(self) -> None:
        self.unless_unsaved(self.app.close)
