"""Tomorrow's partners, for the projector. It shows no levels."""

from tresteg.art import faces
from tresteg.learn.evidence import ClassId
from tresteg.school.advice import partners
from tresteg.screens.gathering import face_and_name
from tresteg.ui.frames import dialog
from tresteg.ui.screen import Screen
from tresteg.ui.world import World
from tresteg.views.nodes import Node, h


class Partners(Screen):
    modal = True
    class_id: ClassId

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        robot = h("figure", faces.emblem(faces.ROBOT), h("span", t("The computer")))
        # In the animals' own order, since the order by level would rank the children in public.
        items = (
            h(
                "li",
                (h("figure", face_and_name(t, a, school_class.pupil(a).name)) for a in two),
                len(two) == 1 and robot,
            )
            for two in sorted(map(sorted, partners(school_class)))
        )
        return dialog(self, world, "partners", t("Tomorrow's partners"), h("ul.partners", items))
