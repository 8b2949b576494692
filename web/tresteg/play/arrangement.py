"""A position, with which piece stands where and how the dice lie.

The rules know only three like pieces, but the screen must move the very one that was tapped.
"""

from tresteg.rules import START, Action, End, Home, Move, Position, Roll, Side, apply
from tresteg.rules.position import PIECES
from tresteg.value import Value, replace

GOAL = "goal"


class Die(Value):
    face: int
    used: bool = False


class Pick(Value):
    """Which of several like pieces and like dice were chosen, by their places."""

    piece: int | None = None
    dice: tuple[int, ...] = ()


class Arrangement(Value):
    position: Position
    yellow: tuple[str, ...] = (START,) * PIECES
    red: tuple[str, ...] = (START,) * PIECES
    dice: tuple[Die, ...] = ()  # This turn's roll, with the used dice left in their places.

    def pieces(self, side: Side | None) -> tuple[str, ...]:
        return self.red if side is Side.RED else self.yellow

    def after(self, action: Action, pick: Pick) -> "Arrangement":
        """Raises IllegalActionError."""
        later = replace(self, position=apply(self.position, action))
        match action:
            case Roll(faces):
                return replace(later, dice=tuple(map(Die, faces)))
            case End():
                return replace(later, dice=())
            case Move(origin, target, pay):
                return later._moved(origin, target, pick)._paid(pay.dice, pick)
            case Home(origin):
                return later._moved(origin, GOAL, pick)
        return later

    def _moved(self, origin: str, target: str, pick: Pick) -> "Arrangement":
        side = self.position.turn
        places = list(self.pieces(side))
        there = [piece for piece, place in enumerate(places) if place == origin]
        places[pick.piece if pick.piece in there else there[0]] = target
        moved = tuple(places)
        return replace(self, red=moved) if side is Side.RED else replace(self, yellow=moved)

    def _paid(self, faces: tuple[int, ...], pick: Pick) -> "Arrangement":
        dice = list(self.dice)
        for face in faces:
            fitting = [place for place, die in enumerate(dice) if die == Die(face)]
            dice[max(fitting, key=lambda place: place in pick.dice)] = Die(face, used=True)
        return replace(self, dice=tuple(dice))
