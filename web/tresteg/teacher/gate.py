"""A question that a six-year-old will not answer by accident."""

from random import Random

from tresteg.message import Entered
from tresteg.ui.frames import dialog
from tresteg.ui.messages import Tab
from tresteg.ui.screen import Close, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.nodes import Node, h


class Gate(Screen[Entered]):
    modal = True
    a: int
    b: int
    wrong: bool = False

    @classmethod
    def of(cls, rng: Random) -> "Gate":
        a, b = rng.sample(range(6, 10), 2)
        return cls(a, b)

    def update(self, message: Entered, world: World) -> Step:
        answer = message.text.strip()
        if answer.isdecimal() and int(answer) == self.a * self.b:
            from tresteg.teacher.page import TeacherPage  # The gate need not wait for it.

            return self, Send(Close(Show(TeacherPage.of(Tab.CLASS, world))))
        return (replace(self, wrong=len(answer) > 1),)

    def view(self, world: World) -> Node:
        t = world.t
        field = h(
            "input",
            tap=Entered(),
            data_field="answer",
            data_autofocus=True,
            inputmode="numeric",
            autocomplete="off",
            maxlength=3,
        )
        question = h("label.gate", t("What is [{a} × {b}]?", a=self.a, b=self.b), field)
        return dialog(
            self,
            world,
            "gate",
            t("For adults"),
            question,
            h(
                "p",
                t("That is not it. This page is for adults.") if self.wrong else "",
                role="status",
            ),
        )
