"""The cards at the top of the class's page, which say what to do next."""

from collections.abc import Sequence

from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId
from tresteg.message import Message
from tresteg.school import advice
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom.grid import OpenPupil
from tresteg.ui.world import World
from tresteg.views.medals import group_name
from tresteg.views.names import level_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.pupils import face_and_name
from tresteg.views.widgets import button, tappable


class MovePupil(Message):
    word = "easier"
    pupil: PupilId
    level: Level


def first_steps(world: World) -> Node:
    t = world.t
    steps = (
        t("Add the names if you like. Then print the bibs, and give each pupil their animal."),
        t("Share the lesson, and let the pupils open the link two and two."),
        t(
            "When time is up, scan the code on each screen. To get it early, tap the house and "
            "then the code button."
        ),
    )
    return h(
        "section.panel.paper-tools",
        h("h2", t("The first lesson")),
        h("ol", (h("li", step) for step in steps)),
    )


def advice_cards(world: World, school_class: SchoolClass) -> Node:
    t = world.t

    def chips(pupils: Sequence[Pupil]) -> Node:
        return h(
            "ul.faces", (h("li", opener(p), key=p.animal, data_animal=p.animal) for p in pupils)
        )

    def opener(pupil: Pupil) -> Node:
        shown = face_and_name(t, pupil)
        return tappable("pupil", OpenPupil(pupil.id), shown, name=f"see {pupil.animal}")

    def card(name: str, title: str, content: list[Child]) -> Node:
        return h(
            "section.panel",
            h("h2", title),
            content or h("p.aside", t("Nobody just now.")),
            data_advice=name,
        )

    groups: list[Child] = [
        (
            h(
                "p.pairs",
                t("Level {level}, practise:", level=level_name(t, group.level)),
                (h("b.chip", group_name(t, lacking)) for lacking in group.groups),
            ),
            chips(group.pupils),
        )
        for group in advice.to_sit_with(school_class)
    ]
    stuck: list[Child] = [
        h(
            "div.stuck",
            chips([pupil]),
            to is not None
            and button(
                MovePupil(pupil.id, to),
                t("Try {level}", level=level_name(t, to)),
                name=f"easier {pupil.animal}",
                disabled=school_class.is_kept_elsewhere,
            ),
            key=pupil.id,
        )
        for pupil, to in advice.stuck(school_class).items()
    ]
    absent = advice.not_seen(school_class, world.seconds)
    return h(
        "div.advice",
        card("sit", t("Sit down with"), groups),
        card("stuck", t("Eight lessons without a cup"), stuck),
        card("absent", t("Not seen lately"), [chips(absent)] if absent else []),
    )
