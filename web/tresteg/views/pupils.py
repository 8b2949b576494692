"""Pupils and their answers, as the teacher sees them."""

from collections.abc import Iterable

from tresteg.art import faces
from tresteg.learn.family import Family, FirstTry, Form, Result
from tresteg.school.pupil import Pupil
from tresteg.views.names import pupil_name
from tresteg.views.nodes import Child, Node, h
from tresteg.words import Words


def face_and_name(t: Words, pupil: Pupil) -> Child:
    return faces.face_of(pupil.animal), h("span", pupil_name(t, pupil), dir="auto")


def pupil_chips(t: Words, pupils: Iterable[Pupil]) -> Node:
    chips = (h("li", face_and_name(t, p), key=p.animal, data_animal=p.animal) for p in pupils)
    return h("ul.faces", chips)


def written_try(t: Words, tried: FirstTry) -> Node:
    """As it was asked, with the answer in its place. Where that is not known, only the numbers."""
    if tried.form is Form.UNKNOWN:
        return h("bdi", t("{a} and {b}", a=tried.family.part, b=tried.answer))
    if tried.form is Form.COUNT:
        return h("bdi", t("{a} seen as {b}", a=tried.family.part, b=tried.answer))
    first, sign, second, total = tried.family.equation(tried.form, tried.answer)
    equals = "≠" if tried.result is Result.MISSED else "="
    return h("bdi", f"{first} {sign.replace('-', '−')} {second} {equals} {total}", dir="ltr")


def written_family(family: Family) -> str:
    """It keeps its direction in any language."""
    return f"\u2066{family.part} + {family.other}\u2069"
