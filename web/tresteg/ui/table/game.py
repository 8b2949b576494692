"""The screen of a real game, which is saved after every tap."""

from random import Random
from typing import TYPE_CHECKING

from tresteg.art.icons import bulb, icon
from tresteg.browser import randomness
from tresteg.play.computer import Computer, by_strategy
from tresteg.play.sitting import Sitting
from tresteg.play.table import Table
from tresteg.ui.nodes import Node, h
from tresteg.ui.table.ending import Ending, Pause
from tresteg.ui.table.keypad import Keypad
from tresteg.ui.table.playing import PlayingScreen
from tresteg.ui.widgets import mute_tool, notice, tool

if TYPE_CHECKING:
    from tresteg.ui.app import App


class GameScreen(PlayingScreen):
    def __init__(self, app: "App", sitting: Sitting) -> None:
        table = Table(sitting, randomness.below)
        super().__init__(app, table, Computer(table, by_strategy(Random())))

    def view(self) -> Node:
        t, sitting = self.t, self.table.sitting
        left = h(
            "div.tools",
            tool("pause", t("tool.pause"), icon("home")),
            tool(f"rules {sitting.position.rules}", t("tool.rules"), icon("book")),
            tool("settings", t("tool.settings"), icon("sliders")),
        )
        right = h(
            "div.tools",
            tool(
                "undo",
                t("tool.undo"),
                icon("undo"),
                disabled=not sitting.can_undo,
                data_repeat=True,
            ),
            tool("help", t("tool.help"), bulb(), disabled=not self.table.tutor.may_help),
            mute_tool(self),
        )
        footer = self.app.store.failing and notice(t("store.failing"))
        return self.table_with("game", left, right, footer)

    def tap(self, tap: str) -> None:
        sitting = self.table.sitting
        if tap == "pause":
            self.app.open(Pause(self.app, sitting))
        elif tap == "roll" and sitting.real_dice and not sitting.computers_turn:
            self.app.open(Keypad(self.app, sitting.actor, self.table.dice_to_roll, self._rolled))
        else:
            super().tap(tap)

    def _rolled(self, dice: tuple[int, ...]) -> None:
        self.table.enter_dice(dice)
        self.played()

    def played(self) -> None:
        self.app.store.keep_game(self.table.sitting)
        super().played()
        self.celebrate_if_won()

    def celebrate_if_won(self) -> None:
        if self.table.position.winner:
            self.app.open(Ending(self.app, self.table.sitting))

    def back(self) -> None:
        # Mostly an accidental swipe, so it only asks.
        self.tap("pause")
