"""The season as a map: a place for each level, the cups won, and a shelf of things to wear."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise

from tresteg.art import faces, wear
from tresteg.art.athlete import Pose, athlete
from tresteg.art.medals import cup
from tresteg.art.pieces import Figure
from tresteg.art.svg import Markup, svg
from tresteg.art.venues import emblem_of, venue_of
from tresteg.learn.path import PATH, Level
from tresteg.learn.progress import Progress
from tresteg.learn.thresholds import WORLD_RECORD
from tresteg.learn.wear import Thing, things
from tresteg.message import Message
from tresteg.views.medals import CUPS
from tresteg.views.names import level_about, level_sign, with_sign
from tresteg.views.nodes import Node, h
from tresteg.views.track import written_length
from tresteg.views.widgets import tappable
from tresteg.words import Words

Spot = tuple[float, float]  # In hundredths of the map, from its top left corner.
_WIDE, _UPRIGHT = 6, 3  # Places in a row.
_GREENERY = "evergreen-tree deciduous-tree tulip mushroom rock evergreen-tree sunflower"


@cache
def _spots(across: int) -> list[Spot]:
    """The road winds from the bottom, to and fro. The last spot is the world record's."""
    rows, spots = -(-(len(PATH) + 1) // across), []
    for place in range(len(PATH) + 1):
        row, column = divmod(place, across)
        column = across - 1 - column if row % 2 else column
        sway = (column % 2 - 0.5) * 14 / rows
        spots.append((100 * (column + 0.5) / across, 100 - 100 * (row + 0.5) / rows + sway))
    return spots


def _at(place: int, prefix: str = "") -> str:
    (x, y), (upright_x, upright_y) = _spots(_WIDE)[place], _spots(_UPRIGHT)[place]
    values = {"x": x, "y": y, "ux": upright_x, "uy": upright_y}
    return ";".join(f"--{prefix}{name}:{value:.1f}" for name, value in values.items())


@cache
def _road(across: int, reached: int) -> Markup:
    """It stretches with the map, and keeps its width. The part that has been run is solid."""
    spots, legs = _spots(across), []
    for (x, y), (to_x, to_y) in pairwise(spots):
        bulge, middle = (56 if x > 50 else -56) / across, (x + to_x) / 2
        bends = (x + bulge, y, x + bulge, to_y) if x == to_x else (middle, y, middle, to_y)
        legs.append("C" + " ".join(f"{number:.1f}" for number in (*bends, to_x, to_y)))
    start = f"M{spots[0][0]:.1f} {spots[0][1]:.1f}"
    whole, run = start + "".join(legs), start + "".join(legs[:reached])
    lines = ("verge", whole), ("way", whole), ("run", run), ("dashes", whole)
    paths = (f'<path class="{name}" d="{shape}"/>' for name, shape in lines)
    name = "road wide" if across == _WIDE else "road upright"
    return Markup(
        svg(100, 100, *paths, name=name).replace("<svg", '<svg preserveAspectRatio="none"')
    )


def map_view(
    t: Words,
    figure: Figure,
    progress: Progress,
    here: Level,
    tap: Callable[[Level], Message] | None,
    came_from: Level | None = None,
) -> Node:
    """With `came_from`, that level's cup has just been won, and the athlete travels on from it."""

    def stop(level: Level) -> Node:
        won = progress.cup(level)
        content = (
            emblem_of(venue_of(level)),
            h("b", level_sign(level)),
            h("span.cup-here", cup(won), data_new=level is came_from) if won else None,
        )
        label = with_sign(level, f"{level_about(t, level)}: {t(CUPS[won])}")
        shown = (
            tappable("place", tap(level), content, aria_label=label)
            if tap
            else h("span.place", content, role="img", aria_label=label)
        )
        is_ahead = level.place > here.place and level not in progress.levels
        return h(
            "li",
            shown,
            key=level,
            style=_at(level.place),
            data_ahead=is_ahead,
            aria_current=level is here and "step",
        )

    record = h(
        "span.place",
        faces.emblem(faces.TROPHY),
        h("b", t("{number} m", number=written_length(t, WORLD_RECORD))),
    )
    start = (came_from or here).place
    traveller = h(
        "div.traveller",
        h("span.stride", athlete(figure, Pose.CHEERING if came_from else Pose.STANDING)),
        key=figure.side,
        style=f"{_at(here.place)};{_at(start, 'from-')}",
        data_travels=start != here.place,
    )
    greenery = (
        h("i", faces.emblem(name), style=f"--n:{n}") for n, name in enumerate(_GREENERY.split() * 2)
    )
    return h(
        "div.map",
        h("div.greenery", greenery, aria_hidden="true"),
        _road(_WIDE, here.place),
        _road(_UPRIGHT, here.place),
        h("ol", map(stop, PATH), h("li.record", record, style=_at(len(PATH)))),
        traveller,
        dir="ltr",
    )


def shelf(t: Words, lessons: int) -> Node:
    """Those to come are shadows."""
    own = things(lessons)
    label = t("Things to wear: {number} of {total}", number=len(own), total=len(Thing))
    items = (h("span", wear.on_the_shelf(thing), data_own=thing in own) for thing in Thing)
    return h("div.shelf", items, role="img", aria_label=label, dir="ltr")
