"""The place of a meet, behind whatever happens there."""

from functools import cache

from tresteg.art import faces
from tresteg.art.venues import ridges, venue_of
from tresteg.learn.path import Level
from tresteg.views.nodes import Node, h

_ROLES = "landmark", "large", "small", "smaller", "aloft"


@cache
def venue_view(level: Level, is_shown: bool = True) -> Node:
    venue = venue_of(level)
    things = (
        h(f"span.{role}", faces.emblem(name))
        for role, name in zip(_ROLES, venue.things.split(), strict=True)
    )
    colours = f"--top:{venue.sky[0]};--low:{venue.sky[1]};--near:{venue.near};--lane:{venue.track}"
    return h(
        "div.venue",
        h("div.land", ridges(venue), things),
        h("div.course"),
        key=level,
        style=colours,
        aria_hidden="true",
        data_venue=level,
        data_away=not is_shown,
    )
