"""The first screen. It shows only the choices that the teacher has left to the children."""

from collections.abc import Iterator

from tresteg.art import cards
from tresteg.art.board import square
from tresteg.art.dice import die, unrolled_die
from tresteg.art.icons import hand, icon
from tresteg.art.pieces import piece
from tresteg.browser import history, host
from tresteg.play.seats import Help
from tresteg.rules import RuleSet, Side
from tresteg.ui.dialogs import Confirm
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.preferences import language_options
from tresteg.ui.screen import Screen
from tresteg.ui.seating import continue_picture, help_options, opponent_options
from tresteg.ui.widgets import (
    button,
    link,
    mute_tool,
    notice,
    picture_button,
    repeat_tool,
    tool,
)
from tresteg.words import Words

EASIEST_FIRST = RuleSet.C, RuleSet.A, RuleSet.B


def own_tab_link(t: Words) -> Node:
    address = f"{history.address()}#{history.fragment()}".removesuffix("#")
    return link("own-tab", t("first.own_tab"), address, target="_blank")


def rules_picture(rules: RuleSet) -> Child:
    return {
        RuleSet.A: (cards.card(3), "+", cards.card(7)),
        RuleSet.B: (die(5), "−", die(3)),
        RuleSet.C: (die(4), icon("next"), square(4)),
    }[rules]


class FirstScreen(Screen):
    _wants_new_game = False

    @property
    def _offers_continue(self) -> bool:
        return self.app.game_in_progress and not self._wants_new_game

    def speech(self) -> str:
        if self._offers_continue:
            return self.t("first.continue_or_new")
        return self.t("first.ready" if self.app.settings.rules else "first.choose")

    def view(self) -> Node:
        choice = self._continue_or_new() if self._offers_continue else self._new_game()
        return h(
            "div.first",
            self._header(),
            h("main", self._notices(), h("h2", self.speech()), choice),
            self._footer(),
            data_screen="first",
        )

    def _header(self) -> Node:
        t, settings = self.t, self.app.settings
        return h(
            "header",
            h("h1", piece(Side.YELLOW), "Tresteg", piece(Side.RED), tabindex=-1, data_title=True),
            not settings.locked and language_options(t),
            h(
                "div.tools",
                repeat_tool(self),
                mute_tool(self),
                tool(f"rules {settings.rules or RuleSet.A}", t("tool.rules"), icon("book")),
                tool("settings", t("tool.settings"), icon("sliders")),
                tool("teacher", t("tool.teacher"), icon("lock")),
            ),
        )

    def _notices(self) -> Iterator[Child]:
        t, store = self.t, self.app.store
        yield store.failing and notice(t("store.failing"))
        yield store.found_unreadable and notice(t("store.set_aside"))

    def _game_picture(self) -> Child:
        board = self.app.game.position.board if self.app.game else self.app.settings.board
        return continue_picture(board)

    def _continue_or_new(self) -> Child:
        return h(
            "div.choices.large",
            picture_button("resume", self.t("first.continue"), self._game_picture(), kind="go"),
            picture_button("new", self.t("first.new"), _fresh_picture()),
        )

    def _new_game(self) -> Child:
        t, fixed = self.t, self.app.settings.rules
        if fixed:
            starts = [
                picture_button(
                    f"play {fixed}", t("first.start"), rules_picture(fixed), icon("play"), kind="go"
                )
            ]
        else:
            starts = [
                picture_button(
                    f"play {rules}",
                    t(f"ruleset.{rules}"),
                    rules_picture(rules),
                    kind=f"set-{rules}",
                )
                for rules in EASIEST_FIRST
            ]
        practise = button(f"practise {fixed or RuleSet.A}", t("first.practise"), hand())
        return h("div.choices.large", starts), h("div.seats", map(self._seat, Side), practise)

    def _seat(self, side: Side) -> Node | None:
        settings = self.app.settings
        seat, choices = settings.seats[side], []
        if side is Side.RED and settings.opponent is None:
            choices.append(opponent_options(self.t, settings.red_player))
        if settings.help is None and isinstance(seat, Help):
            choices.append(help_options(self.t, side, seat))
        return h(f"div.seat.{side}", piece(side), choices) if choices else None

    def _footer(self) -> Node:
        t, offline, single_file = self.t, host.offline(), host.single_file_url()
        sign = icon({"working": "clock", "unavailable": "warning"}.get(offline, "check"))
        return h(
            "footer",
            h("p", t("first.credit")),
            h("p", sign, t(f"offline.{offline}"), data_offline=offline, role="status"),
            host.framed() and own_tab_link(t),
            single_file and link("single-file", t("first.single_file"), single_file, download=True),
            link("licences", t("licences.title"), host.licences_url(), target="_blank"),
        )

    def tap(self, tap: str) -> None:
        app = self.app
        match tap.split():
            case ["new"]:
                app.open(
                    Confirm(
                        app, "abandon", self._want_new_game, self._game_picture(), _fresh_picture()
                    )
                )
            case ["level", side, level]:
                app.change(app.settings.with_choice(f"{side}_help", level))
                app.voice.say(self.t(f"level.{level}"))
            case ["opponent", name]:
                app.change(app.settings.with_choice("red_player", name))
                app.voice.say(self.t(f"opponent.{name}"))

    def _want_new_game(self) -> None:
        self._wants_new_game = True

    def back(self) -> None:
        self._wants_new_game = False


def _fresh_picture() -> Child:
    return icon("again"), unrolled_die()
