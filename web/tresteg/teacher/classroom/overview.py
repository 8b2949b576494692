"""The teacher's own class: where it is and what to do next. The table is folded away."""

from typing import assert_never

from tresteg.art.icons import icon
from tresteg.message import FileChosen, Message, Uncovered
from tresteg.saves.formats.class_file import write_class
from tresteg.school import advice, fields
from tresteg.school.facts import ClassId
from tresteg.school.home import is_home
from tresteg.school.membership import placing
from tresteg.school.school_class import SchoolClass
from tresteg.school.sharing import lacks_lockers, link_is_outdated
from tresteg.screens.dialogs import confirming
from tresteg.teacher.classroom import report
from tresteg.teacher.classroom.at_home import home_name, home_view, is_at_home
from tresteg.teacher.classroom.cards import MovePupil, ShowAll, advice_cards
from tresteg.teacher.classroom.class_files import OpenedFile, open_class_file
from tresteg.teacher.classroom.grid import OpenPupil, grids, legend
from tresteg.teacher.classroom.members import Members
from tresteg.teacher.classroom.on_the_path import SetCeiling, path_panel
from tresteg.teacher.classroom.pupil_page import PupilPage
from tresteg.teacher.classroom.rounds import GiveRounds, giving
from tresteg.teacher.classroom.scanner import Scanner
from tresteg.teacher.classroom.unclear import EraseRounds, erasing, questions
from tresteg.teacher.parts import classes_of, current_class, file_button, opening_class
from tresteg.ui.effects import Download, SaveFacts, deciding
from tresteg.ui.messages import PrintPage, ShowTab, Tab
from tresteg.ui.screen import Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import class_name, level_about, level_name, pupil_name, written_date
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, flag, notice, tappable, tool
from tresteg.words import Words


class ChooseClass(Message):
    word = "class"
    class_id: ClassId


class SaveClassFile(Message):
    word = "class-file"


class SaveCsv(Message):
    word = "csv"


class FileIsSaved(Message):
    """By her word, since a browser does not say whether a download was saved."""

    word = "file-saved"


class UnfoldTable(Message):
    word = "grid"


class UseLockers(Message):
    word = "lockers"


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
    | FileIsSaved
    | UnfoldTable
    | ShowAll
    | UseLockers
    | Uncovered
)


class Overview(Screen[OverviewMessage]):
    hears = (Uncovered,)
    outcome: str = ""
    refusal: str = ""
    undo: MovePupil | None = None
    unfolded: bool = False
    shows_all: bool = False
    downloaded: int | None = None  # How many answers the class file held.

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
                return (Overview(unfolded=self.unfolded, shows_all=self.shows_all),)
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
                saved = Download(name, write_class(school_class, world.boards))
                return replace(self, downloaded=school_class.answers), saved
            case FileIsSaved():
                noted = advice.noting_backup(school_class, world.seconds, self.downloaded or 0)
                return replace(self, downloaded=None), SaveFacts(school_class.id, noted)
            case UseLockers():
                return self, deciding(school_class, fields.LOCKERS, True), Send(ShowTab(Tab.PRINT))
            case FileChosen(content):
                opened = open_class_file(content, world)
                return Overview.after(opened, world), *opened.effects
            case SaveCsv():
                return self, Download("tresteg.csv", report.as_csv(t, school_class))
            case UnfoldTable():
                return (replace(self, unfolded=not self.unfolded),)
            case ShowAll():
                return (replace(self, shows_all=True),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, school_class = world.t, current_class(world)
        if school_class is None:
            return h(
                "div.class",
                button(ShowTab(Tab.NEW_CLASS), t("New class"), icon("plus"), "new-class"),
            )
        if is_at_home(school_class):
            return h(
                "div.class",
                _classes(world, school_class),
                self._news(t),
                home_view(world, school_class),
                self._files(t, school_class),
            )
        name = class_name(t, school_class.label)
        return h(
            "div.class",
            h(
                "div.class-head.paper-tools",
                _classes(world, school_class),
                self._reminder(world, school_class),
                _weekly(t, school_class),
            ),
            h("h2.on-paper", f"Tresteg: {name}, {written_date(world.seconds)}"),
            self._news(t),
            questions(t, school_class, self.own),
            path_panel(t, school_class),
            advice_cards(world, school_class, self.shows_all),
            self._files(t, school_class),
        )

    def _news(self, t: Words) -> Child:
        undo = self.undo is not None and button(self.undo, t("Undo"), icon("undo"), "undo-move")
        outcome = h("p.outcome", self.outcome, undo, role="status")
        return bool(self.refusal) and notice(self.refusal), outcome

    def _reminder(self, world: World, school_class: SchoolClass) -> Node | None:
        """One at a time, and the most pressing."""
        t = world.t
        if self.downloaded is not None:
            return notice(
                t("Is the class file among your downloads?"),
                button(FileIsSaved(), t("Yes, it is saved"), icon("check")),
            )
        if link_is_outdated(school_class):
            return notice(
                t("The pupils have changed since your last link. Share the lesson again.")
            )
        if advice.backup_is_due(school_class, world.seconds):
            text = t("A browser can erase a site's data. The class file is your backup.")
            return notice(
                text, button(SaveClassFile(), t("Save the class file"), icon("download"), "overdue")
            )
        if lacks_lockers(school_class):
            text = t("Anyone with the link sees each child's medals. New bibs give them lockers.")
            return notice(text, button(UseLockers(), t("Print new bibs"), icon("lock")))
        return None

    def _files(self, t: Words, school_class: SchoolClass) -> Child:
        # A few children who play with no class may be a teacher's after all.
        may_be_hers = is_at_home(school_class) and not is_home(school_class.id)
        more = (
            h(
                "div.actions.paper-tools",
                button(SaveClassFile(), t("Save the class file"), icon("download")),
                file_button(t("Open a class file")),
                button(PrintPage(), t("Print"), icon("print")),
                may_be_hers and _weekly(t, school_class),
            ),
            legend(t),
            grids(t, school_class),
        )
        members, unfolded = Show(Members(school_class.id)), flag(self.unfolded)
        actions = h(
            "div.actions.paper-tools",
            button(members, t("Pupils and names"), icon("people"), "members"),
            button(UnfoldTable(), t("Table and class file"), icon("grid"), aria_expanded=unfolded),
            button(SaveCsv(), t("Save as CSV"), icon("download")),
        )
        return actions, self.unfolded and more


def _weekly(t: Words, school_class: SchoolClass) -> Child:
    return (
        button(Show(Scanner(school_class.id)), t("Scan results"), icon("camera"), "scan"),
        button(ShowTab(Tab.LINK), t("Share the lesson"), icon("link"), go=True),
    )


def _file_name(school_class: SchoolClass) -> str:
    return "".join(filter(str.isalnum, school_class.label)) or school_class.id


def _classes(world: World, current: SchoolClass) -> Node:
    t = world.t
    tabs = (
        tappable(
            "tab",
            ChooseClass(other.id),
            home_name(t, other) if is_home(other.id) else class_name(t, other.label),
            aria_pressed=flag(other.id == current.id),
            dir="auto",
        )
        for other in classes_of(world)
    )
    new = ShowTab(Tab.NEW_CLASS), t("New class"), icon("plus"), "new-class"
    return h("div.tabs.paper-tools", tabs, button(*new) if is_at_home(current) else tool(*new))
