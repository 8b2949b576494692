"""The illustrated rules, which can be opened in the middle of a game."""

from typing import assert_never

from tresteg.art import faces
from tresteg.message import Message
from tresteg.play.lineup import Lineup
from tresteg.rules import RuleSet
from tresteg.ui.effects import Say
from tresteg.ui.frames import dialog
from tresteg.ui.messages import Begin, Practise
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import game_name
from tresteg.views.nodes import Node, h
from tresteg.views.rules import RULE_CARDS, RuleCard, rule, rule_text
from tresteg.views.widgets import button, flag, tappable
from tresteg.words import N_

DECISIONS = (
    N_("We have Sten Rydh's rules but not his board, so the board is ours."),
    N_(
        "His game has ten-friends. The other levels, High numbers, the questions and "
        "the medals are our additions."
    ),
    N_("A tie in the opening roll is rolled again."),
    N_("Yellow has the green pile and card squares, and Red the brown ones."),
    N_("No piece goes back to the start or leaves the goal."),
    N_(
        "A card square gives a card every time, and the card is turned up at once. With"
        " an empty pile there is no card, then or later."
    ),
    N_("New dice count from the next roll, and are kept."),
    N_("Players lay their own ten-friends, at any point of their turn."),
    N_(
        "Going to the goal is optional, costs no die, and is allowed at any point of "
        "the turn. The pair goes under the pile, lower card first."
    ),
    N_(
        "In Count the dots the goal costs any one card, and the second card earns three"
        " dice even if the first is handed in."
    ),
)


class ShowRules(Message):
    word = "set"
    rules: RuleSet


class ReadAloud(Message):
    card: RuleCard


class RulesPage(Screen[ShowRules | ReadAloud]):
    """It follows the level of the first of the two."""

    modal = True
    rules: RuleSet
    lineup: Lineup
    in_game: bool = False

    def speech(self, world: World) -> str:
        return world.t("Tap a picture to hear its rule.")

    def update(self, message: ShowRules | ReadAloud, world: World) -> Step:
        match message:
            case ShowRules(rules):
                return (replace(self, rules=rules),)
            case ReadAloud(card):
                return self, Say(rule_text(world.t, card, self.lineup[0].level))
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, child = world.t, self.lineup[0]
        sets = (
            tappable(
                "tab",
                ShowRules(rule_set),
                game_name(t, rule_set, child.level),
                aria_pressed=flag(rule_set is self.rules),
            )
            for rule_set in world.settings.rule_sets
            if not self.in_game
        )
        practise = Practise() if self.in_game else Begin(self.lineup, self.rules, True)
        tools = (
            h("div.tabs", sets),
            button(practise, t("Show me how"), faces.emblem(faces.CAP), f"practise {self.rules}"),
        )
        # Where there is a voice, each rule is a button that reads it aloud.
        rules = (
            tappable(
                "rule",
                ReadAloud(card),
                rule(t, card, child.level),
                name=f"read {card.name.lower()}",
            )
            if world.can_speak
            else h("div.rule", rule(t, card, child.level))
            for card in RULE_CARDS[self.rules]
        )
        decisions = h("ul", (h("li", t(decision)) for decision in DECISIONS))
        return dialog(
            self,
            world,
            "rules",
            t("Rules"),
            h("div.rule-tools", tools),
            h("ol.rule-list", (h("li", item) for item in rules)),
            h(
                "details",
                h("summary", t("What we decided ourselves")),
                h("p", t("A game by Sten Rydh (Mattesmedjan, 2006). The board is our own.")),
                decisions,
            ),
        )
