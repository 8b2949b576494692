"""The pupils at one level. Each leads to their page, and several can be moved or held at once."""

from typing import assert_never

from tresteg.art.icons import icon
from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId
from tresteg.message import Message
from tresteg.school.facts import ClassId
from tresteg.school.membership import holding, placing
from tresteg.school.pupil import Pupil
from tresteg.teacher.classroom.pupil_page import PupilPage
from tresteg.teacher.parts import labelled, level_options
from tresteg.ui.effects import SaveFacts
from tresteg.ui.frames import dialog
from tresteg.ui.screen import Screen, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import level_about, level_sign, pupil_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.pupils import face_and_name
from tresteg.views.widgets import flag, option, tappable


class TickPupils(Message):
    word = "pick"
    pupils: tuple[PupilId, ...]


class MoveTo(Message):
    word = "level"
    level: Level


class Hold(Message):
    held: bool


class PupilsAt(Screen[TickPupils | MoveTo | Hold]):
    modal = True
    class_id: ClassId
    pupils: tuple[PupilId, ...]  # They stay listed when they are moved, so that she can undo it.
    level: Level
    picked: frozenset[PupilId] = frozenset()
    has_changed: bool = False

    def update(self, message: TickPupils | MoveTo | Hold, world: World) -> Step:
        school_class = world.school_class(self.class_id)
        pupils = list(filter(None, map(school_class.pupil, sorted(self.picked))))
        match message:
            case TickPupils(some):
                picked = self.picked - {*some} if self.picked >= {*some} else self.picked | {*some}
                return (replace(self, picked=picked),)
            case MoveTo(level):
                facts = [fact for pupil in pupils for fact in placing(school_class, pupil, level)]
            case Hold(held):
                facts = [fact for pupil in pupils for fact in holding(school_class, pupil, held)]
            case _:
                assert_never(message)
        return replace(self, has_changed=True), SaveFacts(self.class_id, tuple(facts))

    def _tick(self, some: tuple[PupilId, ...], name: str, label: str, *content: Child) -> Node:
        ticked = self.picked >= {*some}
        box = h("span.box", ticked and icon("check"))
        return tappable(
            "pick",
            TickPupils(some),
            box,
            content,
            name=f"pick {name}",
            role="checkbox",
            aria_checked=flag(ticked),
            aria_label=label,
        )

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        pupils = list(filter(None, map(school_class.pupil, self.pupils)))
        may_move = not school_class.is_kept_elsewhere

        def row(pupil: Pupil) -> Node:
            label = t("Choose {name}", name=pupil_name(t, pupil))
            page = Show(PupilPage(self.class_id, pupil.id))
            notes = (
                pupil.level is not self.level and h("b.chip", level_sign(pupil.level), dir="ltr"),
                pupil.held
                and h("i", icon("lock"), role="img", aria_label=t("Stays at this level")),
            )
            return h(
                "li",
                may_move and self._tick((pupil.id,), pupil.animal, label),
                tappable(
                    "pupil", page, face_and_name(t, pupil), notes, name=f"pupil {pupil.animal}"
                ),
                key=pupil.id,
            )

        picked = [pupil for pupil in pupils if pupil.id in self.picked]
        levels, are_held = {pupil.level for pupil in picked}, all(pupil.held for pupil in picked)
        choices = bool(picked) and labelled(
            t("Move to"),
            level_options(t, MoveTo, levels.pop() if len(levels) == 1 else None),
            option(Hold(not are_held), "hold", t("Stays at this level"), icon("lock"), are_held),
        )
        told = t("Tap a name for that pupil's term. Tick pupils to move them, or to hold them.")
        if self.has_changed:
            told = t("A change reaches the devices with the next link that you share.")
        return dialog(
            self,
            world,
            "pupils-at",
            level_about(t, self.level),
            may_move
            and h(
                "div.actions",
                self._tick(self.pupils, "all", t("All"), h("span", t("All"))),
                h("p.aside", told, role="status"),
            ),
            h("ul.members", map(row, pupils)),
            choices,
            self.has_changed
            and any(pupil.held and pupil.progress.cup(pupil.level) for pupil in picked)
            and h("p.aside", t("A pupil who has that level's cup stays there until you let go.")),
        )
