"""The code that carries a class's rounds from this device to the teacher's."""

from collections.abc import Iterator
from itertools import count, islice
from typing import assert_never

from tresteg.art.icons import icon
from tresteg.message import Copied, Message, Tick
from tresteg.saves.links.results import result_links
from tresteg.school.school_class import SchoolClass
from tresteg.ui.frames import dialog
from tresteg.ui.messages import CopyText, ShowResults
from tresteg.ui.screen import Delay, Screen, Step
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


# Milliseconds. The first page stays, for a phone's own camera app. Three changes a second are the
# most that is safe for those who are sensitive to flicker, and this is under one.
FIRST_PAGE, OTHER_PAGE = 3000, 1100
SHORTEST_SWEEP, MOST_TURNS = 4, 900


def page_order(pages: int) -> Iterator[int]:
    """Sweeps of 4, 8, 4, 16, 4, 8 and so on, since what she lacks is mostly the newest."""
    for sweep in count(1):
        yield from range(min(pages, SHORTEST_SWEEP * (sweep & -sweep)))


def _pages(world: World) -> list[str]:
    return list(result_links(world.host.address, world.playing, world.seconds, paged=True))


class TurnPage(Message):
    word = "page"


class ResultCode(Screen[TurnPage | Tick | Copied]):
    """It turns its own pages, until someone turns one by hand."""

    hears = Tick, Copied
    modal = True
    turns: int = 0
    by_hand: int | None = None  # The page.
    copied: bool | None = None

    def speech(self, world: World) -> str:
        return world.t("The teacher scans this code.")

    def _shown(self, pages: int) -> tuple[int, int]:
        """The page, and the one that comes next."""
        if self.by_hand is not None:
            return self.by_hand % pages, (self.by_hand + 1) % pages
        page, following = islice(page_order(pages), self.turns, self.turns + 2)
        return page, following

    def delay(self, world: World) -> Delay | None:
        pages = len(_pages(world))
        if pages == 1 or self.by_hand is not None:
            return None
        return Delay(OTHER_PAGE if self._shown(pages)[0] else FIRST_PAGE, self.turns, False)

    def update(self, message: TurnPage | Tick | Copied, world: World) -> Step:
        match message:
            case TurnPage():
                page, _ = self._shown(len(_pages(world)))
                return (ResultCode(self.turns + 1, page + 1),)
            case Tick():
                turned = replace(self, turns=self.turns + 1)
                return (turned if self.turns < MOST_TURNS else replace(self, by_hand=0),)
            case Copied(worked):
                return (replace(self, copied=worked),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, address, school_class = world.t, world.host.address, world.playing
        pages = _pages(world)
        (whole,) = result_links(address, school_class, world.seconds, paged=False)
        page, following = self._shown(len(pages))
        # The next one is drawn ahead in the other place, so that no blank flashes between them.
        places = [(page, False), (following, True)][: len(pages)]
        codes = (
            h("div", code_picture(t, pages[number]), data_ahead=ahead, aria_hidden=ahead and "true")
            for number, ahead in (places[::-1] if self.turns % 2 else places)
        )
        paging = len(pages) > 1 and (
            h("p.page-number", t("Page {number} of {total}", number=page + 1, total=len(pages))),
            button(TurnPage(), t("Next page"), icon("next"), data_repeat=True),
            h("p.aside", t("Hold the camera still. The scanner says when it has all.")),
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
        content = h("div.code", h("div.code-pages", codes), h("div.beside", aside))
        return dialog(self, world, "result-code", t("Show the teacher"), content)
