"""A hint, apart from the search that finds one, so that naming it loads nothing."""

from enum import StrEnum

from tresteg.rules import Action
from tresteg.value import Value


class Reason(StrEnum):
    ROLL = "roll"
    DRAW = "draw"
    PAIR = "pair"
    GOAL = "goal"
    CARD = "card"  # there you get a card
    FORWARD = "forward"  # nearer the goal
    TOWARDS_CARD = "towards_card"  # nearer a card square
    BETTER_PLACE = "better_place"  # sideways or back, and better from there
    NOTHING_FITS = "nothing_fits"  # end: no step is legal
    STAY = "stay"  # end: there are steps, but staying is better


class Hint(Value):
    """An action of None means "roll"."""

    action: Action | None
    reason: Reason
