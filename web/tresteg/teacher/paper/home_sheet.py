"""The sheets to take home: one for anybody, and a pupil's own."""

from tresteg.art import amounts
from tresteg.art.medals import to_colour
from tresteg.learn.medals import Medal, Standing, groups, lower_cards
from tresteg.play.settings import Settings
from tresteg.rules import RuleSet
from tresteg.rules.levels import AUTHORS, Level
from tresteg.saves.links.link import write_link
from tresteg.school.pupil import Pupil
from tresteg.screens.results import code_picture
from tresteg.teacher.parts import rule_list
from tresteg.ui.world import World
from tresteg.views.medals import pair_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.pupils import face_and_name
from tresteg.views.rules import RULE_CARDS
from tresteg.views.widgets import pictures
from tresteg.words import Words

MOST_TO_PRACTISE = 3


def _sheet(t: Words, address: str, level: Level, asks: bool, title: Child, *content: Child) -> Node:
    """Its code opens the game in the sheet's language and at its level, with nothing locked."""
    chosen = Settings(language=t.language, level=None if level is AUTHORS else level, ask=asks)
    about = h(
        "div",
        title,
        h(
            "p",
            t(
                "We are practising {friends} at school. Scan the code and play together at "
                "home! It is free, and needs no account.",
                target=level.target,
            ),
        ),
        h("p.address", address, dir="ltr"),
    )
    medals = (
        h(
            "li",
            h("span", map(to_colour, (Medal.BRONZE, Medal.SILVER, Medal.GOLD))),
            h("b", pair_name(level, group)),
        )
        for group in groups(level)
    )
    page = (
        h("header", about, code_picture(t, f"{address}#{write_link(chosen)}")),
        content,
        h("h3", t("Colour the medals that you have won")),
        h("ul.to-colour", medals, dir="ltr", data_many=len(groups(level)) > 5),
        h("p.aside", t("A game by Sten Rydh (Mattesmedjan, 2006). The board is our own.")),
    )
    return h("section.sheet.written.home", h("div", page), lang=t.language, dir=t.direction)


def common_sheet(t: Words, address: str, level: Level, asks: bool) -> Node:
    return _sheet(
        t, address, level, asks, h("h2", "Tresteg"), rule_list(t, RULE_CARDS[RuleSet.A], level)
    )


def own_sheet(world: World, pupil: Pupil) -> Node:
    t, level = world.t, pupil.level
    target = level.target
    # Those that were missed come first, and those that were never asked next to last.
    order = Standing.NOT_YET, Standing.WORKS_IT_OUT, Standing.NOT_ASKED, Standing.KNOWS
    weakest = sorted(
        zip(pupil.progress.standings(level), groups(level), strict=True),
        key=lambda pair: order.index(pair[0]),
    )
    lows = [
        cards[len(cards) // 2]
        for _, group in weakest[:MOST_TO_PRACTISE]
        for cards in [lower_cards(level, group)]
    ]
    pairs = (
        h(
            "li",
            amounts.amount(target, low, target - low, amounts.Look.SMALL),
            h("b", f"{low} + {target - low} = {target}"),
        )
        for low in lows
    )
    hand = min(target, amounts.FRAME)
    game = t(
        "One of you holds up some of {number} fingers, and the other says how many are folded. "
        "Then swap.",
        number=hand,
    )
    if target > amounts.FRAME:
        game += " " + (
            t("Let each finger be worth ten.")
            if amounts.is_square(target)
            else t("For twenty, think of one more ten that is full.")
        )
    return _sheet(
        t,
        world.host.address,
        level,
        True,
        h("h2", face_and_name(t, pupil)),
        h("h3", t("Pairs to practise")),
        h("ul.to-practise", pairs, dir="ltr"),
        h("h3", t("A game with fingers")),
        h("div.rule", pictures(amounts.hands(hand - 3, 0, hand)), h("span", game)),
    )
