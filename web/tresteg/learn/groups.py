"""How a level's families group into medals."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from tresteg.learn.family import Family
from tresteg.value import Value


class Idea(Enum):
    """What the families of a mixed group have in common."""

    SMALL_WHOLES = auto()
    DOUBLES = auto()
    NEAR_DOUBLES = auto()
    ONE_MORE = auto()
    TWO_MORE = auto()
    THE_REST = auto()
    TEN_AND_MORE = auto()
    NINES = auto()
    EIGHTS = auto()
    SEVENS = auto()


class Group(Value):
    """What one medal is for. With an idea it is mixed, and gold needs most of its families."""

    sign: str  # How it is written, in any language.
    families: tuple[Family, ...]  # Each with its lower part first.
    idea: Idea | None = None


def families(wholes: Iterable[int]) -> tuple[Family, ...]:
    """All with one of these wholes, and both parts from 1 to 9."""
    return tuple(
        Family(low, whole - low)
        for whole in wholes
        for low in range(1, 10)
        if low <= whole - low < 10
    )


def each(some: Iterable[Family]) -> tuple[Group, ...]:
    return tuple(Group(f"{family.part} + {family.other}", (family,)) for family in some)


def by_tens(some: tuple[Family, ...]) -> tuple[Group, ...]:
    """Where they are too many, those whose lower parts have the same tens count as one."""
    tens = sorted({family.part // 10 for family in some})
    alike = (tuple(family for family in some if family.part // 10 == ten) for ten in tens)
    return tuple(Group(f"{group[0].part}–{group[-1].part}", group) for group in alike)


def ten_and(ones: range) -> Group:
    sign = f"{10 + ones[0]}–{10 + ones[-1]}"
    return Group(sign, tuple(Family(more, 10) for more in ones), Idea.TEN_AND_MORE)


_FITS: dict[Idea, Callable[[Family], bool]] = {
    Idea.DOUBLES: lambda family: family.part == family.other,
    Idea.NEAR_DOUBLES: lambda family: family.part + 1 == family.other,
    Idea.ONE_MORE: lambda family: 1 in family.parts,
    Idea.TWO_MORE: lambda family: 2 in family.parts,
    Idea.NINES: lambda family: 9 in family.parts,
    Idea.EIGHTS: lambda family: 8 in family.parts,
    Idea.SEVENS: lambda family: 7 in family.parts,
    Idea.THE_REST: lambda family: True,
}


def by_idea(some: tuple[Family, ...], signs: dict[Idea, str]) -> tuple[Group, ...]:
    """A family belongs to the first group that fits."""
    ideas = {family: next(idea for idea in signs if _FITS[idea](family)) for family in some}
    return tuple(
        Group(sign, tuple(family for family in some if ideas[family] is idea), idea)
        for idea, sign in signs.items()
    )
