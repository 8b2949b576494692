"""What is worth a moment of its own on the stage before play goes on, and for how long."""

from collections.abc import Iterator

from tresteg.coach.remarks import News, Remark
from tresteg.play.arrangement import Arrangement
from tresteg.play.events import Played
from tresteg.rules import Draw, End, Home, Lay, Move, Open, Roll, Side, legal_actions
from tresteg.value import Value

# Milliseconds.
GLANCE, SHORT, LONG = 650, 1700, 2400


class Moment(Value):
    """It keeps its own arrangement and side, since the turn may pass before it is shown."""

    arrangement: Arrangement
    side: Side
    remark: Remark
    lasts: int


def of_action(played: Played, by_computer: bool) -> Moment | None:
    """A child needs no moment for a plain roll or step of their own."""
    after = played.after
    side = played.side or after.position.turn or Side.YELLOW
    match played.action:
        case Open(yellow, red):
            kind = News.BEGINS if after.position.turn else News.TIE
            return Moment(after, side, Remark(kind, dice=(yellow, red)), SHORT)
        case Roll(dice) if by_computer:
            counting_time = SHORT + GLANCE * (len(dice) - 1)
            return Moment(after, side, Remark(News.COMPUTER_ROLLED), counting_time)
        case Move() if len(played.terms) > 1:
            summed = Remark(News.SUM, dice=played.terms)
            return Moment(after, side, summed, LONG if by_computer else SHORT)
        case Move() if by_computer:
            return step_taken(played, side, 2 * GLANCE)
        case Draw():
            return Moment(after, side, Remark(News.CARD, after.position.mover.cards[-1:]), SHORT)
        case Lay(pair):
            return Moment(after, side, Remark(News.PAIR, pair), LONG)
        case Home():
            return Moment(after, side, Remark(News.HOME), LONG)
        case End() if by_computer and played.before.position.dice:
            return Moment(played.before, side, Remark(_why_ended(played.before)), SHORT)
    return None


def step_taken(played: Played, side: Side, lasts: int = GLANCE) -> Moment:
    """Long enough to see the piece land."""
    return Moment(played.after, side, Remark(News.STEP, number=played.terms[0]), lasts)


def _why_ended(before: Arrangement) -> News:
    if any(die.used for die in before.dice):
        return News.COMPUTER_DONE
    return News.NOTHING_FITS if legal_actions(before.position) == [End()] else News.STAYS


def consequences(played: Played) -> Iterator[Moment]:
    """A die that the action earned, or a card that an empty pile could not give."""
    after, side = played.after, played.side
    if side is None or after.position.turn is not side:
        return
    was, now = played.before.position.mover, after.position.mover
    if now.dice > was.dice:
        yield Moment(after, side, Remark(News.EARNED, number=now.dice), LONG)
    if (now.squares - was.squares) & after.position.board.card_squares and not now.pile:
        yield Moment(after, side, Remark(News.PILE_EMPTY), SHORT)
