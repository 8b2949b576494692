"""The class on the path, and the ceiling that it goes on to by itself."""

from tresteg.art import faces
from tresteg.learn.path import PATH, Level
from tresteg.message import Message
from tresteg.school import advice
from tresteg.school.school_class import SchoolClass
from tresteg.views.names import level_about, level_sign, pupil_name
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import flag, tappable
from tresteg.words import Words


class SetCeiling(Message):
    word = "ceiling"
    level: Level


def path_panel(t: Words, school_class: SchoolClass) -> Node:
    ceiling, at = school_class.register.ceiling, advice.by_level(school_class)
    may_set = school_class.is_listed and not school_class.is_kept_elsewhere

    def stop(level: Level) -> Node:
        pupils = at.get(level, [])
        names = tuple(pupil_name(t, pupil) for pupil in pupils)
        crowd = h(
            "span.crowd-at",
            (faces.face_of(pupil.animal) for pupil in pupils),
            role="img" if pupils else None,
            aria_label=t("Here: {name}", name=names) if pupils else None,
            title=t("Here: {name}", name=names) if pupils else None,
            data_many=len(pupils) > 8,
        )
        label = t("Let them go on to {level}", level=level_about(t, level))
        sign = tappable(
            "stop",
            SetCeiling(level),
            h("bdi", level_sign(level), dir="ltr"),
            aria_label=label,
            title=label,
            aria_pressed=flag(level is ceiling),
            disabled=not may_set,
        )
        beyond = bool(ceiling and level.place > ceiling.place)
        return h("li", crowd, sign, key=level, data_level=level, data_beyond=beyond)

    told = t("Everybody stays at their level. Tap a level to let them go on to it by themselves.")
    if ceiling:
        told = t("They go on by themselves up to the line. Tap a level to move it.")
    return h(
        "section.panel.on-the-path",
        h("header", h("h2", t("Where the class is")), may_set and h("p.aside.paper-tools", told)),
        h("ol", map(stop, PATH)),
    )
