"""Solve the built-in boards again, and write the tables that ship with the game."""

import argparse
import sys
from itertools import product
from pathlib import Path

from tresteg import strategy
from tresteg.rules import BUILT_IN, RuleSet
from tresteg.strategy.table import encode, file_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--into",
        type=Path,
        default=Path(strategy.__file__).parent,
        metavar="DIR",
        help="write DIR/tables/ instead of the package's own",
    )


def run(args: argparse.Namespace) -> int:
    from tresteg.cli.solver.iteration import solve

    for (name, board), rules in product(BUILT_IN.items(), RuleSet):
        if not rules.suits(board):
            continue
        path = args.into / file_name(name, rules)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            size = path.write_bytes(encode(board, rules, solve(board, rules)))
        except OSError as error:
            print(f"{path}: cannot be written: {error.strerror}", file=sys.stderr)
            return 1
        print(f"{path}: {size} bytes")
    return 0
