"""For real dice: the children tap in what they rolled."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tresteg.art.dice import die
from tresteg.art.icons import icon
from tresteg.art.pieces import piece
from tresteg.rules import Side
from tresteg.rules.dice import FACES
from tresteg.ui.nodes import Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.widgets import button, dialog

if TYPE_CHECKING:
    from tresteg.ui.app import App


class Keypad(Screen):
    """A roll cannot be undone, so nothing is played until the child confirms it."""

    modal = True

    def __init__(
        self, app: "App", side: Side, count: int, then: Callable[[tuple[int, ...]], None]
    ) -> None:
        super().__init__(app)
        self._side, self._count, self._then = side, count, then
        self._dice: list[int] = []

    def speech(self) -> str:
        return self.t("keypad.title")

    def greeting(self) -> str:
        return self.speech() if self.app.game and self.app.game.within_turns(1) else ""

    def view(self) -> Node:
        t, missing = self.t, self._count - len(self._dice)
        keys = (
            h(
                "button.die",
                die(face),
                data_tap=f"face {face}",
                aria_label=t("name.die", number=face),
                data_repeat=True,
                disabled=not missing,
            )
            for face in FACES
        )
        entered = (
            h(
                "button.die",
                die(face),
                data_tap=f"remove {place}",
                aria_label=t("keypad.remove", number=face),
            )
            for place, face in enumerate(self._dice)
        )
        confirm = button(
            "confirm",
            t("keypad.confirm"),
            icon("check"),
            "go",
            disabled=bool(missing),
            data_focus="first",
        )
        row = h(f"div.entered.{self._side}", piece(self._side), entered, [h("span.die")] * missing)
        return dialog(
            self, "keypad", self.speech(), h("div.keys", keys), h("div.choices", row, confirm)
        )

    def tap(self, tap: str) -> None:
        match tap.split():
            case ["face", face] if len(self._dice) < self._count:
                self._dice.append(int(face))
            case ["remove", place]:
                del self._dice[int(place) : int(place) + 1]
            case ["confirm"] if len(self._dice) == self._count:
                self.app.close()
                self._then(tuple(self._dice))
