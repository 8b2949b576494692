"""The class as a grid for each level, with pupils down and the medals' groups across."""

from functools import lru_cache

from tresteg.art.medals import sign_of
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId
from tresteg.learn.standing import Standing
from tresteg.message import Message
from tresteg.school.advice import by_level, level_ordered
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.views.medals import group_name
from tresteg.views.names import level_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.pupils import face_and_name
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
    pupil: PupilId


def legend(t: Words) -> Node:
    return h(
        "ul.legend", (h("li", sign_of(standing), t(name)) for standing, name in STANDINGS.items())
    )


def grids(t: Words, school_class: SchoolClass) -> Child:
    """A pupil whose latest rounds were at another level, as a link can order, is there too."""
    levels = by_level(school_class)
    for pupil in school_class.pupils:
        if level := level_ordered(school_class, pupil):
            levels.setdefault(level, []).append(pupil)
    return [_grid(t, level, pupils) for level, pupils in levels.items()]


def _grid(t: Words, level: Level, pupils: list[Pupil]) -> Node:
    heads = (h("th", group_name(t, group), scope="col") for group in level.groups)
    corner = h("th", t("Level {level}", level=level_name(t, level)), scope="col")
    rows = (_row(t, pupil, level) for pupil in pupils)
    table = h("table", h("thead", h("tr", corner, heads)), h("tbody", rows))
    return h(
        "section.panel.grid", table, key=level, data_level=level, data_many=len(level.groups) > 5
    )


@lru_cache(2 * len(Animal))
def _row(t: Words, pupil: Pupil, level: Level) -> Node:
    cells = (
        h(
            "td",
            h("span", sign_of(now), role="img", aria_label=t(STANDINGS[now])),
            data_standing=now.name.lower(),
        )
        for now in pupil.progress.standings(level).values()
    )
    animal = pupil.animal
    who = tappable("pupil", OpenPupil(pupil.id), face_and_name(t, pupil), name=f"pupil {animal}")
    return h("tr", h("th", who, scope="row"), cells, key=animal, data_animal=animal)
