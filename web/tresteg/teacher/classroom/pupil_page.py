"""One pupil's page: the term on one sheet, the level, help and wait, and the rounds behind it."""

from typing import assert_never

from tresteg.art.icons import icon
from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId
from tresteg.message import Escape, Message
from tresteg.school import fields
from tresteg.school.facts import ClassId
from tresteg.school.locker import SECRETS
from tresteg.school.membership import holding, placing
from tresteg.teacher.classroom.beside import Beside, ChooseFamilies
from tresteg.teacher.classroom.rounds import GiveRounds, MoreRounds, StrikeRound, giving, round_list
from tresteg.teacher.classroom.term_sheet import term_sheet
from tresteg.teacher.paper.home_sheet import own_sheet
from tresteg.teacher.parts import kept_elsewhere, labelled, level_options
from tresteg.ui.effects import SaveFacts, deciding
from tresteg.ui.messages import PrintPage
from tresteg.ui.screen import Close, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.locker import secret_view
from tresteg.views.names import (
    HELP,
    pupil_name,
)
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, flag, option

ROUNDS_AT_A_TIME = 8


class SetLevel(Message):
    word = "level"
    level: Level


class SetHelp(Message):
    word = "help"
    help: Help


class SwitchHold(Message):
    word = "hold"


class SwitchWait(Message):
    word = "wait-longer"


class SwitchSheet(Message):
    word = "home-sheet"


class ChangeSecret(Message):
    word = "new-secret"


class UnfoldRounds(Message):
    word = "rounds"


PupilPageMessage = (
    SetLevel
    | SwitchHold
    | SetHelp
    | SwitchWait
    | SwitchSheet
    | ChangeSecret
    | UnfoldRounds
    | MoreRounds
    | GiveRounds
    | StrikeRound
    | Escape
)


class PupilPage(Screen[PupilPageMessage]):
    hears = (Escape,)
    class_id: ClassId
    pupil_id: PupilId
    for_home: bool = False  # The sheet to take home is shown, and not the term.
    rounds_shown: int = 0

    def update(self, message: PupilPageMessage, world: World) -> Step:
        school_class, pupil = world.school_class(self.class_id), self.pupil_id
        match message:
            case SetLevel(level):
                known = school_class.pupil(pupil)
                placed = placing(school_class, known, level) if known else ()
                return self, SaveFacts(self.class_id, tuple(placed))
            case SwitchHold():
                known = school_class.pupil(pupil)
                held = holding(school_class, known, not known.held) if known else ()
                return self, SaveFacts(self.class_id, tuple(held))
            case ChangeSecret():
                known = school_class.pupil(pupil)
                others = [secret for secret in SECRETS if not known or secret != known.locker]
                changed = deciding(school_class, fields.SECRET, world.rng.choice(others), pupil)
                return self, changed
            case UnfoldRounds():
                return (replace(self, rounds_shown=0 if self.rounds_shown else ROUNDS_AT_A_TIME),)
            case SetHelp(help_):
                return self, deciding(school_class, fields.HELP, help_, pupil)
            case SwitchWait():
                doubled = school_class.decided(fields.DOUBLE_WAIT, pupil)
                return self, deciding(school_class, fields.DOUBLE_WAIT, not doubled, pupil)
            case SwitchSheet():
                return (replace(self, for_home=not self.for_home),)
            case MoreRounds():
                return (replace(self, rounds_shown=self.rounds_shown + 4 * ROUNDS_AT_A_TIME),)
            case GiveRounds():
                return self, giving(school_class, message)
            case StrikeRound(played, struck):
                return self, deciding(school_class, fields.STRUCK, struck, played)
            case Escape():
                return self, Send(Close())
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        back = button(Close(), school_class.label or t("Back"), icon("previous"), "close")
        if not (pupil := school_class.pupil(self.pupil_id)):  # Removed in another tab.
            return h("div.teacher", h("header", back), data_screen="pupil")
        if school_class.is_withheld(pupil.id):
            title = h("h1", pupil_name(t, pupil), tabindex=-1, data_title=True, dir="auto")
            told = h("main", kept_elsewhere(t, school_class))
            return h("div.teacher", h("header", back, title), told, data_screen="pupil")
        choices = (
            labelled(
                t("Level"),
                level_options(t, SetLevel, pupil.level),
                bool(pupil.ceiling)
                and option(SwitchHold(), "", t("Stays at this level"), icon("lock"), pupil.held),
            ),
            labelled(
                t("Help"),
                (
                    option(SetHelp(kind), "", t(name), None, kind is pupil.help)
                    for kind, name in HELP.items()
                ),
                option(
                    SwitchWait(), "", t("Twice the time to think"), icon("clock"), pupil.double_wait
                ),
            ),
            pupil.help is Help.SHOW
            and h(
                "p.aside", t("The picture comes at once, so only a check can give silver or gold.")
            ),
            bool(pupil.locker)
            and labelled(
                t("Locker"),
                secret_view(t, pupil.locker),
                button(ChangeSecret(), t("Change the pictures"), icon("again")),
            ),
            h("p.aside", t("A change reaches the devices with the next link that you share.")),
        )
        other_sheet = t("The term") if self.for_home else t("Sheet to take home")
        return h(
            "div.teacher",
            h(
                "header",
                back,
                h(
                    "h1",
                    pupil_name(t, pupil),
                    tabindex=-1,
                    data_title=True,
                    dir="auto",
                ),
                h(
                    "div.actions",
                    button(
                        Show(ChooseFamilies(school_class.id, pupil)),
                        t("Practise now"),
                        icon("play"),
                        "practise",
                    ),
                    button(
                        Show(Beside.check(world, school_class, pupil)),
                        t("Check now"),
                        icon("check"),
                        "check",
                    ),
                    button(SwitchSheet(), other_sheet, icon("book")),
                    button(PrintPage(), t("Print"), icon("print"), go=True),
                ),
            ),
            h(
                "main.pupil-page",
                own_sheet(world, school_class, pupil)
                if self.for_home
                else term_sheet(world, school_class, pupil),
                h("section.panel.paper-tools", kept_elsewhere(t, school_class) or choices),
                h(
                    "section.panel.paper-tools.rounds",
                    button(
                        UnfoldRounds(),
                        t("Rounds"),
                        icon("eye"),
                        aria_expanded=flag(self.rounds_shown > 0),
                    ),
                    self.rounds_shown > 0
                    and round_list(t, school_class, pupil, self.rounds_shown, self.own),
                ),
            ),
            data_screen="pupil",
        )
