"""A question that a six-year-old will not answer by accident."""

import random
from typing import TYPE_CHECKING, Any

from tresteg.ui.nodes import Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.widgets import dialog

if TYPE_CHECKING:
    from tresteg.ui.app import App


class Gate(Screen):
    modal = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._a, self._b = random.sample(range(6, 10), 2)
        self._wrong = False

    def view(self) -> Node:
        field = h(
            "input",
            data_field="answer",
            data_autofocus=True,
            inputmode="numeric",
            autocomplete="off",
            maxlength=3,
        )
        return dialog(
            self,
            "gate",
            self.t("tool.teacher"),
            h("label.question", self.t("gate.question", a=self._a, b=self._b), field),
            h("p", self.t("gate.wrong") if self._wrong else "", role="status"),
        )

    def enter(self, name: str, field: Any) -> None:
        answer = field.value.strip()
        self._wrong = len(answer) > 1
        if answer.isdecimal() and int(answer) == self._a * self._b:
            from tresteg.ui.teacher.page import TeacherPage  # A curious tap need not load it.

            self.app.close()
            self.app.open(TeacherPage(self.app))
