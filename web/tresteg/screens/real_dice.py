"""For real dice: the children tap in what they rolled."""

from collections.abc import Callable
from typing import assert_never

from tresteg.art.dice import die
from tresteg.art.icons import icon
from tresteg.art.pieces import Figure, piece
from tresteg.message import Digit, Message, Rub
from tresteg.play.messages import Rolled
from tresteg.rules.dice import FACES
from tresteg.ui.frames import dialog
from tresteg.ui.screen import Addressed, Close, Screen, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, tappable


class Remove(Message):
    place: int


RealDiceMessage = Digit | Remove | Rub


class RealDice(Screen[RealDiceMessage]):
    """A roll cannot be undone, so nothing is played until the child confirms it."""

    hears = (Digit, Rub)
    modal = True
    figure: Figure
    count: int
    rolled: Callable[[Rolled], Addressed]
    dice: tuple[int, ...] = ()

    def speech(self, world: World) -> str:
        return world.t("Roll, and tap what you got.")

    def greeting(self, world: World) -> str:
        return self.speech(world) if world.game and world.game.within_turns(1) else ""

    def update(self, message: RealDiceMessage, world: World) -> Step:
        match message:
            case Digit(face):
                wanted = face in FACES and len(self.dice) < self.count
                return (replace(self, dice=(*self.dice, face)) if wanted else self,)
            case Remove(place):
                return (replace(self, dice=self.dice[:place] + self.dice[place + 1 :]),)
            case Rub():
                return (replace(self, dice=self.dice[:-1]),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, missing = world.t, self.count - len(self.dice)
        keys = (
            tappable(
                "die",
                Digit(n),
                die(n),
                name=f"face {n}",
                aria_label=t("Die {number}", number=n),
                data_repeat=True,
                disabled=not missing,
            )
            for n in FACES
        )
        entered = (
            tappable("die", Remove(place), die(n), aria_label=t("Remove {number}", number=n))
            for place, n in enumerate(self.dice)
        )
        confirm = button(
            Close(self.rolled(Rolled(self.dice))),
            t("That's right"),
            icon("check"),
            "confirm",
            True,
            disabled=bool(missing),
            data_focus="now",
        )
        row = h(
            f"div.entered.{self.figure.side}",
            piece(self.figure),
            entered,
            [h("span.die")] * missing,
        )
        return dialog(
            self,
            world,
            "keypad",
            self.speech(world),
            h("div.keys", keys),
            h("div.choices", row, confirm),
        )
