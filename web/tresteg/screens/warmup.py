"""The warm-up and the check: questions on the stage with no board, and then the child's medals."""

from random import Random

from tresteg.art import cards, faces
from tresteg.art.board import flag as goal_flag
from tresteg.art.icons import bulb, icon
from tresteg.art.pieces import Figure, piece
from tresteg.learn import warmup
from tresteg.learn.help import Help, Shown
from tresteg.learn.medals import Medal
from tresteg.learn.question import Form, Question
from tresteg.message import Back
from tresteg.play.messages import AskHelp
from tresteg.play.seats import Entrant
from tresteg.play.settings import Opening
from tresteg.rules import Side
from tresteg.rules.cards import pair_of
from tresteg.screens import asking
from tresteg.screens.asking import AskingMessage
from tresteg.screens.effects import Send, Sound, Tune
from tresteg.screens.frames import mute_tool, repeat_tool, unsaved_notice
from tresteg.screens.messages import ToFirst, WarmUp
from tresteg.screens.results import code_button
from tresteg.screens.screen import Delay, Screen, Step
from tresteg.screens.seat import Seated, seat_button
from tresteg.screens.world import World
from tresteg.value import replace
from tresteg.views.medals import medal_row
from tresteg.views.nodes import Child, Node, h
from tresteg.views.question import question_text, question_tone, question_view
from tresteg.views.stage import stage_frame
from tresteg.views.widgets import button, tool

SIDE = Side.YELLOW


class WarmUpScreen(Screen):
    child: Entrant
    questions: tuple[Question, ...]
    medals: tuple[Medal, ...]  # As it began.
    is_check: bool
    at: int = 0

    @classmethod
    def of(cls, child: Entrant, world: World) -> "WarmUpScreen":
        pupil, is_check = world.roster.of(child.animal), world.settings.opening is Opening.CHECK
        rng = Random(world.now)
        asked = (
            warmup.check(child.level, rng) if is_check else warmup.warm_up(pupil, child.level, rng)
        )
        return cls(child, asked, pupil.medals(child.level), is_check)._asking(0, world)

    @property
    def question(self) -> Question:
        return self.questions[self.at]

    def _with(self, question: Question) -> "WarmUpScreen":
        questions = (*self.questions[: self.at], question, *self.questions[self.at + 1 :])
        return replace(self, questions=questions)

    def _asking(self, at: int, world: World) -> "WarmUpScreen":
        """The picture is decided now, by what the child has shown so far."""
        question, child = self.questions[at], self.child
        aid = Shown.NUMERALS
        if not self.is_check and question.form is not Form.COVER and isinstance(child.seat, Help):
            aid = world.roster.of(child.animal).aid(child.level, question.card, child.seat)
        return replace(self, at=at)._with(replace(question, aid=aid))

    def speech(self, world: World) -> str:
        return question_text(world.t, self.question)

    def reading(self, world: World) -> str:
        return self.speech(world)

    def delay(self, world: World) -> Delay | None:
        return asking.delay(self.question)

    def update(self, message: AskingMessage | Back | Seated, world: World) -> Step:
        if isinstance(message, Back):
            return self, Send(ToFirst())
        if isinstance(message, Seated):
            return (
                (self,) if message.entrant == self.child else (self, Send(WarmUp(message.entrant)))
            )
        asked = asking.update(self.question, message, self.child.animal, world.t)
        if asked.question:
            return self._with(asked.question), *asked.effects
        if self.at + 1 == len(self.questions):
            return Warmed(self.child, self.medals, self.questions), Sound(Tune.WIN)
        later = self._asking(self.at + 1, world)
        return later, *asking.tell(world.t, later.question)

    def view(self, world: World) -> Node:
        t, question, count = world.t, self.question, len(self.questions)
        deck = cards.Deck(question.target, frames=world.settings.frames)
        done = self.at + question.solved
        runner = h(
            "div.runner-place",
            piece(Figure(SIDE, self.child.who)),
            style=f"--at:{done / count:.3f}",
        )
        label = t("Question {number} of {total}", number=self.at + 1, total=count)
        hurdles = (h("i", key=n, data_passed=n < done) for n in range(count))
        content = question_view(t, question, deck)
        return h(
            "main.warmup",
            h(
                "h1.unseen",
                t("Check") if self.is_check else t("Warm-up"),
                tabindex=-1,
                data_title=True,
            ),
            h(
                "div.bar",
                h(
                    "div.tools",
                    tool(ToFirst(), t("To the first screen"), icon("home")),
                    seat_button(world, SIDE, self.child),
                ),
                h("div.progress", hurdles, runner, goal_flag(), role="img", aria_label=label),
                h("div.tools", tool(AskHelp(), t("Help me"), bulb()), mute_tool(world)),
            ),
            stage_frame(
                t,
                SIDE,
                self.speech(world),
                question_tone(question),
                question.judging,
                repeat_tool(world),
                h("div.asked", content, key=self.at),
            ),
            dir="ltr",
            data_screen="warmup",
        )


class Warmed(Screen):
    """Large enough for a teacher who walks past."""

    child: Entrant
    before: tuple[Medal, ...]
    questions: tuple[Question, ...]

    def speech(self, world: World) -> str:
        return world.t("Well done!")

    def update(self, message: Back, world: World) -> Step:
        return self, Send(ToFirst())

    def view(self, world: World) -> Node:
        t, animal, level = world.t, self.child.animal, self.child.level
        deck = cards.Deck(level.target)
        pairs = sorted({pair_of(question.card, level.target) for question in self.questions})
        won: Child = h("div.found", (cards.pair(deck, *pair) for pair in pairs))
        if animal:
            won = medal_row(t, world.roster.of(animal).at(level), self.before)
        # A class that was sent here by a link is expected to show its results.
        reporting = bool(animal) and world.settings.opening is not Opening.GAME
        onward = (
            button(WarmUp(self.child), t("Once more"), faces.emblem(faces.SHOE), "again"),
            animal and code_button(world, animal, level, go=reporting),
            button(ToFirst(), t("To the first screen"), icon("home"), go=not reporting),
        )
        runner = piece(Figure(SIDE, self.child.who), cheering=True)
        return h(
            "main.warmed",
            h("header", runner, h("h1", self.speech(world), tabindex=-1, data_title=True)),
            unsaved_notice(world),
            won,
            h("div.choices", onward),
            data_screen="medals",
        )
