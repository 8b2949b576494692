"""One pupil's page: the term on one sheet, the level, help and wait, and the rounds behind it."""

from typing import assert_never

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.art.medals import sign_of
from tresteg.learn.animals import Animal
from tresteg.learn.evidence import ClassId, Result, Round, RoundKind, Ruling
from tresteg.learn.help import Help
from tresteg.learn.medals import Standing, groups
from tresteg.message import Escape, Message
from tresteg.rules.levels import Level
from tresteg.school.pupils import SchoolClass, in_time
from tresteg.screens.gathering import face_and_name, pupil_name
from tresteg.screens.seat import saved_choice
from tresteg.teacher.classroom import term
from tresteg.teacher.classroom.grid import STANDINGS, legend
from tresteg.teacher.paper.home_sheet import own_sheet
from tresteg.teacher.parts import equation, labelled
from tresteg.ui.effects import SaveFacts, Send
from tresteg.ui.frames import dialog
from tresteg.ui.messages import Close, PrintPage, Show
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.medals import medal_row, pair_name
from tresteg.views.names import (
    HELP,
    animal_name,
    class_name,
    level_name,
    written_date,
    written_time,
)
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, option, tappable
from tresteg.words import N_, Words

ROUNDS_AT_A_TIME = 8
_KINDS = {
    RoundKind.GAME: N_("Game"),
    RoundKind.RELAY: N_("Relay"),
    RoundKind.CHECK: N_("Check"),
    RoundKind.OLD: N_("Earlier answer"),
}
_SIGNS = {Result.KNOWN: Standing.KNOWS, Result.WORKED_OUT: Standing.WORKS_IT_OUT}


class SetLevel(Message):
    word = "level"
    level: Level


class SetHelp(Message):
    word = "help"
    help: Help


class SwitchWait(Message):
    word = "wait-longer"


class SwitchSheet(Message):
    word = "home-sheet"


class MoreRounds(Message):
    word = "more-rounds"


class GiveRound(Message):
    """To an animal, or to nobody, which strikes it out."""

    played: Round
    to: Animal | None


