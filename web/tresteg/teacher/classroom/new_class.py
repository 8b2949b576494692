"""Making a class, or opening one from its file."""

from random import Random
from string import ascii_lowercase
from typing import assert_never

from tresteg.art.icons import icon
from tresteg.learn.animals import Animal
from tresteg.learn.evidence import MAX_LABEL, Backup, Choice, ClassId, Ownership, Register, Round
from tresteg.message import Entered, FileChosen, Message
from tresteg.play.settings import Opening
from tresteg.rules.levels import AUTHORS, Level
from tresteg.saves.formats.class_file import ClassFileError, read_class
from tresteg.school.pupils import dated
from tresteg.teacher.parts import ShowTab, Tab, classes_of, draft_of, file_button, labelled
from tresteg.teacher.refusals import class_file_refusal
from tresteg.ui.effects import Effect, SaveDraft, SaveFacts, Send
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.value import Value, replace
from tresteg.views.names import level_name
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, notice, option, tool

USUAL_SIZE, ID_LENGTH = 26, 6


class ChangeSize(Message):
    word = "size"
    by: int


class StartAt(Message):
    word = "level"
    level: Level


class MakeClass(Message):
    word = "make"


class NewClass(Screen):
    label: str = ""
    size: int = USUAL_SIZE
    level: Level = AUTHORS
    refusal: str = ""

    def update(
        self, message: Entered | ChangeSize | StartAt | MakeClass | FileChosen, world: World
    ) -> Step:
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
                class_id = ClassId("".join(Random(world.now).choices(ascii_lowercase, k=ID_LENGTH)))
                label = " ".join(self.label.split())[:MAX_LABEL]
                register = Register(world.seconds, label, frozenset(list(Animal)[: self.size]))
                draft = draft_of(world).of_class(class_id).opening(Opening.LESSON)
                levels = (
                    Choice(animal, register.when, self.level) for animal in register.animals or ()
                )
                made = SaveFacts(class_id, (register, Ownership(), *levels))
                return self, made, SaveDraft(draft), Send(ShowTab(Tab.CLASS))
            case FileChosen(content):
                opened = open_class_file(content, world)
                if opened.effects:
                    effects = [
                        *opened.effects,
                        Send(ShowTab(Tab.CLASS)),
                        Send(FileOpened(opened.faults)),
                    ]
                    return self, *effects
                return (replace(self, refusal=opened.faults),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t = world.t
        label = h(
            "input",
            tap=Entered(),
            data_field="label",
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
            labelled(
                t("Level"),
                (
                    option(StartAt(level), "", level_name(t, level), None, level is self.level)
                    for level in Level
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


class FileOpened(Message):
    """A class file has been read and merged."""

    faults: str


class OpenedFile(Value):
    effects: tuple[Effect, ...]  # There are none if it was refused.
    faults: str


def open_class_file(content: bytes | None, world: World) -> OpenedFile:
    t = world.t
    if content is None:
        return OpenedFile((), t("The file could not be opened."))
    try:
        opened = read_class(content)
    except ClassFileError as error:
        return OpenedFile((), class_file_refusal(t, error))
    if len(content) > world.room and opened.class_id not in world.classes:
        return OpenedFile((), t("There is no room for more answers. Erase an old class first."))
    faults = [t("The end of the file is missing. The rest was added.")] if opened.is_cut else []
    if lines := opened.damaged_lines:
        faults.append(
            t.plural(
                "{number} line was damaged. The rest was added.",
                "{number} lines were damaged. The rest was added.",
                lines,
            )
        )
    facts = dated(opened.facts, world.seconds)
    # The file itself is a backup of the rounds in it.
    held_until = max((fact.when for fact in facts if isinstance(fact, Round)), default=0)
    saved = SaveFacts(opened.class_id, (Ownership(), Backup(held_until), *facts))
    return OpenedFile(
        (saved, SaveDraft(draft_of(world).of_class(opened.class_id))), " ".join(faults)
    )
