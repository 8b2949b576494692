"""The pause: go on, stop for today, or look at the rules and the settings."""

from typing import Never

from tresteg.art.icons import icon, stop_sign
from tresteg.art.pieces import piece
from tresteg.rules import Side
from tresteg.screens.ending import Ending
from tresteg.screens.preferences import settings_tool
from tresteg.screens.rules_page import RulesPage
from tresteg.ui.frames import dialog, map_tool, menu_speech, results_tool
from tresteg.ui.messages import ToFirst
from tresteg.ui.screen import Close, Screen, Show
from tresteg.ui.world import World
from tresteg.views.nodes import Node, h
from tresteg.views.scene import figure_of
from tresteg.views.widgets import picture_button, tool


class Pause(Screen[Never]):
    modal = True

    def speech(self, world: World) -> str:
        t = world.t
        return menu_speech(
            t, t("Pause") + ".", t("Continue"), t("Stop for today"), t("To the first screen")
        )

    def view(self, world: World) -> Node:
        t, game = world.t, world.saved_game
        yellow, red = (piece(figure_of(game, side)) for side in Side)
        choices = (
            picture_button(Close(), t("Continue"), yellow, icon("play"), red, kind="go"),
            picture_button(Close(Show(Ending())), t("Stop for today"), stop_sign(), name="stop"),
            picture_button(ToFirst(), t("To the first screen"), icon("home")),
        )
        reader, rules = game.asked, game.setup.rules
        book = Show(RulesPage(rules, (game.entrant(reader), game.entrant(reader.other)), True))
        tools = (
            tool(book, t("Rules"), icon("book"), f"rules {rules}"),
            map_tool(world, map(game.entrant, Side), reader),
            settings_tool(world, in_game=True),
            results_tool(world),
        )
        content = h("div.choices", choices), h("div.choices", tools)
        return dialog(self, world, "pause", t("Pause"), content, close=None)
