"""What one player has found during a game, each thing once and in order of size."""

from tresteg.play.sitting import Sitting
from tresteg.rules import Draw, Lay, Side
from tresteg.rules.cards import Pair


def pairs_laid(sitting: Sitting, side: Side) -> list[Pair]:
    played = sitting.played()
    return sorted({a.pair for before, a in played if isinstance(a, Lay) and before.turn is side})


def cards_met(sitting: Sitting, side: Side) -> list[int]:
    draws = (before for before, action in sitting.played() if isinstance(action, Draw))
    return sorted({before.mover.pile[0] for before in draws if before.turn is side})
