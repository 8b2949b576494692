"""The screen of a game. A real one is saved after every change, and a practice game never."""

from typing import assert_never

from tresteg.art.icons import bulb, icon
from tresteg.coach.coach import Coach, CoachMessage, Reaction, may_help
from tresteg.coach.practice import practice_game
from tresteg.coach.remarks import RemarkKind
from tresteg.learn.evidence import RoundKind
from tresteg.learn.help import Help
from tresteg.learn.question import Question, wait_at
from tresteg.message import Back, Digit, Escape, Hurry, Rub, Tick, Uncovered
from tresteg.play import computer
from tresteg.play.game import Game
from tresteg.play.log import Reply, just_missed
from tresteg.play.messages import Answer, AskHelp, OutOfTurn, Rolled, TapPicture, Throw, Undo
from tresteg.play.table import Table
from tresteg.rules import Roll, Side
from tresteg.screens import asking, commentary
from tresteg.screens.asking import AskingMessage
from tresteg.screens.ending import Ending, Practised
from tresteg.screens.pause import Pause
from tresteg.screens.real_dice import RealDice
from tresteg.ui.effects import Effect, SaveGame, SaveTry, Send, Sound, ThrowDice, Tune
from tresteg.ui.frames import mute_tool, repeat_tool, unsaved_notice
from tresteg.ui.messages import Resume, Show
from tresteg.ui.screen import Delay, Place, Screen, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.captions.stage import caption_of
from tresteg.views.nodes import Child, Node
from tresteg.views.question_words import reading_of
from tresteg.views.scene import Mode, Scene, figure_of
from tresteg.views.table import table_view
from tresteg.views.widgets import tool

BEFORE_COMPUTER, BEFORE_HELP = 900, 2400  # Milliseconds.
PlayMessage = CoachMessage | AskingMessage | Throw


