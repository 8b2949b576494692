"""What class links and result links share: KIND=1&key=value&...&end, after mail has had it."""

import re
from enum import Enum, auto
from urllib.parse import quote, unquote

from tresteg.saves.formats.reading import class_id_of
from tresteg.school.facts import MAX_LABEL, NO_CLASS, ClassId

MAX_LENGTH = 2000
# Mail and chat programs cut links, and what is left might otherwise look whole.
# They also add to them, so no key may begin like this.
END = "end"
CLASS, RESULTS = "v", "r"  # The two kinds.
NAME, LABEL = "name", "label"  # The keys whose values are free text.

# White space, direction marks and other things that nobody sees.
_UNSEEN = re.compile("[\\s\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ESCAPED_AND = re.compile(rf"(?:%26(?:amp(?:;|%3B))*)+(?=[a-z]+(?:=|%3D)|{END})", re.IGNORECASE)


class LinkFault(Enum):
    TOO_LONG = auto()
    NOT_LINK = auto()
    NEWER = auto()
    CUT = auto()
    UNKNOWN = auto()
    REPEATED = auto()
    VALUE = auto()
    BOARD = auto()
    DAMAGED = auto()
    PASTE_TOO_LONG = auto()
    CLASS_LINK = auto()  # Where results were wanted.


class LinkError(ValueError):
    """`__cause__` holds the board's own error, where there is one."""

    def __init__(self, fault: LinkFault, found: str = "") -> None:
        super().__init__(fault.name, found[:40])
        self.fault, self.found = fault, found[:40]


def write(kind: str, parts: list[str], version: int = 1) -> str:
    return "&".join([f"{kind}={version}", *parts, END])


def is_of(kind: str, fragment: str) -> bool:
    return _plain(fragment[:MAX_LENGTH]).lower().startswith(f"{kind}=")


def read(
    kind: str, fragment: str, newest: int = 1, limit: int = MAX_LENGTH
) -> tuple[int, dict[str, str]]:
    """The version, and the values by their keys."""
    if len(fragment) > limit:
        raise LinkError(LinkFault.TOO_LONG)
    first, *parts = _parts(kind, fragment) or [""]
    version = re.fullmatch(rf"{kind}=([1-9][0-9]{{0,5}})", first.lower())
    if not version:
        cut = not parts and first.lower().startswith(f"{kind}=")
        raise LinkError(LinkFault.CUT if cut else LinkFault.NOT_LINK)
    if int(version[1]) > newest:
        raise LinkError(LinkFault.NEWER)
    ends = [at for at, part in enumerate(parts) if part.lower().startswith(END)]
    if not ends:
        raise LinkError(LinkFault.CUT)
    values: dict[str, str] = {}
    for key, _, value in (part.partition("=") for part in parts[: ends[0]]):
        if key.lower() in values:
            raise LinkError(LinkFault.REPEATED, key)
        values[key.lower()] = value
    return int(version[1]), values


def class_parts(class_id: ClassId, label: str) -> list[str]:
    named = [f"{LABEL}={quote(label, safe='', errors='replace')}"] if label else []
    return [f"class={class_id}", *named]


def class_in(values: dict[str, str]) -> tuple[ClassId, str]:
    """The id and the label."""
    label = " ".join(values.get(LABEL, "").split())[:MAX_LABEL]
    try:
        return class_id_of(values.get("class", NO_CLASS)), label
    except ValueError:
        raise LinkError(LinkFault.VALUE, f"class={values['class']}") from None


def _plain(text: str) -> str:
    return _UNSEEN.sub("", unquote(text))


def _parts(kind: str, fragment: str) -> list[str]:
    if fragment.lower().startswith(f"{kind}%3d"):  # Some platforms escape all of it once more.
        fragment = unquote(fragment)
    parts = []
    for part in re.split(r"(?i)&(?:amp;)*", fragment):
        for piece in [part] if part.startswith(f"{NAME}=") else _ESCAPED_AND.split(part):
            parts.append(unquote(piece) if _is_free_text(piece) else _plain(piece))
    return [part for part in parts if part]


def _is_free_text(part: str) -> bool:
    return part.lower().startswith((f"{NAME}=", f"{LABEL}="))
