"""One pupil's page: the term on one sheet, the level, help and wait, and the rounds behind it."""

from typing import assert_never

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.art.medals import sign_of
from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId
from tresteg.message import Escape, Message
from tresteg.school import fields
from tresteg.school.facts import ClassId
from tresteg.school.membership import placing
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom import term
from tresteg.teacher.classroom.grid import STANDINGS, legend
from tresteg.teacher.classroom.rounds import GiveRounds, MoreRounds, StrikeRound, giving, round_list
from tresteg.teacher.paper.home_sheet import own_sheet
from tresteg.teacher.parts import kept_elsewhere, labelled, level_options
from tresteg.ui.effects import SaveFacts, deciding
from tresteg.ui.messages import PrintPage
from tresteg.ui.screen import Close, Screen, Send, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.medals import cup_view, group_name, medal_row
from tresteg.views.names import (
    HELP,
    animal_name,
    class_name,
    level_name,
    pupil_name,
    written_date,
)
from tresteg.views.nodes import Node, h
from tresteg.views.pupils import written_try
from tresteg.views.widgets import button, option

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


PupilPageMessage = (
    SetLevel
    | SwitchHold
    | SetHelp
    | SwitchWait
    | SwitchSheet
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
    rounds_shown: int = ROUNDS_AT_A_TIME

    def update(self, message: PupilPageMessage, world: World) -> Step:
        school_class, pupil = world.school_class(self.class_id), self.pupil_id
        match message:
            case SetLevel(level):
                known = school_class.pupil(pupil)
                placed = placing(school_class, known, level) if known else ()
                return self, SaveFacts(self.class_id, tuple(placed))
            case SwitchHold():
                known = school_class.pupil(pupil)
                if known and not known.held:
                    held = placing(school_class, known, known.level, held=True)
                    return self, SaveFacts(self.class_id, tuple(held))
                return self, deciding(school_class, fields.HELD, False, pupil)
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
        back = button(Close(), class_name(t, school_class.label), icon("previous"), "close")
        if not (pupil := school_class.pupil(self.pupil_id)):  # Removed in another tab.
            return h("div.teacher", h("header", back), data_screen="pupil")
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
                    button(SwitchSheet(), other_sheet, icon("book")),
                    button(PrintPage(), t("Print"), icon("print"), go=True),
                ),
            ),
            h(
                "main.pupil-page",
                own_sheet(world, pupil)
                if self.for_home
                else self._term(world, school_class, pupil),
                h("section.panel.paper-tools", kept_elsewhere(t, school_class) or choices),
                h(
                    "section.panel.paper-tools.rounds",
                    h("h2", t("Rounds")),
                    round_list(t, school_class, pupil, self.rounds_shown, self.own),
                ),
            ),
            data_screen="pupil",
        )

    def _term(self, world: World, school_class: SchoolClass, pupil: Pupil) -> Node:
        t, level = world.t, pupil.level
        now = (
            h(
                "li",
                h("span", sign_of(standing), role="img", aria_label=t(STANDINGS[standing])),
                h("b", group_name(t, group)),
            )
            for group, standing in pupil.progress.standings(level).items()
        )
        mistakes = [
            h(
                "span.chip",
                written_try(t, tried),
                t.plural("({number} time)", "({number} times)", times),
            )
            for tried, times in term.commonest_mistakes(pupil)
        ]
        won = ((met, pupil.progress.cup(met)) for met in pupil.progress.levels)
        cups = [cup_view(t, met, cup, False) for met, cup in won if cup]
        about = " · ".join(filter(None, [animal_name(t, pupil.animal), school_class.label]))
        return h(
            "article.panel.term",
            h(
                "header",
                faces.face_of(pupil.animal),
                h(
                    "div",
                    h("h2", pupil_name(t, pupil), dir="auto"),
                    h("p", f"{about} · ", h("time", written_date(world.seconds))),
                ),
            ),
            h("h3", t("Now, at level {level}", level=level_name(t, level))),
            h("ul.now", now, dir="ltr"),
            legend(t),
            h("h3", t("Pairs, week by week")),
            term.chart(t, pupil),
            h("h3", t("Medals")),
            medal_row(t, pupil.progress.medals(level)),
            bool(cups) and (h("h3", t("Cups")), h("p.cups", cups)),
            bool(mistakes) and (h("h3", t("Commonest wrong answers")), h("p.pairs", mistakes)),
            h(
                "p.aside",
                t(
                    "Knows means right within a few seconds, with no picture. A child who counts "
                    "quickly can pass for knowing. This is no grade."
                ),
            ),
        )
