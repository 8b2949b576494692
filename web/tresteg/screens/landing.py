"""The end of a relay or a check: the jump, and what it has won."""

from typing import assert_never

from tresteg.art import faces
from tresteg.art.dice import unrolled_die
from tresteg.art.icons import icon
from tresteg.art.medals import cup
from tresteg.learn.cups import Cup
from tresteg.message import Back, Hurry, Message, Tick
from tresteg.play.lineup import afresh
from tresteg.play.relay import Relay
from tresteg.play.settings import Opening
from tresteg.screens.results import first_page
from tresteg.screens.season import NewCup, celebrating, new_cups
from tresteg.screens.winnings import is_in_class, winnings
from tresteg.ui.frames import (
    map_tool,
    mute_tool,
    results_button,
    results_tool,
    unsaved_notice,
)
from tresteg.ui.messages import Begin, PlayOn, RunRelay, ToFirst
from tresteg.ui.screen import Delay, Place, Screen, Send, Step
from tresteg.ui.world import World
from tresteg.views.choices import relay_picture
from tresteg.views.nodes import Child, Node, h
from tresteg.views.track import jump, runner_of, written_length
from tresteg.views.venue import venue_view
from tresteg.views.widgets import button, pictures, tool

UNTIL_THE_CUP = 4000  # Milliseconds.


class RunAgain(Message):
    word = "again"


class ToGame(Message):
    practise_first: bool = False


LandingMessage = RunAgain | ToGame | Hurry | Tick | Back


class Landing(Screen[LandingMessage]):
    """Large enough for a teacher who walks past."""

    hears = Tick, Back
    relay: Relay

    @property
    def place(self) -> Place:
        return Place.RELAY

    def speech(self, world: World) -> str:
        t, relay = world.t, self.relay
        if relay.is_check:
            return t("Well done!")
        return t("What a jump! {number} metres!", number=written_length(t, relay.centimetres))

    def _cups(self, world: World) -> tuple[NewCup, ...]:
        relay = self.relay
        return () if relay.is_check else new_cups(world, relay.lineup)

    def delay(self, world: World) -> Delay | None:
        return Delay(UNTIL_THE_CUP) if self._cups(world) else None

    def update(self, message: LandingMessage, world: World) -> Step:
        lineup = afresh(self.relay.lineup, world.settings, world.playing)
        match message:
            case RunAgain():
                return self, Send(RunRelay(lineup))
            case ToGame(practise_first):
                return self, Send(Begin(lineup, world.settings.usual_rules, practise_first))
            case Hurry() | Tick() if cups := self._cups(world):
                return self, *celebrating(world, cups)
            case Hurry() | Tick():
                return (self,)
            case Back():
                return self, Send(ToFirst())
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, relay = world.t, self.relay
        school_class = world.school_class(relay.class_id)
        won = [
            h(f"section.won-row.{side}", runner_of(relay, side).face, medals)
            for side in relay.runners
            if not relay.is_check
            and (
                medals := winnings(
                    world, school_class, side, relay.entrant(side), relay.medals[side]
                )
            )
        ]
        has_code = relay.is_check and school_class.has_answers
        is_last = world.settings.opening is Opening.RELAY and is_in_class(world)
        return h(
            "main.landed",
            venue_view(relay.lineup[0].level),
            h(
                "header",
                h(
                    "div.tools",
                    tool(ToFirst(), t("To the first screen"), icon("home")),
                    map_tool(world, relay.lineup),
                ),
                h("h1", self.speech(world), tabindex=-1, data_title=True),
                h("div.tools", not (has_code or is_last) and results_tool(world), mute_tool(world)),
            ),
            unsaved_notice(world),
            h("div.landed-main", h("div.won-rows", won, dir="ltr"), jump(t, relay), dir="ltr"),
            has_code and first_page(world, school_class),
            h("div.choices", self._onward(world), is_last and results_button(world)),
            data_screen="landing",
        )

    def _onward(self, world: World) -> Child:
        t, lineup, opening = world.t, self.relay.lineup, world.settings.opening
        if self.relay.is_check:
            return button(ToFirst(), t("Done"), icon("check"), "done", go=True)
        if self._cups(world):
            return button(Hurry(), t("Go on"), (cup(Cup.WITH_STAR), icon("play")), go=True)
        runners = pictures(relay_picture(lineup))
        again = button(RunAgain(), t("Once more"), runners, go=opening is Opening.RELAY)
        dice, game = (unrolled_die(), icon("play")), world.game_of(lineup)
        if game:
            play = button(
                PlayOn(game), t("Continue"), dice, "resume", go=opening is not Opening.RELAY
            )
            other = button(ToGame(), t("New game"), icon("again"), "play")
        else:
            play = button(ToGame(), t("Play"), dice, "play", go=opening is not Opening.RELAY)
            other = button(ToGame(True), t("Show me how"), faces.emblem(faces.CAP), "practise")
        return (play, other) if opening is Opening.LESSON else (again, play)
