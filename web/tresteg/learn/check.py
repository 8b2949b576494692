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
            fitting = [asking for asking in own if not (order and order[-1].gives_away(asking))]
            if not fitting and attempt < _ATTEMPTS - 1:
                break
            order.append(rng.choice(fitting or own))
            own.remove(order[-1])
        else:
            break
    return order


def _both_sides(level: Level, rng: Random) -> Iterator[Asking]:
    """Where several families share a medal, one of them is drawn."""
    for group in level.groups:
        family = rng.choice(group.families)
        if group.idea:
            yield Asking(rng.choice([family, family.swapped]), level.row.forms[0])
            yield Asking(rng.choice(group.families), Form.MINUS)
        else:
            yield from (Asking(family, Form.FRIEND), Asking(family.swapped, Form.FRIEND))
