"""What this device remembers, and the effects that change it."""

from typing import assert_never

from tresteg import words
from tresteg.play.settings import Settings
from tresteg.saves.old import OLD_KEY
from tresteg.saves.storage import ledger
from tresteg.saves.storage.ledger import Ledger
from tresteg.saves.storage.mirror import Mirror
from tresteg.saves.storage.store import Store
from tresteg.school.recording import round_with
from tresteg.shell.platform import Platform
from tresteg.ui import effects
from tresteg.ui.broadcasts import PastGames
from tresteg.ui.effects import StoreEffect
from tresteg.ui.world import World
from tresteg.value import replace


class Memory:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._mirror = Mirror(
            platform.storage, platform.copy, ledger.merge, platform.now, platform.visit
        )
        self._ledger, self._store = Ledger(self._mirror, platform.visit), Store(self._mirror)
        self.host = platform.tab.host()
        self.settings, self._language = Settings(), words.DEFAULT
        self._has_copy = False
        self._erased_at: int | None = None

    def begin(self) -> None:
        """At each arrival the tab takes the settings that were stored last."""
        self.host = self._platform.tab.host()
        if not self.take_copy():
            self._mirror.refresh()
        self._store.forget()
        self._take_in()
        self._use(self._store.settings() or self.settings)

    def take_copy(self) -> bool:
        """Join the database's copy, which may come long after the start. Says whether it came."""
        copied = None if self._has_copy else self._platform.copied()
        if copied is not None:
            self._has_copy = True
            self._mirror.take_copy(copied)
            self._erased_at = self._mirror.erased.get("")
        return copied is not None

    def _move_old_formats(self) -> None:
        if any(map(OLD_KEY.fullmatch, self._mirror.texts)):
            from tresteg.saves.old.storage import game_today, moved, relay_today

            found = moved(self._mirror.texts, self._ledger.device, self.world().seconds)
            for class_id, facts in found.classes.items():
                self._ledger.add(class_id, facts)
            self._store.make_room(found.thinned)
            world = self.world()
            if (old := world.game) and (game := game_today(old, world.school_class)) != old:
                self._store.keep_game(game)
            if (run := world.relay) and (relay := relay_today(run, world.school_class)) != run:
                self._store.keep_relay(relay)
            self._store.retire(found.keys)

    @property
    def t(self) -> words.Words:
        return words.words_for(self._language)

    def world(self) -> World:
        store = self._store
        return World(
            self.t,
            self.settings,
            self._ledger.classes,
            ledger.MAX_CHARACTERS - self._ledger.size,
            store.game(),
            store.relay(),
            store,
            store.boards(),
            store.draft(),
            self._mirror.failing,
            store.found_unreadable,
            self.host,
            self._platform.speaker.kind(self._language),
            max(self._platform.now(), 0),
            self._platform.visit,
        )

    def refresh(self) -> bool:
        """Take in what another tab may have stored. Says whether it has erased everything."""
        self._mirror.refresh()
        return self._take_in()

    def _take_in(self) -> bool:
        self._move_old_formats()
        erased_at, self._erased_at = self._erased_at, self._mirror.erased.get("")
        if erased_at != self._erased_at:
            self._store.forget()
            self._use(self._store.settings() or Settings())
            return True
        stored = self._store.settings() or self.settings
        # A tab keeps to the class that it shows, whatever link another tab has followed.
        is_ours = stored.class_id == self.settings.class_id
        self._use(stored if is_ours else replace(self.settings, muted=stored.muted))
        return False

    def game_changed_elsewhere(self) -> bool:
        return self._store.game_changed_elsewhere()

    def has_room_for_another_game(self) -> bool:
        """Where saving fails already, the children have been told, and are not asked again."""
        return self._mirror.failing or not self._store.lacks_room_for_another_game()

    def past_games(self, count: int) -> PastGames:
        keys = self._store.earlier_keys()
        games = tuple(filter(None, map(self._store.past_game, keys[:count])))
        return PastGames(games, count < len(keys), self._store.put_aside() | self._ledger.damaged())

    def _use(self, settings: Settings) -> None:
        page = self._platform.page
        self.settings = settings
        self._language = words.choose([settings.language, *page.languages()])
        page.set_language(self._language, self.t.direction)

    def perform(self, effect: StoreEffect) -> None:
        store = self._store
        match effect:
            case effects.ReadAgain():
                store.forget()
                self.refresh()
            case effects.SaveGame(game):
                store.keep_game(game)
            case effects.SaveNewGame(game):
                store.keep_new_game(game)
            case effects.AbandonGame(game):
                store.abandon(game)
            case effects.SavePractice(started, actions):
                store.keep_practice(started, actions)
            case effects.SaveRelay(relay):
                store.keep_relay(relay)
            case effects.SaveTry(class_id, new):
                world, kept = self.world(), self._ledger
                school_class = world.school_class(class_id)
                played = round_with(school_class, new, kept.device, world.seconds, kept.next_number)
                kept.add(class_id, [played])
            case effects.SaveFacts(class_id, facts):
                before = self.world().school_class(class_id)
                self._ledger.add(class_id, facts)
                store.forget_leavers(before, self.world().school_class(class_id))
            case effects.EraseClass(class_id):
                self._ledger.erase(class_id)
                store.forget_class(class_id)
            case effects.SaveSettings(settings):
                language = self._language
                self._use(settings)
                store.keep_settings(settings)
                if language != self._language or not settings.speaks:
                    self._platform.speaker.hush()
            case effects.SaveBoards(boards):
                store.keep_boards(boards)
            case effects.SaveDraft(draft):
                store.keep_draft(draft)
            case effects.EraseAll():
                self._mirror.erase("")
                self._platform.tab.forget_first_screens()
                self.refresh()
            case _:
                assert_never(effect)
