"""The order of a check: each group from both its sides, for each runner in turn."""

from collections.abc import Iterator, Sequence
from random import Random

from tresteg.learn.asking import Asking
from tresteg.learn.family import Form
from tresteg.learn.path import Level

_ATTEMPTS = 200


def check_order(levels: Sequence[Level], rng: Random) -> list[Asking]:
    """None gives the next away, unless the levels leave no such order."""
    for attempt in range(_ATTEMPTS):
        order: list[Asking] = []
        left = [list(_both_sides(level, rng)) for level in levels]
        turns = [own for place in range(max(map(len, left))) for own in left if place < len(own)]
        for own in turns:
            every = [(asking, ways) for ways in own for asking in ways]
            fitting = [way for way in every if not (order and order[-1].gives_away(way[0]))]
            if not fitting and attempt < _ATTEMPTS - 1:
                break
            asking, ways = rng.choice(fitting or every)
            order.append(asking)
            own.remove(ways)
        else:
            break
    return order


def _both_sides(level: Level, rng: Random) -> Iterator[list[Asking]]:
    """The ways to ask each question. Where several families share a medal, one is drawn."""
    for group in level.groups:
        family = rng.choice(group.families)
        if group.idea:
            for drawn, form in (
                (family, level.row.forms[0]),
                (rng.choice(group.families), Form.MINUS),
            ):
                yield [Asking(drawn, form), Asking(drawn.swapped, form)]
        else:
            yield from ([Asking(family, Form.FRIEND)], [Asking(family.swapped, Form.FRIEND)])
