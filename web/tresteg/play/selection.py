"""What a child has picked up but not yet played. It is a cursor, and is never saved."""

from tresteg.play.arrangement import Die
from tresteg.value import Value, replace


class Selection(Value):
    piece: int | None = None
    card: int | None = None
    pair: int | None = None
    dice: tuple[tuple[int, int], ...] = ()  # A sign, 1 or -1, and the die's place in the roll.
    sign: int = 0  # For the next die.
    bumped: str | None = None  # The square that was just said to be taken.
    square: str | None = None  # Just tapped, and waiting for the choice of a piece.

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(place for _, place in self.dice)

    def with_die(self, place: int) -> "Selection":
        """After a sign the die gets that sign. Else a chosen die is put back, or a sum begins."""
        others = [term for term in self.dice if term[1] != place]
        if self.sign and others:
            others.append((self.sign, place))
        elif place not in self.places:
            others = [(1, place)]
        dice = ((1, others[0][1]), *others[1:]) if others else ()
        return replace(self, dice=dice, sign=0)

    def with_sign(self, sign: int, dice_left: int) -> "Selection":
        """With no die left to add, the sign replaces the last one."""
        if len(self.dice) < dice_left:
            return replace(self, sign=0 if sign == self.sign else sign)
        if len(self.dice) > 1:
            return replace(self, dice=(*self.dice[:-1], (sign, self.places[-1])))
        return self

    def terms(self, roll: tuple[Die, ...]) -> tuple[int, ...]:
        """The sum so far, in the child's own order."""
        return tuple(sign * roll[place].face for sign, place in self.dice)
