"""Asking her whose some answers are, where they name a pupil who is not in the class."""

from collections.abc import Callable

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.message import Message
from tresteg.school import fields
from tresteg.school.intake import Unclear, unclear
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom.rounds import GiveRounds, WhoseRound, when_played
from tresteg.ui.effects import SaveFacts
from tresteg.ui.screen import Addressed, Show
from tresteg.views.names import animal_name, pupil_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button
from tresteg.words import Words

MOST_ASKED_AT_ONCE = 3


class EraseRounds(Message):
    found: Unclear
    agreed: bool = False


def erasing(school_class: SchoolClass, found: Unclear) -> SaveFacts:
    facts = (
        school_class.deciding(fields.ERASED, found.named, played.id) for played in found.rounds
    )
    return SaveFacts(school_class.id, tuple(facts))


def questions(
    t: Words, school_class: SchoolClass, reply: Callable[[GiveRounds], Addressed]
) -> Child:
    found = unclear(school_class)[:MOST_ASKED_AT_ONCE]
    rows = [_question(t, school_class, one, place, reply) for place, one in enumerate(found)]
    return bool(rows) and h(
        "section.panel.unclear.paper-tools", h("h2", t("Whose answers are these?")), h("ul", rows)
    )


def _question(
    t: Words,
    school_class: SchoolClass,
    found: Unclear,
    place: int,
    reply: Callable[[GiveRounds], Addressed],
) -> Node:
    ids, wearer = tuple(played.id for played in found.rounds), school_class.wearing(found.animal)
    count = sum(len(played.tries) for played in found.rounds)
    answers = t.plural("{number} answer", "{number} answers", count)
    if not found.animal:
        why = t("The pupil was added on your other device. Open its class file here.")
    elif school_class.register.is_removed(found.named):
        why = t(
            "Someone played as {animal} on a link from before you removed that pupil.",
            animal=animal_name(t, found.animal),
        )
    else:
        why = t(
            "Someone played as {animal}, who was not on the list.",
            animal=animal_name(t, found.animal),
        )
    whose = Show(WhoseRound(school_class.id, ids, reply))
    choices = (
        wearer is not None
        and button(
            GiveRounds(ids, wearer.id),
            t("It was {name}", name=pupil_name(t, wearer)),
            None,
            f"give {place}",
        ),
        button(
            whose,
            t("Another pupil") if wearer else t("Choose a pupil"),
            icon("people"),
            f"whose {place}",
        ),
        bool(found.animal)
        and button(EraseRounds(found), t("Nobody in the class"), icon("cross"), f"nobody {place}"),
    )
    about = h("p", h("b", f"{when_played(t, found.rounds[0])} · {answers}"), h("span", why))
    face = faces.face_of(found.animal) if found.animal else None
    return h(
        "li", face, about, h("div.actions", choices), key=ids[0], data_unclear=found.animal or ""
    )
