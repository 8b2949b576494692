"""Each level's meet is in a place of its own: a sky, two ridges, a track and a few things."""

from functools import cache

from tresteg.art import faces
from tresteg.art.svg import Markup, circle, path, svg
from tresteg.learn.path import Level
from tresteg.value import Value

_ROLLING = "M0 46Q90 6 200 34t200-10V100H0z"
_PEAKS = "M0 60 38 14l30 30L104 4l52 52 46-34 44 30 58-48 44 40 26-22 26 26v52H0z"
_FLAT = "M0 62h400v38H0z"
_DUNES = "M0 30q50 4 96 26 60-44 130-30t80 26q40-30 94-30v78H0z"
_WOODS = "M0 60" + "l10-34 10 34 8-22 8 22 12-46 12 46" * 7 + "V100H0z"
_TOWN = "M0 100V50" + "h14V28h18v30h12V12h16v38h10V36h16v22h14V50" * 4 + "v50z"
_NEAR = "M0 74q100-18 200-4t200-8v38H0z"


class Venue(Value):
    sky: tuple[str, str]  # At the top, and at the horizon.
    ridge: str
    far: str
    near: str
    track: str
    things: str  # Borrowed pictures: the landmark, a large one, two small ones, and one in the sky.

    @property
    def landmark(self) -> str:
        return self.things.split()[0]


_DAY, _MILD = ("#8fd3fa", "#e3f5ff"), ("#a9dcf0", "#f3f8e4")
_DUSK, _NIGHT = ("#f7a58b", "#ffe9b8"), ("#1f2560", "#5a55a8")
_CLAY, _EARTH, _SAND = "#d9673f", "#c79a62", "#ecc77e"

# In the path's order. A further level begins again from the first.
_VENUES = (
    Venue(_DAY, _TOWN, "#c3dcef", "#8fd077", _CLAY, "school deciduous-tree tulip soccer-ball sun"),
    Venue(
        _MILD,
        _ROLLING,
        "#f0d879",
        "#a6d46a",
        _EARTH,
        "tractor house-with-garden sunflower sheaf-of-rice sun",
    ),
    Venue(
        ("#ffd9a8", "#fff3dc"),
        _WOODS,
        "#eeb36e",
        "#c9c55e",
        "#b9784a",
        "mushroom deciduous-tree hedgehog fallen-leaf maple-leaf",
    ),
    Venue(
        ("#bfe6d2", "#eef9ec"),
        _WOODS,
        "#7fbb92",
        "#5fae6b",
        "#a9825a",
        "evergreen-tree evergreen-tree chipmunk mushroom butterfly",
    ),
    Venue(
        _NIGHT,
        _WOODS,
        "#2f3f7d",
        "#35706a",
        "#8a6a55",
        "tent evergreen-tree fire rock glowing-star",
    ),
    Venue(
        _DAY, _TOWN, "#a9c4ea", "#6fbf5f", _CLAY, "stadium trophy sports-medal soccer-ball balloon"
    ),
    Venue(
        ("#d9b8f5", "#ffe9f6"),
        _ROLLING,
        "#e9b6e6",
        "#9bd489",
        "#e8707f",
        "circus-tent carousel-horse balloon top-hat balloon",
    ),
    Venue(
        ("#b7d4f2", "#f2f8ff"),
        _PEAKS,
        "#d5e3f7",
        "#fff",
        "#9fd0f0",
        "snowman evergreen-tree snowflake rock snowflake",
    ),
    Venue(
        _MILD, _PEAKS, "#b9b7dc", "#7cc276", "#a9a3b5", "castle deciduous-tree tulip rock rainbow"
    ),
    Venue(
        ("#f08f6a", "#ffd7a0"),
        _PEAKS,
        "#a9685f",
        "#7a5559",
        "#57445a",
        "volcano palm-tree fire rock cloud",
    ),
    Venue(_DUSK, _FLAT, "#4fb3d9", "#fae3a2", _CLAY, "palm-tree flamingo crab spiral-shell sun"),
    Venue(
        ("#ffd27a", "#fff4cf"),
        _DUNES,
        "#f2bd6b",
        "#f8d98f",
        "#cf8a4a",
        "cactus camel rock cactus sun",
    ),
    Venue(
        _DAY,
        _PEAKS,
        "#9db3d9",
        "#93c98a",
        "#b3a08a",
        "snow-capped-mountain evergreen-tree tulip rock cloud",
    ),
    Venue(
        ("#3a2a78", "#c96fa8"),
        _TOWN,
        "#5a3d92",
        "#4a5fa5",
        "#d85c8a",
        "ferris-wheel carousel-horse balloon star star",
    ),
    Venue(
        ("#b6e8b0", "#f2fbd8"),
        _DUNES,
        "#6cbf84",
        "#4aa56a",
        "#b98a54",
        "sauropod palm-tree banana lady-beetle butterfly",
    ),
    Venue(
        ("#1f8fc4", "#8fe0e6"),
        _ROLLING,
        "#4fb9cf",
        "#e9d9a0",
        _SAND,
        "coral anchor crab coral tropical-fish",
    ),
    Venue(
        ("#12143f", "#3a3480"),
        _DUNES,
        "#6a66a3",
        "#a3a1c4",
        "#6f6c9c",
        "rocket flying-saucer rock star ringed-planet",
    ),
)
SCENERY = tuple(name for venue in _VENUES for name in venue.things.split())


def venue_of(level: Level) -> Venue:
    return _VENUES[level.place % len(_VENUES)]


@cache
def ridges(venue: Venue) -> Markup:
    """It stretches to any shape."""
    layers = path(venue.ridge, venue.far) + path(_NEAR, venue.near)
    return Markup(
        svg(400, 100, layers, name="ridges").replace("<svg", '<svg preserveAspectRatio="none"')
    )


@cache
def emblem_of(venue: Venue) -> Markup:
    """The place in small, for the map."""
    ground = path("M7.5 62q42-14 85 0A44 44 0 0 1 7.5 62z", venue.near)
    disc = circle(50, 50, 47, "#fff") + circle(50, 50, 44, venue.sky[0])
    return svg(
        100, 100, disc, ground, faces.borrowed(venue.landmark, 17, 12, 66), name="venue-emblem"
    )
