"""Seeded play at the table: wild taps, children who follow the hand, and the computer."""

import json
import random

import pytest

from tests.sittings import TALLEST
from tests.tables import can_be_said, seeded
from tresteg.play import save
from tresteg.play.coach import guide
from tresteg.play.computer import Computer, by_strategy
from tresteg.play.games import set_up
from tresteg.play.seats import Help
from tresteg.play.settings import Settings
from tresteg.play.table import Table
from tresteg.rules import SHORT, STANDARD, RuleSet, Side
from tresteg.strategy.strength import Strength
from tresteg.teacher.review import Review
from tresteg.teacher.summary import observe


def wild_tap(rng, table):
    square = rng.choice(table.position.board.reach.get(table.origin) or ["a1", "d3"])
    indexed = [f"{thing} {rng.randrange(3)}" for thing in ("start", "card", "pair", "die", "die")]
    own = [f"square {place}" for place in table.position.mover.squares]
    plain = ["roll", "pile", "goal", "undo", "help", "clear", "sign +", "sign -", "done"]
    return rng.choice([*indexed, *own, *plain, f"square {square}", f"drop {square}"])


@pytest.mark.parametrize("level", Help)
@pytest.mark.parametrize("rules", RuleSet)
def test_wild_taps_leave_a_game_that_can_be_saved_told_and_reviewed(rules, level):
    rng = random.Random(f"{rules}{level}")
    table = Table(set_up(Settings(help=level, board=SHORT), rules, seeded(1)), seeded(2))
    for _ in range(2500):
        table.tap(wild_tap(rng, table))
        assert can_be_said([*table.news, guide(table).prompt])
        for side, places in table.pieces.items():
            assert set(places) - {"start", "goal"} == table.position.player(side).squares

    played = table.sitting
    reopened = save.from_json(json.loads(json.dumps(save.to_json(played))))
    assert (reopened.positions, reopened.log) == (played.positions, played.log)
    assert sum(observe(played, side).steps for side in Side) == str(played.spelled).count("move")
    review = Review(played)
    for at in range(review.total + 1):
        review.go_to(at)
        assert review.table.position == played.positions[at]
        assert can_be_said(review.cues())


@pytest.mark.parametrize("board", [STANDARD, TALLEST])
@pytest.mark.parametrize("rules", RuleSet)
def test_help_and_the_hand_alone_lead_to_the_winners_card(rules, board):
    table = Table(set_up(Settings(board=board), rules, seeded(3)), seeded(4))
    for _ in range(3000):
        if table.position.winner:
            break
        table.tap(guide(table).hand or "help")
        assert all(told.kind != "miss" for told in table.news)
        assert can_be_said(table.news)
    assert table.position.winner


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize("rules", RuleSet)
def test_the_computer_taps_its_way_through_a_game_without_a_miss(rules, strength):
    table = Table(set_up(Settings(), rules, seeded(5)), seeded(6))
    table.sitting.seats = dict.fromkeys(Side, strength)
    computer = Computer(table, by_strategy(random.Random(7)))
    for _ in range(3000):
        if table.position.winner:
            break
        computer.step()
        assert all(told.kind != "miss" for told in table.news)
        assert can_be_said([*table.news, guide(table).prompt])
    assert table.position.winner
    assert table.sitting.log == []
