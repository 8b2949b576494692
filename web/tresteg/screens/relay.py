"""The relay and the check: questions with no board."""

from typing import Any, Never

from tresteg.art.cards import Deck
from tresteg.art.icons import icon
from tresteg.learn.question import Question, Task
from tresteg.message import Back, Digit, Drop, Rub, Tick
from tresteg.play.log import Reply, tries_of
from tresteg.play.relay import Relay
from tresteg.screens import asking
from tresteg.screens.asking import AskingMessage
from tresteg.screens.landing import Landing
from tresteg.ui.effects import Effect, SaveRelay, Sound, Tune
from tresteg.ui.frames import (
    dialog,
    map_tool,
    menu_speech,
    mute_tool,
    repeat_tool,
    results_tool,
)
from tresteg.ui.messages import ToFirst
from tresteg.ui.screen import Close, Delay, Place, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.choices import relay_picture
from tresteg.views.names import player_name
from tresteg.views.nodes import Node, h
from tresteg.views.question import help_tool, question_view
from tresteg.views.question_words import question_text, question_tone
from tresteg.views.stage import stage_frame
from tresteg.views.track import asked_one, runner_of, track, venues
from tresteg.views.widgets import picture_button, tool
from tresteg.words import Words


def relay_screen(relay: Relay) -> Screen[Any]:
    return RelayScreen(relay) if relay.question else Landing(relay)


def _called(t: Words, relay: Relay) -> str:
    """Whose turn it is, where there are two."""
    name = player_name(t, runner_of(relay, relay.actor))
    return t("{player}!", player=name) if len(relay.runners) > 1 else ""


class RelayScreen(Screen[AskingMessage | Back]):
    hears = Digit, Rub, Tick, Drop, Back
    relay: Relay

    @property
    def place(self) -> Place:
        return Place.RELAY

    @property
    def question(self) -> Question:
        assert self.relay.question
        return self.relay.question

    def speech(self, world: World) -> str:
        return question_text(world.t, self.question)

    def greeting(self, world: World) -> str:
        return f"{_called(world.t, self.relay)} {self.speech(world)}".strip()

    def reading(self, world: World) -> str:
        return self.greeting(world)

    def delay(self, world: World) -> Delay | None:
        return asking.delay(self.question, brisk=True)

    def update(self, message: AskingMessage | Back, world: World) -> Step:
        if isinstance(message, Back):
            return self, Send(Show(RelayPause(self.relay)))
        relay, side = self.relay, self.relay.runner
        asked = asking.update(self.question, message, world.t, brisk=True)
        effects: list[Effect] = list(asked.effects)
        if asked.first_try:
            reply = Reply(side, asked.first_try)
            entrant, is_first = relay.entrant(side), not tries_of(side, relay.replies)
            effects += asking.saved_try(relay.class_id, entrant, relay.kind, reply.tried, is_first)
            relay = replace(relay, replies=(*relay.replies, reply))
        if asked.question:
            relay = replace(relay, question=asked.question)
        else:
            relay = relay.asking_next(world.school_class(relay.class_id), world.seconds)
            effects += (
                asking.tell(world.t, relay.question, _called(world.t, relay))
                if relay.question
                else [Sound(Tune.JUMP)]
            )
        effects.insert(0, SaveRelay(relay))
        return relay_screen(relay), *effects

    def view(self, world: World) -> Node:
        t, relay, question = world.t, self.relay, self.question
        asked = h(
            "div.asked",
            question_view(t, question, Deck(question.family.whole), runner_of(relay, relay.runner)),
            key=(
                len(relay.finished) - (question.task is Task.ASKING and question.is_over),
                len(relay.asides),
            ),
        )
        tone, text = question_tone(question), self.speech(world)
        return h(
            "main.relay",
            venues(relay),
            h(
                "h1.unseen",
                t("Check") if relay.is_check else t("Relay"),
                tabindex=-1,
                data_title=True,
            ),
            h(
                "div.bar",
                h(
                    "div.tools",
                    tool(Back(), t("Pause"), icon("home"), "pause"),
                    not relay.is_check and map_tool(world, relay.lineup, relay.actor),
                ),
                h(
                    "div.tools",
                    not relay.is_check and help_tool(t, question),
                    mute_tool(world),
                ),
            ),
            asked_one(t, relay),
            track(t, relay),
            stage_frame(
                t,
                relay.actor,
                text,
                tone,
                question.judging or question.landing,
                repeat_tool(world),
                asked,
            ),
            dir="ltr",
            data_screen="relay",
            data_turn=relay.actor,
        )


class RelayPause(Screen[Never]):
    """The relay stays saved, and the same two go on with it."""

    modal = True
    relay: Relay

    def speech(self, world: World) -> str:
        t = world.t
        return menu_speech(t, t("Pause") + ".", t("Continue"), t("To the first screen"))

    def view(self, world: World) -> Node:
        t = world.t
        choices = (
            picture_button(
                Close(), t("Continue"), relay_picture(self.relay.lineup), icon("play"), kind="go"
            ),
            picture_button(ToFirst(), t("To the first screen"), icon("home")),
        )
        content = h("div.choices", choices), h("div.choices", results_tool(world))
        return dialog(self, world, "pause", t("Pause"), content, close=None)
