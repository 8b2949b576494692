"""The tab where the teacher taps in a board of her own, or reads one from text."""

from collections.abc import Iterator
from itertools import count
from typing import assert_never

from tresteg.message import Digit, Entered, FileChosen, Tick
from tresteg.rules import STANDARD, Board, BoardError, RuleSet
from tresteg.rules.dice import NUMBERS
from tresteg.saves.formats.board_text import (
    MAX_CHARACTERS,
    BoardText,
    BoardTextError,
    read_board,
    write_board,
)
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.draft import WIDTH, Draft
from tresteg.saves.formats.lesson import BOARD
from tresteg.screens.dialogs import confirming
from tresteg.strategy.length import Forecast
from tresteg.teacher.boards import panels
from tresteg.teacher.boards.messages import (
    Cell,
    Delete,
    DownloadBoard,
    Edit,
    EditorMessage,
    NameEntered,
    Put,
    Read,
    Resize,
    SaveBoard,
    Take,
    Turn,
)
from tresteg.teacher.parts import board_options, draft_of, named_boards, saving_board, saving_draft
from tresteg.teacher.refusals import text_refusal
from tresteg.ui.effects import Download, Effect, SaveBoards, SaveSettings, deciding
from tresteg.ui.screen import Delay, Screen, Send, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.nodes import Node, h
from tresteg.words import Words

# Milliseconds before simulating: long after a tap, since more are likely, and short between slices.
AFTER_TAP, BETWEEN_SLICES = 400, 10


