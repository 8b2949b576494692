"""What this device remembers, and the effects that change it."""

import time
from typing import assert_never

from tresteg import words
from tresteg.learn.medals import Attempt
from tresteg.learn.pupils import NOBODY, Roster
from tresteg.play.game import Game
from tresteg.play.settings import Settings
from tresteg.saves.draft import Draft
from tresteg.saves.store import Store
from tresteg.screens import effects
from tresteg.screens.effects import RosterEffect, StoreEffect
from tresteg.screens.messages import PastGames
from tresteg.screens.world import World
from tresteg.shell.platform import Platform
from tresteg.value import replace

DAY = 24 * 60 * 60


class Memory:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._store = Store(platform.storage)
        self.host = platform.tab.host()
        self._game: Game | None = None
        self._draft: Draft | None = None
        self.roster = NOBODY
        self.settings, self._language = Settings(), words.DEFAULT

    @property
    def t(self) -> words.Words:
        return words.words_for(self._language)

    def world(self) -> World:
        return World(
            self.t,
            self.settings,
            self.roster,
            self._game,
            self._store.boards(),
            self._draft,
            self._store.failing,
            self._store.found_unreadable,
            self.host,
            self._platform.speaker.kind(self._language),
            self._platform.now(),
        )

    def refresh(self) -> None:
        """Take in what another tab may have stored. What has vanished is still known here."""
        self._use(self._store.settings() or self.settings)
        self.roster = self._store.roster() or self.roster
        self._draft = self._store.draft()

    def take_game_of_another_tab(self) -> bool:
        """Says whether there was one."""
        if changed := self._store.game_changed_elsewhere():
            self._game = self._store.game()
        return changed

    def forget(self) -> None:
        """After everything has been erased."""
        self._store.forget()
        self._game, self.roster, self._draft = None, NOBODY, None
        self._use(Settings())

    def has_room_for_another_game(self) -> bool:
        """Where saving fails already, the children have been told, and are not asked again."""
        return self._store.failing or not self._store.lacks_room_for_another_game()

    def past_games(self, count: int) -> PastGames:
        keys = self._store.past_keys()
        games = tuple(filter(None, map(self._store.past_game, keys[:count])))
        return PastGames(games, count < len(keys), self._store.put_aside())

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
                self._game = store.game()
            case effects.SaveGame(game):
                self._game = game
                store.keep_game(game)
            case effects.SaveNewGame(game):
                if self._game:
                    store.archive(self._game)
                self.perform(effects.SaveGame(game))
                if any(game.animals.values()):
                    self._keep_roster(self._latest_roster().with_recent(*game.animals.values()))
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
                store.erase()
                self.forget()
            case _:
                self._keep_roster(self._changed(self._latest_roster(), effect))

    def _latest_roster(self) -> Roster:
        return self._store.roster() or self.roster

    def _keep_roster(self, roster: Roster) -> None:
        self.roster = roster
        self._store.keep_roster(roster)

    def _changed(self, roster: Roster, effect: RosterEffect) -> Roster:
        now = self._platform.now() // 1000
        match effect:
            case effects.SaveAnswer(animal, question, answer):
                if not (question.level and question.is_of_a_pair):
                    return roster
                day = (now + time.localtime(now).tm_gmtoff) // DAY
                attempt = Attempt(now, question.card, answer, question.evidence)
                pupil = roster.of(animal).after(question.level, attempt, day)
                return roster.with_pupil(animal, pupil).with_recent(animal)
            case effects.SaveChoices(animal, wanted):
                known = roster.of(animal)
                when = max(now, known.chosen + 1)
                return roster.with_pupil(
                    animal, replace(known, level=wanted.level, help=wanted.help, chosen=when)
                )
            case effects.SaveResults(animal, pupil):
                return roster.with_results(animal, pupil)
            case effects.ForgetPupil(animal):
                return roster.without(animal, now)
            case _:
                assert_never(effect)
