"""The illustrated rules, which can be opened in the middle of a game."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from tresteg.art import cards
from tresteg.art.board import goal_flag, square
from tresteg.art.dice import die, unrolled_die
from tresteg.art.icons import hand, icon
from tresteg.art.pieces import piece
from tresteg.rules import RuleSet, Side
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.widgets import button, dialog, flag
from tresteg.words import Words

if TYPE_CHECKING:
    from tresteg.ui.app import App

_BASIC = "begin", "step", "done", "card"
STEPS = {
    RuleSet.A: (*_BASIC, "pair", "goal", "win"),
    RuleSet.B: (*_BASIC, "sum", "pair", "goal", "win"),
    RuleSet.C: (*_BASIC, "second_card", "goal_card", "win"),
}
DECISIONS = "board", "tie", "piles", "no_return", "cards", "dice", "pair", "goal", "youngest"


def illustration(step: str) -> Node:
    yellow, to = Side.YELLOW, icon("next")
    pictures: dict[str, Child] = {
        "begin": (piece(yellow), unrolled_die(), piece(Side.RED)),
        "step": (die(4), to, square(4)),
        "done": (die(6), to, h("span.mini-done", icon("check"))),
        "card": (square(3, yellow), to, cards.card(3), cards.dice_card(2)),
        "sum": (die(5), "−", die(3), to, square(2)),
        "pair": (cards.pair(3, 7), to, cards.dice_card(3)),
        "second_card": (cards.card(3), cards.card(8), to, cards.dice_card(3)),
        "goal": (piece(yellow), cards.pair(3, 7), to, goal_flag()),
        "goal_card": (piece(yellow), cards.card(8), to, goal_flag()),
        "win": ([piece(yellow, True)] * 3, cards.winners_card()),
    }
    return h("span.pictures", pictures[step], dir="ltr", aria_hidden="true")


def rule_list(t: Words, steps: Iterable[str], speaking: bool = False) -> Node:
    """Where there is a voice, each rule is a button that reads it aloud."""

    def rule(step: str) -> Node:
        content = illustration(step), h("span", t(f"rules.{step}"))
        return (
            h("button.rule", content, data_tap=f"read {step}")
            if speaking
            else h("div.rule", content)
        )

    return h("ol.rule-list", (h("li", rule(step), key=step) for step in steps))


class RulesPage(Screen):
    modal = True

    def __init__(self, app: "App", rules: RuleSet) -> None:
        super().__init__(app)
        self._rules = rules

    def speech(self) -> str:
        return self.t("rules.listen")

    def view(self) -> Node:
        t = self.t
        sets = (
            h(
                "button",
                t(f"ruleset.{rules}"),
                data_tap=f"set {rules}",
                aria_pressed=flag(rules is self._rules),
            )
            for rules in RuleSet
        )
        decisions = h("ul", (h("li", t(f"decision.{name}")) for name in DECISIONS))
        return dialog(
            self,
            "rules",
            t("tool.rules"),
            h(
                "div.rule-tools",
                h("div.tabs", sets),
                button(f"practise {self._rules}", t("first.practise"), hand()),
            ),
            rule_list(t, STEPS[self._rules], self.app.voice.can_speak),
            h("details", h("summary", t("decision.title")), h("p", t("first.credit")), decisions),
        )

    def tap(self, tap: str) -> None:
        match tap.split():
            case ["set", rules]:
                self._rules = RuleSet(rules)
            case ["read", step]:
                self.app.voice.say(self.t(f"rules.{step}"))
