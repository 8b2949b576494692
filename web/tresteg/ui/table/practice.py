"""The screen of the practice game. It is never saved, and leaves a real game alone."""

from typing import TYPE_CHECKING

from tresteg.art.board import goal_flag
from tresteg.art.icons import icon
from tresteg.art.pieces import piece
from tresteg.play.coach import Guidance
from tresteg.play.computer import Computer
from tresteg.play.tutorial import Tutorial
from tresteg.rules import RuleSet, Side
from tresteg.ui.nodes import Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.table.playing import PlayingScreen
from tresteg.ui.widgets import button, dialog, mute_tool, picture_button

if TYPE_CHECKING:
    from tresteg.ui.app import App


class PracticeScreen(PlayingScreen):
    def __init__(self, app: "App", rules: RuleSet) -> None:
        self._tutorial = Tutorial(rules)
        super().__init__(app, self._tutorial, Computer(self._tutorial, self._tutorial.wanted))

    def guidance(self) -> Guidance:
        return self._tutorial.guidance()

    def speaks_prompts(self) -> bool:
        return True

    def view(self) -> Node:
        skip = h("div.tools", button("close", self.t("practice.skip"), icon("skip")))
        return self.table_with("practice", skip, h("div.tools", mute_tool(self)))

    def played(self) -> None:
        super().played()
        if self._tutorial.finished:
            self.app.open(Practised(self.app))


class Practised(Screen):
    modal = True

    def speech(self) -> str:
        return self.t("practice.finished")

    def view(self) -> Node:
        art = [piece(Side.YELLOW, True)] * 3, goal_flag()
        go = picture_button("onward", self.t("practice.play"), art, icon("play"), kind="go")
        return dialog(self, "practised", self.speech(), h("div.choices", go), closable=False)

    def tap(self, tap: str) -> None:
        if tap == "onward":
            self.back()

    def back(self) -> None:
        self.app.close()
        self.app.close()
