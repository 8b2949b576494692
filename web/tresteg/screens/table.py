"""The screen of a game. A real game lives in the store, and a practice game in the screen."""

from typing import assert_never

from tresteg.art.icons import icon
from tresteg.coach.coach import Coach, CoachMessage, Reaction, may_help
from tresteg.coach.practice import practice_game
from tresteg.learn.family import FirstTry
from tresteg.learn.question import Question
from tresteg.learn.rounds import RoundKind
from tresteg.message import Back, Digit, Drop, Escape, Hurry, Rub, Tick
from tresteg.play import computer
from tresteg.play.dice_sums import dice_sums
from tresteg.play.game import Game
from tresteg.play.log import Reply, tries_of
from tresteg.play.messages import (
    Answer,
    Handle,
    Hidden,
    OutOfTurn,
    Rolled,
    TakeCard,
    TapPicture,
    Throw,
    Undo,
)
from tresteg.play.selection import Selection
from tresteg.play.table import Table
from tresteg.rules import Roll, Side
from tresteg.screens import asking, commentary
from tresteg.screens.asking import AskingMessage
from tresteg.screens.commentary import Heard
from tresteg.screens.ending import Ending, Practised
from tresteg.screens.pause import Pause
from tresteg.screens.real_dice import RealDice
from tresteg.ui.effects import Effect, SaveGame, SavePractice, Sound, ThrowDice, Tune
from tresteg.ui.frames import mute_tool, repeat_tool, unsaved_notice
from tresteg.ui.messages import Resume
from tresteg.ui.screen import Delay, Place, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.captions.stage import caption_of
from tresteg.views.nodes import Child, Node
from tresteg.views.question import help_tool
from tresteg.views.question_words import reading_of
from tresteg.views.scene import Mode, Scene, figure_of
from tresteg.views.table import table_view
from tresteg.views.widgets import tool

BEFORE_COMPUTER, BEFORE_CARD, BEFORE_HELP = 900, 1300, 2400  # Milliseconds.
MOST_REMINDERS = 2
PlayMessage = CoachMessage | AskingMessage | Throw


