"""A child's map, and the moment when a cup is won."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from tresteg.art.athlete import Pose, athlete
from tresteg.art.icons import icon
from tresteg.art.medals import cup
from tresteg.art.pieces import Figure, sparks
from tresteg.learn.cups import Cup, has_star
from tresteg.learn.medals import PlacedMedals, by_group
from tresteg.learn.path import Level
from tresteg.learn.progress import Progress
from tresteg.message import Back, Escape, Hurry, Message, Tick
from tresteg.play.game import Game
from tresteg.play.lineup import afresh
from tresteg.play.relay import Relay
from tresteg.play.seats import Entrant
from tresteg.rules import Side
from tresteg.ui.effects import Say, Sound, Tune
from tresteg.ui.screen import Close, Delay, Screen, Send, Step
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


def new_cups(
    world: World, saved: Game | Relay, told: Sequence[tuple[Side, Level]] = ()
) -> Iterator[NewCup]:
    """Those that her link has told of, and the stars that this game or relay has given."""
    school_class = world.school_class(saved.class_id)
    two = saved.entrant(Side.YELLOW), saved.entrant(Side.RED)
    for side, played, next_time in zip(
        Side, two, afresh(two, world.settings, school_class), strict=True
    ):
        progress, before = school_class.progress(played.pupil), saved.medals[side]
        has_it = progress.cup(played.level) is Cup.WITH_STAR and bool(before)
        is_new = has_it and not has_star(played.level, by_group(played.level, before))
        was_known = dict(progress.told.cups).get(played.level) is Cup.WITH_STAR
        level = played.level if is_new and not was_known else dict(told).get(side)
        if level and progress.cup(level):
            yield NewCup(side, next_time, level)


def medals_after(
    world: World, saved: Game | Relay, cups: Sequence[NewCup]
) -> dict[Side, PlacedMedals]:
    """Saved in place of those that it began with, so that a cup is celebrated once."""
    school_class = world.school_class(saved.class_id)
    return saved.medals | {won.side: saved.entrant(won.side).medals(school_class) for won in cups}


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
