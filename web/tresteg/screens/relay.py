"""The relay and the check: questions with no board, and then the jump and the medals."""

from typing import Any, Never, assert_never

from tresteg.art import faces
from tresteg.art.cards import Deck
from tresteg.art.dice import unrolled_die
from tresteg.art.icons import bulb, icon
from tresteg.learn.question import Question, Task
from tresteg.message import Back, Digit, Drop, Message, Rub, Tick
from tresteg.play.lineup import afresh, is_between, lineup_of
from tresteg.play.log import Reply, tries_of
from tresteg.play.messages import AskHelp
from tresteg.play.relay import Relay
from tresteg.play.settings import Opening
from tresteg.screens import asking
from tresteg.screens.asking import AskingMessage
from tresteg.screens.results import first_page
from tresteg.screens.winnings import is_in_class, winnings
from tresteg.ui.effects import Effect, SaveRelay, Sound, Tune
from tresteg.ui.frames import dialog, mute_tool, repeat_tool, results_tool, unsaved_notice
from tresteg.ui.messages import Begin, Resume, RunRelay, ToFirst
from tresteg.ui.screen import Close, Delay, Place, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.choices import relay_picture
from tresteg.views.nodes import Child, Node, h
from tresteg.views.question import question_view
from tresteg.views.question_words import question_text, question_tone
from tresteg.views.stage import stage_frame
from tresteg.views.track import jump, runner_card, runner_of, track
from tresteg.views.widgets import button, picture_button, pictures, tool


def relay_screen(relay: Relay) -> Screen[Any]:
    return RelayScreen(relay) if relay.question else Landing(relay)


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

    def reading(self, world: World) -> str:
        return self.speech(world)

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
                asking.tell(world.t, relay.question) if relay.question else [Sound(Tune.JUMP)]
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
        face = h("span.asker", runner_of(relay, relay.actor).face)
        tone, text = question_tone(question), self.speech(world)
        return h(
            "main.relay",
            h(
                "h1.unseen",
                t("Check") if relay.is_check else t("Relay"),
                tabindex=-1,
                data_title=True,
            ),
            h(
                "div.bar",
                h("div.tools", tool(Back(), t("Pause"), icon("home"), "pause")),
                track(t, relay),
                h(
                    "div.tools",
                    not relay.is_check and tool(AskHelp(), t("Help me"), bulb()),
                    mute_tool(world),
                ),
            ),
            (runner_card(t, relay, side) for side in relay.runners),
            stage_frame(
                t,
                relay.actor,
                text,
                tone,
                question.judging or question.landing,
                repeat_tool(world),
                face,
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
        return world.t("Pause")

    def view(self, world: World) -> Node:
        t = world.t
        choices = (
            picture_button(
                Close(), t("Continue"), relay_picture(self.relay.lineup), icon("play"), kind="go"
            ),
            picture_button(ToFirst(), t("To the first screen"), icon("home")),
        )
        content = h("div.choices", choices), h("div.choices", results_tool(world))
        return dialog(self, world, "pause", self.speech(world), content, close=None)


class RunAgain(Message):
    word = "again"


class ToGame(Message):
    practise_first: bool = False


LandingMessage = RunAgain | ToGame | Back


class Landing(Screen[LandingMessage]):
    """Large enough for a teacher who walks past."""

    hears = (Back,)
    relay: Relay

    @property
    def place(self) -> Place:
        return Place.RELAY

    def speech(self, world: World) -> str:
        t, relay = world.t, self.relay
        if relay.is_check:
            return t("Well done!")
        return t.plural(
            "What a jump! {number} metre!", "What a jump! {number} metres!", relay.metres
        )

    def update(self, message: LandingMessage, world: World) -> Step:
        lineup = afresh(self.relay.lineup, world.settings, world.playing)
        match message:
            case RunAgain():
                return self, Send(RunRelay(lineup))
            case ToGame(practise_first):
                return self, Send(Begin(lineup, world.settings.usual_rules, practise_first))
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
                    world,
                    school_class,
                    relay.entrant(side),
                    relay.medals[side],
                    dict(relay.new_cups).get(side),
                )
            )
        ]
        # In a lesson the code comes after the game, which is the last screen.
        is_last = world.settings.opening in (Opening.RELAY, Opening.CHECK)
        has_code = is_last and school_class.has_answers and (relay.is_check or is_in_class(world))
        return h(
            "main.landed",
            h(
                "header",
                tool(ToFirst(), t("To the first screen"), icon("home")),
                h("h1", self.speech(world), tabindex=-1, data_title=True),
                h("div.tools", not has_code and results_tool(world), mute_tool(world)),
            ),
            unsaved_notice(world),
            h("div.landed-main", jump(t, relay), h("div.won-rows", won, dir="ltr"), dir="ltr"),
            has_code and first_page(world, school_class),
            h("div.choices", self._onward(world)),
            data_screen="landing",
        )

    def _onward(self, world: World) -> Child:
        t, lineup, opening = world.t, self.relay.lineup, world.settings.opening
        if self.relay.is_check:
            return button(ToFirst(), t("Done"), icon("check"), "done", go=True)
        runners = pictures(relay_picture(lineup))
        again = button(RunAgain(), t("Once more"), runners, go=opening is Opening.RELAY)
        dice, game = (unrolled_die(), icon("play")), world.unfinished
        if game and is_between(lineup_of(game), lineup):
            play = button(Resume(), t("Continue"), dice, go=opening is not Opening.RELAY)
            other = button(ToGame(), t("New game"), icon("again"), "play")
        else:
            play = button(ToGame(), t("Play"), dice, "play", go=opening is not Opening.RELAY)
            other = button(ToGame(True), t("Show me how"), faces.emblem(faces.CAP), "practise")
        return (play, other) if opening is Opening.LESSON else (again, play)
