"""The class as a grid for each level, with pupils down and pairs across."""

from functools import lru_cache

from tresteg.art.medals import sign_of
from tresteg.learn.animals import Animal
from tresteg.learn.medals import Standing, groups
from tresteg.message import Message
from tresteg.rules.levels import Level
from tresteg.school.advice import by_level
from tresteg.school.pupils import SchoolClass
from tresteg.screens.gathering import face_and_name
from tresteg.views.medals import pair_name
from tresteg.views.names import level_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import tappable
from tresteg.words import N_, Words

STANDINGS = {
    Standing.KNOWS: N_("Knows"),
    Standing.WORKS_IT_OUT: N_("Works it out"),
    Standing.NOT_YET: N_("Not yet"),
    Standing.NOT_ASKED: N_("Not asked"),
}


class OpenPupil(Message):
    word = "pupil"
    animal: Animal


def legend(t: Words) -> Node:
    return h(
        "ul.legend", (h("li", sign_of(standing), t(name)) for standing, name in STANDINGS.items())
    )


def grids(t: Words, school_class: SchoolClass) -> Child:
    """A pupil whose latest rounds were at another level, as a link can order, is there too."""
    levels = by_level(school_class)
    for animal in school_class.animals:
        pupil = school_class.pupil(animal)
        since_chosen = pupil.choice and (pupil.last_seen or 0) >= pupil.choice.when
        if since_chosen and pupil.level_played is not pupil.level:
            levels.setdefault(pupil.level_played, []).append(animal)
    return [_grid(t, school_class, level, animals) for level, animals in levels.items()]


def _grid(t: Words, school_class: SchoolClass, level: Level, animals: list[Animal]) -> Node:
    heads = (h("th", pair_name(level, group), scope="col", dir="ltr") for group in groups(level))
    corner = h("th", t("Level {level}", level=level_name(t, level)), scope="col")
    rows = (
        _row(t, animal, pupil.name, pupil.standings(level))
        for animal, pupil in ((animal, school_class.pupil(animal)) for animal in animals)
    )
    table = h("table", h("thead", h("tr", corner, heads)), h("tbody", rows))
    return h(
        "section.panel.grid", table, key=level, data_level=level, data_many=len(groups(level)) > 5
    )


@lru_cache(2 * len(Animal))
def _row(t: Words, animal: Animal, name: str, standings: tuple[Standing, ...]) -> Node:
    cells = (
        h(
            "td",
            h("span", sign_of(now), role="img", aria_label=t(STANDINGS[now])),
            data_standing=now.name.lower(),
        )
        for now in standings
    )
    who = tappable("pupil", OpenPupil(animal), face_and_name(t, animal, name))
    return h("tr", h("th", who, scope="row"), cells, key=animal, data_animal=animal)
