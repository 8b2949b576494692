"""What came of a message at the table."""

from enum import Enum, auto

from tresteg.play.arrangement import Arrangement, Pick
from tresteg.rules import Action, Move, Rule, Side
from tresteg.value import Value

ANY = Pick()


class Played(Value):
    before: Arrangement
    action: Action
    after: Arrangement
    spelled: str  # Kept, so that a long game is quick to save.
    pick: Pick
    terms: tuple[int, ...]  # A step's dice, in the order that the child chose them.

    @classmethod
    def of(
        cls, before: Arrangement, action: Action, pick: Pick = ANY, terms: tuple[int, ...] = ()
    ) -> "Played":
        """The pick is kept only where it makes a difference. Raises IllegalActionError."""
        after = before.after(action, pick)
        matters = pick != ANY and after != before.after(action, ANY)
        terms = (terms or action.pay.terms) if isinstance(action, Move) else ()
        return cls(before, action, after, str(action), pick if matters else ANY, terms)

    @property
    def side(self) -> Side | None:
        """None for the opening roll."""
        return self.before.position.turn


class Refused(Value):
    action: Action
    rule: Rule
    terms: tuple[int, ...] = ()  # The dice or the cards, in the order that the child chose them.


class Slip(Enum):
    """A tap out of order. It says nothing of the maths, and is never counted."""

    OPEN_FIRST = auto()
    ROLL_FIRST = auto()
    CARD_DUE = auto()
    NO_CARD_DUE = auto()
    NO_PIECE = auto()
    NO_DICE = auto()
    USED_DIE = auto()
    SIGN_FIRST = auto()
    DIE_FIRST = auto()
    SUM_UNFINISHED = auto()
    OTHER_DIE = auto()
    TAKEN = auto()
    OWN_LANE = auto()
    WAIT = auto()
    FOLLOW_HAND = auto()
    TOO_LONG = auto()


class Undone(Value): ...


Event = Played | Refused | Slip | Undone
