"""Tomorrow's partners, for the projector. It shows no levels."""

from tresteg.art import faces
from tresteg.message import Back, Escape
from tresteg.school.advice import partners
from tresteg.school.facts import ClassId
from tresteg.teacher.curtain import Curtain
from tresteg.ui.frames import dialog
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.views.nodes import Node, h
from tresteg.views.pupils import face_and_name


class Partners(Screen[Back | Escape]):
    hears = Back, Escape
    modal = True
    class_id: ClassId

    def update(self, message: Back | Escape, world: World) -> Step:
        return (Curtain(),)

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        robot = h("figure", faces.emblem(faces.ROBOT), h("span", t("The computer")))
        # By the animals' names, since the order by level would rank the children in public.
        pairs = [sorted(two, key=lambda pupil: pupil.animal) for two in partners(school_class)]
        items = (
            h(
                "li",
                (h("figure", face_and_name(t, pupil)) for pupil in two),
                len(two) == 1 and robot,
            )
            for two in sorted(pairs, key=lambda two: two[0].animal)
        )
        return dialog(
            self, world, "partners", t("Tomorrow's partners"), h("ul.partners", items), close=Back()
        )
