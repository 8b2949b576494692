"""Properties that hold throughout seeded random games."""

import json
from itertools import combinations_with_replacement, product

import pytest

from tests.positions import random_game
from tests.soak import in_soak
from tresteg.rules import (
    HIGH,
    SHORT,
    STANDARD,
    START,
    Draw,
    End,
    Home,
    IllegalActionError,
    Lay,
    Move,
    Record,
    Side,
    Sum,
    apply,
    broken_rule,
    decode,
    legal_actions,
)

GAMES = [
    *product("ABC", [STANDARD, SHORT], [None]),
    *product("ABC", [SHORT], [("5", "100"), ("6", "20")]),
    ("A", STANDARD, ("tens", "7")),
    ("B", HIGH, None),
    ("B", HIGH, ("8", "9")),
]


@pytest.fixture(params=range(len(GAMES)), scope="module")
def record(request):
    rules, board, levels = GAMES[request.param]
    return random_game(request.param, rules, board, levels=levels)


def test_cards_and_pieces_are_conserved(record):
    homes = dict.fromkeys(Side, 0)
    positions = list(record.positions())
    for action, position in zip(record.actions, positions[1:], strict=True):
        if isinstance(action, Home):
            homes[position.turn] += 1
        for side in Side:
            player = position.player(side)
            held = player.pile + player.cards + sum(player.pairs, ())
            assert sorted(held) == sorted(record.setup.player(side).pile)
            assert player.start >= 0
            assert player.start + len(player.squares) + homes[side] == 3


def test_every_legal_action_applies_and_is_listed_once(record):
    for position in record.positions():
        actions = legal_actions(position)
        assert len(set(map(str, actions))) == len(actions)
        assert all(apply(position, action) != position for action in actions)


def conceivable(position):
    """Far more than is legal, made without the rules' own generator."""
    squares = list(position.board.numbers)
    signed = [sign * die for die in {*(position.dice or ()), 1} for sign in (1, -1)]
    pays = [Sum.of(t) for n in (1, 2, 3) for t in combinations_with_replacement(signed, n)]
    mover = position.mover
    cards = sorted({0, 1, *mover.pile, *mover.cards, *sum(mover.pairs, ())})
    pairs = list(combinations_with_replacement(cards, 2))
    origins = {START, "b2", *mover.squares}
    yield from (Draw(), End(), *map(Lay, pairs))
    yield from (Move(*step) for step in product(origins, squares, pays))
    yield from (Home(*way) for way in product(origins, pairs + [(n,) for n in cards]))


@pytest.mark.parametrize("every", [123, in_soak(41)])
def test_every_other_action_is_refused(record, every):
    for position in list(record.positions())[::every]:
        listed = set(legal_actions(position))
        tried = set(conceivable(position))
        assert {action for action in tried if not broken_rule(position, action)} == listed
        with pytest.raises(IllegalActionError):
            apply(position, min(tried - listed, key=str))


def test_a_record_replays_to_the_same_position(record):
    again = Record.from_json(decode(json.dumps(record.to_json())))
    assert again == record
    assert list(again.positions()) == list(record.positions())
