"""What the tabs of the teacher's page share."""

import time
from collections import Counter
from collections.abc import Callable
from enum import StrEnum, auto

from tresteg.art.board import half
from tresteg.art.icons import icon
from tresteg.message import FileChosen, Message
from tresteg.rules import HIGH, SHORT, STANDARD, Side
from tresteg.saves.boards import NamedBoard
from tresteg.saves.draft import Draft
from tresteg.screens.world import World
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import option, options
from tresteg.words import written_sum


class Tab(StrEnum):
    LINK = auto()
    CLASS = auto()
    PRINT = auto()
    GUIDE = auto()
    BOARDS = auto()
    GAMES = auto()


class ShowTab(Message):
    word = "tab"
    tab: Tab


class ChooseBoard(Message):
    """For the class link, and for printing."""

    named: NamedBoard


def draft_of(world: World) -> Draft:
    """Her choices are stored as she makes them, and reach this device only when she says so."""
    return world.draft or Draft.of(world.settings)


def named_boards(world: World) -> dict[NamedBoard, str]:
    """The built-in ones, hers, and any that came in a link, each with a label of its own."""
    t, settings, seen = world.t, world.settings, Counter[str]()
    labels = {
        NamedBoard(STANDARD): t("Standard"),
        NamedBoard(SHORT): t("Short"),
        NamedBoard(HIGH): t("High numbers"),
    }
    for named in (
        *world.boards,
        NamedBoard(settings.board, settings.board_name),
        draft_of(world).linked,
    ):
        labels.setdefault(named, named.name or t("Own board"))
    for named, label in labels.items():
        seen[label] += 1
        labels[named] = label if seen[label] == 1 else f"{label} ({seen[label]})"
    return labels


def board_options(
    world: World, label: str, verb: str, chosen: NamedBoard, tap: Callable[[NamedBoard], Message]
) -> Node:
    choices = (
        option(tap(named), f"{verb} {place}", name, half(named.board, Side.YELLOW), named == chosen)
        for place, (named, name) in enumerate(named_boards(world).items())
    )
    return labelled(label, choices)


def link_board_options(world: World) -> Node:
    return board_options(world, world.t("Board"), "board", draft_of(world).linked, ChooseBoard)


def labelled(label: str, *choices: Child) -> Node:
    return h("div.setting", h("h2", label), options(label, choices), key=label)


def file_button(label: str) -> Node:
    field = h("input", type="file", tap=FileChosen(), data_field="file")
    return h("label.button", icon("window"), label, field)


def written(seconds: int) -> str:
    """As 2026-01-31 09:05, which Swedish uses and every reader can follow."""
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def equation(numbers: tuple[int, ...]) -> str:
    """Terms, and last what they were said to make."""
    *terms, answer = numbers
    return f"{written_sum(terms)} {'=' if sum(terms) == answer else '≠'} {answer}"