class PupilPage(Screen):
    class_id: ClassId
    animal: Animal
    for_home: bool = False  # The sheet to take home is shown, and not the term.
    rounds_shown: int = ROUNDS_AT_A_TIME

    def update(
        self,
        message: SetLevel | SetHelp | SwitchWait | SwitchSheet | MoreRounds | GiveRound | Escape,
        world: World,
    ) -> Step:
        school_class, animal = world.school_class(self.class_id), self.animal
        match message:
            case SetLevel(level):
                return self, saved_choice(world, school_class, animal, level=level)
            case SetHelp(help_):
                return self, saved_choice(world, school_class, animal, help=help_)
            case SwitchWait():
                doubled = school_class.pupil(animal).double_wait
                return self, saved_choice(world, school_class, animal, double_wait=not doubled)
            case SwitchSheet():
                return (replace(self, for_home=not self.for_home),)
            case MoreRounds():
                return (replace(self, rounds_shown=self.rounds_shown + 4 * ROUNDS_AT_A_TIME),)
            case GiveRound(played, to):
                ruling = Ruling(school_class.stamp(world.seconds), played.animal, played.id, to)
                return self, SaveFacts(self.class_id, (ruling,))
            case Escape():
                return self, Send(Close())
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        pupil = school_class.pupil(self.animal)
        choices = (
            labelled(
                t("Level"),
                (
                    option(SetLevel(level), "", level_name(t, level), None, level is pupil.level)
                    for level in Level
                ),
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
                button(Close(), class_name(t, school_class.label), icon("previous"), "close"),
                h(
                    "h1",
                    pupil_name(t, school_class, self.animal),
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
                own_sheet(world, self.animal, pupil)
                if self.for_home
                else self._term(world, school_class),
                h("section.panel.paper-tools", choices),
                h(
                    "section.panel.paper-tools.rounds",
                    h("h2", t("Rounds")),
                    self._rounds(t, school_class),
                ),
            ),
            data_screen="pupil",
        )

    def _term(self, world: World, school_class: SchoolClass) -> Node:
        t, pupil = world.t, school_class.pupil(self.animal)
        level = pupil.level
        now = (
            h(
                "li",
                h("span", sign_of(standing), role="img", aria_label=t(STANDINGS[standing])),
                h("b", pair_name(level, group), dir="ltr"),
            )
            for group, standing in zip(groups(level), pupil.standings(level), strict=True)
        )
        mistakes = [
            h(
                "span.chip",
                h("bdi", equation((card, answer, level.target)), dir="ltr"),
                t.plural("({number} time)", "({number} times)", times),
            )
            for card, answer, times in term.commonest_mistakes(pupil)
        ]
        about = " · ".join(filter(None, [animal_name(t, self.animal), school_class.label]))
        return h(
            "article.panel.term",
            h(
                "header",
                faces.face_of(self.animal),
                h(
                    "div",
                    h("h2", pupil_name(t, school_class, self.animal), dir="auto"),
                    h("p", f"{about} · ", h("time", written_date(world.seconds))),
                ),
            ),
            h("h3", t("Now, at level {level}", level=level_name(t, level))),
            h("ul.now", now, dir="ltr"),
            legend(t),
            h("h3", t("Pairs, week by week")),
            term.chart(t, pupil),
            h("h3", t("Medals")),
            medal_row(t, level, pupil.medals(level)),
            bool(mistakes) and (h("h3", t("Commonest wrong answers")), h("p.pairs", mistakes)),
            h(
                "p.aside",
                t(
                    "Knows means right within a few seconds, with no picture. A child who counts "
                    "quickly can pass for knowing. This is no grade."
                ),
            ),
        )

    def _rounds(self, t: Words, school_class: SchoolClass) -> Child:
        """Those played as this animal are listed also when they have been ruled away."""
        own = {*school_class.played_as(self.animal), *school_class.pupil(self.animal).rounds}
        rounds = sorted(own, key=in_time, reverse=True)
        rows = [
            self._round(t, school_class, place, played)
            for place, played in enumerate(rounds[: self.rounds_shown])
        ]
        more = len(rounds) > self.rounds_shown and button(
            MoreRounds(), t("Show more"), icon("plus")
        )
        why = t("Did someone else answer? Strike the round out, or move it to the right pupil.")
        return (h("p.aside", why), h("ol", rows), more) if rows else h("p", t("No answers yet."))

    def _round(self, t: Words, school_class: SchoolClass, place: int, played: Round) -> Node:
        owner, target = school_class.owner_of(played), played.level.target
        tries = (
            h(
                "span.chip",
                sign_of(_SIGNS.get(tried.result(target), Standing.NOT_YET)),
                f"{tried.card} + {tried.answer}",
                dir="ltr",
            )
            for tried in played.tries
        )
        about = [
            f"\u2066{written_time(played.when)}\u2069",
            t(_KINDS[played.id.kind]),
            t("Level {level}", level=level_name(t, played.level)),
        ]
        first = button(GiveRound(played, None), t("Strike out"), icon("cross"), f"strike {place}")
        if played.animal is not self.animal:
            # Struck out, it would leave this page, and could not be brought back from here.
            about.append(t("Moved from {name}", name=pupil_name(t, school_class, played.animal)))
            back = GiveRound(played, played.animal)
            first = button(back, t("Undo"), icon("undo"), f"restore {place}")
        actions: Child = (
            first,
            button(
                Show(WhoseRound(self.class_id, played)), t("Move"), icon("next"), f"move {place}"
            ),
        )
        if owner is not self.animal:
            about.append(
                t("Moved to {name}", name=pupil_name(t, school_class, owner))
                if owner
                else t("Struck out")
            )
            actions = button(
                GiveRound(played, self.animal), t("Undo"), icon("undo"), f"restore {place}"
            )
        head = h("div.actions", h("b", " · ".join(about)), h("div.actions", actions))
        return h("li", head, h("p.pairs", tries), key=place, data_struck=owner is not self.animal)


class WhoseRound(Screen):
    modal = True
    class_id: ClassId
    played: Round

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        pupils = (
            tappable(
                "pupil",
                Close(GiveRound(self.played, animal)),
                face_and_name(t, animal, school_class.pupil(animal).name),
                name=f"animal {animal}",
            )
            for animal in school_class.animals
        )
        return dialog(self, world, "whose", t("Whose round was it?"), h("div.members", pupils))