class TableScreen(Screen):
    table: Table
    coach: Coach = Coach()
    heard: frozenset[tuple[Side, RemarkKind]] = frozenset()  # The prompts that have been spoken.

    @classmethod
    def for_practice(cls, real: Game) -> "TableScreen":
        game, script = practice_game(real)
        return cls(Table(game), Coach(script))

    @property
    def _is_practice(self) -> bool:
        return bool(self.coach.script)

    @property
    def place(self) -> Place:
        return Place.PRACTICE if self._is_practice else Place.TABLE

    @property
    def _is_over(self) -> bool:
        practised = self._is_practice and not self.coach.scripted(self.table)
        return not self.coach.moments and bool(self.table.position.winner or practised)

    @property
    def _is_watched(self) -> bool:
        return bool(self.coach.moments) or self.table.game.computers_move

    @property
    def _shows_the_roll(self) -> bool:
        """The hand may point at the dice while the picture is of a card that was touched."""
        points = self.coach.guidance(self.table).hand == Throw()
        return points and self.table.selection.card is None

    def delay(self, world: World) -> Delay | None:
        game, moments = self.table.game, self.coach.moments
        if game.question:
            return asking.delay(game.question)
        if moments:
            return Delay(moments[0].lasts, moments[0])
        if self.coach.help_due:
            return Delay(BEFORE_HELP)
        thinking = game.computers_move and not self._is_over
        return Delay(BEFORE_COMPUTER, len(game.history)) if thinking else None

    def update(self, message: PlayMessage | Back | Uncovered, world: World) -> Step:
        game = self.table.game
        match message:
            case Back():  # Mostly an accidental swipe, so a real game only pauses.
                return self, Send(Resume() if self._is_practice else Show(Pause(game)))
            case Uncovered():  # A child's help may have been changed in the settings.
                seats = world.game.seats if world.game and not self._is_practice else game.seats
                return (replace(self, table=replace(self.table, game=replace(game, seats=seats))),)
            case _ if game.question:
                return self._ask(game.question, message, world)
            case _:
                return self._play(message, world)

    def _play(self, message: PlayMessage, world: World) -> Step:
        match message:
            case OutOfTurn() | Digit() | Rub() if self._is_watched:
                return (self,)
            case _ if self._is_watched and not isinstance(message, Rolled | Undo):
                return self._go_on(world)
            case Tick() if self.coach.help_due:
                return self._become(self.coach.give_due_help(self.table), world)
            case TapPicture() if self._shows_the_roll:
                return self, self._throw()
            case Tick() | Hurry() | Answer() | Digit() | Rub():
                return (self,)
            case Throw():
                return self, self._throw()
            case _ if isinstance(message, CoachMessage):
                return self._become(
                    self.coach.react(self.table, message, world.settings.ask), world
                )
            case _:
                assert_never(message)

    def _ask(self, question: Question, message: PlayMessage, world: World) -> Step:
        game = self.table.game
        if not isinstance(message, AskingMessage):
            return self._ask(question, Hurry(), world) if message == Escape() else (self,)
        asked, kept = asking.update(question, message, world.t), list[Effect]()
        if tried := asked.first_try:
            game, animal = game.with_reply(Reply(game.asked, tried)), game.animals[game.asked]
            if animal and question.level and question.is_of_a_pair and not self._is_practice:
                kept = [
                    SaveTry(
                        game.class_id, animal, RoundKind.GAME, game.started, question.level, tried
                    )
                ]
        table = Table(replace(game, question=asked.question))
        if asked.question is None:
            return self._become(self.coach.after_question(table), world)
        later = replace(self, table=table)
        effects = [*later._saved(self), *kept, *asked.effects]
        return later, *effects

    def _throw(self) -> Effect:
        game, count = self.table.game, self.table.dice_to_roll
        if self._is_practice:
            wanted = self.coach.scripted(self.table)
            return Send(Rolled(wanted.dice if isinstance(wanted, Roll) else ()))
        if game.real_dice and not game.computers_move:
            return Send(Show(RealDice(figure_of(game, game.actor), count)))
        return ThrowDice(count)

    def _go_on(self, world: World) -> Step:
        """The next moment, or else the computer's next action. Its turn opens with a pause."""
        table, coach = self.table, self.coach.hurried()
        pausing = self.coach.moments and table.position.dice is None
        is_over = replace(self, coach=coach)._is_over
        if coach.moments or not table.game.computers_move or is_over or pausing:
            return self._become((table, coach), world)
        action = coach.scripted(table) if coach.script else computer.next_action(table.game)
        if action is None or isinstance(action, Roll):
            return self, self._throw()
        return self._become(coach.after(table.attempt(action), world.settings.ask), world)

    def _become(self, reaction: Reaction, world: World) -> Step:
        table, coach = reaction
        later = replace(self, table=_with_wait(table, world), coach=coach)
        if later == self:
            return (self,)
        told = commentary.on(self.scene(world), later.scene(world), self.heard, self._is_practice)
        later = replace(later, heard=told.heard)
        effects = [*later._saved(self), *told.effects, *later._ending()]
        return later, *effects

    def _saved(self, before: "TableScreen") -> list[Effect]:
        changed = self.table.game != before.table.game
        return [SaveGame(self.table.game)] if changed and not self._is_practice else []

    def _ending(self) -> list[Effect]:
        game = self.table.game
        if not self._is_over:
            return []
        if self._is_practice:
            return [Send(Show(Practised(figure_of(game, Side.YELLOW))))]
        return [Send(Show(Ending(game))), Sound(Tune.WIN)]

    def scene(self, world: World) -> Scene:
        """What is on the screen now: a question, a moment, or the table in play."""
        game, coach = self.table.game, self.coach
        mode = Mode.WATCHING if self._is_watched else Mode.PLAYING
        scene = Scene(world.t, world.settings, game, game.arrangement, game.actor, mode)
        if question := game.question:
            mode = Mode.WATCHING if question.judging else Mode.PLAYING
            return replace(scene, mode=mode, question=question)
        if coach.moments:
            now = coach.moments[0]
            return replace(scene, arrangement=now.arrangement, side=now.side, remark=now.remark)
        guidance = coach.guidance(self.table)
        return replace(
            scene,
            remark=guidance.prompt,
            selection=self.table.in_hand,
            points_out=coach.points_out,
            hand=guidance.hand,
            marks=guidance.marks,
        )

    def speech(self, world: World) -> str:
        return caption_of(self.scene(world)).text

    def reading(self, world: World) -> str:
        question = self.table.game.question
        return reading_of(world.t, question) if question else self.speech(world)

    def greeting(self, world: World) -> str:
        quiet = commentary.is_routine(self.scene(world), self._is_practice)
        return "" if quiet else self.speech(world)

    def view(self, world: World) -> Node:
        t, game, scene = world.t, self.table.game, self.scene(world)
        left: Child
        if self._is_practice:
            name, warning = "practice", None
            left = tool(Resume(), t("Skip"), icon("skip"), "skip")
        else:
            name, warning = "game", unsaved_notice(world)
            left = (
                tool(Back(), t("Pause"), icon("home"), "pause"),
                tool(Undo(), t("Undo"), icon("undo"), disabled=not game.can_undo, data_repeat=True),
            )
        # Any child may ask for a question's picture.
        helpless = not (game.question or may_help(self.table))
        right = tool(AskHelp(), t("Help me"), bulb(), disabled=helpless), mute_tool(world)
        return table_view(scene, caption_of(scene), name, left, right, repeat_tool(world), warning)


def _with_wait(table: Table, world: World) -> Table:
    """A new question has no wait for a child who is always shown, or who has just missed it."""
    game, question = table.game, table.game.question
    if not (question and question.is_of_a_pair) or game.help_of(game.asked) is Help.SHOW:
        return table
    if just_missed(
        [r for r in game.replies if r.side is game.asked], question.card, question.target
    ):
        return table
    pupil = world.school_class(game.class_id).pupil(game.animals[game.asked])
    wait = wait_at(question.level, pupil.double_wait)
    return Table(replace(game, question=replace(question, wait=wait)))
