"""What the class sees when she closes something that was on the projector."""

from typing import Never

from tresteg.art.icons import icon
from tresteg.ui.messages import ToFirst
from tresteg.ui.screen import Close, Screen
from tresteg.ui.world import World
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button


class Curtain(Screen[Never]):
    """Her page lies under it, with names and results."""

    def view(self, world: World) -> Node:
        t = world.t
        return h(
            "main.curtain",
            h("h1", "Tresteg", tabindex=-1, data_title=True),
            h("p", t("Your page shows names and results. Turn the projector off first.")),
            h(
                "div.choices",
                button(Close(), t("To my page"), icon("people"), "close"),
                button(ToFirst(), t("To the game"), icon("home"), "leave"),
            ),
            data_screen="curtain",
        )
