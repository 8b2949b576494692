import random

import pytest

from tests.positions import yellow
from tests.strategy.samples import AWKWARD, odd_positions
from tresteg.rules import STANDARD, Draw, End, Home, Lay, Move, RuleSet, apply, legal_actions
from tresteg.rules.board import row_of
from tresteg.strategy.estimate import card_distances
from tresteg.strategy.hint import Reason
from tresteg.strategy.hints import hint
from tresteg.strategy.opponent import choose
from tresteg.strategy.playout import turns_taken
from tresteg.strategy.strength import Strength

PAID = {"earned": 3, "pairs": ((1, 9), (2, 8), (3, 7))}


def is_true(position, action, reason):
    can_step = any(isinstance(other, Move) for other in legal_actions(position))
    if not isinstance(action, Move):
        ending = Reason.STAY if can_step else Reason.NOTHING_FITS
        plain = {Draw: Reason.DRAW, Lay: Reason.PAIR, Home: Reason.GOAL, End: ending}
        return reason is plain.get(type(action), Reason.ROLL)
    distances = card_distances(position.board, position.mover.dice == 1)
    return {
        Reason.CARD: apply(position, action).card_due,
        Reason.FORWARD: row_of(action.target) > row_of(action.origin),
        Reason.TOWARDS_CARD: distances[action.target] < distances[action.origin],
        Reason.BETTER_PLACE: row_of(action.target) <= row_of(action.origin),
    }[reason]


def test_every_reason_is_true_of_its_action():
    hints = [(position, *vars(hint(position)).values()) for position in odd_positions()]
    assert [case for case in hints if not is_true(*case)] == []
    assert {reason for *_, reason in hints} >= set(Reason) - {Reason.TOWARDS_CARD}


@pytest.mark.parametrize(
    ("position", "action", "reason"),
    [
        (yellow(), "None", "roll"),
        (yellow(dice=(6,)), "end", "nothing_fits"),
        (yellow(on="b1", dice=(4,)), "move b1 a2 4", "card"),
        (yellow(on="b1", dice=(4, 1), earned=2, cards=(7, 3)), "pair 3 7", "pair"),
        (yellow(on="a6 b2", **PAID), "home a6 1 9", "goal"),
        (yellow(on="a6", home=2, dice=(6, 5, 2), **PAID), "home a6 1 9", "goal"),
        (yellow(on="b5", home=2, dice=(4, 4, 4), **PAID), "end", "stay"),
        (yellow(on="b4", home=2, dice=(2,), **PAID), "move b4 b5 2", "forward"),
        (yellow("B", on="a5", home=2, dice=(1, 2, 3), **PAID), "move a5 a6 3", "forward"),
        (yellow("B", on="a5", home=2, dice=(1, 1, 2), **PAID), "move a5 a6 2+1", "forward"),
    ],
)
def test_the_natural_one_of_the_best_actions_is_hinted(position, action, reason):
    assert tuple(map(str, vars(hint(position)).values())) == (action, reason)


def test_far_from_the_cards_the_hint_leads_back_to_them():
    board = AWKWARD["one card, far from the goal"]
    position = yellow(on="a8 b8 a6", dice=(1,), board=board)
    assert tuple(map(str, vars(hint(position)).values())) == ("move a6 a5 1", "towards_card")


def test_waiting_for_the_roll_can_beat_going_to_the_goal():
    """The piece on the last row is the one that can fetch the missing cards."""
    position = yellow(on="b6", earned=3, pairs=((1, 9),))
    assert hint(position).reason is Reason.ROLL


def test_a_child_is_not_told_to_wait_for_a_gain_too_small_to_notice():
    position = yellow(on="a6 b4 c3", earned=3, pairs=((1, 9),))
    assert choose(position, Strength.BEST, random.Random(0)) is None
    assert hint(position).reason is Reason.GOAL


@pytest.mark.parametrize("rules", RuleSet)
def test_no_turn_goes_there_and_back_for_nothing(rules):
    seen, rng = set(), random.Random(1)

    def follow(position, rng):
        action = hint(position).action
        if action is None:
            seen.clear()
        elif position.dice is not None:
            assert (position.mover, position.card_due) not in seen
            seen.add((position.mover, position.card_due))
        return action

    for _ in range(10):
        assert turns_taken(follow, STANDARD, rules, rng, most=60) < 60
