"""The packed model that the search and the solver use agrees with the rules."""

from collections import Counter
from itertools import combinations

import pytest

from tests.positions import fresh
from tests.strategy.samples import odd_positions
from tresteg.rules import Home, Lay, Move, RuleSet, apply, legal_actions
from tresteg.rules.cards import without
from tresteg.rules.piles import DECK
from tresteg.strategy.purse import ENOUGH, dice_at, draws, purse_of, purses
from tresteg.strategy.search import state_of
from tresteg.strategy.track import payments, track_of


def settled():
    return [p for p in odd_positions() if not p.card_due and not p.mover.open_pairs]


def test_steps_are_those_of_the_rules():
    for position in settled():
        steps = track_of(position.board).steps(state_of(position)[0])
        ours = {
            (pieces, bool(card and position.mover.pile), left)
            for number, left in payments(tuple(sorted(position.dice or ())), position.rules)
            for pieces, card in steps[number]
        }
        afters = [apply(position, a) for a in legal_actions(position) if isinstance(a, Move)]
        legal = {(state_of(p)[0], p.card_due, tuple(sorted(p.dice))) for p in afters}
        assert ours <= legal
        for pieces, _, left in legal - ours:  # only a sum that wastes dice may be left out
            assert any(p == pieces and without(more, left) for p, _, more in ours)


def test_ways_to_the_goal_and_dice_are_those_of_the_rules():
    for position in settled():
        pieces, purse = state_of(position)
        homes = [apply(position, a) for a in legal_actions(position) if isinstance(a, Home)]
        ours = track_of(position.board).homecomings(pieces, purse.fares)
        assert {(after, purse) for after in ours} == set(map(state_of, homes))
        assert dice_at(purse, position.rules) == position.mover.dice


@pytest.mark.parametrize("rules", RuleSet)
def test_the_chance_of_each_purse_is_that_of_the_deck(rules):
    seen = set()
    for hand in {hand for size in range(len(DECK)) for hand in combinations(DECK, size)}:
        player = fresh().yellow._replace(cards=hand)
        pile = without(DECK, hand)
        after = Counter(purse_of(player._replace(cards=(*hand, card)), rules) for card in pile)
        purse = purse_of(player, rules)
        chances = {purse: count / len(pile) for purse, count in after.items()}
        assert {after: chance for chance, after in draws(purse, rules)} == pytest.approx(chances)
        assert len(hand) < 8 or purse == ENOUGH
        seen.add(purse)
    assert seen == set(purses(rules))


def test_laying_a_pair_does_not_change_the_state():
    lays = [(p, a) for p in odd_positions() for a in legal_actions(p) if isinstance(a, Lay)]
    assert lays
    assert all(state_of(apply(position, lay)) == state_of(position) for position, lay in lays)
