"""Who is in the class: its label, its animals, and the names that stay on this device."""

from collections import Counter
from typing import assert_never

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.learn.animals import Animal
from tresteg.learn.evidence import (
    MAX_LABEL,
    MAX_NAME,
    Choice,
    ClassId,
    Fact,
    Name,
    Ownership,
    Register,
)
from tresteg.message import Entered, Message
from tresteg.rules.levels import AUTHORS
from tresteg.saves.formats import name_list
from tresteg.school.pupils import SchoolClass
from tresteg.screens.dialogs import confirming
from tresteg.screens.gathering import pupil_name
from tresteg.ui.effects import Effect, EraseClass, SaveFacts, Send
from tresteg.ui.frames import dialog
from tresteg.ui.messages import Close
from tresteg.ui.screen import Screen, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import animal_name, class_name
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, notice, tool


class LabelEntered(Entered): ...


class PupilNamed(Entered):
    animal: Animal = Animal.FOX


class TakeList(Message):
    word = "names"


class AddPupil(Message):
    word = "add"
    animal: Animal


class RemovePupil(Message):
    animal: Animal
    agreed: bool = False


class WantEraseClass(Message):
    agreed: bool = False


class Members(Screen):
    """Each change is saved as it is typed."""

    modal = True
    class_id: ClassId
    pasted: str = ""
    lists_taken: int = 0  # Each empties the field.
    outcome: str = ""
    refusal: str = ""

    def update(
        self, message: Entered | TakeList | AddPupil | RemovePupil | WantEraseClass, world: World
    ) -> Step:
        t, school_class = world.t, world.school_class(self.class_id)
        when, animals = school_class.stamp(world.seconds), school_class.animals
        cleared = replace(self, outcome="", refusal="")

        def saved(listed: list[Animal], *more: Fact, label: str = school_class.label) -> Effect:
            return SaveFacts(
                self.class_id, (Ownership(), Register(when, label, frozenset(listed)), *more)
            )

        match message:
            case LabelEntered(text):
                return cleared, saved(animals, label=text[:MAX_LABEL])
            case PupilNamed(text, animal):
                return cleared, saved(animals, Name(animal, when, text[:MAX_NAME]))
            case Entered(text):
                return (replace(cleared, pasted=text),)
            case TakeList():
                too_long = len(self.pasted) > name_list.MAX_CHARACTERS
                names = [] if too_long else name_list.read_names(self.pasted)
                if too_long or len(names) > len(Animal):
                    return (
                        replace(
                            cleared,
                            refusal=t(
                                "The list has more than 30 names. Make two groups of a larger "
                                "class."
                            ),
                        ),
                    )
                if not names:
                    return (replace(cleared, refusal=t("No names were found in that text.")),)
                free = [animal for animal in Animal if animal not in animals]
                named = dict(zip([*animals, *free], names, strict=False))
                outcome = t.plural(
                    "{number} name was added.", "{number} names were added.", len(names)
                )
                taken = Members(self.class_id, lists_taken=self.lists_taken + 1, outcome=outcome)
                return taken, saved(
                    [*animals, *named], *(Name(a, when, name) for a, name in named.items())
                )
            case AddPupil(animal):
                own_levels = Counter(school_class.pupil(other).level for other in animals)
                usual = max(own_levels, key=own_levels.__getitem__, default=AUTHORS)
                return cleared, saved([*animals, animal], Choice(animal, when, usual))
            case RemovePupil(animal, agreed):
                if agreed:
                    return cleared, saved(
                        [a for a in animals if a is not animal],
                        *school_class.removing(animal, world.seconds),
                    )
                question = t(
                    "Remove {name} from the class? The name, the medals and the answers are "
                    "erased.",
                    name=pupil_name(t, school_class, animal),
                )
                return self, confirming(
                    question,
                    t("Keep"),
                    t("Remove"),
                    RemovePupil(animal, True),
                    faces.face_of(animal),
                )
            case WantEraseClass(agreed):
                if agreed:
                    return self, EraseClass(self.class_id), Send(Close())
                question = t(
                    "Erase {name} from this device, with all its answers? Only a class file can "
                    "bring it back.",
                    name=class_name(t, school_class.label),
                )
                return self, confirming(
                    question, t("Keep"), t("Erase the class"), WantEraseClass(True)
                )
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        label = h(
            "input",
            tap=LabelEntered(),
            data_field="label",
            value=school_class.label,
            maxlength=MAX_LABEL,
            dir="auto",
        )
        pasted = h(
            "textarea", key=self.lists_taken, tap=Entered(), data_field="names", rows=2, dir="auto"
        )
        animals = school_class.animals
        content = (
            h(
                "p",
                t(
                    "Names stay on this device and in your class file. They are never in a link "
                    "or a code."
                ),
            ),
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
                (_member(world, school_class, animal, animal in animals) for animal in Animal),
            ),
            h(
                "div.choices",
                button(Close(), t("Done"), icon("check"), "done", go=True),
                button(WantEraseClass(), t("Erase the class"), icon("cross"), "erase-class"),
            ),
        )
        return dialog(self, world, "members", t("Pupils and names"), content)


def _member(world: World, school_class: SchoolClass, animal: Animal, is_in: bool) -> Node:
    t, called = world.t, animal_name(world.t, animal)
    if not is_in:
        return h(
            "li",
            button(AddPupil(animal), t("Add {name}", name=called), faces.face_of(animal)),
            key=animal,
        )
    field = h(
        "input",
        tap=PupilNamed(animal=animal),
        data_field=f"name {animal}",
        value=school_class.pupil(animal).name,
        maxlength=MAX_NAME,
        placeholder=called,
        aria_label=called,
        autocomplete="off",
        dir="auto",
    )
    remove = tool(
        RemovePupil(animal), t("Remove {name}", name=called), icon("cross"), f"remove {animal}"
    )
    return h("li", faces.face_of(animal), field, remove, key=animal)
