"""The teacher's guide: a plan for three weeks, and a page of advice."""

from tresteg import words
from tresteg.art.icons import icon
from tresteg.message import Message
from tresteg.teacher.paper import guide_text as text
from tresteg.ui.messages import PrintPage
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, option, options
from tresteg.words import Words


class ReadIn(Message):
    word = "guide"
    language: str


class Guide(Screen[ReadIn]):
    language: str = ""

    def update(self, message: ReadIn, world: World) -> Step:
        return (Guide(message.language),)

    def view(self, world: World) -> Node:
        t = words.words_for(self.language or world.t.language)
        languages = (
            option(ReadIn(code), "", language.name, None, code == t.language)
            for code, language in words.languages().items()
        )
        tools = (
            options(world.t("Language"), languages),
            button(PrintPage(), world.t("Print"), icon("print"), go=True),
        )
        sections = (
            h("section", h("h3", t(title)), h("ul", (h("li", t(point)) for point in points)))
            for title, points in text.SECTIONS.items()
        )
        plan = (
            h("h2", t(text.PLAN_TITLE)),
            h("p", t(text.PLAN_INTRO)),
            _plan(t),
            h("p", t(text.PLAN_END)),
        )
        pages = (
            h("article.panel.guide", plan),
            h("article.panel.guide", h("h2", t(text.TITLE)), sections),
        )
        return h(
            "div",
            h("div.actions.paper-tools", tools),
            h("div.pages", pages, lang=t.language, dir=t.direction),
        )


def _plan(t: Words) -> Node:
    weeks = [t(week) for week in text.WEEKS]
    rows = (
        h(
            "tr",
            h("th", t(year), scope="row"),
            (h("td", t(cell), data_week=week) for cell, week in zip(cells, weeks, strict=True)),
        )
        for year, cells in text.PLAN.items()
    )
    head = h("tr", h("td"), (h("th", week, scope="col") for week in weeks))
    return h("table", h("thead", head), h("tbody", rows))
