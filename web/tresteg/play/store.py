"""What this device keeps. Nothing unreadable is overwritten, nor what another tab wrote."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, Protocol, TypeVar

from tresteg.play import save
from tresteg.play.settings import Settings
from tresteg.play.sitting import Sitting
from tresteg.rules import decode

GAMES_KEPT = 10
GAME, SETTINGS, PAST, ASIDE = "game", "settings", "past/", "aside/"

T = TypeVar("T")


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Store:
    """What the storage refuses is held here, read as if it were kept, and offered again later."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        # Left in place until the key is needed, since a newer release may be using it.
        self._unreadable: dict[str, str] = {}
        self._stored_game: str | None = None

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    @property
    def found_unreadable(self) -> bool:
        return bool(self._unreadable)

    def read(self, key: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """None if nothing is kept, or if `parse` raises ValueError."""
        text = self._text(key)
        try:
            return None if text is None else parse(decode(text))
        except ValueError:
            self._unreadable[key] = text or ""
            return None

    def write(self, key: str, data: dict[str, Any]) -> None:
        # This one goes first: if it has shrunk, there may be room for the others.
        self._unsaved.pop(key, None)
        waiting = {key: json.dumps(data)} | self._unsaved
        self._unsaved = {name: text for name, text in waiting.items() if not self._put(name, text)}

    def _text(self, key: str) -> str | None:
        return self._unsaved.get(key) or self._storage.get(key)

    def _put(self, key: str, text: str) -> bool:
        if not (self._set_aside(key) and self._storage.set(key, text)):
            return False
        if key == GAME:
            self._stored_game = text
        return True

    def _set_aside(self, key: str) -> bool:
        """Whether the key is free to be overwritten."""
        if (text := self._unreadable.get(key)) is not None:
            names = (f"{ASIDE}{number}/{key}" for number in count(1))
            free = next(name for name in names if self._storage.get(name) in (None, text))
            if not self._storage.set(free, text):
                return False
            del self._unreadable[key]
        return True

    def _remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._storage.remove(key)

    def settings(self) -> Settings | None:
        return self.read(SETTINGS, Settings.from_json)

    def keep_settings(self, settings: Settings) -> None:
        self.write(SETTINGS, settings.to_json())

    def game(self) -> Sitting | None:
        if self.game_changed_elsewhere():
            self._unsaved.pop(GAME, None)
        self._stored_game = self._storage.get(GAME)
        return self.read(GAME, save.from_json)

    def game_changed_elsewhere(self) -> bool:
        """Wiped storage does not count: the next save simply fills it again."""
        return self._storage.get(GAME) not in (None, self._stored_game)

    def keep_game(self, sitting: Sitting) -> None:
        self.write(GAME, save.to_json(sitting))

    def archive(self, sitting: Sitting) -> None:
        """Put a game among the past ones, before a new game takes its place."""
        if sitting.position.turn is None:
            return
        past = self._past_keys()
        for key in past[: 1 - GAMES_KEPT]:
            if self._set_aside(key):
                self._remove(key)
        number = int(past[-1].removeprefix(PAST)) + 1 if past else 1
        self.write(f"{PAST}{number}", save.to_json(sitting))

    def past_games(self) -> list[Sitting]:
        """Newest first, and without the current game."""
        games = (self.read(key, save.from_json) for key in reversed(self._past_keys()))
        return [game for game in games if game]

    def _keys(self, prefix: str = "") -> set[str]:
        return {key for key in (*self._storage.names(), *self._unsaved) if key.startswith(prefix)}

    def _past_keys(self) -> list[str]:
        numbers = (key.removeprefix(PAST) for key in self._keys(PAST))
        return [f"{PAST}{n}" for n in sorted((n for n in numbers if n.isdecimal()), key=int)]

    def put_aside(self) -> dict[str, str]:
        """The texts that could not be read, by key."""
        return {key: self._text(key) or "" for key in sorted(self._keys(ASIDE))} | self._unreadable

    def erase(self) -> None:
        for key in self._keys():
            self._remove(key)

    def forget(self) -> None:
        """Drop what is held here, once this tab or another has erased the device."""
        self._unsaved.clear()
        self._unreadable.clear()
