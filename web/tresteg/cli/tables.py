"""Solve the built-in boards again, and write the tables that ship with the game: ./dev tables"""

from itertools import product
from pathlib import Path

from tresteg import strategy
from tresteg.cli.solver.iteration import solve
from tresteg.rules import BUILT_IN, RuleSet
from tresteg.strategy.table import encode, file_name


def write_tables(folder: Path) -> None:
    for (name, board), rules in product(BUILT_IN.items(), RuleSet):
        if rules.suits(board):
            path = folder / file_name(name, rules)
            print(f"{path}: {path.write_bytes(encode(board, rules, solve(board, rules)))} bytes")


if __name__ == "__main__":
    write_tables(Path(strategy.__file__).parent)
