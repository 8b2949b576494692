"""Playing by taps, the same way in a browser and in plain Python.

A subclass gives `tap`, `offers`, `type`, `text`, `queue_dice`, `stored` and `screen`.
"""

import json
import random
import re

from tresteg.coach.pointing import next_tap
from tresteg.learn.question import Task
from tresteg.play.messages import Done, Throw
from tresteg.play.table import Table
from tresteg.saves.formats import game, relay
from tresteg.saves.old.relay import upgraded
from tresteg.strategy.opponent import choose
from tresteg.strategy.strength import Strength


class Hands:
    _parsed = None, None

    @property
    def game(self):
        """The saved game."""
        text = self.stored("game")
        if text != self._parsed[0]:
            self._parsed = text, game.from_json(json.loads(text))
        return self._parsed[1]

    @property
    def actions(self):
        return json.loads(self.stored("game"))["actions"]

    def begin(self, rules, yellow="guest", red="guest"):
        """From the first screen, past the offer of practice. A side is a tap, or an animal."""
        for who in (yellow, red):
            self.tap(who if who in ("guest", "computer") else f"animal {who}")
        if self.screen == "continue":
            self.tap("new")
        self.tap(f"play {rules}")
        if self.screen == "offer":
            self.tap("begin")

    def roll(self, *faces):
        self.queue_dice(*faces)
        self.tap("roll")

    def hurry(self):
        """Through the moments and the computer's turn, until a child has something to do."""
        for _ in range(200):
            if not self.offers("hurry"):
                return
            self.tap("hurry")
        raise AssertionError("hurrying leads nowhere")

    def answer(self, number):
        if self.offers("digit 1"):
            self.tap(*(f"digit {digit}" for digit in str(number)))
        self.tap(f"answer {number}")

    @property
    def relay(self):
        """The saved one."""
        data = json.loads(self.stored("relay"))
        return relay.from_json(upgraded(data) if data["format"] == 1 else data)

    @property
    def question(self):
        return self.relay.question

    def pass_asides(self):
        """Through a level's opening and the legs where a part is hidden, to the next asking."""
        while self.screen == "relay" and (question := self.question).task is not Task.ASKING:
            if question.task is Task.HIDING:
                self.tap("frames", "hidden")
            else:
                self.answer(question.wanted)
                self.tap("hurry")

    def run_relay(self):
        """To the jump, with every answer right. It may have been left at a verdict."""
        if self.screen == "relay" and self.offers("hurry"):
            self.tap("hurry")
        self.pass_asides()
        while self.screen == "relay":
            self.answer(self.question.wanted)
            self.tap("hurry")
            self.pass_asides()

    def open_locker(self, pictures, side="yellow"):
        """From the locker itself, or from a screen that has it in place of that side's medals."""
        if self.screen != "locker":
            self.tap(f"locker {side}")
        self.tap(*(f"picture {picture.name.lower()}" for picture in pictures))

    def enter_teachers_page(self):
        self.tap("teacher")
        a, b = map(int, re.findall(r"\d", self.text("gate")))
        self.type("answer", str(a * b))

    def play_action(self):
        """Answer the question, or else play the next action well. Moments are hurried first."""
        self.hurry()
        game = self.game
        if game.position.winner:
            return
        if game.question:
            self.answer(game.question.wanted)
            return
        table, position = Table(game), game.position
        action = choose(position, Strength.BEST, random.Random(0)) if position.turn else None
        for _tap in range(20):
            if table.game is not game:
                break
            message = next_tap(table, action)
            self.tap(message.spelled)
            if message == Throw():
                return
            table, _ = table.handle(message)
        for _nudge in range(3):
            if message == Done() and len(self.actions) == len(game.history):
                self.tap("done")
        assert self.actions[len(game.history)] == str(action)

    def play_to_the_end(self):
        for _ in range(2000):
            self.play_action()
            if self.game.position.winner:
                self.hurry()
                return self.game
        raise AssertionError("the game does not end")
