"""What a child has picked up but not yet played. It is a cursor, and is never saved."""

from typing import NamedTuple

from tresteg.play.sitting import Die


class Selection(NamedTuple):
    piece: int | None = None
    card: int | None = None
    pair: int | None = None
    dice: tuple[tuple[int, int], ...] = ()  # A sign, 1 or -1, and the die's place in the roll.
    sign: int = 0  # For the next die.

    def has_die(self, place: int) -> bool:
        return any(place == chosen for _, chosen in self.dice)

    def with_die(self, place: int) -> "Selection":
        """Take a chosen die out; add one after a sign; else begin again with this one."""
        if self.has_die(place):
            left = [term for term in self.dice if term[1] != place]
            dice = ((1, left[0][1]), *left[1:]) if left else ()
        elif self.sign:
            dice = (*self.dice, (self.sign, place))
        else:
            dice = ((1, place),)
        return self._replace(dice=dice, sign=0)

    def terms(self, roll: list[Die]) -> tuple[int, ...]:
        """The sum so far, in the child's own order."""
        return tuple(sign * roll[place].face for sign, place in self.dice)
