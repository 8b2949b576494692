"""Taking in result codes, whether they are scanned, pasted or opened as links."""

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.learn.animals import Animal
from tresteg.learn.evidence import Fact, Floor, Register, Round
from tresteg.learn.medals import day_of
from tresteg.saves.links.results import Results
from tresteg.school.pupils import SchoolClass, dated
from tresteg.ui.effects import SaveFacts
from tresteg.ui.frames import dialog, unsaved_notice
from tresteg.ui.messages import Close, ToTeacher
from tresteg.ui.screen import Screen
from tresteg.ui.world import World
from tresteg.views.names import animal_name, class_name, written_date
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, notice
from tresteg.words import Words


def saving(results: Results, world: World) -> SaveFacts:
    labelled: list[Fact] = [Register(0, results.label, None)] if results.label else []
    return SaveFacts(results.class_id, (*labelled, *dated(results.facts, world.seconds)))


def lesson_of(results: Results, world: World) -> int | None:
    """When the newest round in a code's first page was played."""
    times = (min(fact.when, world.seconds) for fact in results.facts if isinstance(fact, Round))
    return max(times, default=None) if results.page == 1 else None


def outcome(t: Words, results: Results, school_class: SchoolClass) -> Child:
    """What a code gave, told once it is saved."""
    evidence = [fact for fact in results.facts if isinstance(fact, Round | Floor)]
    void = [
        fact
        for fact in evidence
        if (removal := school_class.removal(fact.animal)) and fact.when <= removal.when
    ]
    counted = [fact for fact in evidence if fact not in void]
    newest = max((day_of(fact.when) for fact in counted), default=0)
    added = {fact.animal: 0 for fact in counted if day_of(fact.when) == newest}
    removed = {fact.animal: 0 for fact in void}
    names, gone = (tuple(pupil_name(t, school_class, a) for a in some) for some in (added, removed))
    wanted = results.page_wanted(school_class)
    return (
        h(
            "p.outcome",
            t("Received: {name}", name=names) if names else t("That code had no results to add."),
            role="status",
        ),
        bool(gone) and h("p.aside", t("Left out, since you removed the pupil: {name}", name=gone)),
        wanted is not None
        and notice(
            t(
                "That device has more. Tap its code, go to page {number}, and scan that too.",
                number=wanted,
            )
        ),
    )


def attendance(world: World, school_class: SchoolClass, lesson: int | None) -> Child:
    """How many have results from the lesson's day, which is today until a code says otherwise."""
    t, when = world.t, world.seconds if lesson is None else lesson
    animals = school_class.animals
    missing = [a for a in animals if day_of(school_class.pupil(a).last_seen or 0) < day_of(when)]
    count = t("{number} of {total}", number=len(animals) - len(missing), total=len(animals))
    heading = t("Missing today")
    if day_of(when) != day_of(world.seconds):
        heading = t("Missing on {date}", date=written_date(when))
    return (
        h("p.count", count, role="status"),
        bool(missing)
        and h(
            "div.missing",
            h("h3", heading),
            h("ul.faces", (_pupil_chip(t, school_class, a) for a in missing)),
        ),
    )


def pupil_name(t: Words, school_class: SchoolClass, animal: Animal) -> str:
    return school_class.pupil(animal).name or animal_name(t, animal)


def face_and_name(t: Words, animal: Animal, name: str) -> Child:
    return faces.face_of(animal), h("span", name or animal_name(t, animal), dir="auto")


def _pupil_chip(t: Words, school_class: SchoolClass, animal: Animal) -> Node:
    return h(
        "li",
        face_and_name(t, animal, school_class.pupil(animal).name),
        key=animal,
        data_animal=animal,
    )


class Received(Screen):
    """A code was opened as a link, as a phone's own camera does."""

    modal = True
    results: Results

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.results.class_id)
        others_are_hers = any(other.is_owned for other in world.classes.values())
        apart = t("The code is not of a class of yours here. Its results are kept apart.")
        onward = (
            button(Close(), t("Done"), icon("check"), "done", go=True),
            button(Close(ToTeacher()), t("See the class"), icon("people"), "teacher"),
        )
        content = (
            unsaved_notice(world),
            others_are_hers and not school_class.is_owned and notice(apart),
            outcome(t, self.results, school_class),
            attendance(world, school_class, lesson_of(self.results, world)),
            h("div.choices", onward),
        )
        return dialog(
            self, world, "received", class_name(t, school_class.label), content, closable=False
        )
