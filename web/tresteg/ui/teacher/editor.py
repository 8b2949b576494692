"""The tab where the teacher taps in a board of her own, or reads one from text."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from tresteg.art.board import goal_flag, square
from tresteg.art.icons import icon
from tresteg.browser import files
from tresteg.rules import STANDARD, Board, BoardError, RuleSet, Side
from tresteg.rules.board import COLUMNS, MAX_ROWS, MIN_ROWS
from tresteg.rules.dice import FACES
from tresteg.teacher.board_text import MAX_TITLE, BoardText, BoardTextError, read_board, write_board
from tresteg.teacher.boards import NamedBoard, replace_board
from tresteg.teacher.draft import Draft
from tresteg.teacher.faults import describe
from tresteg.teacher.forecast import Forecast
from tresteg.ui.dialogs import Confirm
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.teacher.tab import Tab, file_button
from tresteg.ui.widgets import button, flag, notice

if TYPE_CHECKING:
    from tresteg.ui.teacher.page import TeacherPage

# Milliseconds before simulating: long after a tap, since more are likely, and short between slices.
AFTER_TAP, BETWEEN_SLICES = 400, 15


class EditorTab(Tab):
    def __init__(self, page: "TeacherPage") -> None:
        super().__init__(page)
        self._forecast: Forecast | None = None
        self._text = self._done = ""
        self._edit(page.board)

    def _edit(self, named: NamedBoard) -> None:
        self._origin, self._draft = named, Draft(named)

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        if self._draft.differs_from(self._origin):
            self.app.open(Confirm(self.app, "unsaved", then))
        else:
            then()

    def view(self) -> Node:
        t = self.t
        return h(
            "div.editor",
            self.board_options(t("editor.from"), "edit", self._origin),
            h("section.panel.editor-grid", self._grid(), dir="ltr"),
            h("section.panel", self._keys(), self._verdict(), self._keeping()),
            h("section.panel", self._as_text()),
        )

    def _grid(self) -> Iterator[Child]:
        draft, width = self._draft, len(COLUMNS)
        yield h("div.sand", goal_flag())
        for row in range(len(draft.rows), 0, -1):
            yield h("span.row-number", str(row), key=row)
            for place, column in enumerate(COLUMNS, (row - 1) * width):
                cell = draft.cells[place]
                name = "name.card_square" if "*" in cell else "name.square"
                label = self.t(name, number=cell[0], square=f"{column}{row}")
                yield _cell(cell, f"cell {place}", label, aria_pressed=flag(place == draft.cursor))

    def _keys(self) -> Iterator[Child]:
        t, rows = self.t, len(self._draft.rows)
        keys = (
            _cell(
                f"{number}{mark}", f"put {number}{mark}", t(name, number=number), data_repeat=True
            )
            for mark, name in (("", "editor.plain"), ("*", "editor.card"))
            for number in FACES
        )
        yield h("p", t("editor.how"))
        yield h("div.keys", keys, role="group", aria_label=t("editor.keys"), dir="ltr")
        yield h(
            "div.actions",
            button(
                "add",
                t("editor.add_row"),
                icon("plus"),
                disabled=rows == MAX_ROWS,
                data_repeat=True,
            ),
            button(
                "remove",
                t("editor.remove_row"),
                icon("minus"),
                disabled=rows == MIN_ROWS,
                data_repeat=True,
            ),
        )

    def _verdict(self) -> Node:
        t, checked, forecast = self.t, self._draft.checked, self._current_forecast()
        if isinstance(checked, BoardError):
            return h("div.verdict", notice(describe(t, checked)))
        if not (forecast and forecast.lengths):
            return h("div.verdict", aria_busy="true")
        key = "editor.endless" if forecast.endless else "editor.length"
        games = t("editor.simulated", number=len(forecast.lengths))
        return h(
            "div.verdict",
            h("p", t(key, usual=forecast.usual, most=forecast.most)),
            h("p.aside", f"{t(f'ruleset.{forecast.rules}')}: {games}"),
            aria_busy=flag(not forecast.finished),
        )

    def _keeping(self) -> Iterator[Child]:
        t, invalid = self.t, isinstance(self._draft.checked, BoardError)
        name = h(
            "input", data_field="name", value=self._draft.name, maxlength=MAX_TITLE, dir="auto"
        )
        yield h("label.field-label", t("editor.name"), name)
        yield h(
            "div.actions.keeping",
            button("save", t("editor.save"), icon("check"), "go", disabled=invalid),
            self._origin in self.page.kept and button("delete", t("editor.delete"), icon("cross")),
        )
        yield h("p.outcome", self._done, role="status")

    def _as_text(self) -> Iterator[Child]:
        t, example = self.t, "\n".join(STANDARD.rows[:MIN_ROWS])
        text = h("textarea", self._text, data_field="text", rows=6, dir="ltr", placeholder=example)
        invalid = isinstance(self._draft.checked, BoardError)
        yield h("label.field-label", t("editor.text"), text)
        yield self.refusal_notice()
        yield h(
            "div.actions",
            button("read", t("editor.read"), icon("check")),
            file_button(t("editor.open")),
            button("download", t("editor.download"), icon("download"), disabled=invalid),
        )

    def tap(self, tap: str) -> None:
        draft, board = self._draft, self._draft.checked
        self._done = self.refusal = ""
        match tap.split():
            case ["edit", place]:
                self.unless_unsaved(partial(self._edit, self.page.boards[int(place)]))
            case ["cell", place]:
                draft.cursor = int(place)
            case ["put", cell]:
                draft.put(cell)
            case ["add"]:
                draft.add_row()
            case ["remove"]:
                draft.remove_row()
            case ["save"] if isinstance(board, Board):
                self._save(NamedBoard(board, draft.name.strip() or self.t("board.unnamed")))
            case ["delete"]:
                self.app.open(Confirm(self.app, "delete", self._delete))
            case ["read"]:
                self._read(self._text)
            case ["download"] if isinstance(board, Board):
                files.download("tresteg-board.txt", write_board(board, draft.name))

    def enter(self, name: str, field: Any) -> None:
        self._done = ""
        if name == "name":
            self._draft.name = field.value
        elif name == "text":
            self._text = field.value
        else:
            self.read_file(field, self._read)

    def _read(self, source: str | bytes) -> None:
        try:
            self.unless_unsaved(partial(self._take, read_board(source)))
        except (BoardError, BoardTextError) as error:
            self.refusal = describe(self.t, error)

    def _take(self, text: BoardText) -> None:
        # It is a new board, so saving it must not replace the one that was being edited.
        self._origin, self._draft = NamedBoard(STANDARD), Draft(NamedBoard(text.board, text.title))
        self._done = self.t("editor.turned" if text.turned else "editor.was_read")

    def _save(self, named: NamedBoard) -> None:
        """Under a new name it is a new board."""
        self._replace(self._origin if named.name == self._origin.name else named, named)
        self._edit(named)
        self.page.choose_board(named)
        self._done = "" if self.app.store.failing else self.t("editor.saved")

    def _delete(self) -> None:
        self._replace(self._origin, None)
        if self.page.board == self._origin:
            self.page.choose_board(NamedBoard(STANDARD))
        self._edit(self.page.board)

    def _replace(self, old: NamedBoard, new: NamedBoard | None) -> None:
        self.page.kept = replace_board(self.app.store, old, new)

    def _current_forecast(self) -> Forecast | None:
        board, rules, last = (
            self._draft.checked,
            self.page.settings.rules or RuleSet.A,
            self._forecast,
        )
        if isinstance(board, BoardError):
            return None
        if last is None or (last.board, last.rules) != (board, rules):
            self._forecast = Forecast(board, rules)
        return self._forecast

    def delay(self) -> int | None:
        forecast = self._current_forecast()
        if forecast is None or forecast.finished:
            return None
        return BETWEEN_SLICES if forecast.lengths else AFTER_TAP

    def tick(self) -> None:
        if forecast := self._current_forecast():
            forecast.work()


def _cell(cell: str, tap: str, label: str, **more: object) -> Node:
    picture = square(cell[0], Side.YELLOW if "*" in cell else None)
    return h("button.cell", picture, key=tap, data_tap=tap, aria_label=label, **more)
