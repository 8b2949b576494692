"""Practice or a check beside one child, on the adult's own device. It ends on a summary."""

from collections.abc import Iterable
from random import Random
from typing import Never, assert_never

from tresteg.art.athlete import athlete
from tresteg.art.cards import Deck
from tresteg.art.icons import bulb, icon
from tresteg.art.medals import sign_of
from tresteg.art.pieces import Figure
from tresteg.learn.asking import Asking
from tresteg.learn.check import check_order, practice_order
from tresteg.learn.family import Family, FirstTry
from tresteg.learn.question import Question, wait_at
from tresteg.learn.rounds import RoundKind
from tresteg.learn.standing import Standing, standing_of
from tresteg.message import Back, Digit, Drop, Escape, Message, Rub, Tick
from tresteg.play.messages import AskHelp
from tresteg.rules.position import Side
from tresteg.school.advice import families_at, slipped
from tresteg.school.facts import ClassId
from tresteg.school.pupil import Pupil
from tresteg.school.recording import NewTry
from tresteg.school.school_class import SchoolClass
from tresteg.screens import asking
from tresteg.screens.asking import AskingMessage
from tresteg.teacher.classroom.grid import STANDINGS
from tresteg.teacher.parts import labelled
from tresteg.ui.effects import SaveTry, Sound, Tune
from tresteg.ui.frames import dialog, mute_tool, repeat_tool, unsaved_notice
from tresteg.ui.screen import Close, Delay, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import level_about, pupil_name
from tresteg.views.nodes import Node, h
from tresteg.views.pupils import written_family, written_try
from tresteg.views.question import question_view
from tresteg.views.question_words import question_text, question_tone
from tresteg.views.stage import stage_frame
from tresteg.views.venue import venue_view
from tresteg.views.widgets import button, option, tool

MOST_CHOSEN_FOR_HER = 3


class Choose(Message):
    family: Family

    @property
    def spelled(self) -> str:
        return f"family {self.family.part} {self.family.other}"


class Start(Message): ...


def _lower_first(families: Iterable[Family]) -> tuple[Family, ...]:
    return tuple(dict.fromkeys(Family(*family.parts) for family in families))


class ChooseFamilies(Screen[Choose | Start]):
    modal = True
    class_id: ClassId
    pupil: Pupil
    chosen: tuple[Family, ...] | None = None  # Until she has chosen, the weakest.

    @property
    def _chosen(self) -> tuple[Family, ...]:
        if self.chosen is not None:
            return self.chosen
        pupil = self.pupil
        missed, slow = (families_at(pupil, s) for s in (Standing.NOT_YET, Standing.WORKS_IT_OUT))
        weakest = _lower_first((*missed, *slipped(pupil), *slow)) or pupil.level.families
        return weakest[:MOST_CHOSEN_FOR_HER]

    def update(self, message: Choose | Start, world: World) -> Step:
        chosen = self._chosen
        match message:
            case Choose(family):
                others = tuple(other for other in chosen if other != family)
                return (replace(self, chosen=others if family in chosen else (*others, family)),)
            case Start():
                askings = practice_order(chosen, self.pupil.level, world.rng)
                beside = Beside(self.class_id, self.pupil, RoundKind.PRACTICE, tuple(askings))
                return self, Send(Close(Show(beside)))
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, pupil, chosen = world.t, self.pupil, self._chosen

        def choice(family: Family) -> Node:
            tried = pupil.progress.latest.get(family.parts)
            sign = sign_of(standing_of(tried) if tried else Standing.NOT_ASKED)
            return option(Choose(family), "", written_family(family), sign, family in chosen)

        earlier = _lower_first(slipped(pupil))
        return dialog(
            self,
            world,
            "families",
            t("Practise with {name}", name=pupil_name(t, pupil)),
            labelled(level_about(t, pupil.level), map(choice, pupil.level.families)),
            bool(earlier) and labelled(t("Has slipped"), map(choice, earlier)),
            h("p.aside", t("The picture comes at once, and the answers are recorded as helped.")),
            h(
                "div.choices",
                button(Start(), t("Start"), icon("play"), go=True, disabled=not chosen),
            ),
        )


