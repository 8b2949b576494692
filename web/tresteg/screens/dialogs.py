"""Short interruptions: a question before something is lost, and word of what went wrong."""

from tresteg.art.icons import icon
from tresteg.art.pieces import Figure, piece
from tresteg.message import Message
from tresteg.play.settings import Settings
from tresteg.rules import Side
from tresteg.saves.fragment import LinkError
from tresteg.screens.frames import dialog
from tresteg.screens.messages import Close, CopyField, Recover, ToFirst, UseHere
from tresteg.screens.refusals import link_refusal
from tresteg.screens.screen import Screen
from tresteg.screens.world import World
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, picture_button, pictures
from tresteg.words import Words


class Confirm(Screen):
    """Asks before something is lost. A yes sends `then` to the screen below, or to the app."""

    modal = True
    question: str
    no: str
    yes: str
    then: Message
    no_picture: Child = icon("undo")
    yes_picture: Child = icon("check")

    def speech(self, world: World) -> str:
        return self.question

    def view(self, world: World) -> Node:
        answers = (
            picture_button(Close(), self.no, self.no_picture, kind="go"),
            picture_button(Close(self.then), self.yes, self.yes_picture, name="yes"),
        )
        return dialog(
            self, world, "confirm", self.question, h("div.choices", answers), closable=False
        )


def confirm_abandon(t: Words, then: Message) -> Confirm:
    return Confirm(
        t("Leave this game and start a new one?"), t("No, keep it"), t("Yes, new game"), then
    )


class Elsewhere(Screen):
    modal = True

    def speech(self, world: World) -> str:
        return world.t("The game has moved on in another tab.")

    def view(self, world: World) -> Node:
        here = picture_button(Close(), world.t("Continue here"), icon("play"), kind="go")
        return dialog(
            self, world, "elsewhere", self.speech(world), h("div.choices", here), closable=False
        )


class BadLink(Screen):
    modal = True
    error: LinkError
    of_results: bool = False

    def view(self, world: World) -> Node:
        t, cause = world.t, h("p", link_refusal(world.t, self.error))
        if self.of_results:
            return dialog(self, world, "bad-link", t("The results were not added"), cause)
        usual = button(
            UseHere(Settings()),
            t("Play with the usual settings"),
            icon("play"),
            "defaults",
            go=True,
        )
        return dialog(
            self, world, "bad-link", t("The class link is damaged"), cause, h("div.choices", usual)
        )


class Trouble(Screen):
    """After an unexpected error. The details stay folded away, for an adult."""

    details: str

    def view(self, world: World) -> Node:
        t, label = world.t, world.t("Details for an adult")
        text = h(
            "textarea",
            self.details,
            id="details",
            readonly=True,
            rows=8,
            dir="ltr",
            aria_label=label,
        )
        return h(
            "main.trouble",
            pictures(piece(Figure(side)) for side in Side),
            h("h1", t("Oops! The game tripped."), tabindex=-1, data_title=True),
            h(
                "div.choices",
                picture_button(Recover(), t("Continue"), icon("play"), kind="go"),
                picture_button(ToFirst(), t("To the first screen"), icon("home")),
            ),
            h("details", h("summary", label), text, button(CopyField("details"), t("Copy"))),
            data_screen="trouble",
        )
