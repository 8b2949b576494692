"""Medals on their way between devices: the code that shows them, and the word that they came."""

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.learn.animals import Animal
from tresteg.message import Copied
from tresteg.rules.levels import Level
from tresteg.saves.results import write_results
from tresteg.screens.dialogs import Confirm
from tresteg.screens.effects import Effect, SaveResults, Send
from tresteg.screens.frames import dialog, unsaved_notice
from tresteg.screens.messages import Close, CopyField, ResultsCame, Show, ToTeacher
from tresteg.screens.screen import Screen, Step
from tresteg.screens.world import World
from tresteg.value import replace
from tresteg.views.medals import medal_row
from tresteg.views.names import animal_name, level_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button
from tresteg.words import Words


def code_picture(t: Words, link: str) -> Child:
    from tresteg.art.qr import qr_code  # Slow to import, and most games show none.

    code = qr_code(link)
    return code and h("div.qr", code, role="img", aria_label=t("QR code of the link"))


def copy_outcome(t: Words, worked: bool | None) -> Node:
    text = (
        ""
        if worked is None
        else t("The link is copied.")
        if worked
        else t("Select the link and copy it yourself.")
    )
    return h("p.outcome", text, role="status")


def code_button(world: World, animal: Animal, level: Level, go: bool = False) -> Node:
    showing = Show(ResultCode(animal, level))
    return button(showing, world.t("Show the teacher"), icon("code"), f"code {animal}", go=go)


def take_in(came: ResultsCame, world: World) -> list[Effect]:
    """Results from before an animal was forgotten come back only if the teacher says so."""
    t, animal = world.t, came.animal
    if world.roster.was_forgotten(animal, came.pupil) and not came.agreed:
        question = t(
            "You have forgotten {name}, and these results reach back to before that. Take "
            "them in anyway?",
            name=animal_name(t, animal),
        )
        answers, agreed = (t("No"), t("Yes, take them in")), replace(came, agreed=True)
        return [Send(Show(Confirm(question, *answers, agreed, yes_picture=faces.face_of(animal))))]
    shown = [Send(Show(Received(animal)))] if came.by_link else []
    return [SaveResults(animal, came.pupil), *shown]


class ResultCode(Screen):
    modal = True
    animal: Animal
    level: Level
    copied: bool | None = None

    def update(self, message: Copied, world: World) -> Step:
        return (replace(self, copied=message.worked),)

    def view(self, world: World) -> Node:
        t, animal = world.t, self.animal
        link = write_results(world.host.address, animal, world.roster.of(animal), self.level)
        aside = (
            faces.face_of(animal),
            h(
                "p",
                t(
                    "The teacher scans the code with a camera. The same code takes the medals to "
                    "another device."
                ),
            ),
            h(
                "input",
                id="result-link",
                value=link,
                readonly=True,
                dir="ltr",
                aria_label=t("Link with the results"),
            ),
            button(CopyField("result-link"), t("Copy"), icon("link")),
            copy_outcome(t, self.copied),
        )
        content = h("div.code", code_picture(t, link), h("div.beside", aside))
        return dialog(self, world, "result-code", animal_name(t, animal), content)


class Received(Screen):
    modal = True
    animal: Animal

    def view(self, world: World) -> Node:
        t, pupil = world.t, world.roster.of(self.animal)
        rows = (
            (h("h3", t("Level {level}", level=level_name(t, level))), medal_row(t, pupil.at(level)))
            for level in Level
            if pupil.has_met(level)
        )
        onward = (
            button(Close(), t("Done"), icon("check"), "done", go=True),
            button(Close(ToTeacher()), t("See the class"), icon("people"), "teacher"),
        )
        title = t("Added: {name}", name=animal_name(t, self.animal))
        content = (
            unsaved_notice(world),
            h("div.received", faces.face_of(self.animal), rows),
            h(
                "p.count",
                t(
                    "Pupils with results on this device: {number}",
                    number=len(world.roster.answering),
                ),
            ),
            h("div.choices", onward),
        )
        return dialog(self, world, "received", title, content, closable=False)
