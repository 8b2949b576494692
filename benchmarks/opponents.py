"""Measure the computer: its strength, also on odd boards, and its slowest decisions."""

import argparse
import random
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from tresteg.rules import STANDARD, Action, Board, Player, Position, RuleSet, Side
from tresteg.rules.dice import FACES, MAX_DICE
from tresteg.strategy.beginner import beginner
from tresteg.strategy.hints import hint
from tresteg.strategy.length import Forecast
from tresteg.strategy.lone import lone_judge
from tresteg.strategy.opponent import policy_of
from tresteg.strategy.playout import Policy, turns_taken
from tresteg.strategy.purse import Purse
from tresteg.strategy.search import best_action
from tresteg.strategy.strength import Strength
from tresteg.strategy.table import judge_for
from tresteg.strategy.track import ALL_AT_START

ROOT = Path(__file__).parent.parent
MOST_TURNS = 1000
ODD_GAMES, ODD_ROWS = 20, 6
TIMED_BOARDS = {
    "standard": STANDARD,
    "custom": Board.from_rows([*STANDARD.rows, "1 4* 2 3", "5* 6 3 1*"]),
    # Every step draws a card, and each die fits a third of the squares.
    "dense": Board.from_rows(["1* 2* 3* 4*", *["1* 2* 3* 1*", "2* 3* 1* 2*"] * 3, "1* 2* 3* 1*"]),
}
# Runs `report_speed` from a zip, as the page runs the package.
IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/tresteg.zip", readFileSync(process.argv[1]));
pyodide.FS.writeFile("opponents.py", readFileSync(process.argv[2]));
pyodide.runPython(`
import sys
sys.path.insert(0, "/tresteg.zip")
import opponents
opponents.report_speed()`);
"""


def without_table(position: Position, rng: random.Random) -> Action | None:
    return best_action(position, lone_judge(position.board, position.rules))


def report_strength(games: int) -> None:
    policies: dict[str, Policy] = {"beginner": beginner}
    policies |= {strength: policy_of(strength) for strength in Strength}
    policies["no table"] = without_table
    print(f"{games} games each on the standard board; ± is one standard error")
    for rules in RuleSet:
        solved = judge_for(STANDARD, rules)(ALL_AT_START, Purse())
        rivals = _races(beginner, rules, games, seed="rival")
        for name, policy in policies.items():
            turns = _races(policy, rules, games, seed=name)
            # The one who begins wins a dead heat, and they take turns to begin.
            wins = [turns[game] < rivals[game] + game % 2 for game in range(games)]
            print(
                f"{rules} {name:8}  turns {fmean(turns):5.2f} ± {stdev(turns) / games**0.5:.2f}"
                f"  over solved {fmean(turns) / solved - 1:+6.1%}"
                f"  wins {fmean(wins):5.1%} ± {stdev(wins) / games**0.5:.1%}"
            )


def _races(policy: Policy, rules: RuleSet, games: int, seed: str) -> list[int]:
    rng = random.Random(f"{rules} {seed}")
    return [turns_taken(policy, STANDARD, rules, rng, MOST_TURNS) for _ in range(games)]


def report_odd_boards(count: int) -> None:
    from tests.strategy.odd_boards import mean_turns, odd_boards  # Pyodide has no NumPy here.

    print(f"{ODD_GAMES} games each on odd boards: the solved turns, and how many more each takes")
    print("  solved", *(f"{strength:>7}" for strength in Strength))
    rows = []
    for board, rules in odd_boards(count, ODD_ROWS, seed=3):  # The judge was not fitted to these.
        solved, *turns = mean_turns(board, rules, Strength, ODD_GAMES)
        rows.append([figure / solved - 1 for figure in turns])
        over = (f"{figure:+7.1%}" for figure in rows[-1])
        print(f"{rules} {solved:6.2f}", *over, "", " / ".join(board.rows), flush=True)
    for name, summary in [("mean", fmean), ("worst", max)]:
        print(f"{name:8}", *(f"{summary(column):+7.1%}" for column in zip(*rows, strict=True)))


def report_speed() -> None:
    """A hint is the best opponent's search and a little more, so it bounds every decision."""
    for name, board in TIMED_BOARDS.items():
        for rules in RuleSet:
            first, *later = (_milliseconds(hint, p) for p in _open_positions(board, rules))
            piece_of_work = _milliseconds(Forecast.advanced, Forecast(board, rules))
            print(
                f"{name:8} {rules}  first {first:5.1f} ms"
                f"  mean {fmean(later):5.1f} ms  slowest {max(later):5.1f} ms"
                f"  slice of a forecast {piece_of_work:5.1f} ms"
            )


def _open_positions(board: Board, rules: RuleSet) -> Iterator[Position]:
    """Every roll of three dice, with the pieces far apart and cards still needed."""
    last = len(board.rows)
    cards, pairs = ((1, 2), ((4, 6),)) if rules.has_pairs else ((1, 2), ())
    for squares in ({"b2", "c4", f"b{last}"}, {"b2", "c3", f"b{last - 1}"}, {"b2", "c4", "b5"}):
        player = Player((3, 5, 5, 7, 8, 9), 0, frozenset(squares), cards, pairs, MAX_DICE)
        for dice in combinations_with_replacement(FACES, MAX_DICE):
            yield Position(rules, board, player, player, Side.YELLOW, dice)


def _milliseconds(function: Callable[[Any], object], argument: object) -> float:
    start = time.perf_counter()
    function(argument)
    return 1000 * (time.perf_counter() - start)


def report_speed_in_pyodide() -> None:
    with tempfile.TemporaryDirectory() as folder:
        package = shutil.make_archive(f"{folder}/tresteg", "zip", ROOT / "web", "tresteg")
        command = ["node", "--input-type=module", "--eval", IN_PYODIDE, package, __file__]
        subprocess.run(command, cwd=ROOT, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="games a player; 0 for none")
    parser.add_argument("--boards", type=int, default=24, help="odd boards; 0 for none")
    args = parser.parse_args()
    print("Deciding in CPython")
    report_speed()
    print("Deciding in Pyodide", flush=True)
    report_speed_in_pyodide()
    if args.games > 1:
        report_strength(args.games)
    if args.boards > 0:
        report_odd_boards(args.boards)


if __name__ == "__main__":
    main()
