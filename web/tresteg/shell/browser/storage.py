"""localStorage under a prefix, and its copy in IndexedDB. One that is denied keeps nothing."""

import json
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from tresteg.saves.mirror import Changes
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

    def key_of(self, event: Any) -> str | None:
        """The key that a storage event tells of, if it is one of ours."""
        ours = isinstance(event.key, str) and event.key.startswith(self._prefix)
        return event.key.removeprefix(self._prefix) if ours else None

    def names(self) -> list[str]:
        with suppress(JsException, AttributeError):
            keys = window.Object.keys(window.localStorage)
            return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]
        return []


class Database:
    """The loader has opened and read it, since Python cannot wait for that."""

    def __init__(self) -> None:
        self._database = loader.database
        self.copied: dict[str, str] = json.loads(loader.copied)
        self._to_disk = to_js({"durability": "strict"})

    def change(self, changes: Changes) -> None:
        with suppress(JsException, AttributeError):
            transaction = self._database.transaction("texts", "readwrite", self._to_disk)
            texts = transaction.objectStore("texts")
            for key, text in changes.items():
                if text is None:
                    texts.delete(key)
                else:
                    texts.put(text, key)
            transaction.commit()
