"""The teacher's own class: what to do tomorrow first, and then the grid and her files."""

from typing import assert_never

from tresteg.art.icons import icon
from tresteg.learn.evidence import Backup, ClassId
from tresteg.message import Copied, FileChosen, Message, Uncovered
from tresteg.saves.formats.class_file import write_class
from tresteg.school import advice
from tresteg.school.pupils import SchoolClass
from tresteg.screens.gathering import pupil_name
from tresteg.screens.results import copy_outcome
from tresteg.screens.seat import saved_choice
from tresteg.teacher.classroom import report
from tresteg.teacher.classroom.advice import MovePupilUp, advice_cards, first_steps
from tresteg.teacher.classroom.grid import OpenPupil, grids, legend
from tresteg.teacher.classroom.members import Members
from tresteg.teacher.classroom.new_class import FileOpened, NewClass, open_class_file
from tresteg.teacher.classroom.partners import Partners
from tresteg.teacher.classroom.pupil import PupilPage
from tresteg.teacher.classroom.scanner import Scanner
from tresteg.teacher.parts import ShowTab, Tab, classes_of, current_class, draft_of, file_button
from tresteg.ui.effects import Copy, Download, SaveDraft, SaveFacts, Send
from tresteg.ui.messages import PrintPage, Show
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.views.names import class_name, level_name, written_date
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, flag, notice, tappable, tool


class ChooseClass(Message):
    word = "class"
    class_id: ClassId


class WantNewClass(Message):
    word = "new-class"


class SaveClassFile(Message):
    word = "class-file"


class SaveCsv(Message):
    word = "csv"


class CopyTable(Message):
    word = "table"


def class_tab(world: World) -> Screen:
    return Overview() if current_class(world) else NewClass()


OverviewMessage = (
    ChooseClass
    | WantNewClass
    | OpenPupil
    | MovePupilUp
    | SaveClassFile
    | FileChosen
    | FileOpened
    | SaveCsv
    | CopyTable
    | Copied
    | Uncovered
)


class Overview(Screen):
    outcome: str = ""
    refusal: str = ""
    copied: bool | None = None
    undo: MovePupilUp | None = None

    def update(self, message: OverviewMessage, world: World) -> Step:
        t, school_class = world.t, current_class(world)
        if school_class is None:  # It has been erased.
            return (NewClass(),)
        match message:
            case Uncovered():
                return (Overview(),)
            case ChooseClass(class_id):
                return Overview(), SaveDraft(draft_of(world).of_class(class_id))
            case WantNewClass():
                return (NewClass(),)
            case OpenPupil(animal):
                return self, Send(Show(PupilPage(school_class.id, animal)))
            case MovePupilUp(animal, level):
                news = t(
                    "{name} is now at level {level}. Share the lesson again.",
                    name=pupil_name(t, school_class, animal),
                    level=level_name(t, level),
                )
                back = MovePupilUp(animal, school_class.pupil(animal).level)
                told = Overview(news, undo=None if message == self.undo else back)
                return told, saved_choice(world, school_class, animal, level=level)
            case SaveClassFile():
                name = f"tresteg-{_file_name(school_class)}-{written_date(world.seconds)}.txt"
                saved = SaveFacts(school_class.id, (Backup(world.seconds),))
                return Overview(), Download(name, write_class(school_class)), saved
            case FileChosen(content):
                opened = open_class_file(content, world)
                if opened.effects:
                    effects = [*opened.effects, Send(FileOpened(opened.faults))]
                    return self, *effects
                return (Overview(refusal=opened.faults),)
            case FileOpened(faults):
                return (
                    Overview(
                        t("The class file is opened, and merged with anything that was here."),
                        faults,
                    ),
                )
            case SaveCsv():
                return self, Download("tresteg.csv", report.as_csv(t, school_class))
            case CopyTable():
                return self, Copy(report.as_table(t, school_class))
            case Copied(worked):
                return (Overview(copied=worked),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, school_class = world.t, current_class(world)
        if school_class is None:
            return h("div.class", button(WantNewClass(), t("New class"), icon("plus")))
        overdue = advice.backup_is_due(school_class, world.seconds) and notice(
            t("A browser can erase a site's data. Save the class file, which is your backup."),
            button(SaveClassFile(), t("Save the class file"), icon("download"), "overdue"),
        )
        name = class_name(t, school_class.label)
        return h(
            "div.class",
            h(
                "div.class-head.paper-tools",
                _classes(world, school_class),
                button(ShowTab(Tab.LINK), t("Share the lesson"), icon("link"), go=True),
                button(Show(Scanner(school_class.id)), t("Scan results"), icon("camera"), "scan"),
            ),
            h("h2.on-paper", f"Tresteg: {name}, {written_date(world.seconds)}"),
            overdue,
            bool(self.refusal) and notice(self.refusal),
            h(
                "p.outcome",
                self.outcome,
                self.undo is not None and button(self.undo, t("Undo"), icon("undo"), "undo-move"),
                role="status",
            ),
            advice_cards(world, school_class) if school_class.last_played else first_steps(world),
            h(
                "div.actions.paper-tools",
                button(
                    Show(Members(school_class.id)), t("Pupils and names"), icon("people"), "members"
                ),
                button(
                    Show(Partners(school_class.id)),
                    t("Tomorrow's partners"),
                    icon("screen"),
                    "partners",
                ),
                legend(t),
            ),
            h("div.on-paper", legend(t)),
            grids(t, school_class),
            h(
                "div.actions.paper-tools",
                button(SaveClassFile(), t("Save the class file"), icon("download")),
                file_button(t("Open a class file")),
                button(PrintPage(), t("Print"), icon("print")),
                button(SaveCsv(), t("Save as CSV"), icon("download")),
                button(CopyTable(), t("Copy as a table"), icon("grid")),
                copy_outcome(t, self.copied),
            ),
        )


def _file_name(school_class: SchoolClass) -> str:
    return "".join(filter(str.isalnum, school_class.label)) or school_class.id


def _classes(world: World, current: SchoolClass) -> Node:
    t = world.t
    tabs = (
        tappable(
            "tab",
            ChooseClass(other.id),
            class_name(t, other.label),
            aria_pressed=flag(other.id == current.id),
            dir="auto",
        )
        for other in classes_of(world)
    )
    return h("div.tabs", tabs, tool(WantNewClass(), t("New class"), icon("plus")))
