"""The sheets to take home: one for anybody, and a pupil's own."""

from tresteg.art import amounts
from tresteg.art.medals import to_colour
from tresteg.learn.medals import Medal
from tresteg.learn.path import AUTHORS, Level
from tresteg.learn.standing import Standing
from tresteg.play.settings import Opening, Settings
from tresteg.rules import RuleSet
from tresteg.saves.links.link import write_link
from tresteg.school.home import home_of
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.screens.results import code_picture
from tresteg.teacher.paper.guide_parts import part_of, told
from tresteg.teacher.parts import rule_list
from tresteg.ui.world import World
from tresteg.views.names import level_about
from tresteg.views.nodes import Child, Node, h
from tresteg.views.pupils import face_and_name
from tresteg.views.rules import RULE_CARDS
from tresteg.views.widgets import pictures
from tresteg.words import Words

MOST_TO_PRACTISE = 3


def _sheet(t: Words, address: str, link: str, level: Level, title: Child, *content: Child) -> Node:
    about = h(
        "div",
        title,
        h(
            "p",
            t(
                "At school we are practising: {level}. Scan the code and play together at "
                "home! It is free, and needs no account.",
                level=level_about(t, level),
            ),
        ),
        h("p.address", address, dir="ltr"),
    )
    medals = (
        h(
            "li",
            h("span", map(to_colour, (Medal.BRONZE, Medal.SILVER, Medal.GOLD))),
            h("b", group.sign),
        )
        for group in level.groups
    )
    page = (
        h("header", about, code_picture(t, f"{address}#{link}")),
        content,
        h("h3", t("Colour the medals that you have won")),
        h("ul.to-colour", medals, dir="ltr", data_many=len(level.groups) > 5),
        h("p.aside", t("A game by Sten Rydh (Mattesmedjan, 2006). The board is our own.")),
    )
    return h("section.sheet.written.home", h("div", page), lang=t.language, dir=t.direction)


def common_sheet(t: Words, address: str, level: Level, asks: bool) -> Node:
    """Its code opens the game in the sheet's language and at its level, with nothing locked."""
    chosen = Settings(language=t.language, level=None if level is AUTHORS else level, ask=asks)
    rules = rule_list(t, RULE_CARDS[RuleSet.A], level)
    return _sheet(t, address, write_link(chosen), level, h("h2", "Tresteg"), rules)


def home_link(school_class: SchoolClass, pupil: Pupil) -> str:
    """It opens the game as this child, in the language of the device at home."""
    home = home_of(school_class, pupil)
    return write_link(Settings(home.id, board=Opening.LESSON.board, opening=Opening.LESSON), home)


def own_sheet(world: World, school_class: SchoolClass, pupil: Pupil) -> Node:
    t, level = world.t, pupil.level
    # Those that were missed come first, and those that were never asked next to last.
    order = Standing.NOT_YET, Standing.WORKS_IT_OUT, Standing.NOT_ASKED, Standing.KNOWS
    standings = pupil.progress.standings(level)
    weakest = sorted(standings, key=lambda group: order.index(standings[group]))[:MOST_TO_PRACTISE]
    pairs = (
        h(
            "li",
            amounts.amount(family.whole, family.part, family.other, amounts.Look.SMALL),
            h("b", f"{family.part} + {family.other} = {family.whole}"),
        )
        for family in (group.families[len(group.families) // 2] for group in weakest)
    )
    hand = min(level.wholes[-1], amounts.FRAME)
    return _sheet(
        t,
        world.host.address,
        home_link(school_class, pupil),
        level,
        h("h2", face_and_name(t, pupil)),
        h("h3", t("Pairs to practise")),
        h("ul.to-practise", pairs, dir="ltr"),
        h("h3", t("A game without a screen")),
        h(
            "div.rule",
            pictures(amounts.hands(hand - 3, 0, hand)),
            h("span", told(t, level, part_of(level).game)),
        ),
    )
