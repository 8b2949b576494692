"""A pupil's medals in a row, one for each group, and the cup."""

from tresteg.art.medals import cup, medal
from tresteg.learn.cups import Cup
from tresteg.learn.groups import Group, Idea
from tresteg.learn.medals import Medal, Medals
from tresteg.learn.path import Level
from tresteg.views.names import level_sign
from tresteg.views.nodes import Node, h
from tresteg.words import N_, Words

_NAMES = {
    Medal.NONE: N_("No medal yet"),
    Medal.BRONZE: N_("Bronze"),
    Medal.SILVER: N_("Silver"),
    Medal.GOLD: N_("Gold"),
}


_IDEAS = {
    Idea.SMALL_WHOLES: N_("The numbers 2 to 4"),
    Idea.DOUBLES: N_("Doubles"),
    Idea.NEAR_DOUBLES: N_("Near doubles"),
    Idea.ONE_MORE: N_("One more"),
    Idea.TWO_MORE: N_("Two more"),
    Idea.THE_REST: N_("The rest"),
    Idea.NINES: N_("Nines"),
    Idea.EIGHTS: N_("Eights"),
    Idea.SEVENS: N_("Sevens"),
}
CUPS = {Cup.NONE: N_("No cup yet"), Cup.WON: N_("Cup"), Cup.WITH_STAR: N_("Cup with a star")}


def group_name(t: Words, group: Group) -> str:
    """For an adult. A child gets its sign."""
    return t(_IDEAS[group.idea]) if group.idea in _IDEAS else f"\u2066{group.sign}\u2069"


def cup_view(t: Words, level: Level, kind: Cup, is_new: bool) -> Node:
    return h(
        "span.won-cup",
        h("span", cup(kind), role="img", aria_label=t(CUPS[kind])),
        h("b", level_sign(level), dir="ltr"),
        key=level,
        data_cup=kind.name.lower(),
        data_new=is_new,
    )


def medal_name(t: Words, kind: Medal) -> str:
    return t(_NAMES[kind])


def medal_row(t: Words, medals: Medals, before: Medals | None = None) -> Node:
    """Those that are better than `before` arrive, one after another."""
    items, arrived = [], 0
    for group, kind in medals.items():
        old = (before or medals)[group]
        arrived += kind > old
        items.append(
            h(
                "li",
                h("span", medal(kind), role="img", aria_label=medal_name(t, kind)),
                h("span.pair-name", group.sign),
                key=group.sign,
                style=f"--n:{arrived}",
                data_medal=kind.name.lower(),
                data_new=kind > old,
            )
        )
    return h("ul.medals", items, dir="ltr", data_many=len(items) > 5)
