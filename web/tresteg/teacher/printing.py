"""Printing: the kit for playing at a table, the list of animals, and a sheet to take home."""

from collections.abc import Iterable
from enum import StrEnum
from typing import assert_never

from tresteg import words
from tresteg.art.faces import face_of
from tresteg.art.icons import icon
from tresteg.art.medals import to_colour
from tresteg.art.svg import Markup
from tresteg.learn.animals import Animal
from tresteg.learn.medals import Medal, groups
from tresteg.message import Message
from tresteg.play.settings import Settings
from tresteg.rules import RuleSet
from tresteg.rules.levels import AUTHORS, Level
from tresteg.saves.link import write_link
from tresteg.screens.effects import SaveDraft
from tresteg.screens.messages import PrintPage
from tresteg.screens.results import code_picture
from tresteg.screens.screen import Screen, Step
from tresteg.screens.world import World
from tresteg.teacher import sheets
from tresteg.teacher.parts import ChooseBoard, draft_of, labelled, link_board_options
from tresteg.value import Value, replace
from tresteg.views.medals import pair_name
from tresteg.views.names import animal_name, level_name, rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.rules import RULE_CARDS, RuleCard, rule
from tresteg.views.widgets import button, option
from tresteg.words import N_, Words


class Paper(StrEnum):
    KIT = "kit"
    ANIMALS = "animals"


class HomeSheet(Value):
    language: str


class ChoosePaper(Message):
    paper: Paper | HomeSheet


class PrintLevel(Message):
    word = "set level"
    level: Level


class Printing(Screen):
    level: Level | None = None  # Until she chooses, the class link's.
    paper: Paper | HomeSheet = Paper.KIT

    def update(self, message: ChoosePaper | PrintLevel | ChooseBoard, world: World) -> Step:
        match message:
            case ChoosePaper(paper):
                return (replace(self, paper=paper),)
            case PrintLevel(level):
                return (replace(self, level=level),)
            case ChooseBoard(named):
                return self, SaveDraft(draft_of(world).linking(named))
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, link, paper = world.t, draft_of(world).link, self.paper
        level = self.level or link.level or AUTHORS

        def choice(kind: Paper | HomeSheet, name: str, label: str) -> Node:
            return option(ChoosePaper(kind), f"paper {name}", label, None, kind == paper)

        papers = [
            choice(Paper.KIT, "kit", t("The game on paper")),
            choice(Paper.ANIMALS, "animals", t("The list of animals")),
        ]
        for code, language in words.languages().items():
            papers.append(choice(HomeSheet(code), code, t("To take home") + ": " + language.name))
        levels = (option(PrintLevel(to), "", level_name(t, to), None, to is level) for to in Level)
        tools = (
            labelled(t("Paper"), papers),
            paper is not Paper.ANIMALS and labelled(t("Level"), levels),
            paper is Paper.KIT
            and (
                link_board_options(world),
                h(
                    "p",
                    t(
                        "Print on A4 or Letter at 100%. Print pages 1–2 on both sides along the "
                        "long "
                        "edge, so that the cards get their backs, and the rest on one side. You "
                        "also "
                        "need three dice."
                    ),
                ),
            ),
            button(PrintPage(), t("Print"), icon("print"), go=True),
        )
        if isinstance(paper, HomeSheet):
            pages: Child = _home(words.words_for(paper.language), world.host.address, link, level)
        else:
            pages = _kit(t, link, level) if paper is Paper.KIT else _animals(t)
        return h("div", h("div.paper-tools", tools), h("div.sheets", pages))


def _rule_list(t: Words, steps: Iterable[RuleCard], level: Level) -> Node:
    return h("ol.rule-list", (h("li", h("div.rule", rule(t, step, level))) for step in steps))


def _sheet(label: str, art: Markup) -> Node:
    return h("div.sheet", art, key=label, role="img", aria_label=label)


def _kit(t: Words, link: Settings, level: Level) -> Child:
    fronts, backs, extras = (
        t("Number cards"),
        t("Backs of the number cards"),
        t("Pieces, dice cards and the winner's card"),
    )
    basic = RuleSet.B if link.board.is_high else RuleSet.A

    def name(rules: RuleSet) -> str:
        return f"{rules_name(t, rules, level.target)} ({rules})"

    variants = (
        (
            h("h3", t(key, name=name(rules))),
            _rule_list(t, (s for s in RULE_CARDS[rules] if s not in RULE_CARDS[basic]), level),
        )
        for rules, key in (
            (RuleSet.B, N_("Also, in {name}")),
            (RuleSet.C, N_("Instead, in {name}")),
        )
        if not link.board.is_high
    )
    rules = (
        h("h2", f"Tresteg: {name(basic)}"),
        h("p", t("Two players each have a lane, three pieces and a shuffled pile of ten cards.")),
        _rule_list(t, RULE_CARDS[basic], level),
        variants,
    )
    return (
        _sheet(fronts, sheets.card_fronts(fronts, level, link.friend_marks, link.frames)),
        _sheet(backs, sheets.card_backs(backs)),
        _sheet(
            t("Board"),
            sheets.board_sheet(
                link.board_name or "Tresteg",
                link.board,
                t("A game by Sten Rydh (Mattesmedjan, 2006). The board is our own."),
            ),
        ),
        h(
            "section.sheet.written",
            h(
                "div",
                rules,
                h("p.aside", t("A game by Sten Rydh (Mattesmedjan, 2006). The board is our own.")),
            ),
        ),
        _sheet(extras, sheets.extras(extras)),
    )


def _animals(t: Words) -> Node:
    """The one place where a name meets its animal, and it is written by hand."""
    rows = (h("li", face_of(animal), animal_name(t, animal)) for animal in Animal)
    title = h("h2", "Tresteg: " + t("The list of animals"))
    return h("section.sheet.written", h("div", title, h("ul.name-list", rows)))


def _home(t: Words, address: str, link: Settings, level: Level) -> Node:
    """Its code opens the game in the sheet's language and at its level, with nothing locked."""
    chosen = replace(
        Settings(), language=t.language, level=None if level is AUTHORS else level, ask=link.ask
    )
    url = f"{address}#{write_link(chosen)}"
    kinds = Medal.BRONZE, Medal.SILVER, Medal.GOLD
    medals = (
        h("li", h("span", map(to_colour, kinds)), h("b", pair_name(level, group)))
        for group in groups(level)
    )
    content = (
        h(
            "header",
            h(
                "div",
                h("h2", "Tresteg"),
                h(
                    "p",
                    t(
                        "We are practising {friends} at school. Scan the code and play together at "
                        "home! It is free, and needs no account.",
                        target=level.target,
                    ),
                ),
                h("p.address", address, dir="ltr"),
            ),
            code_picture(t, url),
        ),
        _rule_list(t, RULE_CARDS[RuleSet.A], level),
        h("h3", t("Colour the medals that you have won")),
        h("ul.to-colour", medals, dir="ltr", data_many=len(groups(level)) > 5),
        h("p.aside", t("A game by Sten Rydh (Mattesmedjan, 2006). The board is our own.")),
    )
    return h(
        "section.sheet.written.home",
        h("div", content),
        lang=t.language,
        dir=t.direction,
    )
