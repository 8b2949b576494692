"""localStorage under a prefix. Where the browser denies it, nothing is kept and `set` says so."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException


class LocalStorage:
    def __init__(self, folder: str) -> None:
        # No path holds a #, so one copy's prefix never begins another's.
        self._prefix = f"tresteg:{folder}#"

    def get(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            text = js.localStorage.getItem(self._prefix + key)
            return text if isinstance(text, str) else None
        return None

    def set(self, key: str, text: str) -> bool:
        with suppress(JsException, AttributeError):
            js.localStorage.setItem(self._prefix + key, text)
            return True
        return False

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            js.localStorage.removeItem(self._prefix + key)

    def removed_by(self, event: Any) -> str | None:
        """The key that another tab took away, if that is what a storage event tells."""
        if isinstance(event.key, str) and not isinstance(event.newValue, str):
            return event.key.removeprefix(self._prefix)
        return None

    def names(self) -> list[str]:
        with suppress(JsException, AttributeError):
            keys = js.Object.keys(js.localStorage)
            return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]
        return []
