"""The tab that shows what was practised in each of the last games, and handles their files."""

import json
from functools import partial
from typing import Any

from tresteg.art.icons import icon
from tresteg.browser import dates, files
from tresteg.play import save
from tresteg.play.sitting import Sitting
from tresteg.play.store import GAMES_KEPT
from tresteg.rules import RecordError, Side, decode
from tresteg.teacher.faults import describe
from tresteg.ui import routes
from tresteg.ui.dialogs import Confirm
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.teacher.observations import observations
from tresteg.ui.teacher.review import ReviewScreen
from tresteg.ui.teacher.tab import Tab, file_button
from tresteg.ui.widgets import button


class GamesTab(Tab):
    _opened: Sitting | None = None
    _games: tuple[Sitting, ...] = ()

    def resume(self) -> None:
        current = [game for game in [self.app.game] if game and game.position.turn]
        kept = [*current, *self.app.store.past_games()][:GAMES_KEPT]
        self._games = (self._opened, *kept) if self._opened else tuple(kept)

    def view(self) -> Node:
        t = self.t
        return h(
            "div.games",
            h("p", t("games.about")),
            h(
                "div.actions",
                file_button(t("games.open")),
                bool(self.app.store.put_aside())
                and button("aside", t("games.aside"), icon("download")),
                button("erase", t("games.erase"), icon("cross")),
            ),
            self.refusal_notice(),
            [self._game(place, game) for place, game in enumerate(self._games)]
            or h("p.panel", t("games.none")),
        )

    def _game(self, place: int, game: Sitting) -> Node:
        t, position = self.t, game.position
        facts = (
            game is self._opened and t("games.from_file"),
            bool(game.started) and f"\u2066{dates.written(game.started)}\u2069",
            t(f"ruleset.{position.rules}"),
            t("news.won", side=position.winner) if position.winner else t("games.unfinished"),
        )
        playable = game is self._opened and not position.winner
        actions: Child = (
            button(f"review {place}", t("games.review"), icon("eye")),
            button(f"save {place}", t("games.save"), icon("download")),
            playable and button("play-on", t("games.play_on"), icon("play"), "go"),
        )
        return h(
            "section.panel.game",
            h("h2", " · ".join(fact for fact in facts if fact)),
            (observations(t, game, side) for side in Side),
            h("div.actions", actions),
        )

    def tap(self, tap: str) -> None:
        app, self.refusal = self.app, ""
        match tap.split():
            case ["review", place]:
                app.open(ReviewScreen(app, self._games[int(place)]))
            case ["save", place]:
                game = self._games[int(place)]
                when = dates.written(game.started).replace(" ", "-").replace(":", "")
                name = f"tresteg-{when}.json" if game.started else "tresteg.json"
                files.download(name, json.dumps(save.to_json(game)))
            case ["play-on"] if self._opened:
                self.page.unless_unsaved(partial(self._play_on, self._opened))
            case ["aside"]:
                files.download("tresteg-unreadable.json", json.dumps(app.store.put_aside()))
            case ["erase"]:
                app.open(Confirm(app, "erase", self._erase))

    def enter(self, name: str, field: Any) -> None:
        self.read_file(field, self._open)

    def _open(self, content: bytes) -> None:
        try:
            self._opened = save.from_json(decode(content))
        except RecordError as error:
            self.refusal = describe(self.t, error)
        self.resume()

    def _play_on(self, game: Sitting) -> None:
        begin = partial(routes.begin, self.app, game)
        if self.app.game_in_progress:
            self.app.open(Confirm(self.app, "abandon", begin))
        else:
            begin()

    def _erase(self) -> None:
        self.app.store.erase()
        routes.start_anew(self.app)
