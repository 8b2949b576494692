"""What the readers of stored JSON share. Each raises ValueError for what is wrong."""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")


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
