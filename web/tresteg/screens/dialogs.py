"""Short interruptions: a question before something is lost, and word of what went wrong."""

from typing import Never

from tresteg.art.icons import icon
from tresteg.art.pieces import Figure, piece
from tresteg.message import Copied
from tresteg.rules import Side
from tresteg.saves.links.fragment import LinkError, LinkFault
from tresteg.screens.refusals import link_refusal
from tresteg.ui.frames import dialog
from tresteg.ui.messages import CopyText, Recover, ToFirst
from tresteg.ui.screen import Close, Handled, Place, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, picture_button, pictures
from tresteg.words import Words


class Confirm(Screen[Never]):
    """Asks before something is lost. A yes passes `then` on."""

    modal = True
    question: str
    no: str
    yes: str
    then: Handled
    no_picture: Child = icon("undo")
    yes_picture: Child = icon("check")

    def speech(self, world: World) -> str:
        return self.question

    def view(self, world: World) -> Node:
        answers = (
            picture_button(Close(), self.no, self.no_picture, kind="go"),
            picture_button(Close(self.then), self.yes, self.yes_picture, name="yes"),
        )
        return dialog(self, world, "confirm", self.question, h("div.choices", answers), close=None)


def confirm_abandon(t: Words, then: Handled) -> Confirm:
    return Confirm(
        t("Leave this game and start a new one?"), t("No, keep it"), t("Yes, new game"), then
    )


def confirming(question: str, no: str, yes: str, then: Handled, *pictures: Child) -> Send:
    return Send(Show(Confirm(question, no, yes, then, *pictures)))


class Elsewhere(Screen[Never]):
    modal = True

    def speech(self, world: World) -> str:
        return world.t("The game has moved on in another tab.")

    def view(self, world: World) -> Node:
        here = picture_button(Close(), world.t("Continue here"), icon("play"), kind="go")
        return dialog(
            self, world, "elsewhere", self.speech(world), h("div.choices", here), close=None
        )


class BadLink(Screen[Never]):
    """Nothing on the device has changed, so closing it goes on with the link before."""

    modal = True
    error: LinkError
    of_results: bool = False

    @property
    def may_be_newer(self) -> bool:
        """A later release may have a version, a key or a value that this one lacks."""
        return self.error.fault in (LinkFault.NEWER, LinkFault.UNKNOWN, LinkFault.VALUE)

    @property
    def place(self) -> Place:
        return Place.NEW_LINK if self.may_be_newer else Place.AWAY

    def view(self, world: World) -> Node:
        t = world.t
        title = (
            t("The results were not added")
            if self.of_results
            else t("The class link cannot be opened")
        )
        update = t("Looking for an update. If there is one, the link opens by itself.")
        if not world.host.online:
            update = t("The game may need an update. Connect the device to the network.")
        onward = button(Close(), t("Go on as before"), icon("play"), "onward", go=True)
        content = h("p", link_refusal(t, self.error)), self.may_be_newer and h("p", update)
        return dialog(self, world, "bad-link", title, content, h("div.choices", onward))


class Trouble(Screen[Copied]):
    """After an unexpected error. The details stay folded away, for an adult."""

    hears = (Copied,)
    details: str

    def update(self, message: Copied, world: World) -> Step:
        return (self,)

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
            h("details", h("summary", label), text, button(CopyText(self.details), t("Copy"))),
            data_screen="trouble",
        )
