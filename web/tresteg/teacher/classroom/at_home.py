"""A parent's view: the term of each child who plays on this device."""

from tresteg.art.icons import icon
from tresteg.school.facts import NO_CLASS
from tresteg.school.home import is_home
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom.beside import ChooseFamilies
from tresteg.teacher.classroom.pupil_page import PupilPage
from tresteg.teacher.classroom.term_sheet import term_sheet
from tresteg.teacher.paper.guide_parts import at_the_table
from tresteg.ui.screen import Show
from tresteg.ui.world import World
from tresteg.views.names import level_about, pupil_name
from tresteg.views.nodes import Child, h
from tresteg.views.widgets import button
from tresteg.words import Words

MOST_CHILDREN = 3  # If more play with no class, the device is taken to be a teacher's.


def is_at_home(school_class: SchoolClass) -> bool:
    is_family = school_class.id == NO_CLASS and not school_class.is_listed
    return is_home(school_class.id) or (is_family and 0 < len(school_class.pupils) <= MOST_CHILDREN)


def home_name(t: Words, school_class: SchoolClass) -> str:
    return t("At home: {name}", name=tuple(pupil_name(t, pupil) for pupil in school_class.pupils))


def home_view(world: World, school_class: SchoolClass) -> Child:
    t = world.t
    return [
        h(
            "div.own-child",
            term_sheet(world, school_class, pupil),
            h(
                "section.panel.paper-tools",
                h("h2", level_about(t, pupil.level)),
                at_the_table(t, pupil.level),
                h(
                    "div.actions",
                    button(
                        Show(ChooseFamilies(school_class.id, pupil)),
                        t("Practise now"),
                        icon("play"),
                        f"practise {pupil.animal}",
                    ),
                    button(
                        Show(PupilPage(school_class.id, pupil.id)),
                        t("More"),
                        icon("sliders"),
                        f"see {pupil.animal}",
                    ),
                ),
            ),
            key=pupil.id,
        )
        for pupil in school_class.pupils
    ]
