"""Sharing the lesson: the teacher picks one, and gets the link and its QR code."""

from typing import Never, assert_never

from tresteg.art.board import baton
from tresteg.art.dice import unrolled_die
from tresteg.art.icons import icon
from tresteg.message import Copied, Message
from tresteg.play.settings import Opening
from tresteg.saves.links.link import write_link
from tresteg.school import fields
from tresteg.school.sharing import noting_shared
from tresteg.screens.preferences import voice_notice
from tresteg.screens.results import code_picture, copy_outcome
from tresteg.teacher.classroom.link_choices import (
    ChoiceRow,
    Choices,
    ChooseOpening,
    ChooseSetting,
    OpenRow,
    SwitchLockers,
    SwitchMedals,
)
from tresteg.teacher.parts import (
    ChooseBoard,
    current_class,
    draft_of,
    saving_draft,
)
from tresteg.ui.broadcasts import Shared
from tresteg.ui.effects import Effect, SaveFacts, Share, deciding
from tresteg.ui.frames import dialog
from tresteg.ui.messages import CopyText, UseHere
from tresteg.ui.screen import Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, flag, notice, option, options, pictures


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
    | SwitchLockers
    | OpenRow
    | Unfold
    | ShareLink
    | ShowLarge
    | Copied
    | Shared
)


def class_link(world: World) -> str:
    link = write_link(draft_of(world).link, current_class(world), world.seconds)
    return f"{world.host.address}#{link}"


def _noting_shared(world: World) -> tuple[Effect, ...]:
    current = current_class(world)
    return (SaveFacts(current.id, (noting_shared(current),)),) if current else ()


class ClassLink(Screen[LinkMessage]):
    hears = Copied, Shared
    unfolded: bool = False
    open_row: ChoiceRow | None = None
    share_failed: bool = False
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
            case SwitchMedals() | SwitchLockers():
                school_class = current_class(world)
                assert school_class
                switch = (
                    fields.SHOWS_MEDALS if isinstance(message, SwitchMedals) else fields.LOCKERS
                )
                return self, deciding(school_class, switch, not school_class.decided(switch))
            case OpenRow(row):
                return (replace(self, open_row=None if row is self.open_row else row),)
            case Unfold():
                return (replace(self, unfolded=not self.unfolded),)
            case ShareLink():
                return replace(self, share_failed=False), Share(class_link(world))
            case Shared(worked):
                return replace(self, share_failed=not worked), *(_noting_shared(world) * worked)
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
            self.share_failed and notice(t("The link could not be sent. Copy it instead.")),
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
        choices = (
            h("div.lessons", options(t("Begin with"), ready)),
            button(Unfold(), t("More choices"), icon("sliders"), aria_expanded=flag(self.unfolded)),
            self.unfolded and (Choices(world, self.open_row).rows(), voice_notice(world)),
        )
        return h("div.columns", h("div.settings", choices), result)


class LargeCode(Screen[Never]):
    """For the whiteboard."""

    modal = True
    link: str

    def view(self, world: World) -> Node:
        address = h("p.address", self.link, dir="ltr")
        return dialog(self, world, "qr", "Tresteg", code_picture(world.t, self.link), address)