class Editor(Screen[EditorMessage]):
    hears = (Tick, Digit)
    cursor: int = 0
    typed_one: bool = False  # The last key was a 1, which may be the start of 10.
    long_text: str = ""  # Too long to be stored with the draft.
    emptied: int = 0  # Counts the times that the text was read, and its field emptied.
    forecast: Forecast | None = None  # Of the board as it was at the last tick.
    outcome: str = ""
    refusal: str = ""
    can_turn: bool = False
    may_be_upside_down: bool = False  # She has just been told so, and saving must not hide it.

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
                return replace(cleared, cursor=0), saving_board(world, draft.editing(named))
            case Cell(place):
                return (replace(cleared, cursor=place),)
            case Put(cell):
                return cleared._put(world, cursor, cell)
            case Digit(digit):
                return cleared._typed(world, digit, self.typed_one)
            case Resize(rows):
                plain = tuple(cell.rstrip("*") for cell in draft.cells[-3 * WIDTH : -2 * WIDTH])
                resized = replace(draft, cells=(draft.cells + plain)[: rows * WIDTH])
                return replace(cleared, cursor=(rows - 1) * WIDTH), saving_board(world, resized)
            case Turn():
                turned = replace(
                    cleared, can_turn=True, outcome=t("The board is turned, and not yet saved so.")
                )
                return turned, saving_board(world, draft.with_rows(draft.rows[::-1]))
            case NameEntered(text):
                outcome = self.outcome if self.can_turn else ""
                return replace(self, outcome=outcome), saving_board(
                    world, replace(draft, name=text)
                )
            case Entered(text):
                long_text, kept = (text, "") if len(text) > MAX_CHARACTERS else ("", text)
                return replace(cleared, long_text=long_text), saving_board(
                    world, replace(draft, text=kept)
                )
            case Read():
                return cleared._read(pasted, world)
            case FileChosen(content):
                if content is None:
                    return (replace(cleared, refusal=t("The file could not be opened.")),)
                return cleared._read(content, world)
            case Take(text, then_save):
                taken, saved = cleared._take(text, world)
                return (taken, saved, Send(self.own(SaveBoard()))) if then_save else (taken, saved)
            case SaveBoard(replacing):
                # She means a board that she has pasted, unless she has gone on with the squares.
                if pasted.strip() and not draft.squares_changed:
                    return cleared._read(pasted, world, then_save=True)
                told = self.outcome if self.may_be_upside_down else ""
                unused = t("The text in the box was not used.") if pasted.strip() else ""
                return replace(cleared, can_turn=self.can_turn, outcome=told, refusal=unused)._save(
                    replacing, world
                )
            case Delete(agreed):
                if agreed:
                    return cleared, *_replaced(draft.origin, None, world)
                answers = t("Keep"), t("Delete")
                return self, confirming(
                    t("Delete the board?"), *answers, self.own(Delete(agreed=True))
                )
            case DownloadBoard():
                text = write_board(Board.from_rows(draft.rows), draft.name)
                return self, Download("tresteg-board.txt", text)
            case _:
                assert_never(message)

    def _put(self, world: World, place: int, cell: str) -> Step:
        """The cursor moves on, so that copying a printed board takes one tap a square."""
        draft = draft_of(world)
        cells = (*draft.cells[:place], cell, *draft.cells[place + 1 :])
        return replace(self, cursor=(place + 1) % len(cells)), saving_board(
            world, replace(draft, cells=cells)
        )

    def _typed(self, world: World, digit: int, after_one: bool) -> Step:
        """A key keeps the square's kind. 1 and 0 make 10, but 1 and 2 are two squares."""
        draft, place, number = draft_of(world), self.cursor, digit
        if after_one and digit == 0:
            place, number = (place - 1) % len(draft.cells), 10
        if number not in NUMBERS:
            return (self,)
        return replace(self, typed_one=number == 1)._put(
            world, place, f"{number}{'*' * ('*' in draft.cells[place])}"
        )

    def _read(self, source: str | bytes, world: World, then_save: bool = False) -> Step:
        try:
            take = Take(read_board(source), then_save)
        except (BoardError, BoardTextError) as error:
            return (replace(self, refusal=text_refusal(world.t, error)),)
        changed = draft_of(world).squares_changed
        return self, _confirm_unsaved(world.t, take) if changed else Send(self.own(take))

    def _take(self, text: BoardText, world: World) -> tuple["Editor", Effect]:
        """It is a new board, so saving it must not replace the one that was being edited."""
        old = draft_of(world)
        # A name that she typed, unlike the origin's, stays. Any other gives way to a title.
        typed = old.name.strip() and old.name != old.origin.name
        name = old.name if typed else text.title or old.name
        origin = NamedBoard(STANDARD, "" if typed else name)
        new = replace(old, origin=origin, name=name, text="").with_rows(text.board.rows)
        t, either = world.t, bool(text.other_way_up)
        outcome = t("The board has been read.")
        if text.turned:
            outcome = t("The board has been read. It was written with the goal at the top.")
        elif either:
            outcome = t(
                "Both the first and the last line could be row 1. The first was taken. Turn the"
                " board if the goal was at the top."
            )
        read = Editor(emptied=self.emptied + 1, outcome=outcome, can_turn=either)
        return replace(read, may_be_upside_down=either and not text.turned), saving_board(
            world, new
        )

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
            return self, confirming(question, *answers, self.own(SaveBoard(replacing=True)))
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
            h("section.panel.editor-grid", panels.squares(world, draft, self.cursor), dir="ltr"),
            h(
                "section.panel",
                panels.keys_for(world, draft),
                panels.verdict(t, draft, self._forecast(draft)),
            ),
            h(
                "section.panel",
                panels.keeping(world, draft, self.can_turn, self.outcome),
                panels.as_text(world, draft, self.emptied, self.refusal),
            ),
        )


def _confirm_unsaved(t: Words, then: EditorMessage) -> Send:
    return confirming(
        t("The board's changes are not saved. Change board anyway?"),
        t("Keep"),
        t("Change"),
        Editor.own(then),
    )


def _replaced(old: NamedBoard, new: NamedBoard | None, world: World) -> Iterator[Effect]:
    """Whatever used the old board gets the new one, or with none, the standard board."""
    draft, settings, instead = draft_of(world), world.settings, new or NamedBoard(STANDARD)
    others = (kept for kept in world.boards if kept not in (old, new))
    yield SaveBoards((*others, *filter(None, [new])))
    for school_class in world.classes.values():
        if school_class.decided(BOARD) == old and school_class.id != draft.link.class_id:
            yield deciding(school_class, BOARD, instead)
    linked = draft.linking(instead) if new or draft.linked == old else draft
    yield from saving_draft(world, linked.editing(instead))
    if NamedBoard(settings.board, settings.board_name) == old:
        yield SaveSettings(replace(draft, link=settings, put_off_rules=None).linking(instead).link)
