"""The tabs that are meant for paper: the print kit and the guide."""

from tresteg.art.icons import icon
from tresteg.art.svg import Markup
from tresteg.browser import files
from tresteg.rules import RuleSet
from tresteg.teacher import guide, sheets
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.rules_page import STEPS, rule_list
from tresteg.ui.teacher.tab import Tab
from tresteg.ui.widgets import button


class PaperTab(Tab):
    def tools(self, *more: Child) -> Node:
        return h(
            "div.paper-tools", more, button("print", self.t("teacher.print"), icon("print"), "go")
        )

    def tap(self, tap: str) -> None:
        if tap == "print":
            files.print_page()


class PrintTab(PaperTab):
    def view(self) -> Node:
        t, settings, board = self.t, self.page.settings, self.page.board
        fronts, backs, extras = (t(f"print.{name}") for name in ("fronts", "backs", "extras"))
        title = board.name or "Tresteg"
        kit = (
            _sheet(fronts, sheets.card_fronts(fronts, settings.friend_marks, settings.frames)),
            _sheet(backs, sheets.card_backs(backs)),
            _sheet(t("class.board"), sheets.board_sheet(title, board.board, t("first.credit"))),
            self._rules(),
            _sheet(extras, sheets.extras(extras)),
        )
        choice = self.board_options(t("class.board"), "board", board)
        return h("div", self.tools(choice, h("p", t("print.how"))), h("div.sheets", kit))

    def _rules(self) -> Node:
        t, basic = self.t, STEPS[RuleSet.A]
        variants = (
            (
                h("h3", t(key, name=f"{t(f'ruleset.{rules}')} ({rules})")),
                rule_list(t, (step for step in STEPS[rules] if step not in basic)),
            )
            for rules, key in ((RuleSet.B, "print.also"), (RuleSet.C, "print.only"))
        )
        content = (
            h("h2", f"Tresteg: {t('ruleset.A')} (A)"),
            h("p", t("print.needs")),
            rule_list(t, basic),
            variants,
            h("p.aside", t("first.credit")),
        )
        return h("section.sheet.written", h("div", content))


def _sheet(label: str, art: Markup) -> Node:
    return h("div.sheet", art, key=label, role="img", aria_label=label)


class GuideTab(PaperTab):
    def view(self) -> Node:
        sections = (
            h("section", h("h3", heading), h("ul", (h("li", point) for point in points)))
            for heading, points in guide.SECTIONS.items()
        )
        page = h(
            "article.panel.guide", h("h2", guide.TITLE), sections, lang=guide.LANGUAGE, dir="ltr"
        )
        return h("div", self.tools(), page)
