"""Tomorrow's partners, for the projector. It shows animals only, and no levels."""

from tresteg.art import faces
from tresteg.learn.evidence import ClassId
from tresteg.screens.frames import dialog
from tresteg.screens.screen import Screen
from tresteg.screens.world import World
from tresteg.teacher.tomorrow import partners
from tresteg.views.names import animal_name
from tresteg.views.nodes import Node, h


class Partners(Screen):
    modal = True
    class_id: ClassId

    def view(self, world: World) -> Node:
        t, pairs = world.t, partners(world.school_class(self.class_id))
        # In the animals' own order, since the order by level would rank the children in public.
        items = (
            h(
                "li",
                (
                    h("span", faces.face_of(a), role="img", aria_label=animal_name(t, a))
                    for a in two
                ),
                len(two) == 1
                and h("span", faces.emblem(faces.ROBOT), role="img", aria_label=t("The computer")),
            )
            for two in sorted(map(sorted, pairs))
        )
        return dialog(self, world, "partners", t("Tomorrow's partners"), h("ul.partners", items))
