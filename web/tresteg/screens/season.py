"""A child's map, and the moment when a cup is won."""

from collections.abc import Iterator
from typing import assert_never

from tresteg.art.athlete import Pose, athlete
from tresteg.art.icons import icon
from tresteg.art.medals import cup
from tresteg.art.pieces import Figure, sparks
from tresteg.learn.path import PATH, Level
from tresteg.learn.progress import Progress
from tresteg.learn.rounds import PupilId
from tresteg.message import Back, Escape, Hurry, Message, Tick
from tresteg.play.lineup import Lineup, afresh
from tresteg.play.seats import Entrant
from tresteg.rules import Side
from tresteg.school import fields
from tresteg.school.school_class import SchoolClass
from tresteg.ui.effects import Effect, Say, Sound, Tune, deciding
from tresteg.ui.messages import ShowMap
from tresteg.ui.screen import Close, Delay, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import Value, replace
from tresteg.views.names import entrant_name, level_about, level_sign
from tresteg.views.nodes import Node, h
from tresteg.views.season_map import map_view, shelf
from tresteg.views.widgets import confetti, flag, tool

CELEBRATION = 8000  # Milliseconds.


class WhoseMap(Message):
    word = "map"
    side: Side


class NamePlace(Message):
    word = "place"
    level: Level


def _figure(side: Side, entrant: Entrant, progress: Progress) -> Figure:
    return Figure(side, entrant.who, max(entrant.lessons, progress.lessons))


SeasonMapMessage = WhoseMap | NamePlace | Escape


class SeasonMap(Screen[SeasonMapMessage]):
    hears = (Escape,)
    children: tuple[tuple[Side, Entrant], ...]
    side: Side

    @property
    def _entrant(self) -> Entrant:
        return dict(self.children)[self.side]

    def speech(self, world: World) -> str:
        t, entrant = world.t, self._entrant
        return t(
            "{player} is here: {level}.",
            player=entrant_name(t, entrant),
            level=level_about(t, entrant.level),
        )

    def update(self, message: SeasonMapMessage, world: World) -> Step:
        match message:
            case WhoseMap(side) if world.playing.is_locked(dict(self.children)[side].pupil):
                theirs = ShowMap(
                    tuple(sorted(self.children, key=lambda child: child[0] is not side))
                )
                return self, Send(Close(theirs))
            case WhoseMap(side):
                other = replace(self, side=side)
                return other, Say(other.speech(world))
            case NamePlace(level):
                return self, Say(level_about(world.t, level))
            case Escape():
                return self, Send(Close())
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, entrant = world.t, self._entrant
        progress = world.playing.progress(entrant.pupil)
        figure = _figure(self.side, entrant, progress)
        whose = (
            tool(
                WhoseMap(side),
                entrant_name(t, child),
                Figure(side, child.who).face,
                aria_pressed=flag(side is self.side),
            )
            for side, child in self.children
            if len(self.children) > 1
        )
        return h(
            f"main.season.{self.side}",
            h(
                "header",
                tool(Close(), t("Back"), icon("previous")),
                h("h1.unseen", self.speech(world), tabindex=-1, data_title=True),
                h("div.tools", whose),
            ),
            map_view(t, figure, progress, entrant.level, NamePlace),
            shelf(t, figure.lessons),
            data_screen="map",
        )


class NewCup(Value):
    side: Side
    entrant: Entrant  # At the level that the child plays next.
    level: Level


def new_cups(world: World, lineup: Lineup) -> tuple[NewCup, ...]:
    """Those that this device has yet to celebrate. One in a locker waits until it is opened."""
    school_class, next_time = world.playing, afresh(lineup, world.settings, world.playing)
    return tuple(
        NewCup(side, entrant, level)
        for side, entrant in zip(Side, next_time, strict=True)
        if world.settings.ask and not school_class.is_locked(entrant.pupil)
        for level in _uncelebrated(school_class, entrant.pupil)[-1:]
    )


def _uncelebrated(school_class: SchoolClass, pupil: PupilId | None) -> list[Level]:
    """The cup that her link tells of as new, and those of the child's latest lesson here."""
    progress = school_class.progress(pupil)
    told, rounds = progress.told, progress.rounds
    shown = school_class.decided(fields.CELEBRATED, pupil) or {}
    old = {level: cup for level, cup in told.cups if level is not told.new_cup}
    recent = {told.new_cup, *(r.level for r in rounds if r.lesson == rounds[-1].lesson)}
    return [
        level
        for level in PATH
        if level in recent and progress.cup(level) > max(old.get(level, 0), shown.get(level, 0))
    ]


def celebrating(world: World, cups: tuple[NewCup, ...]) -> Iterator[Effect | Send]:
    school_class = world.playing
    for pupil in (won.entrant.pupil for won in cups):
        progress = school_class.progress(pupil)
        shown = school_class.decided(fields.CELEBRATED, pupil) or {}
        new = {level: progress.cup(level) for level in _uncelebrated(school_class, pupil)}
        yield deciding(school_class, fields.CELEBRATED, {**shown, **new}, pupil)
    yield Send(Show(Celebration(cups)))
    yield Sound(Tune.WIN)


class Celebration(Screen[Tick | Hurry | Back | Escape]):
    """The cup comes down on the map, and the athlete travels on. It passes by itself."""

    hears = Tick, Back, Escape
    cups: tuple[NewCup, ...]

    def speech(self, world: World) -> str:
        t, won = world.t, self.cups[0]
        return t("{player} wins the cup!", player=entrant_name(t, won.entrant))

    def delay(self, world: World) -> Delay | None:
        return Delay(CELEBRATION, self.cups)

    def update(self, message: Tick | Hurry | Back | Escape, world: World) -> Step:
        if len(self.cups) == 1:
            return self, Send(Close())
        following = Celebration(self.cups[1:])
        return following, Sound(Tune.WIN), Say(following.speech(world))

    def view(self, world: World) -> Node:
        t, won = world.t, self.cups[0]
        progress = world.playing.progress(won.entrant.pupil)
        figure = _figure(won.side, won.entrant, progress)
        prize = h(
            "div.cup-won",
            sparks(),
            athlete(figure, Pose.CHEERING),
            h(
                "span.great-cup",
                cup(progress.cup(won.level)),
                h("b", level_sign(won.level), dir="ltr"),
            ),
            aria_hidden="true",
        )
        return h(
            f"main.season.{won.side}",
            h(
                "header",
                h("h1", self.speech(world), tabindex=-1, data_title=True),
                tool(Hurry(), t("Go on"), icon("skip"), data_focus="now"),
            ),
            map_view(t, figure, progress, won.entrant.level, None, won.level),
            prize,
            confetti(),
            key=won.side,
            data_screen="cup",
        )
