"""The class link: the teacher's settings as a URL's fragment, such as v=1&rules=B&lock=on&end."""

import re
from typing import Any
from urllib.parse import quote

from tresteg.play.settings import Settings
from tresteg.rules import BUILT_IN, Board, BoardError
from tresteg.saves import fragment
from tresteg.saves.boards import MAX_TITLE
from tresteg.saves.fragment import CLASS, NAME, LinkError, LinkFault
from tresteg.saves.settings import CHOICES
from tresteg.value import replace
from tresteg.words import languages

# Each key's field in the settings.
_FIELDS = {key: key for key in ("rules", "level", "help", "opponent", "language", "ask")} | {
    "open": "opening",
    "marks": "friend_marks",
    "frames": "frames",
    "speech": "speech",
    "effects": "effects",
    "realdice": "real_dice",
    "lock": "locked",
}
_SHARED = "language", "speech", "effects"
_CHILDRENS = "muted", "yellow_help", "red_help", "red_player"


def _values(field: str) -> dict[str, Any]:
    """By their spelling."""
    choices = languages() if field == "language" else CHOICES.get(field)
    return (
        {str(choice): choice for choice in choices if choice}
        if choices
        else {"on": True, "off": False}
    )


def write_link(settings: Settings) -> str:
    """Only what differs from the defaults is written, which keeps the QR code coarse."""
    usual = Settings()
    parts = [
        f"{key}={text}"
        for key, field in _FIELDS.items()
        for text, value in _values(field).items()
        if getattr(usual, field) != value == getattr(settings, field)
    ]
    if settings.board != usual.board:
        parts.append(f"board={_spell(settings.board)}")
    if settings.board_name:
        parts.append(f"{NAME}={quote(settings.board_name, safe='', errors='replace')}")
    return fragment.write(CLASS, parts)


def follow_link(text: str, old: Settings) -> Settings:
    """The link sets what it names, and takes back what the link before it chose.

    What the children have chosen stays, unless the link names it or locks it.
    """
    named = dict(_setting(key, value) for key, value in fragment.read(CLASS, text).items())
    new = Settings(**named)
    try:
        new.rules and new.rules.checked(new.board)
    except BoardError as error:
        raise LinkError(LinkFault.BOARD) from error
    theirs = [
        field
        for field, linked in zip(_SHARED, old.linked, strict=True)
        if getattr(old, field) != linked and field not in named and not new.locked
    ]
    kept = {field: getattr(old, field) for field in (*theirs, *_CHILDRENS)}
    return replace(new, linked=(new.language, new.speech, new.effects), **kept)


def _setting(key: str, text: str) -> tuple[str, Any]:
    if key == "board":
        return "board", BUILT_IN.get(text) or _board(text)
    if key == NAME:
        return "board_name", text[:MAX_TITLE]
    if key not in _FIELDS:
        raise LinkError(LinkFault.UNKNOWN, key or f"={text}")
    values = _values(_FIELDS[key])
    if text not in values:
        raise LinkError(LinkFault.VALUE, f"{key}={text}")
    return _FIELDS[key], values[text]


def _spell(board: Board) -> str:
    """A card square is marked with k, since chat programs take * for bold."""
    rows = (row.replace(" ", "_" if re.search(r"\d\d", row) else "") for row in board.rows)
    spelled = "-".join(rows).replace("*", "k")
    return next((name for name, built_in in BUILT_IN.items() if built_in == board), spelled)


def _board(text: str) -> Board:
    rows = [
        " ".join(row.split("_") if "_" in row else re.findall(r".\*?", row))
        for row in text.replace("k", "*").split("-")
    ]
    try:
        return Board.from_rows(rows)
    except BoardError as error:
        raise LinkError(LinkFault.BOARD) from error
