"""The code that carries a class's rounds from this device to the teacher's."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from itertools import count, islice, takewhile
from typing import assert_never

from tresteg.art.icons import icon
from tresteg.message import Copied, Message, Tick
from tresteg.saves.formats.packing import TIME_STEP
from tresteg.saves.links.results import result_links
from tresteg.school.school_class import SchoolClass
from tresteg.ui.effects import Copy
from tresteg.ui.frames import dialog
from tresteg.ui.messages import ShowResults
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


def page_order(up_to: Callable[[int], int]) -> Iterator[int]:
    """Sweeps of 4, 8, 4, 16, 4, 8 and so on, since what she lacks is mostly the newest.

    `up_to` says how many pages there are, of at most so many.
    """
    for sweep in count(1):
        yield from takewhile(
            lambda page: page < up_to(page + 1), range(SHORTEST_SWEEP * (sweep & -sweep))
        )


class _Pages:
    """Those of one code, each made when it is first wanted."""

    def __init__(self, address: str, school_class: SchoolClass, now: int) -> None:
        self._code = address, school_class, now
        self._links, self._made = result_links(*self._code, paged=True), list[str]()
        self._order, self._turned = page_order(lambda most: len(self.up_to(most))), list[int]()

    @cached_property
    def whole_link(self) -> str:
        return next(result_links(*self._code, paged=False))

    def at_turn(self, turn: int) -> int:
        self._turned += islice(self._order, max(turn + 1 - len(self._turned), 0))
        return self._turned[turn]

    def up_to(self, most: int) -> list[str]:
        self._made += islice(self._links, max(most - len(self._made), 0))
        return self._made[:most]


_LATEST: dict[Hashable, _Pages] = {}  # Of one code at a time.


def _pages(world: World) -> _Pages:
    school_class, address = world.playing, world.host.address
    key = address, school_class.id, world.seconds // TIME_STEP, *school_class.sections.values()
    if key not in _LATEST:
        _LATEST.clear()
        _LATEST[key] = _Pages(address, school_class, world.seconds)
    return _LATEST[key]


class TurnPage(Message):
    word = "page"


class CopyAll(Message):
    word = "copy"


class ResultCode(Screen[TurnPage | Tick | CopyAll | Copied]):
    """It turns its own pages, until someone turns one by hand."""

    hears = Tick, Copied
    modal = True
    turns: int = 0
    by_hand: int | None = None  # The page.
    copied: bool | None = None

    def speech(self, world: World) -> str:
        return world.t("The teacher scans this code.")

    def _shown(self, world: World) -> tuple[int, int]:
        """The page, and the one that comes next."""
        pages = _pages(world)
        if self.by_hand is not None:
            page = self.by_hand % len(pages.up_to(self.by_hand + 1))
            return page, (page + 1) % len(pages.up_to(page + 2))
        return pages.at_turn(self.turns), pages.at_turn(self.turns + 1)

    def delay(self, world: World) -> Delay | None:
        page, following = self._shown(world)
        if page == following or self.by_hand is not None:
            return None
        return Delay(OTHER_PAGE if page else FIRST_PAGE, self.turns, False)

    def update(self, message: TurnPage | Tick | CopyAll | Copied, world: World) -> Step:
        match message:
            case TurnPage():
                page, _ = self._shown(world)
                has_next = len(_pages(world).up_to(page + 2)) > page + 1
                return (ResultCode(self.turns + 1, page + 1 if has_next else 0),)
            case Tick():
                turned = replace(self, turns=self.turns + 1)
                return (turned if self.turns < MOST_TURNS else replace(self, by_hand=0),)
            case CopyAll():
                return self, Copy(_pages(world).whole_link)
            case Copied(worked):
                return (replace(self, copied=worked),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.playing
        page, following = self._shown(world)
        pages, has_many = _pages(world).up_to(max(page, following) + 1), page != following
        # The next one is drawn ahead in the other place, so that no blank flashes between them.
        places = [(page, False), (following, True)][: 1 + has_many]
        codes = (
            h("div", code_picture(t, pages[number]), data_ahead=ahead, aria_hidden=ahead and "true")
            for number, ahead in (places[::-1] if self.turns % 2 else places)
        )
        paging = has_many and (
            h("p.page-number", t("Page {number}", number=page + 1)),
            button(TurnPage(), t("Next page"), icon("next"), data_repeat=True),
            h("p.aside", t("Hold the camera still. The scanner says when it has all.")),
        )
        aside = (
            bool(school_class.label) and h("h3", school_class.label, dir="auto"),
            h("p", self.speech(world)),
            paging,
            self.copied is False
            and h(
                "input",
                id="result-link",
                value=_pages(world).whole_link,
                readonly=True,
                dir="ltr",
                aria_label=t("Link with the results"),
            ),
            button(CopyAll(), t("Copy"), icon("link")),
            copy_outcome(t, self.copied),
        )
        content = h("div.code", h("div.code-pages", codes), h("div.beside", aside))
        return dialog(self, world, "result-code", t("Show the teacher"), content)
