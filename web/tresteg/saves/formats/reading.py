"""What the readers of stored JSON share. Each raises ValueError for what is wrong."""

import re
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from tresteg.school.facts import ClassId

T = TypeVar("T")
CLASS_ID = r"[a-z0-9_-]{1,16}"
MAX_FILE = 10_000_000  # Bytes: all that a device can hold, also if an editor saves it as UTF-16.


def whole(value: object, allowed: Container[int]) -> int:
    if type(value) is not int or value not in allowed:
        raise ValueError(f"{value!r:.20} is out of range")
    return value


def one_of(value: object, choices: Iterable[T]) -> T:
    for choice in choices:
        if choice == value:
            return choice
    raise ValueError(f"{value!r:.20} is no choice")


@contextmanager
def in_format(data: dict[str, Any], version: int) -> Iterator[None]:
    """Checks the version, and takes a wrong shape for a wrong value."""
    whole(data.get("format"), [version])
    try:
        yield
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("it has the wrong shape") from error


def class_id_of(text: object) -> ClassId:
    if not (isinstance(text, str) and re.fullmatch(CLASS_ID, text.lower())):
        raise ValueError(f"{text!r:.20} is no class's id")
    return ClassId(text.lower())
