"""How a game ends: with the winner's card, or early, and either way with what each child found."""

from typing import TYPE_CHECKING

from tresteg.art import cards
from tresteg.art.icons import icon, stop_sign
from tresteg.play.found import cards_met, pairs_laid
from tresteg.play.sitting import Sitting
from tresteg.rules import Side
from tresteg.ui.nodes import Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.seating import continue_picture, face
from tresteg.ui.widgets import button, dialog, picture_button

if TYPE_CHECKING:
    from tresteg.ui.app import App

CONFETTI = 28


class Ending(Screen):
    """Without a winner, the game was stopped early. It stays saved."""

    modal = True

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self._sitting, self._winner = sitting, sitting.position.winner

    def _title(self) -> str:
        return self.t("news.won", side=self._winner) if self._winner else self.t("ending.stopped")

    def speech(self) -> str:
        kind_word = self._winner and self.t("ending.well_played", side=self._winner.other)
        return f"{self._title()} {kind_word or ''}"

    def view(self) -> Node:
        t = self.t
        if self._winner:
            onward = button("again", t("ending.again"), icon("again"), "go")
        else:
            onward = button("close", t("first.continue"), icon("play"), "go")
        confetti = (h("i", style=f"--n:{n};--spread:{n * 37 % 100}") for n in range(CONFETTI))
        return dialog(
            self,
            "ending",
            self._title(),
            bool(self._winner) and h("div.confetti", confetti),
            h("div.results", map(self._result, Side), dir="ltr"),
            h("div.choices", onward, button("first", t("tool.first"), icon("home"))),
            closable=False,
        )

    def _result(self, side: Side) -> Node:
        t, sitting, frames = self.t, self._sitting, self.app.settings.frames
        pairs = pairs_laid(sitting, side)
        found = [(cards.pair(a, b, frames), t("name.pair", a=a, b=b)) for a, b in pairs] or [
            (cards.card(n, False, frames), t("name.card", number=n))
            for n in cards_met(sitting, side)
        ]
        prize = side is self._winner and h(
            "span.won", cards.winners_card(), role="img", aria_label=t("name.prize")
        )
        return h(
            f"section.result.{side}",
            h("div.podium", face(side, sitting.seats[side], cheering=True), prize),
            h("h3", t("ending.winner" if prize else "ending.well_played", side=side), dir="auto"),
            bool(found) and h("p", t("ending.pairs" if pairs else "ending.numbers"), dir="auto"),
            h("div.found", (h("span", art, role="img", aria_label=label) for art, label in found)),
        )

    def back(self) -> None:
        # The winner's card stays until a button is pressed.
        if not self._winner:
            self.app.close()


class Pause(Screen):
    modal = True

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self._sitting = sitting

    def speech(self) -> str:
        return self.t("pause.title")

    def view(self) -> Node:
        choices = (
            picture_button(
                "close",
                self.t("first.continue"),
                continue_picture(self._sitting.position.board),
                kind="go",
            ),
            picture_button("stop", self.t("pause.stop"), stop_sign()),
            picture_button("first", self.t("tool.first"), icon("home")),
        )
        return dialog(self, "pause", self.speech(), h("div.choices", choices), closable=False)

    def tap(self, tap: str) -> None:
        if tap == "stop":
            self.app.close()
            self.app.open(Ending(self.app, self._sitting))
