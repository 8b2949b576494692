"""Starting the class: the teacher chooses, and gets the link and its QR code."""

from collections.abc import Iterable, Iterator
from typing import Any, assert_never

from tresteg import words
from tresteg.art import cards, faces
from tresteg.art.amounts import amount
from tresteg.art.dice import unrolled_die
from tresteg.art.icons import icon
from tresteg.art.pieces import robot
from tresteg.message import Copied, Message
from tresteg.play.settings import EASIEST_FIRST, Opening
from tresteg.rules.levels import AUTHORS, Level
from tresteg.saves.link import write_link
from tresteg.screens.effects import SaveDraft
from tresteg.screens.frames import dialog
from tresteg.screens.messages import CopyField, Show, UseHere
from tresteg.screens.preferences import voice_notice
from tresteg.screens.results import code_picture, copy_outcome
from tresteg.screens.screen import Screen, Step
from tresteg.screens.world import World
from tresteg.strategy.strength import Strength
from tresteg.teacher.parts import ChooseBoard, draft_of, labelled, link_board_options
from tresteg.value import replace
from tresteg.views.choices import HELP_PICTURES
from tresteg.views.names import HELP, OPPONENTS, level_name, rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, notice, option


def class_link(world: World) -> str:
    return f"{world.host.address}#{write_link(draft_of(world).link)}"


class ChooseSetting(Message):
    field: str  # One of the fields of `Settings`.
    value: Any


class ClassLink(Screen):
    copied: tuple[str, bool] | None = None  # Which link, and whether it worked.

    def update(self, message: ChooseSetting | ChooseBoard | Copied, world: World) -> Step:
        draft = draft_of(world)
        match message:
            case ChooseSetting(field, value):
                return self, SaveDraft(replace(draft, link=replace(draft.link, **{field: value})))
            case ChooseBoard(named):
                return self, SaveDraft(draft.linking(named))
            case Copied(worked):
                return (ClassLink((class_link(world), worked)),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, link = world.t, class_link(world)
        result = h(
            "section.panel.link",
            h("h2", h("label", t("Link for the class"), for_="class-link")),
            code_picture(t, link),
            h("input", id="class-link", value=link, readonly=True, dir="ltr"),
            link.startswith("file:")
            and notice(
                t("The link points to a file, and works only where the file is in the same place.")
            ),
            h(
                "div.actions",
                button(CopyField("class-link"), t("Copy"), icon("link")),
                button(Show(LargeCode(link)), t("Show it large"), icon("window"), "show"),
            ),
            copy_outcome(t, self.copied[1] if self.copied and self.copied[0] == link else None),
            button(
                UseHere(draft_of(world).link), t("Use on this device"), icon("play"), "use", go=True
            ),
        )
        choices = (
            h(
                "p",
                t(
                    "Give each pupil an animal of their own, and show the code on the whiteboard. A"
                    " check is the quickest way to an overview."
                ),
            ),
            _Choices(world).rows(),
            voice_notice(world),
        )
        return h("div.columns", h("div.settings", choices), result)


class _Choices:
    def __init__(self, world: World) -> None:
        self._world, self._link = world, draft_of(world).link

    def _one_of(
        self, field: str, label: str, unset: str, choices: Iterable[tuple[Any, str, Child]]
    ) -> Node:
        """A high board leaves only the rules that can be played on it."""
        chosen, link = getattr(self._link, field), self._link
        barred = [
            rules for rules in EASIEST_FIRST if field == "rules" and not rules.suits(link.board)
        ]
        listed = [(None, unset, None)] * bool(unset) + list(choices)
        return labelled(
            label,
            (
                option(
                    ChooseSetting(field, value),
                    f"set {field} {value or ''}".strip(),
                    name,
                    art,
                    value == chosen,
                    disabled=value in barred,
                )
                for value, name, art in listed
            ),
            bool(barred)
            and h(
                "p.aside",
                self._world.t(
                    "A board with numbers over 6 can be played only with Plus and minus (B)."
                ),
            ),
        )

    def _switch(self, field: str, label: str, picture: Child) -> Node:
        on = getattr(self._link, field)
        return option(ChooseSetting(field, not on), f"switch {field}", label, picture, on)

    def rows(self) -> Iterator[Child]:
        t, open_ = self._world.t, self._world.t("Children choose")
        target = (self._link.level or AUTHORS).target
        openings = (
            (Opening.GAME, t("The game"), unrolled_die()),
            (Opening.WARMUP, t("The warm-up"), faces.emblem(faces.SHOE)),
            (Opening.CHECK, t("Check: each card once, no picture"), icon("check")),
        )
        rules = (
            (rules, f"{rules_name(t, rules, target)} ({rules})", None) for rules in EASIEST_FIRST
        )
        helps = ((kind, t(HELP[kind]), art()) for kind, art in HELP_PICTURES.items())
        opponents = (
            (opponent, t(name), isinstance(opponent, Strength) and robot(opponent))
            for opponent, name in OPPONENTS.items()
        )
        languages = ((code, language.name, None) for code, language in words.languages().items())
        yield self._one_of("opening", t("Begin with"), "", openings)
        yield self._one_of("rules", t("Rules"), open_, rules)
        yield self._one_of(
            "level",
            t("Level"),
            t("Each child's own"),
            ((level, level_name(t, level), None) for level in Level),
        )
        yield link_board_options(self._world)
        yield self._one_of("help", t("Help"), open_, helps)
        yield self._one_of("opponent", t("Opponent"), open_, opponents)
        yield labelled(
            t("Number cards"),
            self._switch("ask", t("A question on every card"), cards.gap()),
            self._switch(
                "friend_marks",
                t("One colour for a pair's cards"),
                cards.card(cards.Deck(AUTHORS.target, (3,), False), 3),
            ),
            self._switch("frames", t("A picture of the amount"), amount(AUTHORS.target, 3)),
        )
        yield self._one_of("language", t("Language"), t("The device's"), languages)
        yield labelled(
            t("Other choices"),
            self._switch("speech", t("Speech"), icon("speech")),
            self._switch("effects", t("Sound effects"), icon("music")),
            self._switch("real_dice", t("Real dice"), unrolled_die()),
            self._switch("locked", t("Lock language and sound"), icon("lock")),
        )


class LargeCode(Screen):
    """For the whiteboard."""

    modal = True
    link: str

    def view(self, world: World) -> Node:
        address = h("p.address", self.link, dir="ltr")
        return dialog(self, world, "qr", "Tresteg", code_picture(world.t, self.link), address)
