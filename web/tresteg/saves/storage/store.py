"""What this device keeps. Nothing unreadable is overwritten, nor what another tab wrote."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, Literal, TypeVar

from tresteg.learn.rounds import PupilId
from tresteg.play.game import Game
from tresteg.play.lineup import Lineup
from tresteg.play.relay import Relay
from tresteg.play.seats import Entrant, pair_of_players
from tresteg.play.settings import Settings
from tresteg.rules import Side, decode
from tresteg.saves.formats import boards, draft, game, relay, settings
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.draft import Draft
from tresteg.saves.storage.ledger import key_of
from tresteg.saves.storage.mirror import Mirror
from tresteg.school.facts import ClassId
from tresteg.school.school_class import SchoolClass

GAMES_KEPT = 10
GAME, RELAY, SETTINGS, BOARDS, DRAFT = "game", "relay", "settings", "boards", "draft"
PRACTICE = "practice"
PAST, ASIDE, PAUSED = "past/", "aside/", "paused/"
MOST_PAUSED = 40  # Of each kind: two classes, and some changes of partner.

T = TypeVar("T")


def _read_relay(data: dict[str, Any]) -> Relay | Literal[False]:
    """False for an old one that cannot go on. It is not damaged, and its answers are stored."""
    if data.get("format") != 1:
        return relay.from_json(data)
    from tresteg.saves.old.relay import upgraded

    return relay.from_json(today) if (today := upgraded(data)) else False


def _paused_key(kind: str, class_id: ClassId, two: Iterable[Entrant]) -> str:
    return f"{PAUSED}{kind}/{class_id}/{'-'.join(pair_of_players(two))}"


def _key_of(saved: Game | Relay) -> str:
    kind = GAME if isinstance(saved, Game) else RELAY
    return _paused_key(kind, saved.class_id, map(saved.entrant, Side))


def _is_in(school_class: SchoolClass, pupil: PupilId) -> bool:
    known = school_class.pupil(pupil)
    return bool(known and (school_class.is_listed or known.name or known.progress.levels))


class Store:
    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror
        self._parsed: dict[str, tuple[str, Any]] = {}  # With None for a text that is unreadable.
        self._known_game = mirror.texts.get(GAME)
        self._has_retired_damage = False

    @property
    def _unreadable(self) -> dict[str, str]:
        """Left in place until the key is needed, since a newer release may be using it."""
        texts = self._mirror.texts
        parsed = self._parsed.items()
        return {k: text for k, (text, value) in parsed if value is None and texts.get(k) == text}

    @property
    def found_unreadable(self) -> bool:
        return bool(self._unreadable) or self._has_retired_damage

    def _read(self, key: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """None if nothing is kept, or if `parse` raises ValueError."""
        if (text := self._mirror.texts.get(key)) is None:
            return None
        if self._parsed.get(key, (None,))[0] != text:
            try:
                self._parsed[key] = text, parse(decode(text))
            except ValueError:
                self._parsed[key] = text, None
        value: T | None = self._parsed[key][1]
        return value

    def game(self) -> Game | None:
        """The game in progress."""
        return self._read(GAME, game.from_json)

    def settings(self) -> Settings | None:
        return self._read(SETTINGS, settings.from_json)

    def relay(self) -> Relay | None:
        return self._read(RELAY, _read_relay) or None

    def boards(self) -> tuple[NamedBoard, ...]:
        """They are saved as one list, so another tab's change cannot wait to be heard of."""
        self._mirror.look(BOARDS)
        return self._read(BOARDS, boards.from_json) or ()

    def draft(self) -> Draft | None:
        return self._read(DRAFT, draft.from_json)

    def practised(self) -> int:
        """How many actions of the saved game's practice game have been played."""
        found = self._read(PRACTICE, lambda data: (data.get("started"), data.get("actions")))
        started, actions = found or (None, 0)
        return (
            actions
            if (kept := self.game()) and started == kept.started and type(actions) is int
            else 0
        )

    def game_of(self, class_id: ClassId, two: Lineup) -> Game | None:
        """The unfinished game of these two, also if others have played here since."""
        key, current = _paused_key(GAME, class_id, two), self.game()
        found = current if current and _key_of(current) == key else self._read(key, game.from_json)
        return None if found and found.position.winner else found

    def relay_of(self, class_id: ClassId, two: Lineup) -> Relay | None:
        key, current = _paused_key(RELAY, class_id, two), self.relay()
        found = current if current and _key_of(current) == key else self._read(key, _read_relay)
        return found if found and found.question else None

    def past_keys(self) -> list[str]:
        """Newest first."""
        numbers = (key.removeprefix(PAST) for key in self._keys(PAST))
        in_order = sorted((n for n in numbers if n.isdecimal()), key=int, reverse=True)
        return [PAST + number for number in in_order]

    def past_game(self, key: str) -> Game | None:
        return self._read(key, game.from_json)

    def put_aside(self) -> dict[str, str]:
        """The texts that could not be read, by key."""
        return {key: self._mirror.texts[key] for key in self._keys(ASIDE)} | self._unreadable

    def _keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self._mirror.texts if key.startswith(prefix))

    def _write(self, key: str, data: dict[str, Any], value: object, *after: str) -> None:
        """`value` is what reading the data would give."""
        aside = self._set_aside(key, self._unreadable.get(key))
        self._parsed[key] = json.dumps(data), value
        self._mirror.set({key: self._parsed[key][0]}, [*after, *aside])

    def _set_aside(self, key: str, unreadable: str | None) -> list[str]:
        """Gives the key that it is kept under, if there is anything to keep."""
        if not unreadable:
            return []
        names = (f"{ASIDE}{number}/{key}" for number in count(1))
        free = next(name for name in names if self._mirror.texts.get(name) in (None, unreadable))
        self._mirror.set({free: unreadable})
        return [free]

    def _remove(self, keys: dict[str, str | None]) -> None:
        """Each key with what could not be read of it. Nothing goes while anything is unsaved."""
        for key, unreadable in keys.items():
            self._set_aside(key, unreadable)
        if keys and not self._mirror.failing:
            self._mirror.remove(*keys)
            self._parsed = {key: read for key, read in self._parsed.items() if key not in keys}

    def make_room(self, thinned: dict[str, tuple[str, ClassId, PupilId]]) -> None:
        """Each old key gets its shorter text, as soon as the keys that replace it are saved."""
        mirror, left = self._mirror, dict(thinned)

        def is_replaced(key: str) -> bool:
            _, class_id, pupil = left[key]
            return mirror.has_saved(key_of(class_id, section) for section in (None, pupil))

        while mirror.failing and (ready := [*filter(is_replaced, left)]):
            mirror.set({key: left.pop(key)[0] for key in ready})
            mirror.set({})  # What did not fit is tried again.

    def retire(self, keys: dict[str, str]) -> None:
        """Remove keys that have been moved to a newer format, keeping what could not be."""
        self._has_retired_damage |= any(keys.values())
        self._remove({**keys})

    def keep_settings(self, chosen: Settings) -> None:
        self._write(SETTINGS, settings.to_json(chosen), chosen)

    def keep_relay(self, kept: Relay) -> None:
        self._mirror.look(RELAY)
        old = self.relay()
        if old and old.started != kept.started:
            self._pause(old, kept, bool(old.question and old.replies))
        self._write(RELAY, relay.to_json(kept), kept)

    def keep_practice(self, started: int, actions: int) -> None:
        self._write(PRACTICE, {"started": started, "actions": actions}, (started, actions))

    def keep_boards(self, kept: tuple[NamedBoard, ...]) -> None:
        self._write(BOARDS, boards.to_json(kept), kept)

    def keep_draft(self, kept: Draft) -> None:
        self._write(DRAFT, draft.to_json(kept), kept)

    def keep_game(self, kept: Game) -> None:
        """Never over a game that still waits for its place among the others."""
        self._write(GAME, game.to_json(kept), kept, *self._keys(PAST), *self._keys(PAUSED))
        self._known_game = self._mirror.texts[GAME]

    def keep_new_game(self, new: Game) -> None:
        """The game that gives way waits for its two, or else is kept among the past ones."""
        old, replaced = self.game(), self._read(_key_of(new), game.from_json)
        if replaced and replaced.started != new.started:
            self._archive(replaced)
        is_open = bool(old and old.is_begun and not old.position.winner)
        if old and not self._pause(old, new, is_open) and old.started != new.started:
            self._archive(old)
        self.keep_game(new)

    def abandon(self, given_up: Game) -> None:
        """With no room among the past ones it stays, until a new game takes its place."""
        if self._mirror.failing or self.lacks_room_for_another_game():
            return
        self._archive(given_up)
        is_current = (current := self.game()) and current.started == given_up.started
        self._remove({GAME if is_current else _key_of(given_up): None})
        self._known_game = self._mirror.texts.get(GAME)

    def forget_class(self, class_id: ClassId) -> None:
        """What it has paused. Its game goes among the past ones."""
        self._give_up(lambda saved: saved.class_id == class_id)
        for kind in (GAME, RELAY):
            self._mirror.erase(f"{PAUSED}{kind}/{class_id}/")

    def forget_leavers(self, before: SchoolClass, after: SchoolClass) -> None:
        """What those who have been removed had paused, as another child may get the animal."""

        def has_left(player: str) -> bool:
            pupil = PupilId(int(player)) if player.isdecimal() else None
            return pupil is not None and _is_in(before, pupil) and not _is_in(after, pupil)

        def is_void(key: str) -> bool:
            *_, class_id, two = key.split("/")
            return class_id == before.id and any(map(has_left, two.split("-")))

        self._give_up(lambda saved: is_void(_key_of(saved)))
        if void := [*filter(is_void, self._keys(PAUSED))]:
            self._mirror.remove(*void)

    def _give_up(self, is_void: Callable[[Game | Relay], bool]) -> None:
        """The current ones, which would be paused as soon as others play."""
        if (played := self.game()) and is_void(played):
            self.abandon(played)
        if (run := self.relay()) and is_void(run):
            self._mirror.remove(RELAY)

    def _pause(self, old: Game | Relay, new: Game | Relay, is_open: bool) -> bool:
        """Says whether the old one now waits under its own two."""
        key, taken_up = _key_of(old), _key_of(new)
        if waits := is_open and key != taken_up:
            self._write(
                key, game.to_json(old) if isinstance(old, Game) else relay.to_json(old), old
            )
        alike = self._keys(PAUSED + (GAME if isinstance(old, Game) else RELAY))
        oldest = sorted(alike, key=self._started)[:-MOST_PAUSED] if len(alike) > MOST_PAUSED else []
        leaving = (name for name in (taken_up, *oldest) if name in self._mirror.texts)
        self._remove({name: self._unreadable.get(name) for name in leaving})
        return waits

    def _started(self, key: str) -> int:
        found = re.search(r'"started": (\d+)', self._mirror.texts[key])  # Reading a game is slow.
        return int(found[1]) if found else 0

    def _archive(self, old: Game) -> None:
        if old.is_begun:
            newest = next(iter(self.past_keys()), f"{PAST}0").removeprefix(PAST)
            self._write(f"{PAST}{int(newest) + 1}", game.to_json(old), old)
            oldest, texts = self.past_keys()[GAMES_KEPT:], self._mirror.texts
            self._remove({key: None if self.past_game(key) else texts[key] for key in oldest})

    def earlier_keys(self) -> list[str]:
        """Of the games that wait and the past ones, newest first."""
        return sorted(
            [*self._keys(PAUSED + GAME), *self.past_keys()], key=self._started, reverse=True
        )

    def game_changed_elsewhere(self) -> bool:
        """Since this was last asked. Wiped storage does not count: the next save fills it again."""
        self._mirror.look(GAME)
        known, self._known_game = self._known_game, self._mirror.texts.get(GAME)
        return self._known_game != known

    def lacks_room_for_another_game(self) -> bool:
        """Whether a new game would go unsaved, so as not to push out the one that is kept."""
        stored = self._mirror.texts.get(GAME)
        return stored is not None and not self._mirror.has_room_for(stored)

    def forget(self) -> None:
        """Drop what has been read, so that it is read again from the stored texts."""
        self._parsed.clear()
        self._known_game, self._has_retired_damage = self._mirror.texts.get(GAME), False
