"""The class link: the teacher's settings as a URL's fragment, such as v=1&rules=B&lock=on&end."""

import re
from enum import Enum, auto
from typing import Any
from urllib.parse import quote, unquote

from tresteg.play.seats import Help
from tresteg.play.settings import OPPONENTS, Settings
from tresteg.rules import BUILT_IN, Board, BoardError, RuleSet
from tresteg.teacher.board_text import MAX_TITLE
from tresteg.words import languages

VERSION = 1
MAX_LENGTH = 2000
END = "end"  # Mail and chat programs cut links, and what is left might otherwise look whole.

_SWITCH = {"on": True, "off": False}
# Each key's field in the settings, and its values by their spelling.
_CHOICES: dict[str, tuple[str, dict[str, Any]]] = {
    "rules": ("rules", {str(rules): rules for rules in RuleSet}),
    "help": ("help", {str(level): level for level in Help}),
    "opponent": ("opponent", {str(opponent): opponent for opponent in OPPONENTS}),
    "language": ("language", {language: language for language in languages()}),
    "marks": ("friend_marks", _SWITCH),
    "frames": ("frames", _SWITCH),
    "speech": ("speech", _SWITCH),
    "effects": ("effects", _SWITCH),
    "realdice": ("real_dice", _SWITCH),
    "lock": ("locked", _SWITCH),
}


class LinkFault(Enum):
    TOO_LONG = auto()
    NOT_LINK = auto()
    NEWER = auto()
    CUT = auto()
    UNKNOWN = auto()
    REPEATED = auto()
    VALUE = auto()
    BOARD = auto()


class LinkError(ValueError):
    """`__cause__` holds the board's own error, where there is one."""

    def __init__(self, fault: LinkFault, found: str = "") -> None:
        super().__init__(fault.name, found[:40])
        self.fault, self.found = fault, found[:40]


def write_link(settings: Settings) -> str:
    """Only what differs from the defaults is written, which keeps the QR code coarse."""
    usual, parts = Settings(), [f"v={VERSION}"]
    for key, (field, values) in _CHOICES.items():
        chosen = getattr(settings, field)
        if chosen != getattr(usual, field):
            parts += [f"{key}={text}" for text, value in values.items() if value == chosen]
    if settings.board != usual.board:
        parts.append(f"board={_spell(settings.board)}")
    if settings.board_name:
        parts.append(f"name={quote(settings.board_name, safe='', errors='replace')}")
    return "&".join([*parts, END])


def read_link(fragment: str) -> Settings:
    fields: dict[str, Any] = {}
    for part in _parts(fragment):
        key, _, text = part.partition("=")
        field, value = _setting(key, unquote(text))
        if field in fields:
            raise LinkError(LinkFault.REPEATED, key)
        fields[field] = value
    return Settings(**fields)


def _parts(fragment: str) -> list[str]:
    if len(fragment) > MAX_LENGTH:
        raise LinkError(LinkFault.TOO_LONG)
    # Some platforms escape a link once more, and a sentence may leave its full stop on it.
    plain = unquote(fragment) if fragment.lower().startswith("v%3d") else fragment
    version, *parts = plain.replace("&amp;", "&").rstrip(".,)/").split("&")
    if version != f"v={VERSION}":
        newer = re.fullmatch(r"v=[1-9][0-9]*", version)
        raise LinkError(LinkFault.NEWER if newer else LinkFault.NOT_LINK)
    if END not in parts:
        raise LinkError(LinkFault.CUT)
    return parts[: parts.index(END)]


def _setting(key: str, text: str) -> tuple[str, Any]:
    if key == "board":
        return "board", BUILT_IN.get(text) or _board(text)
    if key == "name":
        return "board_name", text[:MAX_TITLE]
    if key not in _CHOICES:
        raise LinkError(LinkFault.UNKNOWN, key)
    field, values = _CHOICES[key]
    if text not in values:
        raise LinkError(LinkFault.VALUE, f"{key}={text}")
    return field, values[text]


def _spell(board: Board) -> str:
    """A card square is marked with k, since chat programs take * for bold."""
    rows = "-".join(board.rows).replace(" ", "").replace("*", "k")
    return next((name for name, built_in in BUILT_IN.items() if built_in == board), rows)


def _board(text: str) -> Board:
    rows = [" ".join(re.findall(r".\*?", row)) for row in text.replace("k", "*").split("-")]
    try:
        return Board.from_rows(rows)
    except BoardError as error:
        raise LinkError(LinkFault.BOARD) from error
