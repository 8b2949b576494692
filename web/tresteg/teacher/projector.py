"""Showing the idea to the whole class, with the stage's own pictures. It records nothing."""

from enum import StrEnum, auto
from typing import assert_never

from tresteg.art import amounts, structure
from tresteg.art.amounts import Look
from tresteg.art.icons import bulb, icon
from tresteg.art.pieces import Figure
from tresteg.art.svg import Row
from tresteg.learn.animals import Animal
from tresteg.learn.counters import Counters, fits_frames, to_hide
from tresteg.learn.family import Family, Form
from tresteg.learn.path import AUTHORS, Level
from tresteg.learn.question import Question
from tresteg.message import Back, Drop, Entered, Escape, Message, Tick
from tresteg.play.messages import Handle
from tresteg.rules import Side
from tresteg.teacher.curtain import Curtain
from tresteg.ui.screen import Delay, Screen, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.counters import counters_view
from tresteg.views.names import level_name, level_sign, with_sign
from tresteg.views.nodes import Child, Node, h
from tresteg.views.question_words import question_text, way_to_see_text, written_question
from tresteg.views.triple_jump import leaps_view
from tresteg.views.widgets import button, flag, option, options, pictures, tappable, tool
from tresteg.words import Words

FLASH = 2000  # Milliseconds.
MOST_STEPS, STEPS_IN_A_COLUMN = 21, 11


class Showing(StrEnum):
    SPLIT = auto()
    COVER = auto()
    WAY = auto()  # The way to see the missing part.
    FLASH = auto()
    STAIR = auto()


_HIDING = Showing.COVER, Showing.WAY, Showing.FLASH


class ProjectLevel(Message):
    word = "level"
    level: Level


class Project(Message):
    word = "show"
    showing: Showing


class Lift(Message):
    """Takes the cover off, or puts it back."""


class ProjectWhole(Message):
    word = "whole"
    whole: int


class NextLeap(Message):
    word = "leap"


class NewAmount(Message):
    word = "another"


class Nudge(Message):
    by: int


ProjectorMessage = (
    ProjectLevel
    | ProjectWhole
    | Project
    | Handle
    | NextLeap
    | Drop
    | Lift
    | Entered
    | Nudge
    | Tick
    | NewAmount
    | Escape
    | Back
)


