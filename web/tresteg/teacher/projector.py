"""Showing the idea to the whole class, with the stage's own pictures. It records nothing."""

from enum import StrEnum, auto
from typing import assert_never

from tresteg.art import amounts, structure
from tresteg.art.amounts import Look
from tresteg.art.icons import bulb, icon
from tresteg.art.svg import Row
from tresteg.learn.medals import groups, lower_cards
from tresteg.message import Entered, Escape, Message, Tick
from tresteg.rules.levels import AUTHORS, Level
from tresteg.ui.screen import Close, Delay, Screen, Send, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import level_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.question_words import way_to_see_text
from tresteg.views.widgets import flag, option, options, pictures, tappable, tool

FLASH = 2000  # Milliseconds.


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


class Nudge(Message):
    by: int


ProjectorMessage = ProjectLevel | Project | Lift | Entered | Nudge | Tick | Escape


class Projector(Screen[ProjectorMessage]):
    hears = (Tick, Escape)
    level: Level = AUTHORS
    first: int = 7
    showing: Showing = Showing.SPLIT
    flashing: bool = False
    lifted: bool = False
    steps: int = 1  # Of the stair.

    @property
    def _step(self) -> int:
        return 10 if self.level is Level.TENS else 1

    @property
    def _stair(self) -> list[int]:
        """The first part of each step. At a hundred, one pair stands for each ten."""
        target = self.level.target
        if self.level is not Level.HUNDRED:
            return list(range(0, target + 1, self._step))
        lows = [lower_cards(self.level, group)[2] for group in groups(self.level)]
        return [*lows, *(target - low for low in reversed(lows))]

    def delay(self, world: World) -> Delay | None:
        return Delay(FLASH) if self.flashing else None

    def update(self, message: ProjectorMessage, world: World) -> Step:
        match message:
            case ProjectLevel(level):
                return (Projector(level, level.cards[len(level.cards) * 7 // 10], self.showing),)
            case Project(showing):
                steps = self.steps % len(self._stair) + 1 if showing is self.showing else 1
                flashing = showing is Showing.FLASH
                return (
                    replace(self, showing=showing, flashing=flashing, lifted=False, steps=steps),
                )
            case Lift():
                return (replace(self, lifted=not self.lifted, flashing=False),)
            case Entered(text):
                return (self._split_at(int(text)) if text.isdecimal() else self,)
            case Nudge(by):
                if self.showing is Showing.STAIR:
                    return (replace(self, steps=min(max(self.steps + by, 1), len(self._stair))),)
                return (self._split_at(self.first + by * self._step),)
            case Tick():
                return (replace(self, flashing=False),)
            case Escape():
                return self, Send(Close())
            case _:
                assert_never(message)

    def _split_at(self, first: int) -> "Projector":
        first = min(max(first, 0), self.level.target)
        return replace(self, first=first, flashing=False, lifted=False)

    def view(self, world: World) -> Node:
        t, target = world.t, self.level.target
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
                level_name(t, level),
                aria_pressed=flag(level is self.level),
            )
            for level in Level
        )
        slider = self.showing is not Showing.STAIR and h(
            "input",
            type="range",
            tap=Entered(),
            data_field="split",
            min=0,
            max=target,
            step=self._step,
            value=self.first,
            aria_label=t("The first part"),
            key=self.level,
        )
        return h(
            "main.projector",
            h(
                "header",
                h("h1.unseen", t("On the projector"), tabindex=-1, data_title=True),
                h("div.tabs", levels, role="group", aria_label=t("Level")),
                tool(Close(), t("Close"), icon("cross")),
            ),
            h(
                "div.projected",
                self._picture(world),
                self.showing in _HIDING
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
                tool(Nudge(-1), t("Less"), icon("minus"), data_repeat=True),
                slider,
                tool(Nudge(1), t("More"), icon("plus"), data_repeat=True),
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

    def _picture(self, world: World) -> Child:
        target, first = self.level.target, self.first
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
            case Showing.COVER:
                text, shown = (
                    asked,
                    (
                        amounts.amount(target, first, 0, Look.COVERED),
                        structure.part_whole(target, first, None),
                    ),
                )
            case Showing.WAY:
                how = h("p", way_to_see_text(world.t, first, target), dir=world.t.direction)
                return (
                    h("p.equation", answered if self.lifted else asked),
                    pictures(structure.way_to_see(target, first, self.lifted), kind="amounts"),
                    how,
                )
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
                return hint, h(
                    "ol.stair",
                    (_stair_step(part, target) for part in self._stair[: self.steps]),
                    style=f"--steps:{len(self._stair)}",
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
