"""The tab where the teacher taps in a board of her own, or reads one from text."""

from collections.abc import Iterator
from itertools import count
from typing import assert_never

from tresteg.art import board as art
from tresteg.art.icons import icon
from tresteg.message import Digit, Entered, FileChosen, Message, Tick
from tresteg.rules import STANDARD, Board, BoardError, RuleSet, Side
from tresteg.rules.board import COLUMNS, MAX_ROWS, MIN_ROWS
from tresteg.rules.dice import NUMBERS
from tresteg.rules.levels import AUTHORS
from tresteg.saves.board_text import (
    MAX_CHARACTERS,
    BoardText,
    BoardTextError,
    read_board,
    write_board,
)
from tresteg.saves.boards import MAX_TITLE, NamedBoard
from tresteg.saves.draft import WIDTH, Draft
from tresteg.screens.dialogs import Confirm
from tresteg.screens.effects import Download, Effect, SaveBoards, SaveDraft, SaveSettings, Send
from tresteg.screens.messages import Show
from tresteg.screens.refusals import board_refusal
from tresteg.screens.screen import Delay, Screen, Step
from tresteg.screens.world import World
from tresteg.strategy.length import Forecast
from tresteg.teacher.parts import board_options, draft_of, file_button, named_boards
from tresteg.teacher.refusals import text_refusal
from tresteg.value import replace
from tresteg.views.lane import square_label
from tresteg.views.names import rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, flag, notice, tappable
from tresteg.words import N_, Words

# Milliseconds before simulating: long after a tap, since more are likely, and short between slices.
AFTER_TAP, BETWEEN_SLICES = 400, 10


class Edit(Message):
    named: NamedBoard
    agreed: bool = False  # To lose the changes that are not saved.


class Cell(Message):
    place: int


class Put(Message):
    cell: str


class Resize(Message):
    rows: int


class Turn(Message): ...


class Read(Message): ...


class Take(Message):
    """Replace the board in the editor with one that was read from text."""

    text: BoardText
    then_save: bool


class SaveBoard(Message):
    replacing: bool = False


class Delete(Message):
    agreed: bool = False


class NameEntered(Entered): ...


class DownloadBoard(Message):
    word = "download"


EditorMessage = (
    Tick
    | Edit
    | Cell
    | Put
    | Digit
    | Resize
    | Turn
    | Entered
    | Read
    | FileChosen
    | Take
    | SaveBoard
    | Delete
    | DownloadBoard
)


