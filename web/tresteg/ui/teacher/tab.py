"""What the tabs of the teacher's page share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tresteg.art.board import half
from tresteg.art.icons import icon
from tresteg.browser import files
from tresteg.rules import BUILT_IN, Side
from tresteg.rules.record import MAX_BYTES
from tresteg.teacher.boards import NamedBoard
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.widgets import notice, option, options

if TYPE_CHECKING:
    from tresteg.ui.teacher.page import TeacherPage


class Tab(Screen):
    def __init__(self, page: "TeacherPage") -> None:
        super().__init__(page.app)
        self.page = page
        self.refusal = ""  # Why the last file or text was not taken.

    def name_of(self, named: NamedBoard) -> str:
        built_in = (name for name, board in BUILT_IN.items() if board == named.board)
        return named.name or self.t(f"board.{next(built_in, 'unnamed')}")

    def board_options(self, label: str, verb: str, chosen: NamedBoard) -> Node:
        """Taps are the verb and a place in `page.boards`."""
        choices = (
            option(
                f"{verb} {place}",
                self.name_of(named),
                half(named.board, Side.YELLOW),
                named == chosen,
            )
            for place, named in enumerate(self.page.boards)
        )
        return labelled(label, choices)

    def refusal_notice(self) -> Child:
        return bool(self.refusal) and notice(self.refusal)

    def read_file(self, chooser: Any, then: Callable[[bytes], None]) -> None:
        def arrived(content: bytes | None) -> None:
            self.refusal = self.t("teacher.unreadable") if content is None else ""
            if content is not None:
                then(content)

        # One byte more than any reader takes, so that it can tell a file that is too large.
        files.read_chosen(
            chooser, MAX_BYTES + 1, lambda content: self.app.handle(lambda: arrived(content))
        )


def labelled(label: str, *choices: Child) -> Node:
    return h("div.setting", h("h2", label), options(label, choices), key=label)


def file_button(label: str) -> Node:
    return h(
        "label.button.plain", icon("window"), label, h("input", type="file", data_field="file")
    )
