"""The class link: the teacher's settings as a URL's fragment, such as v=1&rules=B&lock=on&end."""

import re
from typing import Any
from urllib.parse import quote

from tresteg.play.settings import Opening, Settings
from tresteg.rules import BUILT_IN, Board, BoardError
from tresteg.saves.formats.boards import MAX_TITLE
from tresteg.saves.formats.packing import from_letters, to_letters
from tresteg.saves.formats.reading import CLASS_ID
from tresteg.saves.formats.roster import NewerRosterError, pack_roster, unpack_roster
from tresteg.saves.formats.settings import CHOICES
from tresteg.saves.links import fragment
from tresteg.saves.links.fragment import CLASS, END, LABEL, MAX_LENGTH, NAME, LinkError, LinkFault
from tresteg.school import fields
from tresteg.school.facts import NO_CLASS, WEAKEST, Fact
from tresteg.school.school_class import SchoolClass
from tresteg.school.sharing import roster_of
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
PUPILS = "pupils"
WITH_IDS = 2  # The version of a link that has pupils. One without is of version 1.
_OF_THE_CLASS = "class", LABEL, PUPILS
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


def write_link(settings: Settings, school_class: SchoolClass | None = None, now: int = 0) -> str:
    """Only what differs from the defaults is written, which keeps the QR code coarse."""
    usual, parts = Settings(board=settings.opening.board), []
    if school_class and (school_class.id != NO_CLASS or school_class.is_listed):
        parts = fragment.class_parts(school_class.id, school_class.label)
    parts += [
        f"{key}={text}"
        for key, field in _FIELDS.items()
        for text, value in _values(field).items()
        if getattr(usual, field) != value == getattr(settings, field)
    ]
    if settings.board != usual.board:
        parts.append(f"board={_spell(settings.board)}")
    if settings.board_name:
        parts.append(f"{NAME}={quote(settings.board_name, safe='', errors='replace')}")
    if school_class and (roster := roster_of(school_class, now)):
        parts.append(f"{PUPILS}={to_letters(pack_roster(roster), school_class.id)}")
        return fragment.write(CLASS, parts, WITH_IDS)
    return fragment.write(CLASS, parts)


def _read(text: str) -> tuple[int, dict[str, str]]:
    """One that is typed by hand, as class=1a&open=lesson, needs no version and no end."""
    if re.fullmatch(
        rf"(?i)class={CLASS_ID}(&(?!{PUPILS}|{END})\w+=[\w%-]*)*(&{END})?", text[: MAX_LENGTH + 1]
    ):
        text = fragment.write(CLASS, [text])
    return fragment.read(CLASS, text, WITH_IDS)


def facts_in(text: str) -> list[Fact]:
    """What the link tells of its class."""
    version, values = _read(text)
    class_id, label = fragment.class_in(values)
    if PUPILS not in values:
        return [fields.LABEL.to(label, WEAKEST)] if label else []
    try:
        data = from_letters(values[PUPILS], class_id)
        if version < WITH_IDS:
            from tresteg.saves.old.class_link import read_roster

            return [read_roster(data, label)]
        return [unpack_roster(data, label)]
    except NewerRosterError as error:
        raise LinkError(LinkFault.NEWER) from error
    except (ValueError, LookupError) as error:
        raise LinkError(LinkFault.DAMAGED) from error


def is_of_another_class(text: str, settings: Settings) -> bool:
    """As a reloaded tab's link is, where another tab has followed another class's since."""
    return fragment.class_in(_read(text)[1])[0] != settings.class_id


def follow_link(text: str, old: Settings) -> Settings:
    """The link sets what it names, and takes back what the link before it chose.

    What the children have chosen stays, unless the link names it or locks it.
    """
    _, values = _read(text)
    named = dict(_setting(key, value) for key, value in values.items() if key not in _OF_THE_CLASS)
    usual = Settings(board=named.get("opening", Opening.GAME).board)
    new = replace(usual, class_id=fragment.class_in(values)[0], **named)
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
