"""Review of the levels that a child has met, in a rotation that needs no history."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import floor

from tresteg.learn.asking import Asking
from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.path import PATH, Level
from tresteg.learn.thresholds import ROTATION_DAYS
from tresteg.value import Value

_GOLDEN = 0.6180339887  # Steps of this share of a circle stay evenly spread, however many they are.
# A family takes the next form at each turn of the rotation, and True is from its other part.
# So any four turns ask it as a difference, and as a sum from both its parts.
_WAYS = (
    *((Form.SUM, False), (Form.MINUS, False), (Form.SUM, True), (Form.FRIEND, False)),
    *((Form.SUM, False), (Form.MINUS, True), (Form.SUM, True), (Form.FRIEND, True)),
)


class Stop(Value):
    """One stop of the rotation: a family, or several that count as one."""

    families: tuple[Family, ...]
    ways: tuple[tuple[Form, bool], ...]  # Those of the forms that the child has met it in.
    phase: float  # Where in the rotation it lies, from 0 to 1.


@cache
def _phases() -> dict[tuple[Family, ...], float]:
    """Each keeps its place when further levels are met."""
    stops = dict.fromkeys(some for level in PATH for some in _stops(level))
    return {some: place * _GOLDEN % 1 for place, some in enumerate(stops)}


def _stops(level: Level) -> Iterator[tuple[Family, ...]]:
    for group in level.groups:
        yield from zip(group.families) if group.idea else [group.families]


@cache
def _stops_of(levels: tuple[Level, ...]) -> list[Stop]:
    forms = dict[tuple[Family, ...], set[Form]]()
    for level in levels:
        for some in _stops(level):
            forms.setdefault(some, set()).update(level.row.forms)
    return [
        Stop(some, tuple(way for way in _WAYS if way[0] in met), _phases()[some])
        for some, met in forms.items()
    ]


def due_for_review(
    levels: tuple[Level, ...],
    slipped: Sequence[Family],
    today: Sequence[FirstTry],
    day: int,
) -> Iterator[Asking]:
    """Best first: what has slipped, and then the rest by how lately their day came round."""
    asked = Counter(tried.family.parts for tried in today)
    first = {family.parts: place for place, family in enumerate(slipped)}

    def times(stop: Stop) -> int:
        return sum(asked[family.parts] for family in stop.families)

    def turns(stop: Stop) -> float:
        return day / ROTATION_DAYS - stop.phase

    def rank(stop: Stop) -> tuple[int, int, float]:
        return times(stop), first.get(stop.families[0].parts, len(slipped)), turns(stop) % 1

    for stop in sorted(_stops_of(levels), key=rank):
        # The phase keeps one day's families from all having the same form.
        turn = floor(turns(stop)) + int(100 * stop.phase) + times(stop)
        form, swapped = stop.ways[turn % len(stop.ways)]
        family = stop.families[(day + times(stop)) % len(stop.families)]
        yield Asking(family.swapped if swapped else family, form)