class Beside(Screen[AskingMessage | Back | Escape]):
    hears = Digit, Rub, Tick, Drop, Back, Escape
    class_id: ClassId
    pupil: Pupil
    kind: RoundKind
    askings: tuple[Asking, ...]
    tries: tuple[FirstTry, ...] = ()
    begun: Question | None = None  # The open question, once anything has happened to it.

    @classmethod
    def check(cls, world: World, school_class: SchoolClass, pupil: Pupil) -> "Beside":
        askings = check_order([pupil.level], Random(world.visit + len(pupil.progress.rounds)))
        return cls(school_class.id, pupil, RoundKind.CHECK, tuple(askings))

    @property
    def question(self) -> Question:
        if self.begun:
            return self.begun
        asked, level = self.askings[len(self.tries)], self.pupil.level
        is_check = self.kind is RoundKind.CHECK
        wait = wait_at(level, self.pupil.double_wait) if is_check else 0
        return Question(asked.family, asked.form, level, wait, is_check=is_check)

    def speech(self, world: World) -> str:
        return question_text(world.t, self.question)

    def delay(self, world: World) -> Delay | None:
        return asking.delay(self.question)

    def update(self, message: AskingMessage | Back | Escape, world: World) -> Step:
        if isinstance(message, Back | Escape):
            return (
                (Summary(self.pupil, self.kind, self.tries),)
                if self.tries
                else (self, Send(Close()))
            )
        asked, pupil = asking.update(self.question, message, world.t), self.pupil
        later, effects = replace(self, begun=asked.question), list(asked.effects)
        if tried := asked.first_try:
            new = NewTry(pupil.id, self.kind, pupil.level, tried, not self.tries)
            effects.append(SaveTry(self.class_id, new))
            later = replace(later, tries=(*self.tries, tried))
        if asked.question:
            return later, *effects
        if len(self.tries) == len(self.askings):
            return Summary(pupil, self.kind, self.tries), Sound(Tune.JUMP)
        return later, *asking.tell(world.t, later.question)

    def view(self, world: World) -> Node:
        t, question, pupil = world.t, self.question, self.pupil
        figure = Figure(Side.YELLOW, pupil.animal, pupil.progress.lessons)
        number = len(self.tries) + (not question.tries)
        asked = question_view(t, question, Deck(question.family.whole), figure)
        title = t("Question {number} of {total}", number=number, total=len(self.askings))
        return h(
            "main.relay.beside-adult",
            venue_view(pupil.level),
            h(
                "div.bar",
                h("div.tools", tool(Back(), t("Stop"), icon("cross"), "stop")),
                h(
                    "div.tools",
                    not question.is_check and tool(AskHelp(), t("Help me"), bulb()),
                    mute_tool(world),
                ),
            ),
            h(
                "div.track",
                athlete(figure),
                h("h1", title, tabindex=-1, data_title=True, dir="auto"),
            ),
            stage_frame(
                t,
                Side.YELLOW,
                self.speech(world),
                question_tone(question),
                question.judging or question.landing,
                repeat_tool(world),
                h("div.asked", asked, key=number),
            ),
            dir="ltr",
            data_screen="beside",
        )


class Summary(Screen[Never]):
    modal = True
    pupil: Pupil
    kind: RoundKind
    tries: tuple[FirstTry, ...]

    def view(self, world: World) -> Node:
        t = world.t
        rows = (
            h(
                "div.summed-up",
                h("h3", sign_of(standing), f"{t(name)}: {len(alike)}"),
                h("p.pairs", (h("span.chip", written_try(t, tried)) for tried in alike)),
                data_standing=standing.name.lower(),
            )
            for standing, name in STANDINGS.items()
            if (alike := [tried for tried in self.tries if standing_of(tried) is standing])
        )
        right = sum(standing_of(tried) >= Standing.WORKS_IT_OUT for tried in self.tries)
        title = t(
            "{name}: {number} of {total} right",
            name=pupil_name(t, self.pupil),
            number=right,
            total=len(self.tries),
        )
        done = button(Close(), t("Done"), icon("check"), "done", go=True)
        return dialog(
            self,
            world,
            "summary",
            title,
            unsaved_notice(world),
            self.kind is RoundKind.PRACTICE
            and h("p.aside", t("Practice with help changes nothing in the table. A check does.")),
            rows,
            h("div.choices", done),
            close=None,
        )
