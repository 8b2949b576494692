"""Sharing the lesson: the teacher picks one, and gets the link and its QR code."""

from collections.abc import Iterable, Iterator
from typing import Any, Never, assert_never

from tresteg import words
from tresteg.art import cards
from tresteg.art.amounts import amount
from tresteg.art.board import baton
from tresteg.art.dice import unrolled_die
from tresteg.art.icons import icon
from tresteg.art.pieces import robot
from tresteg.learn.path import AUTHORS, Level
from tresteg.message import Copied, Message
from tresteg.play.settings import EASIEST_FIRST, Opening
from tresteg.saves.links.link import write_link
from tresteg.school import fields
from tresteg.school.sharing import noting_shared
from tresteg.screens.preferences import voice_notice
from tresteg.screens.results import code_picture, copy_outcome
from tresteg.strategy.strength import Strength
from tresteg.teacher.parts import (
    ChooseBoard,
    current_class,
    draft_of,
    labelled,
    link_board_options,
    saving_draft,
)
from tresteg.ui.effects import Effect, SaveFacts, Share, deciding
from tresteg.ui.frames import dialog
from tresteg.ui.messages import CopyText, UseHere
from tresteg.ui.screen import Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.choices import HELP_PICTURES
from tresteg.views.names import HELP, OPPONENTS, level_sign, rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, flag, notice, option, options, pictures


class ChooseSetting(Message):
    field: str  # One of the fields of `Settings`.
    value: Any


class ChooseOpening(Message):
    word = "open"
    opening: Opening


class SwitchMedals(Message):
    word = "medals"


class Unfold(Message):
    word = "choices"


class ShowLarge(Message):
    word = "show"


class ShareLink(Message):
    word = "share"


LinkMessage = (
    ChooseOpening
    | ChooseSetting
    | ChooseBoard
    | SwitchMedals
    | Unfold
    | ShareLink
    | ShowLarge
    | Copied
)


def class_link(world: World) -> str:
    link = write_link(draft_of(world).link, current_class(world), world.seconds)
    return f"{world.host.address}#{link}"


def _noting_shared(world: World) -> tuple[Effect, ...]:
    current = current_class(world)
    return (SaveFacts(current.id, (noting_shared(current),)),) if current else ()


