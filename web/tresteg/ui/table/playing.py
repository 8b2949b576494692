"""What a real game and the practice game share: taps, the computer's pace, and what is said."""

from itertools import product
from typing import TYPE_CHECKING

from tresteg.art.icons import icon
from tresteg.play.coach import Guidance, guide
from tresteg.play.computer import Computer
from tresteg.play.cues import Cue, cue
from tresteg.play.table import Table
from tresteg.rules import Side
from tresteg.ui.nodes import Child, Node
from tresteg.ui.screen import Screen
from tresteg.ui.table.scene import Scene
from tresteg.ui.table.view import message, table_view, words_of
from tresteg.ui.widgets import repeat_tool, tool

if TYPE_CHECKING:
    from tresteg.ui.app import App

# Milliseconds before the computer's next tap.
PACE, AFTER_NEWS, WHILE_SPEAKING, MOST_WAITS = 850, 1900, 400, 12

_GOING_ON = "prompt.step", "prompt.step_or_sum", "prompt.computer"

# Many children share the room, so after these turns a player is told only what is new to them.
SPOKEN_TURNS = 2
_ROUTINE = [
    f"prompt.{name}" for name in ("roll", "step", "square", "done", "computer", "computer_sum")
]


class PlayingScreen(Screen):
    def __init__(self, app: "App", table: Table, computer: Computer) -> None:
        super().__init__(app)
        self.table, self._computer = table, computer
        self._heard: set[tuple[Side, str]] = set(product(Side, _ROUTINE))
        self._waits = 0
        self._guidance = self.guidance()

    def guidance(self) -> Guidance:
        return guide(self.table)

    def speaks_prompts(self) -> bool:
        return self.table.sitting.within_turns(SPOKEN_TURNS)

    def _worth_saying(self) -> list[Cue]:
        return [told for told in self.table.news if told.kind != "event"]

    def _cues(self) -> list[Cue]:
        """News is followed by a prompt that adds something. A miss, or help, stands alone."""
        news, prompt = self._worth_saying(), self._guidance.prompt
        alone = any(told.kind != "news" for told in news) or prompt in news
        return news if alone or (news and prompt.key in _GOING_ON) else [*news, prompt]

    def speech(self) -> str:
        return words_of(self.t, self._cues())

    def greeting(self) -> str:
        return self.speech() if self.speaks_prompts() else ""

    def table_with(self, name: str, left: Child, right: Child, footer: Child = None) -> Node:
        scene = Scene(
            self.t, self.table, self._guidance, self.app.settings, self.table.sitting.actor
        )
        hurry = self.table.sitting.computers_turn and tool(
            "hurry", self.t("tool.hurry"), icon("skip"), data_repeat=True, data_focus="first"
        )
        bar = left, message(scene, self._cues()), hurry or repeat_tool(self), right
        return table_view(scene, name, bar, footer)

    def escape(self) -> None:
        self.tap("clear")

    def resume(self) -> None:
        self._guidance = self.guidance()

    def tap(self, tap: str) -> None:
        table, computers_turn = self.table, self.table.sitting.computers_turn
        if tap == "wait":
            table.news = [cue("miss.wait", side=table.sitting.actor)]
        elif tap == "undo" or not computers_turn:
            table.tap(tap)
        elif tap == "hurry":
            self._computer.step()
        self.played()

    def delay(self) -> int | None:
        if not self.table.sitting.computers_turn:
            return None
        if self._waits:
            return WHILE_SPEAKING
        return AFTER_NEWS if self._worth_saying() else PACE

    def tick(self) -> None:
        """The computer lets a sentence finish, but a voice that hangs cannot hold it up."""
        if self.app.voice.speech.speaking and self._waits < MOST_WAITS:
            self._waits += 1
        else:
            self._computer.step()
            self.played()

    def played(self) -> None:
        """Tell what the last tap led to."""
        before, self._guidance, self._waits = self._guidance.prompt, self.guidance(), 0
        voice, news, prompt = self.app.voice, self.table.news, self._guidance.prompt
        cues = self._cues()
        voice.announce(words_of(self.t, news + [one for one in cues if one not in news]))
        voice.sound(news)
        told = self.table.sitting.actor, prompt.key
        if (
            prompt in cues
            and prompt != before
            and (told not in self._heard or self.speaks_prompts())
        ):
            self._heard.add(told)
        else:
            cues = self._worth_saying()
        voice.say(words_of(self.t, cues))
