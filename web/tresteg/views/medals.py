"""A pupil's medals in a row, one for each pair."""

from tresteg.art.medals import medal
from tresteg.learn.medals import Medal, Medals, groups, lower_cards
from tresteg.rules.cards import friend_of
from tresteg.rules.levels import Level
from tresteg.views.nodes import Node, h
from tresteg.words import N_, Words

_NAMES = {
    Medal.NONE: N_("No medal yet"),
    Medal.BRONZE: N_("Bronze"),
    Medal.SILVER: N_("Silver"),
    Medal.GOLD: N_("Gold"),
}


def pair_name(level: Level, group: int) -> str:
    if len(lows := lower_cards(level, group)) > 1:
        return f"{lows[0]}–{lows[-1]}"
    return f"{group} + {friend_of(group, level.target)}"


def medal_name(t: Words, kind: Medal) -> str:
    return t(_NAMES[kind])


def medal_row(t: Words, level: Level, medals: Medals, before: Medals = ()) -> Node:
    """Those that are better than `before` arrive, one after another."""
    items, arrived = [], 0
    for group, kind, old in zip(
        groups(level), medals, before if len(before) == len(medals) else medals, strict=True
    ):
        arrived += kind > old
        items.append(
            h(
                "li",
                h("span", medal(kind), role="img", aria_label=medal_name(t, kind)),
                h("span.pair-name", pair_name(level, group)),
                key=group,
                style=f"--n:{arrived}",
                data_medal=kind.name.lower(),
                data_new=kind > old,
            )
        )
    return h("ul.medals", items, dir="ltr", data_many=len(items) > 5)
