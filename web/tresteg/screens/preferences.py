"""The settings that need no teacher: sound, language and, during a game, each child's help."""

from collections.abc import Iterator
from typing import assert_never

from tresteg import words
from tresteg.art.icons import icon
from tresteg.art.pieces import Figure, piece
from tresteg.learn.help import Help
from tresteg.message import Message
from tresteg.play.game import Game
from tresteg.rules import Side
from tresteg.screens.seat import may_choose_help, saved_help
from tresteg.ui.effects import SaveGame, SaveSettings, Say
from tresteg.ui.frames import dialog, menu_speech
from tresteg.ui.screen import Screen, Show, Step
from tresteg.ui.world import VoiceKind, World
from tresteg.value import replace
from tresteg.views import names
from tresteg.views.choices import HELP_PICTURES
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import flag, link, notice, option, options, tappable, tool


class SwitchSpeech(Message):
    word = "speech"


class SwitchEffects(Message):
    word = "effects"


class ChooseLanguage(Message):
    word = "language"
    code: str


class ChooseHelp(Message):
    word = "level"
    side: Side
    help: Help


def settings_tool(world: World, in_game: bool = False) -> Node:
    return tool(Show(Preferences(in_game)), world.t("Settings"), icon("sliders"), "settings")


def voice_notice(world: World) -> Child:
    match world.voice:
        case VoiceKind.NONE:
            return notice(
                world.t(
                    "For the teacher: the game does not speak, because this device has no English "
                    "voice installed. Online voices are never used. Add one in the device's "
                    "text-to-speech settings."
                )
            )
        case VoiceKind.ROBOTIC:
            return notice(
                world.t(
                    "For the teacher: this device has only the robotic eSpeak voice for English. A "
                    "natural one can be added in its text-to-speech settings."
                )
            )
    return None


PreferencesMessage = SwitchSpeech | SwitchEffects | ChooseLanguage | ChooseHelp


class Preferences(Screen[PreferencesMessage]):
    modal = True
    in_game: bool = False

    def speech(self, world: World) -> str:
        t = world.t
        if world.settings.locked:
            return t("The teacher has locked the settings.")
        return menu_speech(t, t("Settings") + ".", t("Speech"), t("Sound effects"), t("Language"))

    def update(self, message: PreferencesMessage, world: World) -> Step:
        settings, game = world.settings, world.game
        match message:
            case SwitchSpeech():
                return self, SaveSettings(settings.with_sound(not settings.speaks, settings.sounds))
            case SwitchEffects():
                return self, SaveSettings(settings.with_sound(settings.speaks, not settings.sounds))
            case ChooseLanguage(code):
                return self, SaveSettings(replace(settings, language=code))
            case ChooseHelp(side, help_):
                assert game
                return (
                    self,
                    SaveGame(replace(game, seats=game.seats | {side: help_})),
                    saved_help(world, side, game.entrant(side), help_),
                    Say(world.t(names.HELP[help_])),
                )
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, host, game = world.t, world.host, world.unfinished
        files = (
            host.online
            and bool(host.single_file)
            and link("single-file", t("Download as one file"), host.single_file, None),
            bool(host.licences) and link("licences", t("Licences"), host.licences),
        )
        return dialog(
            self,
            world,
            "settings",
            t("Settings"),
            _help(world, game) if self.in_game and game and may_choose_help(world) else None,
            h("p", t("The teacher has locked the settings."))
            if world.settings.locked
            else _unlocked(world),
            voice_notice(world),
            bool(host.single_file)
            and not host.online
            and h("p.aside", t("The game as one file can be downloaded only with a network.")),
            h("div.links", files),
        )


def _help(world: World, game: Game) -> Iterator[Child]:
    t = world.t
    for side in filter(game.help_of, Side):
        figure = Figure(side, game.who(side))
        kinds = [
            option(ChooseHelp(side, kind), "", t(names.HELP[kind]), art(), kind is game.seats[side])
            for kind, art in HELP_PICTURES.items()
        ]
        label = t("Help for {player}", player=names.player_name(t, figure))
        yield h(f"div.seat-choices.{side}", piece(figure), options(label, kinds))


def _unlocked(world: World) -> Iterator[Child]:
    t, settings = world.t, world.settings
    yield options(
        t("Sound"),
        option(SwitchSpeech(), "", t("Speech"), icon("speech"), settings.speaks),
        option(SwitchEffects(), "", t("Sound effects"), icon("music"), settings.sounds),
    )
    languages = (
        tappable(
            "tab",
            ChooseLanguage(code),
            language.name,
            lang=code,
            aria_pressed=flag(code == t.language),
        )
        for code, language in words.languages().items()
    )
    yield h("div.tabs", languages, role="group", aria_label=t("Language"))
