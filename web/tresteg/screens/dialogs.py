"""Short interruptions: a question before something is lost, and word of what went wrong."""

from tresteg.art.icons import icon
from tresteg.art.pieces import Figure, piece
from tresteg.message import Copied, Message
from tresteg.rules import Side
from tresteg.saves.links.fragment import LinkError, LinkFault
from tresteg.screens.refusals import link_refusal
from tresteg.ui.effects import Effect, Send
from tresteg.ui.frames import dialog
from tresteg.ui.messages import Close, CopyText, Recover, Show, ToFirst
from tresteg.ui.screen import Place, Screen, Step
from tresteg.ui.world import World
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


def confirming(question: str, no: str, yes: str, then: Message, *pictures: Child) -> Effect:
    return Send(Show(Confirm(question, no, yes, then, *pictures)))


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


class Trouble(Screen):
    """After an unexpected error. The details stay folded away, for an adult."""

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
