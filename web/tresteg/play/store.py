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
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._game_text: str | None = None
        self._stuck: set[str] = set()  # Unreadable, and with no room to be set aside.
        self.failing = False
        self.found_unreadable = False

    def read(self, key: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """None if nothing is kept, or if `parse` raises ValueError; then it is set aside."""
        text = self._storage.get(key)
        if text is None:
            return None
        try:
            return parse(decode(text))
        except ValueError:
            self.found_unreadable = True
            self._set_aside(key, text)
            return None

    def write(self, key: str, data: dict[str, Any]) -> None:
        self._write(key, json.dumps(data))

    def _write(self, key: str, text: str) -> None:
        if key in self._stuck and (unreadable := self._storage.get(key)) is not None:
            self._set_aside(key, unreadable)
        else:
            self._stuck.discard(key)
        self.failing = key in self._stuck or not self._storage.set(key, text)

    def _set_aside(self, key: str, text: str) -> None:
        names = (f"{ASIDE}{number}/{key}" for number in count(1))
        free = next(name for name in names if self._storage.get(name) in (None, text))
        if self._storage.set(free, text):
            self._storage.remove(key)
            self._stuck.discard(key)
        else:
            self._stuck.add(key)

    def settings(self) -> Settings:
        return self.read(SETTINGS, Settings.from_json) or Settings()

    @property
    def has_settings(self) -> bool:
        return self._storage.get(SETTINGS) is not None

    def keep_settings(self, settings: Settings) -> None:
        self.write(SETTINGS, settings.to_json())

    def game(self) -> Sitting | None:
        sitting = self.read(GAME, save.from_json)
        self._game_text = self._storage.get(GAME)
        return sitting

    def game_changed_elsewhere(self) -> bool:
        """Wiped storage does not count: the next save simply fills it again."""
        return self._storage.get(GAME) not in (None, self._game_text)

    def keep_game(self, sitting: Sitting) -> None:
        text = json.dumps(save.to_json(sitting))
        if text != self._storage.get(GAME):
            self._write(GAME, text)
            if not self.failing:
                self._game_text = text

    def archive(self, sitting: Sitting) -> None:
        """Put a game among the past ones, before a new game takes its place."""
        if sitting.position.turn is None:
            return
        past = self._past_keys()
        number = int(past[-1].removeprefix(PAST)) + 1 if past else 1
        self.write(f"{PAST}{number}", save.to_json(sitting))
        for key in self._past_keys()[:-GAMES_KEPT]:
            self._storage.remove(key)

    def past_games(self) -> list[Sitting]:
        """Newest first, and without the current game."""
        games = (self.read(key, save.from_json) for key in reversed(self._past_keys()))
        return [game for game in games if game]

    def _past_keys(self) -> list[str]:
        numbers = (key[len(PAST) :] for key in self._storage.names() if key.startswith(PAST))
        return [f"{PAST}{n}" for n in sorted((n for n in numbers if n.isdecimal()), key=int)]

    def put_aside(self) -> dict[str, str]:
        """The unreadable texts that were set aside, by key."""
        keys = sorted(key for key in self._storage.names() if key.startswith(ASIDE))
        return {key: self._storage.get(key) or "" for key in keys}

    def erase(self) -> None:
        for key in self._storage.names():
            self._storage.remove(key)
        self.found_unreadable = False
