"""Making a class, or opening one from its file."""

from string import ascii_lowercase
from typing import assert_never

from tresteg.art.icons import icon
from tresteg.learn.animals import Animal
from tresteg.learn.path import AUTHORS, Level
from tresteg.message import Entered, FileChosen, Message
from tresteg.school.facts import MAX_LABEL, ClassId
from tresteg.school.membership import founding
from tresteg.teacher.classroom.class_files import open_class_file
from tresteg.teacher.classroom.overview import Overview
from tresteg.teacher.parts import classes_of, file_button, labelled, level_options, opening_class
from tresteg.ui.effects import SaveFacts
from tresteg.ui.messages import ShowTab, Tab
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import level_about
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, notice, tool

USUAL_SIZE, ID_LENGTH = 26, 6


class ChangeSize(Message):
    word = "size"
    by: int


class StartAt(Message):
    word = "level"
    level: Level


class MakeClass(Message):
    word = "make"


NewClassMessage = Entered | ChangeSize | StartAt | MakeClass | FileChosen


class NewClass(Screen[NewClassMessage]):
    label: str = ""
    size: int = USUAL_SIZE
    level: Level = AUTHORS
    refusal: str = ""

    def update(self, message: NewClassMessage, world: World) -> Step:
        match message:
            case Entered(text):
                return (replace(self, label=text, refusal=""),)
            case ChangeSize(by):
                return (replace(self, size=min(max(self.size + by, 1), len(Animal))),)
            case StartAt(level):
                return (replace(self, level=level),)
            case MakeClass() if not self.label.strip():
                return (replace(self, refusal=world.t("Give the class a label first.")),)
            case MakeClass():
                class_id = ClassId("".join(world.rng.choices(ascii_lowercase, k=ID_LENGTH)))
                label = " ".join(self.label.split())[:MAX_LABEL]
                saved = SaveFacts(class_id, tuple(founding(label, self.size, self.level)))
                return Overview(), saved, opening_class(world, class_id)
            case FileChosen(content):
                opened = open_class_file(content, world)
                if opened.effects:
                    return Overview.after(opened, world), *opened.effects
                return (replace(self, refusal=opened.warnings),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t = world.t
        label = h(
            "input",
            tap=Entered(),
            data_field="label",
            data_autofocus=True,
            data_enter=MakeClass().spelled,
            value=self.label,
            maxlength=MAX_LABEL,
            placeholder=t("For example 1A"),
            dir="auto",
        )
        size = h(
            "div.stepper",
            tool(ChangeSize(-1), t("One pupil fewer"), icon("minus"), data_repeat=True),
            h("b", t.plural("{number} pupil", "{number} pupils", self.size), role="status"),
            tool(ChangeSize(1), t("One pupil more"), icon("plus"), data_repeat=True),
        )
        return h(
            "section.panel.new-class",
            h("h2", t("Make your class")),
            h(
                "p",
                t(
                    "Each pupil gets an animal. The class is kept on this device: it goes out in "
                    "one link, and comes back when you scan the pupils' screens."
                ),
            ),
            h("label.field-label", t("Label"), label),
            size,
            labelled(t("Start at"), level_options(t, StartAt, self.level)),
            h(
                "p.aside",
                t(
                    "{level}. From there each pupil goes on by themselves.",
                    level=level_about(t, self.level),
                ),
            ),
            self.size == len(Animal)
            and h("p.aside", t("There are 30 animals. Make two groups of a larger class.")),
            button(
                MakeClass(),
                t("Make the class"),
                icon("check"),
                go=True,
            ),
            bool(self.refusal) and notice(self.refusal),
            h(
                "div.actions",
                file_button(t("Open a class file")),
                button(ShowTab(Tab.LINK), t("A link without a class"), icon("link"))
                if not classes_of(world)
                else button(ShowTab(Tab.CLASS), t("Back"), icon("previous"), "back"),
            ),
        )
