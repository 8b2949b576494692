"""The code that carries a class's rounds from this device to the teacher's."""

from typing import assert_never

from tresteg.art.icons import icon
from tresteg.message import Copied, Message
from tresteg.saves.links.results import result_links
from tresteg.school.school_class import SchoolClass
from tresteg.ui.frames import dialog
from tresteg.ui.messages import CopyText, ShowResults
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, tappable
from tresteg.words import Words


def code_picture(t: Words, link: str) -> Node:
    """Only the room for it: a code is slow to make, so `shell/browser/codes.py` draws it later."""
    return h("span.qr", key=link, data_code=link, role="img", aria_label=t("QR code of the link"))


def copy_outcome(t: Words, worked: bool | None) -> Node:
    text = t("Copied.") if worked else t("Select the text and copy it yourself.")
    return h("p.outcome", "" if worked is None else text, role="status")


def first_page(world: World, school_class: SchoolClass) -> Node:
    """After a check, for the teacher who walks past. A tap on it leads to the other pages."""
    link = next(result_links(world.host.address, school_class, world.seconds, paged=True))
    label = h("b", school_class.label, dir="auto")
    return tappable("class-code", ShowResults(), code_picture(world.t, link), label)


class TurnPage(Message):
    word = "page"


class ResultCode(Screen[TurnPage | Copied]):
    hears = (Copied,)
    modal = True
    page: int = 0
    copied: bool | None = None

    def speech(self, world: World) -> str:
        return world.t("The teacher scans this code.")

    def update(self, message: TurnPage | Copied, world: World) -> Step:
        match message:
            case TurnPage():
                return (ResultCode(self.page + 1),)
            case Copied(worked):
                return (replace(self, copied=worked),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, address, school_class = world.t, world.host.address, world.playing
        pages = list(result_links(address, school_class, world.seconds, paged=True))
        (whole,) = result_links(address, school_class, world.seconds, paged=False)
        page = self.page % len(pages)
        paging = len(pages) > 1 and (
            h("p.page-number", t("Page {number} of {total}", number=page + 1, total=len(pages))),
            button(TurnPage(), t("Next page"), icon("next"), data_repeat=True),
            h("p.aside", t("The scanner says if it needs another page.")),
        )
        aside = (
            bool(school_class.label) and h("h3", school_class.label, dir="auto"),
            h("p", self.speech(world)),
            paging,
            h(
                "input",
                id="result-link",
                value=whole,
                readonly=True,
                dir="ltr",
                aria_label=t("Link with the results"),
            ),
            button(CopyText(whole), t("Copy"), icon("link")),
            copy_outcome(t, self.copied),
        )
        content = h("div.code", code_picture(t, pages[page]), h("div.beside", aside))
        return dialog(self, world, "result-code", t("Show the teacher"), content)