class Editor(Screen):
    cursor: int = 0
    typed_one: bool = False  # The last key was a 1, which may be the start of 10.
    long_text: str = ""  # Too long to be stored with the draft.
    emptied: int = 0  # Counts the times that the text was read, and its field emptied.
    forecast: Forecast | None = None  # Of the board as it was at the last tick.
    outcome: str = ""
    refusal: str = ""
    can_turn: bool = False

    def update(self, message: EditorMessage, world: World) -> Step:
        t, draft = world.t, draft_of(world)
        # Most messages take away what was said of the one before.
        cursor = min(self.cursor, len(draft.cells) - 1)
        cleared = Editor(cursor, False, self.long_text, self.emptied, self.forecast)
        pasted = self.long_text or draft.text
        match message:
            case Tick():
                forecast = self._forecast(draft)
                return (replace(self, forecast=forecast and forecast.advanced()),)
            case Edit(named, agreed):
                if draft.squares_changed and not agreed:
                    return cleared, _confirm_unsaved(t, Edit(named, agreed=True))
                return replace(cleared, cursor=0), SaveDraft(draft.editing(named))
            case Cell(place):
                return (replace(cleared, cursor=place),)
            case Put(cell):
                return cleared._put(draft, cursor, cell)
            case Digit(digit):
                return cleared._typed(draft, digit, self.typed_one)
            case Resize(rows):
                plain = tuple(cell.rstrip("*") for cell in draft.cells[-3 * WIDTH : -2 * WIDTH])
                resized = replace(draft, cells=(draft.cells + plain)[: rows * WIDTH])
                return replace(cleared, cursor=(rows - 1) * WIDTH), SaveDraft(resized)
            case Turn():
                turned = replace(
                    cleared, can_turn=True, outcome=t("The board is turned, and not yet saved so.")
                )
                return turned, SaveDraft(draft.with_rows(draft.rows[::-1]))
            case NameEntered(text):
                outcome = self.outcome if self.can_turn else ""
                return replace(self, outcome=outcome), SaveDraft(replace(draft, name=text))
            case Entered(text):
                long_text, kept = (text, "") if len(text) > MAX_CHARACTERS else ("", text)
                return replace(cleared, long_text=long_text), SaveDraft(replace(draft, text=kept))
            case Read():
                return cleared._read(pasted, world)
            case FileChosen(content):
                if content is None:
                    return (replace(cleared, refusal=t("The file could not be opened.")),)
                return cleared._read(content, world)
            case Take(text, then_save):
                taken, saved = cleared._take(text, world)
                return (taken, saved, Send(SaveBoard())) if then_save else (taken, saved)
            case SaveBoard(replacing):
                # She means a board that she has pasted, unless she has gone on with the squares.
                if pasted.strip() and not draft.squares_changed and _is_board(pasted):
                    return cleared._read(pasted, world, then_save=True)
                told = (
                    self.outcome
                    if self.outcome
                    == t(
                        "Both the first and the last line could be row 1. The first was taken. "
                        "Turn the"
                        " board if the goal was at the top."
                    )
                    else ""
                )
                unused = t("The text in the box was not used.") if pasted.strip() else ""
                return replace(cleared, can_turn=self.can_turn, outcome=told, refusal=unused)._save(
                    replacing, world
                )
            case Delete(agreed):
                if agreed:
                    return cleared, *_replaced(draft.origin, None, world)
                answers = t("Keep"), t("Delete")
                return self, Send(
                    Show(Confirm(t("Delete the board?"), *answers, Delete(agreed=True)))
                )
            case DownloadBoard():
                text = write_board(Board.from_rows(draft.rows), draft.name)
                return self, Download("tresteg-board.txt", text)
            case _:
                assert_never(message)

    def _put(self, draft: Draft, place: int, cell: str) -> Step:
        """The cursor moves on, so that copying a printed board takes one tap a square."""
        cells = (*draft.cells[:place], cell, *draft.cells[place + 1 :])
        return replace(self, cursor=(place + 1) % len(cells)), SaveDraft(
            replace(draft, cells=cells)
        )

    def _typed(self, draft: Draft, digit: int, after_one: bool) -> Step:
        """A key keeps the square's kind. 1 and 0 make 10, but 1 and 2 are two squares."""
        place, number = self.cursor, digit
        if after_one and digit == 0:
            place, number = (place - 1) % len(draft.cells), 10
        if number not in NUMBERS:
            return (self,)
        return replace(self, typed_one=number == 1)._put(
            draft, place, f"{number}{'*' * ('*' in draft.cells[place])}"
        )

    def _read(self, source: str | bytes, world: World, then_save: bool = False) -> Step:
        try:
            take = Take(read_board(source), then_save)
        except (BoardError, BoardTextError) as error:
            return (replace(self, refusal=text_refusal(world.t, error)),)
        changed = draft_of(world).squares_changed
        return self, _confirm_unsaved(world.t, take) if changed else Send(take)

    def _take(self, text: BoardText, world: World) -> tuple["Editor", SaveDraft]:
        """It is a new board, so saving it must not replace the one that was being edited."""
        old = draft_of(world)
        # A name that she typed, unlike the origin's, stays. Any other gives way to a title.
        typed = old.name.strip() and old.name != old.origin.name
        name = old.name if typed else text.title or old.name
        origin = NamedBoard(STANDARD, "" if typed else name)
        new = replace(old, origin=origin, name=name, text="").with_rows(text.board.rows)
        either = bool(text.other_way_up)
        t = world.t
        outcome = (
            t(
                "Both the first and the last line could be row 1. The first was taken. Turn the"
                " board if the goal was at the top."
            )
            if either
            else t("The board has been read.")
        )
        outcome = (
            t("The board has been read. It was written with the goal at the top.")
            if text.turned
            else outcome
        )
        return Editor(emptied=self.emptied + 1, outcome=outcome, can_turn=either), SaveDraft(new)

    def _save(self, replacing: bool, world: World) -> Step:
        """A new name renames her board, unless its squares have changed too."""
        t, draft, kept = world.t, draft_of(world), world.boards
        if isinstance(board := draft.checked, BoardError):
            return (self,)
        taken = {label.casefold() for label in named_boards(world).values()}
        usual = t("Own board")
        unnamed = (f"{usual} {number}".removesuffix(" 1") for number in count(1))
        name = " ".join(draft.name.split()) or next(
            free for free in unnamed if free.casefold() not in taken
        )
        same = [old for old in (draft.origin, *kept) if old.name.casefold() == name.casefold()]
        same.sort(key=lambda old: old not in kept)
        new = NamedBoard(board, name)
        if same and same[0] not in (draft.origin, new) and not replacing:
            question, answers = (
                t("There is a board called {name} already. Replace it?", name=name),
                (t("No, choose another name"), t("Replace")),
            )
            return self, Send(Show(Confirm(question, *answers, SaveBoard(replacing=True))))
        outcome = " ".join(
            [t("The board is saved, and chosen for the class link and for printing."), self.outcome]
        ).strip()
        renamed = draft.origin in kept and not draft.squares_changed
        old = same[0] if same else draft.origin if renamed else new
        return replace(self, outcome=outcome), *_replaced(old, new, world)

    def _forecast(self, draft: Draft) -> Forecast | None:
        """What is known so far of the board as it is now, if it is valid."""
        if isinstance(board := draft.checked, BoardError):
            return None
        rules, known = RuleSet.B if board.is_high else draft.link.rules or RuleSet.A, self.forecast
        fits = known and (known.board, known.rules) == (board, rules)
        return known if fits else Forecast(board, rules)

    def delay(self, world: World) -> Delay | None:
        forecast = self._forecast(draft_of(world))
        if forecast is None or forecast.finished:
            return None
        return Delay(BETWEEN_SLICES if forecast == self.forecast else AFTER_TAP, forecast)

    def view(self, world: World) -> Node:
        t, draft = world.t, draft_of(world)
        return h(
            "div.editor",
            board_options(world, t("Start from"), "edit", draft.origin, Edit),
            h("section.panel.editor-grid", self._grid(world, draft), dir="ltr"),
            h(
                "section.panel",
                _keys(world, draft),
                _verdict(t, draft, self._forecast(draft)),
            ),
            h("section.panel", self._keeping(world, draft), self._as_text(world, draft)),
        )

    def _grid(self, world: World, draft: Draft) -> Iterator[Child]:
        yield h("div.sand", art.flag())
        for row in range(len(draft.rows), 0, -1):
            yield h("span.row-number", str(row), key=row)
            for place, column in enumerate(COLUMNS, (row - 1) * WIDTH):
                cell = draft.cells[place]
                label = square_label(world.t, f"{column}{row}", cell.rstrip("*"), "*" in cell)
                yield _cell(cell, Cell(place), label, aria_pressed=flag(place == self.cursor))

    def _keeping(self, world: World, draft: Draft) -> Iterator[Child]:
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
            self.can_turn and button(Turn(), t("Turn the board"), icon("turn")),
        )
        yield h("p.outcome", "" if world.saving_fails else self.outcome, role="status")

    def _as_text(self, world: World, draft: Draft) -> Iterator[Child]:
        t, board, example = world.t, draft.checked, "\n".join(STANDARD.rows[:MIN_ROWS])
        text = h(
            "textarea",
            draft.text,
            key=self.emptied,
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
        yield bool(self.refusal) and notice(self.refusal)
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


def _is_board(text: str) -> bool:
    try:
        read_board(text)
    except (BoardError, BoardTextError):
        return False
    return True


def _confirm_unsaved(t: Words, then: Message) -> Effect:
    return Send(
        Show(
            Confirm(
                t("The board's changes are not saved. Change board anyway?"),
                t("Keep"),
                t("Change"),
                then,
            )
        )
    )


def _replaced(old: NamedBoard, new: NamedBoard | None, world: World) -> Iterator[Effect]:
    """Whatever used the old board gets the new one, or with none, the standard board."""
    draft, settings, instead = draft_of(world), world.settings, new or NamedBoard(STANDARD)
    others = (kept for kept in world.boards if kept not in (old, new))
    yield SaveBoards((*others, *filter(None, [new])))
    linked = draft.linking(instead) if new or draft.linked == old else draft
    yield SaveDraft(linked.editing(instead))
    if NamedBoard(settings.board, settings.board_name) == old:
        yield SaveSettings(replace(draft, link=settings, put_off_rules=None).linking(instead).link)


def _keys(world: World, draft: Draft) -> Iterator[Child]:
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


def _verdict(t: Words, draft: Draft, forecast: Forecast | None) -> Node:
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
    games = h("p.aside", f"{rules_name(t, forecast.rules, AUTHORS.target)}: {simulated}")
    return h("div.verdict", high, h("p", length), games, aria_busy=flag(not forecast.finished))


def _cell(cell: str, tap: Message, label: str, **more: object) -> Node:
    picture = art.square(cell.rstrip("*"), Side.YELLOW if "*" in cell else None)
    return tappable("cell", tap, picture, name="", aria_label=label, **more)