class TableScreen(Screen[PlayMessage | Back]):
    hears = Digit, Rub, Tick, Drop, Rolled, Escape, Back
    selection: Selection = Selection()
    coach: Coach = Coach()
    heard: Heard = frozenset()  # The prompts that have been spoken.
    practice: Game | None = None

    @classmethod
    def for_practice(cls, real: Game, played: int) -> "TableScreen":
        game, script = practice_game(real, played)
        if played >= len(script):
            game, script = practice_game(real, played - 1)
        return cls(coach=Coach(script), practice=game)

    def table(self, world: World) -> Table:
        return Table(self.practice or world.saved_game, self.selection)

    @property
    def place(self) -> Place:
        return Place.PRACTICE if self.practice else Place.TABLE

    def _is_over(self, table: Table) -> bool:
        practised = self.practice and not self.coach.scripted(table)
        return not self.coach.moments and bool(table.position.winner or practised)

    def _is_watched(self, table: Table) -> bool:
        return bool(self.coach.moments) or table.game.computers_move

    def _shows_the_roll(self, table: Table) -> bool:
        """The hand may point at the dice while the picture is of a card that was touched."""
        return self.coach.guidance(table).hand == Throw() and table.selection.card is None

    def delay(self, world: World) -> Delay | None:
        table, moments = self.table(world), self.coach.moments
        if table.game.question:
            return asking.delay(table.game.question)
        if moments:
            return Delay(moments[0].lasts, moments[0])
        if self.coach.help_due:
            return Delay(BEFORE_HELP)
        played = len(table.game.history)
        if self._is_over(table):
            return None
        if table.game.computers_move or table.position.card_due:
            return Delay(BEFORE_COMPUTER if table.game.computers_move else BEFORE_CARD, played)
        is_idle = self.coach.reminded < MOST_REMINDERS
        return Delay(asking.IDLE, (played, self.selection, self.coach)) if is_idle else None

    def update(self, message: PlayMessage | Back, world: World) -> Step:
        table = self.table(world)
        if isinstance(message, Back):  # Mostly an accidental swipe, so a real game only pauses.
            return self, Send(Resume() if self.practice else Show(Pause()))
        if table.game.question:
            return self._ask(table.game, table.game.question, message, world)
        return self._play(table, message, world)

    def _play(self, table: Table, message: PlayMessage, world: World) -> Step:
        match message:
            case OutOfTurn() | Digit() | Rub() if self._is_watched(table):
                return (self,)
            case _ if self._is_watched(table) and not isinstance(message, Rolled | Undo):
                return self._go_on(table, world)
            case Tick() if self.coach.help_due:
                return self._become(self.coach.give_due_help(table), world)
            case Tick() if table.position.card_due:
                return self._play(table, TakeCard(), world)
            case Tick():
                return self._become(self.coach.remind(table), world)
            case TapPicture() if self._shows_the_roll(table):
                return self, self._throw(table)
            case Hurry() | Answer() | Digit() | Rub() | Handle() | Hidden():
                return (self,)
            case Throw():
                return self, self._throw(table)
            case _ if isinstance(message, CoachMessage):
                return self._become(self.coach.react(table, message, world.settings.ask), world)
            case _:
                assert_never(message)

    def _ask(self, game: Game, question: Question, message: PlayMessage, world: World) -> Step:
        if not isinstance(message, AskingMessage):
            return self._ask(game, question, Hurry(), world) if message == Escape() else (self,)
        asked, kept = asking.update(question, message, world.t), list[Effect]()
        if asked.first_try:
            reply = Reply(game.asked, asked.first_try)
            if question.level and question.is_of_a_pair and not self.practice:
                kept += _saved_tries(game, game.asked, [reply.tried])
            game = game.with_reply(reply)
        table = Table(replace(game, question=asked.question))
        if asked.question is None:
            return self._become(self.coach.after_question(table), world)
        later, saved = self._holding(table, world)
        effects = [*saved, *kept, *asked.effects]
        return later, *effects

    def _throw(self, table: Table) -> Effect | Send:
        game, count = table.game, table.dice_to_roll
        if self.practice:
            wanted = self.coach.scripted(table)
            return Send(self.own(Rolled(wanted.dice if isinstance(wanted, Roll) else ())))
        if game.real_dice and not game.computers_move:
            return Send(Show(RealDice(figure_of(game, game.actor), count, self.own)))
        return ThrowDice(count)

    def _go_on(self, table: Table, world: World) -> Step:
        """The next moment, or else the computer's next action. Its turn opens with a pause."""
        coach = self.coach.hurried()
        pausing = self.coach.moments and table.position.dice is None
        is_over = replace(self, coach=coach)._is_over(table)
        if coach.moments or not table.game.computers_move or is_over or pausing:
            return self._become((table, coach), world)
        action = coach.scripted(table) if coach.script else computer.next_action(table.game)
        if action is None or isinstance(action, Roll):
            return self, self._throw(table)
        return self._become(coach.after(table.attempt(action), world.settings.ask), world)

    def _become(self, reaction: Reaction, world: World) -> Step:
        table = _with_wait(reaction[0], world)
        later, saved = replace(self, coach=reaction[1])._holding(table, world)
        if later == self and not saved:
            return (self,)
        after = later._scene(table, world)
        told = commentary.on(self.scene(world), after, self.heard, bool(self.practice))
        effects = [*saved, *told.effects, *later._ending(table)]
        return replace(later, heard=told.heard), *effects

    def _holding(self, table: Table, world: World) -> tuple["TableScreen", list[Effect]]:
        """The screen with this table, and the saving of its game if that has changed."""
        later = replace(self, selection=table.selection, practice=self.practice and table.game)
        if self.practice and len(table.game.history) != len(self.practice.history):
            return later, [SavePractice(world.saved_game.started, len(table.game.history))]
        if self.practice or table.game == world.game:
            return later, []
        before, side = world.saved_game, world.saved_game.actor
        sums = dice_sums(table.game, side, len(before.history), len(before.log))
        return later, [SaveGame(table.game), *_saved_tries(before, side, list(sums))]

    def _ending(self, table: Table) -> list[Effect | Send]:
        if not self._is_over(table):
            return []
        if self.practice:
            return [Send(Show(Practised(figure_of(table.game, Side.YELLOW))))]
        return [Send(Show(Ending())), Sound(Tune.WIN)]

    def scene(self, world: World) -> Scene:
        return self._scene(self.table(world), world)

    def _scene(self, table: Table, world: World) -> Scene:
        """What is on the screen: a question, a moment, or the table in play."""
        game, coach = table.game, self.coach
        mode = Mode.WATCHING if self._is_watched(table) else Mode.PLAYING
        scene = Scene(world.t, world.settings, game, game.arrangement, game.actor, mode)
        if question := game.question:
            mode = Mode.WATCHING if question.judging or question.landing else Mode.PLAYING
            return replace(scene, mode=mode, question=question)
        if coach.moments:
            now = coach.moments[0]
            return replace(scene, arrangement=now.arrangement, side=now.side, remark=now.remark)
        guidance = coach.guidance(table)
        return replace(
            scene,
            remark=guidance.prompt,
            selection=table.in_hand,
            points_out=coach.points_out,
            hand=guidance.hand,
            waved=coach.waved,
            marks=guidance.marks,
        )

    def speech(self, world: World) -> str:
        return caption_of(self.scene(world)).text

    def reading(self, world: World) -> str:
        question = self.table(world).game.question
        return reading_of(world.t, question) if question else self.speech(world)

    def greeting(self, world: World) -> str:
        quiet = commentary.is_routine(self.scene(world), bool(self.practice))
        return "" if quiet else self.speech(world)

    def view(self, world: World) -> Node:
        t, table, scene = world.t, self.table(world), self.scene(world)
        game = table.game
        left: Child
        if self.practice:
            name, warning = "practice", None
            left = tool(Resume(), t("Skip"), icon("skip"), "skip")
        else:
            name, warning = "game", unsaved_notice(world)
            left = (
                tool(Back(), t("Pause"), icon("home"), "pause"),
                tool(Undo(), t("Undo"), icon("undo"), disabled=not game.can_undo, data_repeat=True),
            )
        # Any child may ask for a question's picture.
        helpless = not (game.question or may_help(table))
        right = help_tool(t, game.question, helpless), mute_tool(world)
        return table_view(scene, caption_of(scene), name, left, right, repeat_tool(world), warning)


def _saved_tries(before: Game, side: Side, tries: list[FirstTry]) -> list[Effect]:
    is_first = bool(tries) and not (tries_of(side, before.replies) or any(dice_sums(before, side)))
    entrant, kind = before.entrant(side), RoundKind.GAME
    saved = (
        asking.saved_try(before.class_id, entrant, kind, tried, is_first and not place)
        for place, tried in enumerate(tries)
    )
    return [effect for some in saved for effect in some]


def _with_wait(table: Table, world: World) -> Table:
    game, question = table.game, table.game.question
    if not (question and question.is_of_a_pair):
        return table
    earlier, school_class = tries_of(game.asked, game.replies), world.school_class(game.class_id)
    timed = game.entrant(game.asked).timed(question, earlier, school_class)
    return Table(replace(game, question=timed))
