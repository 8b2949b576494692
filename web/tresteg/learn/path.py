"""The path, from the parts of five to a hundred. A level is a row here, and nothing else.

It follows Skolverket's Diamant diagnoses AG1, part of AG2, and AG3.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from tresteg.learn.family import Family, Form
from tresteg.learn.groups import Group, Idea, by_idea, by_tens, each, families, ten_and
from tresteg.learn.thresholds import WAIT, WAIT_AT_HUNDRED, WAIT_BEYOND_TEN
from tresteg.rules.piles import AUTHORS_PILE, Pile, pile
from tresteg.value import Value


class LevelRow(Value):
    number: int  # How stored formats name it. It is never changed, and never used again.
    groups: tuple[Group, ...]  # They are stored by their places, so they may only be added to.
    forms: tuple[Form, ...]  # The first is the one that the level opens with.
    first: Family  # The one that it opens with.
    piles: tuple[Pile, ...]  # One is drawn for each game. The last stands for them on paper.
    wait: int = WAIT  # Seconds before a question's picture comes.
    doubles_in_rows: bool = False  # A double, or nearly one, lies in two like rows.


_PILES = {
    5: pile(5, (0, 1, 1, 2, 2)),
    6: pile(6, (0, 1, 2, 2, 3)),
    7: pile(7, (0, 1, 2, 3, 3)),
    8: pile(8, range(5)),
    9: pile(9, range(5)),
    10: AUTHORS_PILE,
    11: pile(11, range(1, 6)),
    12: pile(12, range(2, 7)),
    13: pile(13, (3, 4, 5, 6, 6)),
    14: pile(14, (4, 5, 6, 6, 7)),
    15: pile(15, (5, 6, 6, 7, 7)),
}
_PARTS = Form.FRIEND, Form.MINUS
_MIXED = Form.SUM, Form.MINUS
_ALL = Form.SUM, Form.FRIEND, Form.MINUS


def _piles(*targets: int) -> tuple[Pile, ...]:
    return tuple(_PILES[target] for target in targets)


def _of_pile(dealt: Pile) -> tuple[Family, ...]:
    return tuple(Family(*pair) for pair in dict.fromkeys(dealt.pairs))


def _parts_of(number: int, dealt: Pile, first: int, wait: int = WAIT) -> LevelRow:
    """A level that asks what the cards of its pile ask."""
    opening = Family(first, dealt.target - first)
    return LevelRow(number, each(_of_pile(dealt)), _PARTS, opening, (dealt,), wait)


def _across(number: int, *wholes: int) -> LevelRow:
    opening = Family(8, wholes[0] - 8)
    groups = each(families(wholes))
    return LevelRow(number, groups, _ALL, opening, _piles(wholes[0]), wait=WAIT_BEYOND_TEN)


_AT_FIVE = *each(_of_pile(_PILES[5])), Group("2, 3, 4", families(range(2, 5)), Idea.SMALL_WHOLES)
_WITHIN_TEN = by_idea(
    families(range(2, 11)),
    {
        Idea.DOUBLES: "4 + 4",
        Idea.NEAR_DOUBLES: "4 + 5",
        Idea.ONE_MORE: "+ 1",
        Idea.TWO_MORE: "+ 2",
        Idea.THE_REST: "3 + 6",
    },
)
_TEENS = ten_and(range(1, 4)), ten_and(range(4, 7)), ten_and(range(7, 10))
_ACROSS_TEN = by_idea(
    families(range(11, 19)),
    {
        Idea.DOUBLES: "7 + 7",
        Idea.NEAR_DOUBLES: "7 + 8",
        Idea.NINES: "9 +",
        Idea.EIGHTS: "8 +",
        Idea.SEVENS: "7 +",
    },
)
_HUNDRED = pile(100, (low for low in range(1, 50) if low % 10))


class Level(StrEnum):
    """In the path's order. The name in quotes is the class link's."""

    FIVE = "5", LevelRow(0, _AT_FIVE, (*_PARTS, Form.COUNT), Family(3, 2), _piles(5))
    SIX = "6", _parts_of(1, _PILES[6], 4)
    SEVEN = "7", _parts_of(2, _PILES[7], 4)
    EIGHT = "8", _parts_of(3, _PILES[8], 5)
    NINE = "9", _parts_of(4, _PILES[9], 5)
    TEN = "10", _parts_of(5, _PILES[10], 7)
    SUMS_10 = (
        "sums10",
        LevelRow(9, _WITHIN_TEN, _MIXED, Family(3, 3), _piles(*range(6, 11)), doubles_in_rows=True),
    )
    TEENS = "teens", LevelRow(10, _TEENS, _ALL, Family(10, 4), _piles(10))
    ELEVEN = "11", _across(11, 11)
    TWELVE = "12", _across(12, 12)
    THIRTEEN = "13", _across(13, 13)
    FOURTEEN = "14", _across(14, 14)
    FIFTEEN = "15", _across(15, 15, 16, 17, 18)
    SUMS_20 = (
        "sums20",
        LevelRow(
            16, _ACROSS_TEN, _MIXED, Family(9, 6), _piles(11, 12, 14, 15, 13), wait=WAIT_BEYOND_TEN
        ),
    )
    TWENTY = "20", _parts_of(6, pile(20, range(1, 11)), 16, WAIT_BEYOND_TEN)
    TENS = "tens", _parts_of(7, pile(100, range(10, 51, 10)), 70, WAIT_BEYOND_TEN)
    HUNDRED = (
        "100",
        LevelRow(
            8,
            by_tens(_of_pile(_HUNDRED)),
            _PARTS,
            Family(65, 35),
            (_HUNDRED,),
            WAIT_AT_HUNDRED,
        ),
    )

    row: LevelRow

    def __new__(cls, name: str, *row: LevelRow) -> "Level":
        level = str.__new__(cls, name)
        level._value_, (level.row,) = name, row
        return level

    @cached_property
    def place(self) -> int:
        return PATH.index(self)

    @property
    def groups(self) -> tuple[Group, ...]:
        return self.row.groups

    @property
    def pile(self) -> Pile:
        return self.row.piles[-1]

    @cached_property
    def families(self) -> tuple[Family, ...]:
        return tuple(family for group in self.groups for family in group.families)

    @cached_property
    def wholes(self) -> tuple[int, ...]:
        return tuple(sorted({family.whole for family in self.families}))

    @cached_property
    def _groups(self) -> dict[tuple[int, int, Form], Group]:
        forms = {*self.row.forms, Form.UNKNOWN} - {Form.COUNT}
        return {
            (*parts, form): group
            for group in self.groups
            for family in group.families
            for parts in (family.parts, family.parts[::-1])
            for form in forms
        }

    def group_of(self, family: Family, form: Form = Form.UNKNOWN) -> Group | None:
        """The medal that such a question counts for at this level, if any."""
        return self._groups.get((family.part, family.other, form))


PATH = tuple(Level)
AUTHORS = Level.TEN  # The author's game.


def level_of(cards: Iterable[int], target: int) -> Level | None:
    """For a game that does not say. None for a pile that no level deals, as a record may hold."""
    held, own = set(cards), (level for level in PATH if len(level.row.piles) == 1)
    fitting = (
        level for level in own if level.pile.target == target and held <= {*level.pile.cards}
    )
    return next(fitting, None)
