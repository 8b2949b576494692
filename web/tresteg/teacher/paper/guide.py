"""The teacher's guide: a year, with one short part for each level, and a page of advice."""

from typing import assert_never

from tresteg import words
from tresteg.art.icons import icon
from tresteg.learn.path import PATH, Level
from tresteg.message import Message
from tresteg.teacher.paper import guide_text as text
from tresteg.teacher.paper.guide_parts import at_the_table, month_of
from tresteg.teacher.parts import ToProjector, class_level, labelled, level_options
from tresteg.ui.messages import PrintPage
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import level_about
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, option, options
from tresteg.words import Words


class ReadIn(Message):
    word = "guide"
    language: str


class ReadOf(Message):
    word = "level"
    level: Level


class SwitchYear(Message):
    word = "year"


class Guide(Screen[ReadIn | ReadOf | SwitchYear]):
    """It opens on the part that the class has reached."""

    language: str = ""
    level: Level | None = None
    whole_year: bool = False

    def update(self, message: ReadIn | ReadOf | SwitchYear, world: World) -> Step:
        match message:
            case ReadIn(language):
                return (replace(self, language=language),)
            case ReadOf(level):
                return (Guide(self.language, level),)
            case SwitchYear():
                return (replace(self, whole_year=not self.whole_year),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t = words.words_for(self.language or world.t.language)
        level = self.level or class_level(world)
        languages = (
            option(ReadIn(code), "", language.name, None, code == t.language)
            for code, language in words.languages().items()
        )
        tools = (
            labelled(
                world.t("Level"),
                level_options(world.t, ReadOf, None if self.whole_year else level),
                option(SwitchYear(), "", world.t("The whole year"), None, self.whole_year),
            ),
            h(
                "div.actions",
                options(world.t("Language"), languages),
                button(ToProjector(level), world.t("On the projector"), icon("screen"), "show"),
                button(PrintPage(), world.t("Print"), icon("print"), go=True),
            ),
        )
        sections = (
            h("section", h("h3", t(title)), h("ul", (h("li", t(point)) for point in points)))
            for title, points in text.SECTIONS.items()
        )
        parts = (_part(t, shown) for shown in (PATH if self.whole_year else [level]))
        pages = (
            h(
                "article.panel.guide",
                h("h2", t(text.YEAR)),
                self.whole_year and h("p", t(text.YEAR_INTRO)),
                parts,
            ),
            h("article.panel.guide", h("h2", t(text.TITLE)), sections),
        )
        return h(
            "div",
            h("div.paper-tools", tools),
            h("div.pages", pages, lang=t.language, dir=t.direction),
        )


def _part(t: Words, level: Level) -> Node:
    heading = h("h3", level_about(t, level), h("small", t(month_of(level))))
    return h(
        "section.guide-part",
        heading,
        at_the_table(t, level, with_projector=True),
        key=level,
        data_level=level,
    )
