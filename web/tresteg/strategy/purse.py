"""How far a player has come with the cards, which is all that planning needs to know of them."""

from functools import cache
from typing import NamedTuple

from tresteg.rules import Player, RuleSet
from tresteg.rules.dice import MAX_DICE
from tresteg.rules.piles import DECK
from tresteg.rules.position import PIECES


class Purse(NamedTuple):
    """Fares found so far, spent or not, and cards that wait for their friend.

    A fare is what the goal costs: a pair, or under C a card.
    """

    fares: int = 0
    singles: int = 0


# Every piece is paid for. This comes within eight cards, so cards put back never matter.
ENOUGH = Purse(PIECES)


def purse_of(player: Player, rules: RuleSet) -> Purse:
    """A pair counts as soon as it is held, since laying it is free."""
    if not rules.has_pairs:
        return min(Purse(player.home + len(player.cards)), ENOUGH)
    unlaid = len(player.open_pairs)
    fares = player.home + len(player.pairs) + unlaid
    return min(Purse(fares, len(player.cards) - 2 * unlaid), ENOUGH)


def dice_at(purse: Purse, rules: RuleSet) -> int:
    if not rules.has_pairs:
        return min(1 + purse.fares, MAX_DICE)
    return MAX_DICE if purse.fares else 1 + bool(purse.singles)


@cache
def draws(purse: Purse, rules: RuleSet) -> tuple[tuple[float, Purse], ...]:
    """The purses that one more card can lead to, each after its chance.

    The chances are those of the author's deck. A level's own pile can differ a little.
    """
    fares, singles = purse
    if purse == ENOUGH or not rules.has_pairs:
        return ((1.0, min(Purse(fares + 1), ENOUGH)),)
    friend = singles / (len(DECK) - 2 * fares - singles)
    outcomes = (
        (friend, min(Purse(fares + 1, singles - 1), ENOUGH)),
        (1 - friend, Purse(fares, singles + 1)),
    )
    return tuple((chance, after) for chance, after in outcomes if chance)


@cache
def purses(rules: RuleSet) -> tuple[Purse, ...]:
    """Every purse that can arise, in an order in which a card only leads onwards."""
    found = {Purse()}
    for _ in DECK:
        found |= {after for purse in found for _, after in draws(purse, rules)}
    return tuple(sorted(found))
