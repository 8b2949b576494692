"""What this device remembers, and the effects that change it."""

from typing import assert_never

from tresteg import words
from tresteg.learn.evidence import NO_CLASS, ClassId
from tresteg.play.game import Game
from tresteg.play.relay import Relay
from tresteg.play.settings import Settings
from tresteg.saves.formats.draft import Draft
from tresteg.saves.formats.packing import LAST_TIME
from tresteg.saves.storage import ledger
from tresteg.saves.storage.ledger import Ledger
from tresteg.saves.storage.mirror import Mirror
from tresteg.saves.storage.store import OLD_PUPILS, Store
from tresteg.school.pupils import SchoolClass, dated, round_of
from tresteg.shell.platform import Platform
from tresteg.ui import effects
from tresteg.ui.effects import StoreEffect
from tresteg.ui.messages import PastGames
from tresteg.ui.world import World


class Memory:
    def __init__(self, platform: Platform) -> None:
        self._platform, storage, copied = platform, platform.storage, platform.copied
        self._ledger = Ledger(storage, copied or {}, platform.copy)
        # Read before the mirror lets one store overwrite the other.
        old_copy = None if self._ledger.was_erased(NO_CLASS) else (copied or {}).get(OLD_PUPILS)
        old_pupils = {storage.get(OLD_PUPILS), old_copy}
        self._store = Store(Mirror(storage, copied, platform.copy, platform.now, ledger.PREFIX))
        for text in filter(None, old_pupils):
            self._take_in_old_pupils(text)
        self.host = platform.tab.host()
        self._game: Game | None = None
        self._relay: Relay | None = None
        self._draft: Draft | None = None
        self.settings, self._language = Settings(), words.DEFAULT

    def _take_in_old_pupils(self, text: str) -> None:
        from tresteg.saves.old.pupils import read_stored

        facts, is_whole = read_stored(text, self._ledger.device)
        self._ledger.add(NO_CLASS, dated(facts, self._seconds))
        if not self._ledger.failing:
            self._store.retire(OLD_PUPILS, None if is_whole else text)

    @property
    def _seconds(self) -> int:
        return min(max(self._platform.now() // 1000, 0), LAST_TIME)

    def school_class(self, class_id: ClassId) -> SchoolClass:
        return self._ledger.classes.get(class_id) or SchoolClass(class_id, {})

    @property
    def t(self) -> words.Words:
        return words.words_for(self._language)

    def world(self) -> World:
        return World(
            self.t,
            self.settings,
            self._ledger.classes,
            ledger.MAX_CHARACTERS - self._ledger.size,
            self._game,
            self._relay,
            self._store.boards(),
            self._draft,
            self._store.failing or self._ledger.failing,
            self._store.found_unreadable,
            self.host,
            self._platform.speaker.kind(self._language),
            max(self._platform.now(), 0),
        )

    def refresh(self) -> None:
        """Take in what another tab may have stored. What has vanished is still known here."""
        self._use(self._store.settings() or self.settings)
        self._ledger.refresh()
        self._draft = self._store.draft()

    def take_game_of_another_tab(self) -> bool:
        """Says whether there was one."""
        if changed := self._store.game_changed_elsewhere():
            self._game = self._store.game()
        return changed

    def forget(self) -> None:
        """After everything has been erased."""
        self._store.forget()
        self._ledger.refresh()
        self._game = self._relay = self._draft = None
        self._use(Settings())

    def has_room_for_another_game(self) -> bool:
        """Where saving fails already, the children have been told, and are not asked again."""
        return self._store.failing or not self._store.lacks_room_for_another_game()

    def past_games(self, count: int) -> PastGames:
        keys = self._store.past_keys()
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
                self.refresh()
                self._game, self._relay = store.game(), store.relay()
            case effects.SaveGame(game):
                self._game = game
                store.keep_game(game)
            case effects.SaveNewGame(game):
                if self._game:
                    store.archive(self._game)
                self.perform(effects.SaveGame(game))
            case effects.SaveRelay(relay):
                self._relay = relay
                store.keep_relay(relay)
            case effects.SaveTry():
                self._add_try(effect)
            case effects.SaveFacts(class_id, facts):
                self._ledger.add(class_id, facts)
            case effects.EraseClass(class_id):
                self._ledger.clear(class_id, self._platform.now())
            case effects.SaveSettings(settings):
                language = self._language
                self._use(settings)
                store.keep_settings(settings)
                if language != self._language or not settings.speaks:
                    self._platform.speaker.hush()
            case effects.SaveBoards(boards):
                store.keep_boards(boards)
            case effects.SaveDraft(draft):
                self._draft = draft
                store.keep_draft(draft)
            case effects.EraseAll():
                self._ledger.clear(ledger.ALL, self._platform.now())
                store.erase()
                self._platform.tab.forget_first_screens()
                self.forget()
            case _:
                assert_never(effect)

    def _add_try(self, answer: effects.SaveTry) -> None:
        now, school_class = self._seconds, self.school_class(answer.class_id)
        new = round_of(
            answer.animal, self._ledger.device, now, answer.kind, answer.level, answer.tried
        )
        earlier = school_class.played_as(answer.animal)
        redated = dated((played for played in earlier if played.when > now), now)
        self._ledger.add(
            answer.class_id, [*redated, school_class.with_try(new, answer.since // 1000)]
        )
