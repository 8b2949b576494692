"""The taps that the same recorded games under A take, with and without the short cuts.

Both ways are played through the real screens, and must give the recorded actions. The long way
is a piece and then a square for each step, and a tap on the pile for each card. Neither taps a
piece that is already in hand, or hurries a moment. Run it as `python -m benchmarks.taps`.
"""

import sys
from collections import Counter
from random import Random

from tests.desk import Desk
from tests.in_play import game_after
from tresteg.coach.pointing import next_tap, piece_tap
from tresteg.learn.path import AUTHORS
from tresteg.play.chance import deal, roll
from tresteg.rules import (
    STANDARD,
    Draw,
    Home,
    Move,
    Open,
    Position,
    Record,
    Roll,
    RuleSet,
    Side,
    apply,
    dice_due,
)
from tresteg.strategy.opponent import choose
from tresteg.strategy.strength import Strength
from tresteg.value import replace

GAMES, MOST = 20, 0.75


def recorded(seed):
    """A whole game of good play on the standard board."""
    rng, actions = Random(seed), []
    piles = (deal(rng.randrange, AUTHORS) for _ in Side)
    setup = position = Position(RuleSet.A, STANDARD, *piles)
    while not position.winner:
        action = choose(position, Strength.BEST, rng) if position.turn else None
        if action is None or isinstance(action, Roll):
            dice = roll(rng.randrange, dice_due(position))
            action = Roll(dice) if position.turn else Open(*dice)
        actions.append(action)
        position = apply(position, action)
    return Record(setup, tuple(actions))


def taps_for(record, long_way):
    desk, taps = Desk(replace(game_after("A", []), setup=record.setup)), Counter()
    while True:
        saved, name = desk.world.game, None
        if len(saved.history) == len(record.actions):
            break
        action = record.actions[len(saved.history)]
        if desk.offers("hurry") or (action == Draw() and not (long_way or saved.question)):
            desk.wait()
            continue
        table = desk.runtime.app.top.table(desk.world)
        if saved.question:
            name = f"answer {saved.question.solution}"
        elif isinstance(action, Open):
            desk.queue_dice(action.red if saved.opening_die else action.yellow)
        elif isinstance(action, Roll):
            desk.queue_dice(*action.dice)
        elif long_way and isinstance(action, Move) and table.origin != action.origin:
            name = piece_tap(table, action.origin).spelled
        elif isinstance(action, Home) and is_the_only_one_waiting(table, action):
            name = "goal"
        name = name or next_tap(table, action).spelled
        desk.tap(name)
        taps[name.split()[0]] += 1
    assert tuple(one.action for one in saved.history) == record.actions
    return taps


def is_the_only_one_waiting(table, home):
    """Then a tap on the goal is enough, either way."""
    position = table.position
    waiting = [place for place in position.mover.places if position.board.on_last_row(place)]
    return waiting == [home.origin] and table.fare == home.cards


def totals(records):
    """The short way's taps, and the long way's."""
    return [sum((taps_for(one, way) for one in records), Counter()) for way in (False, True)]


def main():
    short, long = totals([recorded(seed) for seed in range(GAMES)])
    print(f"| taps in {GAMES} games | short way | long way |\n|---|---|---|")
    for kind, count in long.most_common():
        print(f"| {kind} | {short[kind]} | {count} |")
    ratio = short.total() / long.total()
    print(f"| all | {short.total()} | {long.total()} |\n\nRatio {ratio:.3f}, at most {MOST}")
    return ratio > MOST


if __name__ == "__main__":
    sys.exit(main())
