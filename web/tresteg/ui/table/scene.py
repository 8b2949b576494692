"""All that the table's views need to know, seen from one player's side."""

from typing import NamedTuple

from tresteg.art.icons import hand
from tresteg.play.coach import Guidance
from tresteg.play.selection import Selection
from tresteg.play.settings import Settings
from tresteg.play.table import Table
from tresteg.rules import Player, Side
from tresteg.ui.nodes import Child, Node, h
from tresteg.words import Words

# Taps with nothing to work out, to which the keyboard's focus may jump.
_OBVIOUS = "roll", "pile"


class Scene(NamedTuple):
    t: Words
    table: Table
    guidance: Guidance
    settings: Settings
    side: Side
    playing: bool = True  # False when a game is only looked at.

    @property
    def player(self) -> Player:
        return self.table.position.player(self.side)

    @property
    def active(self) -> bool:
        return self.table.sitting.actor is self.side

    @property
    def selection(self) -> Selection:
        return self.table.selection if self.active else Selection()

    def marked(self, tap: str) -> bool:
        return self.active and tap in self.guidance.marks

    def pointed(self, tap: str) -> bool:
        return self.active and tap == self.guidance.hand

    def target(self, selector: str, tap: str, label: str, *content: Child, **more: object) -> Node:
        """A thing to tap, with the mark and the pointing hand that are due to it."""
        marked, pointed = self.marked(tap), self.pointed(tap)
        if pointed and tap in _OBVIOUS:
            more["data_focus"] = "now"
        return h(
            f"button.{selector}",
            content,
            pointed and hand(),
            data_tap=tap,
            aria_label=self.t("name.marked", name=label) if marked or pointed else label,
            data_marked=marked,
            data_pointed=pointed,
            **more,
        )

    def area(self, name: str, *content: Child, **more: object) -> Node:
        """A part of this player's things, which only they can use, and only in their turn."""
        usable = self.playing and self.active and not self.table.sitting.computers_turn
        label = self.t(f"name.{name}", side=self.side)
        return h(
            f"div.{name}.{self.side}",
            h("fieldset", content, disabled=not usable, aria_label=label),
            data_active=self.active,
            data_tap=self.playing
            and not usable
            and ("hurry" if self.table.sitting.computers_turn else "wait"),
            **more,
        )
