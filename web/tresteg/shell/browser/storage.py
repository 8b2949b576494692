"""localStorage under a prefix, and its copy in IndexedDB. One that is denied keeps nothing."""

import json
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from tresteg.saves.storage.mirror import Changes
from tresteg.shell.browser.loader import loader


class LocalStorage:
    def __init__(self, folder: str) -> None:
        # No path holds a #, so one copy's prefix never begins another's.
        self._prefix = f"tresteg:{folder}#"

    def get(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            text = window.localStorage.getItem(self._prefix + key)
            return text if isinstance(text, str) else None
        return None

    def set(self, key: str, text: str) -> bool:
        with suppress(JsException, AttributeError):
            window.localStorage.setItem(self._prefix + key, text)
            return True
        return False

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            window.localStorage.removeItem(self._prefix + key)

    def is_about_us(self, event: Any) -> bool:
        """Other apps on the origin send storage events too. One with no key is about every key."""
        return not isinstance(event.key, str) or event.key.startswith(self._prefix)

    def names(self) -> list[str]:
        with suppress(JsException, AttributeError):
            keys = window.Object.keys(window.localStorage)
            return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]
        return []


def copied_at_start() -> dict[str, str] | None:
    """The loader reads the database, since Python cannot wait for that."""
    texts: dict[str, str] | None = json.loads(loader.copied)
    return texts


def change_copy(changes: Changes) -> None:
    loader.changeCopy(json.dumps(changes))
