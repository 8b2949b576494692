"""Her choices for a class's link, as decisions about that class."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tresteg.play.settings import Opening, Settings
from tresteg.rules import Board
from tresteg.saves.formats.boards import MAX_TITLE, NamedBoard
from tresteg.saves.formats.draft import Draft
from tresteg.saves.formats.settings import read_setting
from tresteg.school.facts import Decision
from tresteg.school.fields import Field
from tresteg.school.school_class import SchoolClass
from tresteg.value import replace

_SETTINGS = "rules help opponent level ask opening friend_marks frames real_dice locked"
CHOICES: dict[str, Field[Any]] = {
    name: Field(f"link-{name}", partial(read_setting, name))
    for name in (*_SETTINGS.split(), "language", "speech", "effects")
}


def _board(value: Any) -> NamedBoard | None:
    return value and NamedBoard(Board.from_rows(value[1:]), str(value[0])[:MAX_TITLE])


# None is the board that goes with the kind of lesson.
BOARD = Field[NamedBoard | None](
    "link-board", _board, lambda to: (to.name, *to.board.rows) if to else None
)


def with_choices_of(school_class: SchoolClass, draft: Draft) -> Draft:
    """A class that she has chosen nothing for gets a lesson, and never another class's choices."""
    decided = {name: school_class.decided(field) for name, field in CHOICES.items()}
    chosen = {name: value for name, value in decided.items() if value is not None}
    link = replace(Settings(school_class.id, opening=Opening.LESSON), **chosen)
    board = school_class.decided(BOARD) or NamedBoard(link.opening.board)
    return replace(draft, link=link, put_off_rules=None).linking(board)


def choices_in(draft: Draft) -> Iterator[tuple[Field[Any], Any]]:
    link = replace(draft.link, rules=draft.link.rules or draft.put_off_rules)
    yield from ((field, getattr(link, name)) for name, field in CHOICES.items())
    yield BOARD, None if draft.linked == NamedBoard(link.opening.board) else draft.linked


def changed_choices(school_class: SchoolClass, draft: Draft) -> Iterator[Decision]:
    """Only what differs is decided, so that her other device's choices are left alone."""
    before = choices_in(with_choices_of(school_class, draft))
    for (field, old), (_, new) in zip(before, choices_in(draft), strict=True):
        if new != old:
            yield school_class.deciding(field, new)
