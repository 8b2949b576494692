"""The teacher's own class: what to do tomorrow first, and then the grid and her files."""

from typing import assert_never

from tresteg.art.icons import icon
from tresteg.message import Copied, FileChosen, Message, Uncovered
from tresteg.saves.formats.class_file import write_class
from tresteg.school import advice, fields
from tresteg.school.facts import ClassId
from tresteg.school.membership import placing
from tresteg.school.school_class import SchoolClass
from tresteg.school.sharing import link_is_outdated
from tresteg.screens.dialogs import confirming
from tresteg.screens.results import copy_outcome
from tresteg.teacher.classroom import report
from tresteg.teacher.classroom.cards import MovePupil, advice_cards, first_steps
from tresteg.teacher.classroom.class_files import OpenedFile, open_class_file
from tresteg.teacher.classroom.grid import OpenPupil, grids, legend
from tresteg.teacher.classroom.members import Members
from tresteg.teacher.classroom.on_the_path import SetCeiling, path_panel
from tresteg.teacher.classroom.partners import Partners
from tresteg.teacher.classroom.pupil_page import PupilPage
from tresteg.teacher.classroom.rounds import GiveRounds, giving
from tresteg.teacher.classroom.scanner import Scanner
from tresteg.teacher.classroom.unclear import EraseRounds, erasing, questions
from tresteg.teacher.parts import classes_of, current_class, file_button, opening_class
from tresteg.ui.effects import Copy, Download, SaveFacts, deciding
from tresteg.ui.messages import PrintPage, ShowTab, Tab
from tresteg.ui.screen import Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.views.names import class_name, level_about, level_name, pupil_name, written_date
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, flag, notice, tappable, tool


class ChooseClass(Message):
    word = "class"
    class_id: ClassId


class SaveClassFile(Message):
    word = "class-file"


class SaveCsv(Message):
    word = "csv"


class CopyTable(Message):
    word = "table"


OverviewMessage = (
    ChooseClass
    | OpenPupil
    | MovePupil
    | SaveClassFile
    | FileChosen
    | SetCeiling
    | GiveRounds
    | EraseRounds
    | SaveCsv
    | CopyTable
    | Copied
    | Uncovered
)


class Overview(Screen[OverviewMessage]):
    hears = (Copied, Uncovered)
    outcome: str = ""
    refusal: str = ""
    copied: bool | None = None
    undo: MovePupil | None = None

    @classmethod
    def after(cls, opened: OpenedFile, world: World) -> "Overview":
        told = world.t("The class file is opened, and merged with anything that was here.")
        return cls(told if opened.effects else "", opened.warnings)

    def update(self, message: OverviewMessage, world: World) -> Step:
        t, school_class = world.t, current_class(world)
        if school_class is None:  # It has been erased.
            return self, Send(ShowTab(Tab.CLASS))
        match message:
            case Uncovered():
                return (Overview(),)
            case ChooseClass(class_id):
                return Overview(), opening_class(world, class_id)
            case OpenPupil(pupil_id):
                return self, Send(Show(PupilPage(school_class.id, pupil_id)))
            case MovePupil(pupil_id, level):
                if not (pupil := school_class.pupil(pupil_id)):
                    return (Overview(),)
                news = t(
                    "{name} is now at level {level}. Share the lesson again.",
                    name=pupil_name(t, pupil),
                    level=level_name(t, level),
                )
                back = None if message == self.undo else MovePupil(pupil_id, pupil.level)
                placed = SaveFacts(school_class.id, tuple(placing(school_class, pupil, level)))
                return Overview(news, undo=back), placed
            case SetCeiling(level):
                news = t(
                    "They go on up to: {level}. Share the lesson again.",
                    level=level_about(t, level),
                )
                return Overview(news), deciding(school_class, fields.CEILING, level)
            case GiveRounds():
                return Overview(), giving(school_class, message)
            case EraseRounds(found, agreed):
                if agreed:
                    return Overview(), erasing(school_class, found)
                then = self.own(EraseRounds(found, agreed=True))
                return self, confirming(t("Erase these answers?"), t("Keep"), t("Erase"), then)
            case SaveClassFile():
                name = f"tresteg-{_file_name(school_class)}-{written_date(world.seconds)}.txt"
                noted = advice.noting_backup(school_class, world.seconds, school_class.answers)
                saved = Download(name, write_class(school_class, world.boards))
                return Overview(), saved, SaveFacts(school_class.id, noted)
            case FileChosen(content):
                opened = open_class_file(content, world)
                return Overview.after(opened, world), *opened.effects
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
            return h(
                "div.class",
                button(ShowTab(Tab.NEW_CLASS), t("New class"), icon("plus"), "new-class"),
            )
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
            link_is_outdated(school_class)
            and notice(t("The pupils have changed since your last link. Share the lesson again.")),
            bool(self.refusal) and notice(self.refusal),
            h(
                "p.outcome",
                self.outcome,
                self.undo is not None and button(self.undo, t("Undo"), icon("undo"), "undo-move"),
                role="status",
            ),
            questions(t, school_class, self.own),
            path_panel(t, school_class),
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
    return h(
        "div.tabs", tabs, tool(ShowTab(Tab.NEW_CLASS), t("New class"), icon("plus"), "new-class")
    )
