"""Dice, and the sums that pay for a step."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

FACES = range(1, 7)
MAX_DICE = 3
# What a square may show.
NUMBERS = range(1, 13)


@dataclass(frozen=True)
class Sum:
    """One to three dice, negative when subtracted, in the record's order."""

    terms: tuple[int, ...]

    @classmethod
    def of(cls, terms: Iterable[int]) -> "Sum":
        """Added dice first, then subtracted ones, each group falling."""
        return cls(tuple(sorted(terms, key=lambda term: (term < 0, -abs(term)))))

    @property
    def value(self) -> int:
        return sum(self.terms)

    @property
    def dice(self) -> tuple[int, ...]:
        return tuple(abs(term) for term in self.terms)

    def __str__(self) -> str:
        return "".join(f"{term:+}" for term in self.terms).removeprefix("+")


@cache
def sums(dice: tuple[int, ...], most: int) -> tuple[Sum, ...]:
    """Each way to make a square's number from at most `most` of the dice, shortest first."""
    found = (
        Sum.of(sign * die for sign, die in zip(signs, chosen, strict=True))
        for count in range(1, most + 1)
        for chosen in combinations(dice, count)
        for signs in product((1, -1), repeat=count)
    )
    return tuple(dict.fromkeys(total for total in found if total.value in NUMBERS))
