"""Printing: bibs, the list of animals, the kit for a table, and a sheet to take home."""

from enum import StrEnum
from typing import assert_never

from tresteg import words
from tresteg.art.faces import face_of
from tresteg.art.icons import icon
from tresteg.art.svg import Markup
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.message import Message
from tresteg.play.settings import Settings
from tresteg.rules import RuleSet
from tresteg.saves.formats.boards import NamedBoard
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.paper import sheets
from tresteg.teacher.paper.home_sheet import common_sheet
from tresteg.teacher.parts import (
    ChooseBoard,
    board_options,
    class_level,
    current_class,
    draft_of,
    labelled,
    level_options,
    rule_list,
)
from tresteg.ui.messages import PrintPage
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.value import Value, replace
from tresteg.views.locker import secret_view
from tresteg.views.names import animal_name, rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.rules import RULE_CARDS
from tresteg.views.widgets import button, option
from tresteg.words import N_, Words

BIBS_ON_A_SHEET, WITH_A_FLAP = 9, 6
LONG_NAME = 14  # Letters. A longer one is set smaller.


class Paper(StrEnum):
    BIBS = "bibs"
    KIT = "kit"
    ANIMALS = "animals"


class HomeSheet(Value):
    language: str


class ChoosePaper(Message):
    paper: Paper | HomeSheet


class PrintLevel(Message):
    word = "set level"
    level: Level


class SwitchInk(Message):
    word = "ink"


PrintingMessage = ChoosePaper | PrintLevel | ChooseBoard | SwitchInk


class Printing(Screen[PrintingMessage]):
    """It begins from the class link's choices, and never changes them."""

    level: Level | None = None
    board: NamedBoard | None = None
    paper: Paper | HomeSheet = Paper.BIBS
    saves_ink: bool = False

    def update(self, message: PrintingMessage, world: World) -> Step:
        match message:
            case ChoosePaper(paper):
                return (replace(self, paper=paper),)
            case PrintLevel(level):
                return (replace(self, level=level),)
            case ChooseBoard(named):
                return (replace(self, board=named),)
            case SwitchInk():
                return (replace(self, saves_ink=not self.saves_ink),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, draft, paper = world.t, draft_of(world), self.paper
        board = self.board or draft.linked
        link = draft.linking(board).link
        level = self.level or link.level or class_level(world)

        def choice(kind: Paper | HomeSheet, name: str, label: str) -> Node:
            return option(ChoosePaper(kind), f"paper {name}", label, None, kind == paper)

        names = {
            Paper.BIBS: t("Bibs"),
            Paper.ANIMALS: t("The list of animals"),
            Paper.KIT: t("The game on paper"),
        }
        papers = [choice(kind, kind, name) for kind, name in names.items()]
        for code, language in words.languages().items():
            papers.append(choice(HomeSheet(code), code, t("To take home") + ": " + language.name))
        levels = level_options(t, PrintLevel, level)
        kit_choices = paper is Paper.KIT and (
            board_options(world, t("Board"), "board", board, ChooseBoard),
            labelled(t("Ink"), option(SwitchInk(), "", t("Save ink"), None, self.saves_ink)),
            h(
                "p",
                t(
                    "Print on A4 or Letter at 100%. Print pages 1–2 on both sides along the long "
                    "edge, so that the cards get their backs, and the rest on one side. You also "
                    "need three dice."
                ),
            ),
        )
        tools = (
            labelled(t("Paper"), papers),
            paper not in (Paper.ANIMALS, Paper.BIBS) and labelled(t("Level"), levels),
            kit_choices,
            isinstance(paper, HomeSheet)
            and h("p", t("A sheet that opens the game as one child is on that pupil's page.")),
            button(PrintPage(), t("Print"), icon("print"), go=True),
        )
        pages: Child
        if isinstance(paper, HomeSheet):
            pages = common_sheet(
                words.words_for(paper.language), world.host.address, level, link.ask
            )
        elif paper is Paper.KIT:
            pages = _kit(t, link, level)
        else:
            pages = (_bibs if paper is Paper.BIBS else _animals)(t, current_class(world))
        sheets_ = h("div.sheets", pages, data_saves_ink=self.saves_ink and paper is Paper.KIT)
        return h("div", h("div.paper-tools", tools), sheets_)


def _sheet(label: str, art: Markup) -> Node:
    return h("div.sheet", art, key=label, role="img", aria_label=label)


def _kit(t: Words, link: Settings, level: Level) -> Child:
    fronts, backs, extras = (
        t("Number cards"),
        t("Backs of the number cards"),
        t("Pieces, dice cards and the winner's card"),
    )
    basic = RuleSet.B if link.board.is_high else link.rules or RuleSet.A

    def name(rules: RuleSet) -> str:
        return f"{rules_name(t, rules, level.pile.target)} ({rules})"

    variants = (
        (
            h("h3", t(key, name=name(rules))),
            rule_list(t, (s for s in RULE_CARDS[rules] if s not in RULE_CARDS[basic]), level),
        )
        for rules, key in (
            (RuleSet.B, N_("Also, in {name}")),
            (RuleSet.C, N_("Instead, in {name}")),
        )
        if basic is RuleSet.A
    )
    rules = (
        h("h2", f"Tresteg: {name(basic)}"),
        h("p", t("Two players each have a lane, three pieces and a shuffled pile of ten cards.")),
        rule_list(t, RULE_CARDS[basic], level),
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


def _members(school_class: SchoolClass | None) -> dict[Animal, str]:
    """With their names. Where there is no list, all the animals."""
    names = {pupil.animal: pupil.name for pupil in school_class.pupils} if school_class else {}
    return names if school_class and school_class.is_listed else dict.fromkeys(Animal, "") | names


def _animals(t: Words, school_class: SchoolClass | None) -> Node:
    """A name that she has not typed has a line to be written on."""
    rows = (
        h("li", face_of(animal), animal_name(t, animal), h("b", name, dir="auto"))
        for animal, name in _members(school_class).items()
    )
    title = h("h2", "Tresteg: " + t("The list of animals"))
    return h("section.sheet.written", h("div", title, h("ul.name-list", rows)))


def _bibs(t: Words, school_class: SchoolClass | None) -> Child:
    """A locker's pictures are on a flap that folds to the back. Only her devices tell them."""
    label = school_class.label if school_class else ""
    hers = school_class.pupils if school_class and not school_class.is_kept_elsewhere else ()
    secrets = {pupil.animal: pupil.locker for pupil in hers}

    def bib(animal: Animal, name: str) -> Node:
        size = f"--size:{min((LONG_NAME / len(name)) ** 0.5, 1):.2f}"
        front = face_of(animal), h("b", name, dir="auto", style=size), h("span", label, dir="auto")
        secret = secrets.get(animal, ())
        flap = bool(secret) and h(
            "div.flap", h("small", t("Fold to the back")), secret_view(t, secret)
        )
        return h("li", h("div.front", front), flap, data_animal=animal)

    bibs = [bib(a, name or animal_name(t, a)) for a, name in _members(school_class).items()]
    on_a_sheet = WITH_A_FLAP if any(secrets.values()) else BIBS_ON_A_SHEET
    return [
        h("section.sheet.written", h("ul.bibs", bibs[at : at + on_a_sheet]), key=at)
        for at in range(0, len(bibs), on_a_sheet)
    ]
