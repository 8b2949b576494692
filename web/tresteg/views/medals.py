"""A pupil's medals in a row, one for each pair."""

from itertools import zip_longest

from tresteg.art.medals import half_medal, medal
from tresteg.art.svg import Markup
from tresteg.learn.medals import Medal, Standing, lower_cards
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


def medal_picture(standing: Standing) -> Markup:
    return half_medal() if standing.halfway else medal(standing.medal)


def medal_row(t: Words, standings: list[Standing], before: tuple[Medal, ...] = ()) -> Node:
    """Those that are better than `before` arrive, one after another."""
    items, arrived = [], 0
    for one, old in zip_longest(standings, before[: len(standings)], fillvalue=None):
        assert one
        new = old is not None and one.medal > old
        arrived += new
        name = pair_name(one.level, one.group)
        items.append(
            h(
                "li",
                h("span", medal_picture(one), role="img", aria_label=medal_name(t, one.medal)),
                h("span.pair-name", name),
                key=name,
                style=f"--n:{arrived}",
                data_medal=one.medal.name.lower(),
                data_new=new,
                data_halfway=one.halfway,
            )
        )
    return h("ul.medals", items, dir="ltr", data_many=len(items) > 5)
