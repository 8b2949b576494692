"""The tab where the teacher chooses for the class, and gets the link and its QR code."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from tresteg import words
from tresteg.art import cards
from tresteg.art.dice import unrolled_die
from tresteg.art.icons import icon
from tresteg.browser import files, history
from tresteg.play.settings import OPPONENTS
from tresteg.teacher.link import write_link
from tresteg.teacher.qr import qr_code
from tresteg.ui.first import EASIEST_FIRST
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.screen import Screen
from tresteg.ui.seating import HELP_PICTURES, opponent_face
from tresteg.ui.teacher.tab import Tab, labelled
from tresteg.ui.widgets import button, dialog, notice, option
from tresteg.words import Words

if TYPE_CHECKING:
    from tresteg.ui.app import App


class ClassLinkTab(Tab):
    _copied = ""

    @property
    def _link(self) -> str:
        return f"{history.address()}#{write_link(self.page.settings)}"

    def view(self) -> Node:
        return h("div.columns", h("div.settings", self._settings()), self._result())

    def _settings(self) -> Iterator[Child]:
        t = self.t
        rules = ((r, f"{t(f'ruleset.{r}')} ({r})", None) for r in EASIEST_FIRST)
        levels = ((level, t(f"level.{level}"), art()) for level, art in HELP_PICTURES.items())
        opponents = ((name, t(f"opponent.{name}"), opponent_face(name)) for name in OPPONENTS)
        languages = (
            (code, words.words_for(code)("language.name"), None) for code in words.languages()
        )
        yield self._one_of("rules", t("class.rules"), t("class.open"), rules)
        yield self.board_options(t("class.board"), "board", self.page.board)
        yield self._one_of("help", t("class.help"), t("class.open"), levels)
        yield self._one_of("opponent", t("class.opponent"), t("class.open"), opponents)
        yield labelled(
            t("class.cards"),
            self._switch("friend_marks", t("class.friend_marks"), cards.card(3, True, False)),
            self._switch("frames", t("class.frames"), cards.ten_frame(3)),
        )
        yield self._one_of(
            "language", t("settings.language"), t("class.device_language"), languages
        )
        yield labelled(
            t("settings.sound"),
            self._switch("speech", t("settings.speech"), icon("speech")),
            self._switch("effects", t("settings.effects"), icon("music")),
        )
        yield labelled(
            t("class.more"),
            self._switch("real_dice", t("class.real_dice"), unrolled_die()),
            self._switch("locked", t("class.locked"), icon("lock")),
        )
        yield h("p.aside", t("class.best"))

    def _one_of(
        self, field: str, label: str, unset: str, choices: Iterable[tuple[str, str, Child]]
    ) -> Node:
        chosen = getattr(self.page.settings, field)
        return labelled(
            label,
            option(f"set {field}", unset, None, chosen is None),
            (
                option(f"set {field} {value}", name, art, value == chosen)
                for value, name, art in choices
            ),
        )

    def _switch(self, field: str, label: str, picture: Child) -> Node:
        return option(f"switch {field}", label, picture, getattr(self.page.settings, field))

    def _result(self) -> Node:
        t, link = self.t, self._link
        return h(
            "section.panel.link",
            h("h2", h("label", t("class.link"), for_="class-link")),
            _code(t, link),
            h("input", id="class-link", value=link, readonly=True, dir="ltr"),
            link.startswith("file:") and notice(t("class.file")),
            h(
                "div.actions",
                button("copy", t("tool.copy"), icon("link")),
                button("show", t("class.show"), icon("window")),
            ),
            h("p", self._copied, role="status"),
            button("use", t("class.use"), icon("play"), "go"),
        )

    def tap(self, tap: str) -> None:
        page, self._copied = self.page, ""
        match tap.split():
            case ["set", field, *value]:
                page.settings = page.settings.with_choice(field, value[0] if value else None)
            case ["switch", field]:
                page.settings = page.settings.with_choice(field, not getattr(page.settings, field))
            case ["copy"]:
                copied = files.copy_field("class-link")
                self._copied = self.t("class.copied" if copied else "class.not_copied")
            case ["show"]:
                self.app.open(LargeCode(self.app, self._link))


def _code(t: Words, link: str) -> Child:
    code = qr_code(link)
    return code and h("div.qr", code, role="img", aria_label=t("class.qr"))


class LargeCode(Screen):
    """For the whiteboard."""

    modal = True

    def __init__(self, app: "App", link: str) -> None:
        super().__init__(app)
        self._link = link

    def view(self) -> Node:
        address = h("p.address", self._link, dir="ltr")
        return dialog(self, "qr", "Tresteg", _code(self.t, self._link), address)
