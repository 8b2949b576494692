"""Stepping through a played game on the table, to talk about it."""

from typing import TYPE_CHECKING

from tresteg.art.icons import icon
from tresteg.play.coach import Guidance
from tresteg.play.sitting import Sitting
from tresteg.teacher.review import Review
from tresteg.ui.nodes import Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.table.scene import Scene
from tresteg.ui.table.view import message, table_view, words_of
from tresteg.ui.widgets import tool

if TYPE_CHECKING:
    from tresteg.ui.app import App


class ReviewScreen(Screen):
    def __init__(self, app: "App", game: Sitting) -> None:
        super().__init__(app)
        self._review = Review(game)

    def view(self) -> Node:
        t, table, cues = self.t, self._review.table, self._review.cues()
        scene = Scene(
            t, table, Guidance(cues[0]), self.app.settings, table.sitting.actor, playing=False
        )
        steps = {"start": "rewind", "previous": "previous", "next": "next", "end": "skip"}
        tools = (
            tool(name, t(f"review.{name}"), icon(art), data_repeat=True)
            for name, art in steps.items()
        )
        close = h("div.tools", tool("close", t("tool.close"), icon("cross")))
        return table_view(
            scene, "review", (close, message(scene, cues), h("div.tools", tools, dir="ltr"))
        )

    def tap(self, tap: str) -> None:
        review = self._review
        places = {"start": 0, "previous": review.at - 1, "next": review.at + 1, "end": review.total}
        if tap in places:
            review.go_to(places[tap])
            self.app.voice.announce(words_of(self.t, review.cues()))
