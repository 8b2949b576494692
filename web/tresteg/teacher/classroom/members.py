"""Who is in the class: its label, its animals, and the names that stay on this device."""

from itertools import chain
from typing import assert_never

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.learn.animals import Animal
from tresteg.learn.rounds import PupilId
from tresteg.message import Back, Entered, Escape, Message
from tresteg.school import fields, membership, name_list
from tresteg.school.facts import MAX_LABEL, MAX_NAME, ClassId
from tresteg.school.pupil import Pupil
from tresteg.screens.dialogs import confirming
from tresteg.teacher.classroom.list_preview import ListDone, ListPreview
from tresteg.teacher.parts import kept_elsewhere
from tresteg.ui.effects import EraseClass, SaveFacts, deciding
from tresteg.ui.frames import dialog
from tresteg.ui.screen import Close, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import animal_name, class_name, pupil_name
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, notice, tool
from tresteg.words import Words


class LabelEntered(Entered): ...


class PupilNamed(Entered):
    pupil: PupilId = PupilId(0)


class TakeList(Message):
    word = "names"


class AddPupil(Message):
    word = "add"


class RemovePupil(Message):
    pupil: Pupil
    agreed: bool = False


class RemoveUnused(Message):
    word = "remove-unused"
    agreed: bool = False


class WantEraseClass(Message):
    agreed: bool = False


MembersMessage = (
    Entered
    | TakeList
    | ListDone
    | AddPupil
    | RemovePupil
    | RemoveUnused
    | WantEraseClass
    | Back
    | Escape
)


class Members(Screen[MembersMessage]):
    """Each change is saved as it is typed. A pasted list changes nothing until she confirms it."""

    modal = True
    hears = Back, Escape
    class_id: ClassId
    pasted: str = ""
    outcome: str = ""
    refusal: str = ""

    def update(self, message: MembersMessage, world: World) -> Step:
        t, school_class = world.t, world.school_class(self.class_id)
        cleared = replace(self, outcome="", refusal="")
        match message:
            case LabelEntered(text):
                return cleared, deciding(school_class, fields.LABEL, text[:MAX_LABEL])
            case PupilNamed(text, pupil_id):
                named = membership.naming(school_class, pupil_id, text[:MAX_NAME])
                return cleared, SaveFacts(self.class_id, tuple(named))
            case Entered(text):
                return (replace(cleared, pasted=text),)
            case Back() | Escape() if not self.pasted.strip():
                return self, Send(Close())
            case TakeList() | Back() | Escape():  # Leaving must not throw a list away.
                if refusal := _refusal(t, self.pasted):
                    return (replace(cleared, refusal=refusal),)
                preview = ListPreview.of(school_class, self.pasted, world, self.own)
                return cleared, Send(Show(preview))
            case ListDone(outcome):
                return (Members(self.class_id, outcome=outcome),)
            case AddPupil():
                new = membership.newcomers(school_class, world.rng)[0]
                news = t("The new pupil is {animal}.", animal=animal_name(t, new.animal))
                joined = tuple(membership.joining(school_class, new))
                return replace(cleared, outcome=news), SaveFacts(self.class_id, joined)
            case RemovePupil(pupil, agreed):
                if agreed:
                    facts = tuple(membership.removing(school_class, pupil))
                    return cleared, SaveFacts(self.class_id, facts)
                question = t(
                    "Remove {name} from the class? The name, the medals and the answers are "
                    "erased.",
                    name=pupil_name(t, pupil),
                )
                then, face = self.own(RemovePupil(pupil, True)), faces.face_of(pupil.animal)
                return self, confirming(question, t("Keep"), t("Remove"), then, face)
            case RemoveUnused(agreed):
                if agreed:
                    unused = (pupil for pupil in school_class.pupils if pupil.is_unused)
                    gone = (membership.removing(school_class, pupil) for pupil in unused)
                    return cleared, SaveFacts(self.class_id, tuple(chain.from_iterable(gone)))
                question = t("Remove all the animals that have neither a name nor an answer?")
                return self, confirming(
                    question, t("Keep"), t("Remove"), self.own(RemoveUnused(True))
                )
            case WantEraseClass(agreed):
                if agreed:
                    return self, EraseClass(self.class_id), Send(Close())
                question = t(
                    "Erase {name} from this device, with all its answers? Only a class file can "
                    "bring it back.",
                    name=class_name(t, school_class.label),
                )
                then = self.own(WantEraseClass(True))
                return self, confirming(question, t("Keep"), t("Erase the class"), then)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        pupils, may_change = school_class.pupils, not school_class.is_kept_elsewhere
        label = h(
            "input",
            tap=LabelEntered(),
            data_field="label",
            value=school_class.label,
            maxlength=MAX_LABEL,
            dir="auto",
            disabled=not may_change,
        )
        pasted = h(
            "textarea",
            self.pasted,
            tap=Entered(),
            data_field="names",
            rows=2,
            dir="auto",
            value=self.pasted,
        )
        may_add = may_change and school_class.is_listed and len(pupils) < len(Animal)
        content = (
            h(
                "p",
                t(
                    "Names stay on this device and in your class file. They are never in a link "
                    "or a code."
                ),
            ),
            kept_elsewhere(t, school_class),
            h(
                "div.actions",
                h("label.field-label", t("Label"), label),
                h("label.field-label.wide", t("Paste a list of names"), pasted),
                button(
                    TakeList(), t("Use the list"), icon("check"), disabled=not self.pasted.strip()
                ),
            ),
            bool(self.refusal) and notice(self.refusal),
            h("p.outcome", self.outcome, role="status"),
            h(
                "ul.members",
                (_member(t, pupil, may_change) for pupil in pupils),
                may_add and h("li", button(AddPupil(), t("Add a pupil"), icon("plus")), key="add"),
            ),
            h(
                "div.choices",
                button(Back(), t("Done"), icon("check"), "done", go=True),
                may_change
                and 1 < sum(pupil.is_unused for pupil in pupils) < len(pupils)
                and button(
                    RemoveUnused(), t("Remove the unused animals"), icon("minus"), "remove-unused"
                ),
                button(WantEraseClass(), t("Erase the class"), icon("cross"), "erase-class"),
            ),
        )
        return dialog(self, world, "members", t("Pupils and names"), content, close=Back())


def _refusal(t: Words, text: str) -> str:
    is_long = len(text) > name_list.MAX_CHARACTERS
    lines = [] if is_long else name_list.read_list(text)
    if is_long or len(lines) > name_list.MAX_LINES:
        return t("The list has more than 100 lines or 20,000 characters. Paste one class.")
    return "" if lines else t("No names were found in that text. Change it, or empty the box.")


def _member(t: Words, pupil: Pupil, may_remove: bool) -> Node:
    animal, called = pupil.animal, animal_name(t, pupil.animal)
    field = h(
        "input",
        tap=PupilNamed(pupil=pupil.id),
        data_field=f"name {animal}",
        value=pupil.name,
        maxlength=MAX_NAME,
        placeholder=called,
        aria_label=called,
        autocomplete="off",
        dir="auto",
    )
    label = t("Remove {name}", name=pupil_name(t, pupil))
    remove = may_remove and tool(RemovePupil(pupil), label, icon("cross"), f"remove {animal}")
    return h("li", faces.face_of(animal), field, remove, key=pupil.id)
