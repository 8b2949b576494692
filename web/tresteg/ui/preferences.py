"""The settings that need no teacher: sound, language and, during a game, each child's help."""

from collections.abc import Iterator

from tresteg import words
from tresteg.art.icons import icon
from tresteg.art.pieces import piece
from tresteg.play.seats import Help
from tresteg.rules import Side
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.seating import help_options
from tresteg.ui.widgets import dialog, flag, notice, option, options
from tresteg.words import Words


def language_options(t: Words) -> Node:
    return h(
        "div.languages",
        (
            h(
                "button",
                words.words_for(language)("language.name"),
                key=language,
                lang=language,
                data_tap=f"language {language}",
                aria_pressed=flag(language == t.language),
            )
            for language in words.languages()
        ),
        role="group",
        aria_label=t("settings.language"),
    )


class Preferences(Screen):
    modal = True

    def view(self) -> Node:
        t, settings = self.t, self.app.settings
        return dialog(
            self,
            "settings",
            t("tool.settings"),
            self._help(),
            h("p", t("settings.locked")) if settings.locked else self._unlocked(),
            not self.app.voice.installed and notice(t("settings.no_voice")),
        )

    def _help(self) -> Iterator[Child]:
        game = self.app.game
        if game and self.app.game_in_progress and self.app.settings.help is None:
            for side, seat in game.seats.items():
                if isinstance(seat, Help):
                    yield h(f"div.seat.{side}", piece(side), help_options(self.t, side, seat))

    def _unlocked(self) -> Child:
        t, settings = self.t, self.app.settings
        speech = option("speech", t("settings.speech"), icon("speech"), settings.speech)
        effects = option("effects", t("settings.effects"), icon("music"), settings.effects)
        return options(t("settings.sound"), speech, effects), language_options(t)

    def tap(self, tap: str) -> None:
        app, settings = self.app, self.app.settings
        match tap.split():
            case ["speech"]:
                app.change(settings._replace(speech=not settings.speech))
            case ["effects"]:
                app.change(settings._replace(effects=not settings.effects))
            case ["level", side, level] if app.game:
                app.game.seats[Side(side)] = Help(level)
                app.store.keep_game(app.game)
                app.change(settings.with_choice(f"{side}_help", level))
                app.voice.say(self.t(f"level.{level}"))