class ClassLink(Screen[LinkMessage]):
    hears = (Copied,)
    unfolded: bool = False
    copied: tuple[str, bool] | None = None  # Which link, and whether it worked.

    def update(self, message: LinkMessage, world: World) -> Step:
        draft = draft_of(world)
        match message:
            case ChooseOpening(opening):
                return self, *saving_draft(world, draft.opening(opening))
            case ChooseSetting(field, value):
                put_off = None if field == "rules" else draft.put_off_rules
                link = replace(draft.link, **{field: value})
                return self, *saving_draft(world, replace(draft, link=link, put_off_rules=put_off))
            case ChooseBoard(named):
                return self, *saving_draft(world, draft.linking(named))
            case SwitchMedals():
                school_class = current_class(world)
                assert school_class
                hidden = not school_class.decided(fields.SHOWS_MEDALS)
                return self, deciding(school_class, fields.SHOWS_MEDALS, hidden)
            case Unfold():
                return (replace(self, unfolded=not self.unfolded),)
            case ShareLink():
                shared = [Share(class_link(world)), *_noting_shared(world)]
                return self, *shared
            case ShowLarge():
                effects: list[Effect | Send] = [
                    Send(Show(LargeCode(class_link(world)))),
                    *_noting_shared(world),
                ]
                return self, *effects
            case Copied(worked):
                return replace(self, copied=(class_link(world), worked)), *_noting_shared(world)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, link, draft, school_class = (
            world.t,
            class_link(world),
            draft_of(world),
            current_class(world),
        )
        title = t("Link for the class") + (f" {school_class.label}" if school_class else "")
        result = h(
            "section.panel.link",
            h("h2", h("label", title, for_="class-link")),
            h(
                "div.actions",
                button(CopyText(link), t("Copy the link"), icon("link"), go=True),
                world.host.can_share and button(ShareLink(), t("Send"), icon("window")),
            ),
            h("p.aside", t("Post the link where the pupils find it, and let them open it.")),
            copy_outcome(t, self.copied[1] if self.copied and self.copied[0] == link else None),
            code_picture(t, link),
            h("input", id="class-link", value=link, readonly=True, dir="ltr"),
            link.startswith("file:")
            and notice(
                t("The link points to a file, and works only where the file is in the same place.")
            ),
            h(
                "div.actions",
                button(ShowLarge(), t("Show it large"), icon("screen")),
                button(
                    UseHere(link.partition("#")[2]), t("Use on this device"), icon("play"), "use"
                ),
            ),
        )
        lessons = (
            (
                Opening.LESSON,
                t("Lesson"),
                t("Relays and games by turns, each child at their own level."),
                (baton(), unrolled_die()),
            ),
            (
                Opening.GAME,
                t("Just the game"),
                t("The children choose a game and play."),
                unrolled_die(),
            ),
            (
                Opening.CHECK,
                t("Check"),
                t("Each medal's questions twice, with no picture and no verdict."),
                icon("check"),
            ),
        )
        ready = (
            option(
                ChooseOpening(opening),
                "",
                name,
                (pictures(art), h("small", about)),
                opening is draft.link.opening,
            )
            for opening, name, about, art in lessons
        )
        with_medals = bool(school_class and school_class.decided(fields.SHOWS_MEDALS))
        is_hers = bool(school_class and school_class.is_listed and school_class.is_owned)
        medals = is_hers and h(
            "div.setting.medals-in-link",
            options(
                t("Medals"),
                option(SwitchMedals(), "", t("Medals in the link"), None, with_medals),
            ),
            h(
                "p.aside",
                t(
                    "The link has each animal's level, and no names or answers. Anyone who "
                    "has it can see the medals."
                )
                if with_medals
                else t(
                    "Without medals in the link, a child sees only those won on the device at hand."
                ),
            ),
        )
        choices = (
            h("div.lessons", options(t("Begin with"), ready)),
            medals,
            button(Unfold(), t("More choices"), icon("sliders"), aria_expanded=flag(self.unfolded)),
            self.unfolded and (_Choices(world).rows(), voice_notice(world)),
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
        target = (self._link.level or AUTHORS).pile.target
        rules = (
            (rules, f"{rules_name(t, rules, target)} ({rules})", None) for rules in EASIEST_FIRST
        )
        helps = ((kind, t(HELP[kind]), art()) for kind, art in HELP_PICTURES.items())
        opponents = (
            (opponent, t(name), isinstance(opponent, Strength) and robot(opponent))
            for opponent, name in OPPONENTS.items()
        )
        languages = ((code, language.name, None) for code, language in words.languages().items())
        relay = option(
            ChooseOpening(Opening.RELAY),
            "",
            t("Only relays"),
            baton(),
            self._link.opening is Opening.RELAY,
        )
        yield labelled(t("Begin with"), relay)
        yield self._one_of("rules", t("Rules"), open_, rules)
        yield self._one_of(
            "level",
            t("Level"),
            t("Each child's own"),
            ((level, f"\u2066{level_sign(level)}\u2069", None) for level in Level),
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
                cards.card(cards.Deck(AUTHORS.pile.target, (3,), False), 3),
            ),
            self._switch("frames", t("A picture of the amount"), amount(AUTHORS.pile.target, 3)),
        )
        yield self._one_of("language", t("Language"), t("The device's"), languages)
        yield labelled(
            t("Other choices"),
            self._switch("speech", t("Speech"), icon("speech")),
            self._switch("effects", t("Sound effects"), icon("music")),
            self._switch("real_dice", t("Real dice"), unrolled_die()),
            self._switch("locked", t("Lock language and sound"), icon("lock")),
        )


class LargeCode(Screen[Never]):
    """For the whiteboard."""

    modal = True
    link: str

    def view(self, world: World) -> Node:
        address = h("p.address", self.link, dir="ltr")
        return dialog(self, world, "qr", "Tresteg", code_picture(world.t, self.link), address)