class Projector(Screen[ProjectorMessage]):
    hears = Tick, Escape, Back, Drop
    level: Level = AUTHORS
    family: Family = AUTHORS.row.first
    showing: Showing = Showing.SPLIT
    flashing: bool = False
    lifted: bool = False
    steps: int = 1  # Of the stair.
    moved: int = 0  # Of the picture's moves.
    landed: int = 0  # Of the hop, the step and the jump.

    @classmethod
    def of(cls, level: Level, family: Family | None = None) -> "Projector":
        """With a family, it opens on the way to see it."""
        return cls(level, family, Showing.WAY) if family else cls(level, level.row.first)

    @property
    def _parts(self) -> range:
        """What the first part can be. Across ten both parts have one digit."""
        whole = self.family.whole
        if self.family.crosses_ten:
            return range(whole - 9, 10)
        return range(0, whole + 1, 10 if self.level is Level.TENS else 1)

    @property
    def _stair(self) -> list[int]:
        """The first part of each step. Where they are too many, one pair stands for each group."""
        if len(self._parts) <= MOST_STEPS:
            return list(self._parts)
        lows = [group.families[2].part for group in self.level.groups]
        return [*lows, *(self.family.whole - low for low in reversed(lows))]

    @property
    def _question(self) -> Question:
        """The level's own question, with its help."""
        form = self.level.row.forms[0] if min(self.family.parts) else Form.FRIEND
        return Question(self.family, form, self.level, hints=1, moved=self.moved)

    def delay(self, world: World) -> Delay | None:
        return Delay(FLASH) if self.flashing else None

    def update(self, message: ProjectorMessage, world: World) -> Step:
        match message:
            case ProjectLevel(level):
                return (Projector(level, level.row.first, self.showing),)
            case ProjectWhole(whole):
                alike = [family for family in self.level.families if family.whole == whole]
                return (Projector(self.level, alike[-1].swapped, self.showing),)
            case Handle() | Drop(Handle()):
                picture = self._handled
                return (replace(self, moved=self.moved + 1) if picture and picture.moves else self,)
            case Drop():
                return (self,)
            case NextLeap():
                return (replace(self, landed=(self.landed + 1) % 4, moved=0),)
            case Project(Showing.FLASH) if self.showing is not Showing.FLASH:
                return (self._flashing_another(world),)
            case NewAmount():
                return (self._flashing_another(world),)
            case Project(showing):
                steps = self.steps % len(self._stair) + 1 if showing is self.showing else 1
                flashing = showing is Showing.FLASH
                return (
                    replace(
                        self._split_at(self.family.part),
                        showing=showing,
                        flashing=flashing,
                        steps=steps,
                    ),
                )
            case Lift():
                return (replace(self, lifted=not self.lifted, flashing=False),)
            case Entered(text):
                return (self._split_at(int(text)) if text.isdecimal() else self,)
            case Nudge(by):
                if self.showing is Showing.STAIR:
                    return (replace(self, steps=min(max(self.steps + by, 1), len(self._stair))),)
                return (self._split_at(self.family.part + by * self._parts.step),)
            case Tick():
                return (replace(self, flashing=False),)
            case Escape() | Back():
                return (Curtain(),)
            case _:
                assert_never(message)

    def _flashing_another(self, world: World) -> "Projector":
        """Drawn, so that the class has not just seen it."""
        first = world.rng.choice(
            [part for part in self._parts if part not in (0, self.family.part)]
        )
        return replace(self._split_at(first), showing=Showing.FLASH, flashing=True)

    def _split_at(self, first: int) -> "Projector":
        first = min(max(first, self._parts[0]), self._parts[-1])
        family = Family(first, self.family.whole - first)
        return Projector(self.level, family, self.showing, steps=self.steps)

    @property
    def _handled(self) -> Counters | None:
        """The picture that can be handled, where the mode has one."""
        question = self._question
        if self.showing is Showing.COVER and fits_frames(self.family):
            picture = to_hide(self.family.whole, all_of_it=True)
            return picture.after(self.moved + self.family.other // picture.worth)
        if self.showing is not Showing.WAY:
            return None
        if phases := question.phases:
            now = phases[min(self.landed, 2)]
            return now.done if self.landed == len(phases) else now.after(self.moved)
        return question.picture

    def view(self, world: World) -> Node:
        t, parts, wholes = world.t, self._parts, self.level.wholes
        modes = (
            (Showing.SPLIT, t("Split"), icon("sliders")),
            (Showing.COVER, t("Cover one"), icon("eye")),
            (Showing.WAY, t("See it"), bulb()),
            (Showing.FLASH, t("Flash"), icon("clock")),
            (Showing.STAIR, t("Stair"), icon("stair")),
        )
        levels = (
            tappable(
                "tab",
                ProjectLevel(level),
                h("bdi", level_sign(level), dir="ltr"),
                aria_label=with_sign(level, level_name(t, level)),
                aria_pressed=flag(level is self.level),
            )
            for level in Level
        )
        slider = self.showing is not Showing.STAIR and h(
            "input",
            type="range",
            tap=Entered(),
            data_field="split",
            min=parts[0],
            max=parts[-1],
            step=parts.step,
            value=self.family.part,
            aria_label=t("The first part"),
            key=(self.level, self.family.whole),
        )
        return h(
            "main.projector",
            h(
                "header",
                h("h1.unseen", t("On the projector"), tabindex=-1, data_title=True),
                h("div.tabs", levels, role="group", aria_label=t("Level")),
                tool(Back(), t("Close"), icon("cross"), "close"),
            ),
            h(
                "div.projected",
                self._picture(world),
                self.showing in _HIDING
                and not (self.showing is Showing.WAY and self._question.phases)
                and tappable(
                    "lift",
                    Lift(),
                    h("span", t("Hide the answer") if self.lifted else t("Show the answer")),
                ),
                key=self.showing,
                dir="ltr",
                data_showing=self.showing,
            ),
            h(
                "div.slider",
                len(wholes) > 1
                and h(
                    "div.tabs", map(self._whole, wholes), role="group", aria_label=t("The whole")
                ),
                button(NewAmount(), t("Another number"), icon("again"), go=True)
                if self.showing is Showing.FLASH
                else (
                    tool(Nudge(-1), t("Less"), icon("minus"), data_repeat=True),
                    slider,
                    tool(Nudge(1), t("More"), icon("plus"), data_repeat=True),
                ),
                dir="ltr",
            ),
            options(
                t("On the projector"),
                (
                    option(Project(mode), "", label, art, mode is self.showing, data_repeat=True)
                    for mode, label, art in modes
                ),
            ),
            data_screen="projector",
        )

    def _whole(self, whole: int) -> Node:
        is_asked = self.showing is Showing.WAY and self._question.form.is_sum
        pressed = flag(whole == self.family.whole and not is_asked)
        return tappable("tab", ProjectWhole(whole), str(whole), aria_pressed=pressed)

    def _way(self, t: Words) -> Child:
        question, picture = self._question, self._handled
        phases = question.phases
        is_answered = self.landed == len(phases) if phases else self.lifted
        asked = h(
            "p.equation", written_question(question, question.solution if is_answered else "?")
        )
        if not picture:
            family = self.family
            way = structure.way_to_see(family.whole, family.part, self.lifted)
            how = h("p", way_to_see_text(t, family.part, family.whole), dir=t.direction)
            return asked, pictures(way, kind="amounts"), how
        frames = counters_view(t, picture.finished if self.lifted else picture, Handle())
        if not phases:
            return asked, frames, h("p", question_text(t, question), dir=t.direction)
        leaps = leaps_view(phases, self.landed, True, Figure(Side.YELLOW, Animal.FOX))
        label = t("From the start") if is_answered else t("Show the answer")
        onward = tappable("lift", NextLeap(), h("span", label), data_repeat=True)
        return asked, frames, leaps, onward

    def _picture(self, world: World) -> Child:
        target, first = self.family.whole, self.family.part
        if (handled := self._handled) and self.showing is Showing.COVER:
            first = handled.worth * sum(not disc.covered for disc in handled.discs)
        second, asked = target - first, f"{first} + ? = {target}"
        answered = f"{first} + {second} = {target}"
        shown: Row
        is_bare = self.lifted and self.showing is not Showing.WAY
        match Showing.SPLIT if is_bare else self.showing:
            case Showing.SPLIT:
                text, shown = (
                    answered,
                    (
                        amounts.amount(target, first, second),
                        structure.part_whole(target, first, second),
                    ),
                )
            case Showing.COVER if handled:
                return h("p.equation", asked, role="status"), counters_view(
                    world.t, handled, Handle()
                )
            case Showing.COVER:
                covered = amounts.amount(target, first, 0, Look.COVERED)
                text, shown = asked, (covered, structure.part_whole(target, first, None))
            case Showing.WAY:
                return self._way(world.t)
            case Showing.FLASH:
                look = Look.PLAIN if self.flashing else Look.COVERED
                return (
                    h("p", world.t("How many dots are there?"), dir=world.t.direction),
                    pictures(
                        amounts.amount(target, first * self.flashing, 0, look), kind="amounts"
                    ),
                    h("p.hint", world.t("Tap Flash to see it again."), dir=world.t.direction),
                )
            case Showing.STAIR:
                hint = self.steps == 1 and h("p.hint", world.t("Tap + for the next pair."))
                columns = -(-len(self._stair) // STEPS_IN_A_COLUMN)
                return hint, h(
                    "ol.stair",
                    (_stair_step(part, target) for part in self._stair[: self.steps]),
                    style=f"--steps:{-(-len(self._stair) // columns)};--columns:{columns}",
                )
            case other:
                assert_never(other)
        return h("p.equation", text, role="status"), pictures(shown, kind="amounts")


def _stair_step(first: int, target: int) -> Node:
    bar = h(
        "span.bar-of-two",
        h("i"),
        style=f"--first:{first / target:.3f};--cells:{min(target, 20) if target <= 20 else 10}",
    )
    return h("li", bar, h("b", f"{first} + {target - first}"), key=first)
