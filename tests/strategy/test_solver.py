import argparse
import pkgutil
import random
import struct
import zlib
from itertools import product
from statistics import fmean, stdev

import pytest

from tests.soak import in_soak
from tests.strategy.samples import AWKWARD, TINY
from tresteg.cli import solve as solve_command
from tresteg.cli import tables as tables_command
from tresteg.cli.solver import iteration
from tresteg.cli.solver.iteration import solve
from tresteg.rules import HIGH, SHORT, Board, RuleSet
from tresteg.saves.formats.board_text import write_board
from tresteg.strategy.playout import turns_taken
from tresteg.strategy.purse import Purse
from tresteg.strategy.search import best_action
from tresteg.strategy.table import UNITS_PER_TURN, file_name, judge_for
from tresteg.strategy.track import ALL_AT_START

FILES = [file_name(*game) for game in [*product(["standard", "short"], "ABC"), ("high", "B")]]
SOLVED = {}
TINY_HIGH = Board.from_rows(["1 2 3 4", "4* 7 8* 9", "7 6* 8 7"])


@pytest.fixture(autouse=True)
def solve_each_board_once(monkeypatch):
    def solve_once(board, rules, progress=lambda done, total: None):
        if (board, rules) not in SOLVED:
            SOLVED[board, rules] = solve(board, rules, progress)
        return SOLVED[board, rules]

    for module in iteration, tables_command:
        monkeypatch.setattr(module, "solve", solve_once)


def run(command, *argv):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(map(str, argv)))


def shipped(name):
    return pkgutil.get_data("tresteg.strategy", name)


def values(data):
    return [units for (units,) in struct.iter_unpack("<H", zlib.decompress(data))]


@pytest.mark.parametrize(("rules", "turns"), [("A", "12.9227"), ("B", "12.3805"), ("C", "11.9299")])
def test_the_standard_board_agrees_with_an_independent_calculation(rules, turns, capsys):
    assert run(solve_command, "--rules", rules) == 0
    assert capsys.readouterr().out == f"{turns}\n"


def test_the_rules_are_a_unless_given(capsys):
    assert run(solve_command) == 0
    assert capsys.readouterr().out == "12.9227\n"


@pytest.mark.parametrize("options", [[], ["--rules", "B"]])
def test_the_high_board_takes_15_turns(options, tmp_path, capsys):
    (path := tmp_path / "high.txt").write_text(write_board(HIGH))
    assert run(solve_command, path, *options) == 0
    assert capsys.readouterr().out == "15.0110\n"


def test_progress_is_shown_apart_from_the_answer(tmp_path, capsys):
    (path := tmp_path / "board.txt").write_text(write_board(AWKWARD["only cards"]))
    assert run(solve_command, path, "--rules", "C") == 0
    printed = capsys.readouterr()
    assert ("solving" in printed.err, "solving" in printed.out) == (True, False)


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        in_soak(TINY, RuleSet.B),
        (TINY_HIGH, RuleSet.B),
        (TINY, RuleSet.C),
        (AWKWARD["only cards"], RuleSet.A),
    ],
)
def test_play_through_the_real_rules_takes_the_solved_turns(board, rules):
    solution, rng = solve(board, rules), random.Random(1)

    def best(position, rng):
        return best_action(position, lambda *state: solution.get(state, 0))

    turns = [turns_taken(best, board, rules, rng, most=200) for _ in range(150)]
    error = stdev(turns) / len(turns) ** 0.5
    assert fmean(turns) == pytest.approx(solution[ALL_AT_START, Purse()], abs=3 * error)


def test_the_shipped_tables_are_not_stale(tmp_path):
    (tmp_path / "tables").mkdir()
    tables_command.write_tables(tmp_path)
    for name in FILES:
        pairs = zip(values((tmp_path / name).read_bytes()), values(shipped(name)), strict=True)
        # Another machine may round the last unit the other way.
        assert max(abs(new - old) for new, old in pairs) <= 1, f"{name}: run `./dev tables`"


def test_a_table_gives_back_every_solved_value():
    table = judge_for(SHORT, RuleSet.A)
    errors = [
        abs(table(*state) - turns) for state, turns in iteration.solve(SHORT, RuleSet.A).items()
    ]
    assert max(errors) <= 1 / UNITS_PER_TURN


def test_the_tables_fit_in_300_kb():
    assert sum(len(shipped(name)) for name in FILES) <= 300_000


def test_a_board_file_is_solved_either_way_up(tmp_path, capsys):
    path = tmp_path / "board.txt"
    expected = f"{solve(TINY, RuleSet.C)[ALL_AT_START, Purse()]:.4f}\n"
    for text, turned in [(write_board(TINY), False), ("\n".join(TINY.rows[::-1]), True)]:
        path.write_text(text)
        assert run(solve_command, path, "--rules", "c") == 0
        printed = capsys.readouterr()
        assert (printed.out, "goal at the top" in printed.err) == (expected, turned)


def test_where_both_ends_could_be_row_1_the_choice_is_told_and_can_be_turned(tmp_path, capsys):
    rows = ["1 2 3 4", "4* 5 6 1", "2 4 1* 3"]
    (path := tmp_path / "board.txt").write_text("\n".join(rows))
    for options, taken, note in [([], rows, "--turn"), (["--turn"], rows[::-1], "goal at the top")]:
        expected = solve(Board.from_rows(taken), RuleSet.C)[ALL_AT_START, Purse()]
        assert run(solve_command, path, "--rules", "C", *options) == 0
        printed = capsys.readouterr()
        assert (printed.out, note in printed.err) == (f"{expected:.4f}\n", True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot be read"),
        ("1 2 3 4\n5 13 1* 2\n1 1 1 1", "line 2"),
        ("1 2 3 4*", "3 to 8"),
        (write_board(HIGH), "needs rule set B"),
        ("1 2 3 4\n7 7 7 7\n1 1* 1 1", "with one die"),
    ],
)
def test_a_bad_board_file_gets_its_cause(text, cause, tmp_path, capsys):
    path = tmp_path / "board.txt"
    if text:
        path.write_text(text)
    assert run(solve_command, path, "--rules", "A") == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert cause in printed.err
