"""Getting text in and out of the page: files, paper and the clipboard."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

import js


def download(name: str, text: str) -> None:
    link = js.document.createElement("a")
    link.download = name
    encoded = b64encode(text.encode(errors="replace")).decode()
    link.href = f"data:application/octet-stream;base64,{encoded}"
    link.click()


def read_chosen(chooser: Any, most: int, then: Callable[[bytes | None], None]) -> None:
    """Call back with the first `most` bytes of the file in an <input>, or None if unreadable."""
    if file := chooser.files.item(0):
        reading = file.slice(0, most).arrayBuffer()
        reading.then(lambda buffer: then(buffer.to_bytes()), lambda _error: then(None))
    chooser.value = ""  # So that the same file can be chosen again.


def print_page() -> None:
    js.print()


def copy_field(field_id: str) -> bool:
    """Select a field's text and copy it. The newer clipboard API is missing on plain http."""
    js.document.getElementById(field_id).select()
    return bool(js.document.execCommand("copy"))
