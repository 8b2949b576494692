"""The class on the path, and the ceiling that it goes on to by itself."""

from tresteg.art import faces
from tresteg.learn.path import PATH, Level
from tresteg.message import Message
from tresteg.school import advice
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom.pupils_at import PupilsAt
from tresteg.ui.screen import Show
from tresteg.views.names import level_about, level_sign, pupil_name, with_sign
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import flag, tappable
from tresteg.words import Words

IN_A_COLUMN = 3  # Faces.


class SetCeiling(Message):
    word = "ceiling"
    level: Level


def path_panel(t: Words, school_class: SchoolClass) -> Node:
    ceiling, at = school_class.register.ceiling, advice.by_level(school_class)
    may_set = school_class.is_listed and not school_class.is_kept_elsewhere

    def stop(level: Level) -> Node:
        pupils = at.get(level, [])
        names = tuple(pupil_name(t, pupil) for pupil in pupils)
        here = t("Here: {name}", name=names) if pupils else ""
        crowd = bool(pupils) and tappable(
            "crowd-at",
            Show(PupilsAt(school_class.id, tuple(pupil.id for pupil in pupils), level)),
            (faces.face_of(pupil.animal) for pupil in pupils),
            name=f"at {level}",
            aria_label=here,
            title=here,
        )
        label = t("Let them go on to {level}", level=level_about(t, level))
        sign = tappable(
            "stop",
            SetCeiling(level),
            h("bdi", level_sign(level), dir="ltr"),
            aria_label=with_sign(level, label),
            title=label,
            aria_pressed=flag(level is ceiling),
            disabled=not may_set,
        )
        beyond = bool(ceiling and level.place > ceiling.place)
        across = f"--across:{max(-(-len(pupils) // IN_A_COLUMN), 1)}"
        return h("li", crowd, sign, style=across, key=level, data_level=level, data_beyond=beyond)

    told = t("Everybody stays at their level. Tap a level to let them go on to it by themselves.")
    if ceiling:
        told = t(
            "They go on by themselves up to the line. Tap a level to move it, or the faces to see "
            "who."
        )
    return h(
        "section.panel.on-the-path",
        h("header", h("h2", t("Where the class is")), may_set and h("p.aside.paper-tools", told)),
        h("ol", map(stop, PATH)),
    )
