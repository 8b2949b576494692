"""The panels of the board editor."""

from collections.abc import Iterator

from tresteg.art import board as art
from tresteg.art.icons import icon
from tresteg.learn.path import AUTHORS
from tresteg.message import Entered, Message
from tresteg.rules import STANDARD, BoardError, Side
from tresteg.rules.board import COLUMNS, MAX_ROWS, MIN_ROWS
from tresteg.rules.dice import NUMBERS
from tresteg.saves.formats.boards import MAX_TITLE
from tresteg.saves.formats.draft import WIDTH, Draft
from tresteg.screens.refusals import board_refusal
from tresteg.strategy.length import Forecast
from tresteg.teacher.boards.messages import (
    Cell,
    Delete,
    DownloadBoard,
    NameEntered,
    Put,
    Read,
    Resize,
    SaveBoard,
    Turn,
)
from tresteg.teacher.parts import file_button
from tresteg.ui.world import World
from tresteg.views.lane import square_label
from tresteg.views.names import rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, flag, notice, tappable
from tresteg.words import N_, Words


def squares(world: World, draft: Draft, cursor: int) -> Iterator[Child]:
    yield h("div.sand", art.flag())
    for row in range(len(draft.rows), 0, -1):
        yield h("span.row-number", str(row), key=row)
        for place, column in enumerate(COLUMNS, (row - 1) * WIDTH):
            cell = draft.cells[place]
            label = square_label(world.t, f"{column}{row}", cell.rstrip("*"), "*" in cell)
            yield _cell(cell, Cell(place), label, aria_pressed=flag(place == cursor))


def keeping(world: World, draft: Draft, can_turn: bool, outcome: str) -> Iterator[Child]:
    t, invalid = world.t, isinstance(draft.checked, BoardError) and not draft.text
    name = h(
        "input",
        tap=NameEntered(),
        data_field="name",
        value=draft.name,
        maxlength=MAX_TITLE,
        dir="auto",
    )
    yield h("label.field-label", t("Name"), name)
    yield h(
        "div.actions.keeping",
        button(SaveBoard(), t("Save the board"), icon("check"), "save", True, disabled=invalid),
        draft.origin in world.boards
        and button(Delete(), t("Delete the board"), icon("cross"), "delete"),
        can_turn and button(Turn(), t("Turn the board"), icon("turn")),
    )
    yield h("p.outcome", "" if world.saving_fails else outcome, role="status")


def as_text(world: World, draft: Draft, emptied: int, refusal: str) -> Iterator[Child]:
    t, board, example = world.t, draft.checked, "\n".join(STANDARD.rows[:MIN_ROWS])
    text = h(
        "textarea",
        draft.text,
        key=emptied,
        tap=Entered(),
        data_field="text",
        rows=6,
        dir="ltr",
        placeholder=example,
    )
    yield h(
        "label.field-label",
        t("As text: one row a line from the start, with * for a card square"),
        text,
    )
    yield bool(refusal) and notice(refusal)
    yield h(
        "div.actions",
        button(Read(), t("Read the text"), icon("check")),
        file_button(t("Open a text file")),
        button(
            DownloadBoard(),
            t("Save as a text file"),
            icon("download"),
            disabled=isinstance(board, BoardError),
        ),
    )


def keys_for(world: World, draft: Draft) -> Iterator[Child]:
    t, rows = world.t, len(draft.rows)
    keys = (
        _cell(f"{number}{mark}", Put(f"{number}{mark}"), t(name, number=number), data_repeat=True)
        for mark, name in (("", N_("Square with {number}")), ("*", N_("Card square with {number}")))
        for number in NUMBERS
    )
    yield h("p", t("Tap a square and then what it should show, or type a digit."))
    yield h("div.keys", keys, role="group", aria_label=t("What the square shows"), dir="ltr")
    yield h(
        "div.actions",
        button(
            Resize(rows + 1),
            t("Add a row"),
            icon("plus"),
            "add",
            disabled=rows == MAX_ROWS,
            data_repeat=True,
        ),
        button(
            Resize(rows - 1),
            t("Remove the top row"),
            icon("minus"),
            "remove",
            disabled=rows == MIN_ROWS,
            data_repeat=True,
        ),
    )


def verdict(t: Words, draft: Draft, forecast: Forecast | None) -> Node:
    if isinstance(board := draft.checked, BoardError):
        return h("div.verdict", notice(board_refusal(t, board)))
    high = board.is_high and h(
        "p", t("A board with numbers over 6 can be played only with Plus and minus (B).")
    )
    if not (forecast and forecast.lengths):
        return h("div.verdict", high, aria_busy="true")
    length = t(
        "Beginners need about {usual} turns each, seldom more than {most}.",
        usual=forecast.usual,
        most=forecast.most,
    )
    if forecast.endless:
        length = t("A game may take very long: {most} turns each or more.", most=forecast.most)
    simulated = t.plural(
        "{number} simulated game", "{number} simulated games", len(forecast.lengths)
    )
    games = h("p.aside", f"{rules_name(t, forecast.rules, AUTHORS.pile.target)}: {simulated}")
    return h("div.verdict", high, h("p", length), games, aria_busy=flag(not forecast.finished))


def _cell(cell: str, tap: Message, label: str, **more: object) -> Node:
    picture = art.square(cell.rstrip("*"), Side.YELLOW if "*" in cell else None)
    return tappable("cell", tap, picture, name="", aria_label=label, **more)
