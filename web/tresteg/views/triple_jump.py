"""The hop, the step and the jump: three arcs, each over its equation, and the one who leaps."""

from collections.abc import Sequence
from typing import TypeVar

from tresteg.art.athlete import Pose, athlete
from tresteg.art.board import leap_arc
from tresteg.art.pieces import Figure
from tresteg.learn.triple_jump import Phase, Phases
from tresteg.message import Message
from tresteg.views.nodes import Child, Node, h

T = TypeVar("T")


def phase_text(phase: Phase, answered: bool) -> str:
    numbers = [
        str(n) if answered or at != phase.asked else "?" for at, (n, _) in enumerate(phase.terms)
    ]
    return " ".join(_in_order(phase, numbers))


def _in_order(phase: Phase, terms: Sequence[T]) -> list[T | str]:
    first, second, whole = terms
    sign = phase.sign.replace("-", "−")
    return (
        [whole, "=", first, sign, second]
        if phase.whole_first
        else [first, sign, second, "=", whole]
    )


def _equation(phase: Phase, answered: bool, typed: str) -> Child:
    terms = [
        h("b.asked-term", typed or "?")
        if at == phase.asked and not answered
        else h("b", str(number), data_colour=colour.name.lower(), data_found=at == phase.asked)
        for at, (number, colour) in enumerate(phase.terms)
    ]
    return _in_order(phase, terms)


def leaps_view(
    phases: Phases,
    landed: int,
    asking: bool,
    runner: Figure,
    typed: str = "",
    shown: Sequence[bool] = (),
    tap: Message | None = None,
) -> Node:
    """`landed` phases are done. The next is written out if `asking`, and the rest are only arcs."""
    items = (
        h(
            "li",
            leap_arc(place, place < landed),
            h(
                "p",
                (place < landed or (asking and place == landed))
                and _equation(phase, place < landed, typed),
            ),
            key=place,
            data_phase="done"
            if place < landed
            else "now"
            if place == landed and asking
            else "later",
            data_shown=place < len(shown) and shown[place],
        )
        for place, phase in enumerate(phases)
    )
    leaping = h(
        "span",
        athlete(runner, Pose.CHEERING if landed == len(phases) else Pose.RUNNING),
        key=landed,
        data_leap=landed,
    )
    return h(
        "div.leaps",
        h("ol", items),
        h("div.leaper", leaping, style=f"--landed:{landed}"),
        tap=tap,
        data_repeat=bool(tap),
        dir="ltr",
    )
