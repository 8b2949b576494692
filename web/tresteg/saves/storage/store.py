"""What this device keeps. Nothing unreadable is overwritten, nor what another tab wrote."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

from tresteg.play.game import Game
from tresteg.play.relay import Relay
from tresteg.play.settings import Settings
from tresteg.rules import decode
from tresteg.saves.formats import boards, draft, game, relay, settings
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.draft import Draft
from tresteg.saves.storage.mirror import Mirror

GAMES_KEPT = 10
GAME, RELAY, SETTINGS, BOARDS, DRAFT = "game", "relay", "settings", "boards", "draft"
OLD_PUPILS = "pupils"
PAST, ASIDE = "past/", "aside/"
# These are set and at once removed: one tells the other tabs, and one tries for room.
ERASED, TRIAL = "erased", "trial"

T = TypeVar("T")


class Store:
    def __init__(self, storage: Mirror) -> None:
        self._storage = storage
        # What the storage has refused is read as if it were kept, and offered again later.
        self._unsaved: dict[str, str] = {}
        # Left in place until the key is needed, since a newer release may be using it.
        self._unreadable: dict[str, str] = {}
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._stored_game: str | None = None
        self._retired_damaged = False
        # What each unsaved key held when its save failed. If that changes, another tab has saved.
        self._failed_over: dict[str, str | None] = {}

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    @property
    def found_unreadable(self) -> bool:
        return bool(self._unreadable) or self._retired_damaged

    def read(self, key: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """None if nothing is kept, or if `parse` raises ValueError."""
        if (text := self._text(key)) is None:
            return None
        if self._parsed.get(key, (None,))[0] != text:
            try:
                self._parsed[key] = text, parse(decode(text))
            except ValueError:
                self._parsed[key], self._unreadable[key] = (text, None), text
        value: T | None = self._parsed[key][1]
        return value

    def settings(self) -> Settings | None:
        return self.read(SETTINGS, settings.from_json)

    def relay(self) -> Relay | None:
        return self.read(RELAY, relay.from_json)

    def boards(self) -> tuple[NamedBoard, ...]:
        return self.read(BOARDS, boards.from_json) or ()

    def draft(self) -> Draft | None:
        return self.read(DRAFT, draft.from_json)

    def past_keys(self) -> list[str]:
        """Newest first."""
        numbers = (key.removeprefix(PAST) for key in self._keys(PAST))
        in_order = sorted((n for n in numbers if n.isdecimal()), key=int, reverse=True)
        return [PAST + number for number in in_order]

    def past_game(self, key: str) -> Game | None:
        return self.read(key, game.from_json)

    def put_aside(self) -> dict[str, str]:
        """The texts that could not be read, by key."""
        return {key: self._text(key) or "" for key in sorted(self._keys(ASIDE))} | self._unreadable

    def _text(self, key: str) -> str | None:
        self._yield_to_newer()
        return self._unsaved.get(key) or self._storage.get(key)

    def _yield_to_newer(self) -> None:
        for key, text in list(self._failed_over.items()):
            if self._storage.get(key) not in (None, text):
                del self._failed_over[key]
                self._unsaved.pop(key, None)

    def _keys(self, prefix: str = "") -> set[str]:
        return {key for key in (*self._storage.names(), *self._unsaved) if key.startswith(prefix)}

    def write(self, key: str, data: dict[str, Any], value: object = None) -> None:
        """`value` is what reading the data would give, if that is at hand."""
        self._yield_to_newer()
        text = self._unsaved[key] = json.dumps(data)
        if value is not None:
            self._parsed[key] = text, value
        # The game goes last, and never over one that still waits for its place among the past.
        for name in sorted(self._unsaved, key=lambda name: name == GAME):
            blocked = name == GAME and any(other.startswith(PAST) for other in self._unsaved)
            if (
                not blocked
                and self._set_aside(name)
                and self._storage.set(name, self._unsaved[name])
            ):
                self._failed_over.pop(name, None)
                self._saved(name, self._unsaved.pop(name))
            else:
                self._failed_over[name] = self._storage.get(name)

    def _saved(self, key: str, text: str) -> None:
        if key == GAME:
            self._stored_game = text
        elif key.startswith(PAST):
            stored = [name for name in self.past_keys() if name not in self._unsaved]
            for old in stored[GAMES_KEPT:]:
                self.past_game(old)
                if self._set_aside(old):
                    self._storage.remove(old)
                    self._parsed.pop(old, None)

    def _set_aside(self, key: str) -> bool:
        """Whether the key is free to be overwritten."""
        if (text := self._unreadable.get(key)) is not None:
            names = (f"{ASIDE}{number}/{key}" for number in count(1))
            free = next(name for name in names if self._storage.get(name) in (None, text))
            if not self._storage.set(free, text):
                return False
            del self._unreadable[key]
        return True

    def keep_settings(self, chosen: Settings) -> None:
        self.write(SETTINGS, settings.to_json(chosen), chosen)

    def keep_relay(self, kept: Relay) -> None:
        self.write(RELAY, relay.to_json(kept), kept)

    def retire(self, key: str, unreadable: str | None) -> None:
        """Remove a key that has been moved to a newer format, keeping what could not be."""
        if unreadable:
            self._unreadable[key] = unreadable
        if self._set_aside(key):
            self._storage.remove(key)
        self._retired_damaged = bool(unreadable)

    def keep_boards(self, kept: tuple[NamedBoard, ...]) -> None:
        self.write(BOARDS, boards.to_json(kept), kept)

    def keep_draft(self, kept: Draft) -> None:
        self.write(DRAFT, draft.to_json(kept), kept)

    def keep_game(self, kept: Game) -> None:
        self.write(GAME, game.to_json(kept), kept)

    def game(self) -> Game | None:
        if self.game_changed_elsewhere():
            self._unsaved.pop(GAME, None)
        self._stored_game = self._storage.get(GAME)
        return self.read(GAME, game.from_json)

    def game_changed_elsewhere(self) -> bool:
        """Wiped storage does not count: the next save simply fills it again."""
        return self._storage.get(GAME) not in (None, self._stored_game)

    def lacks_room_for_another_game(self) -> bool:
        """Whether a new game would go unsaved, so as not to push out the one that is kept."""
        stored = self._storage.get(GAME)
        if stored is None:
            return False
        fits = self._storage.set(TRIAL, stored)
        self._storage.remove(TRIAL)
        return not fits

    def archive(self, old: Game) -> None:
        """Put a game among the past ones, before a new game takes its place."""
        if old.is_begun:
            newest = next(iter(self.past_keys()), f"{PAST}0").removeprefix(PAST)
            self.write(f"{PAST}{int(newest) + 1}", game.to_json(old), old)

    def erase(self) -> None:
        self._storage.erase()
        self._storage.set(ERASED, "")
        self._storage.remove(ERASED)

    def forget(self) -> None:
        """Drop what is held here, once this tab or another has erased the device."""
        self._unsaved.clear()
        self._failed_over.clear()
        self._retired_damaged = False
        self._unreadable.clear()
        self._parsed.clear()
