"""Print the number of turns that one player needs on average under best play."""

import argparse
import sys
from pathlib import Path

from tresteg.rules import STANDARD, Board, BoardError, RuleSet
from tresteg.strategy.stages import Stage
from tresteg.strategy.track import ALL_AT_START
from tresteg.teacher.board_text import MAX_BYTES, BoardTextError, read_board


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board",
        nargs="?",
        type=Path,
        metavar="BOARD_FILE",
        help="one row a line, row 1 first (default: the standard board)",
    )
    parser.add_argument(
        "--rules",
        type=str.upper,
        choices=[rules.value for rules in RuleSet],
        default="A",
        help="the rule set (default: A)",
    )


def run(args: argparse.Namespace) -> int:
    from tresteg.desk.solver.iteration import solve

    try:
        board = _read(args.board) if args.board else STANDARD
    except OSError as error:
        print(f"{args.board}: cannot be read: {error.strerror}", file=sys.stderr)
        return 1
    except (BoardError, BoardTextError) as error:
        print(f"{args.board}: {error}", file=sys.stderr)
        return 1
    turns = solve(board, RuleSet(args.rules), _show_progress)
    print(f"{turns[ALL_AT_START, Stage()]:.4f}")
    return 0


def _read(path: Path) -> Board:
    with path.open("rb") as file:
        text = read_board(file.read(MAX_BYTES + 1))
    if text.turned:
        print(f"{path}: read with the goal at the top", file=sys.stderr)
    return text.board


def _show_progress(done: int, total: int) -> None:
    print(f"\rsolving: {done}/{total}", end="\n" if done == total else "", file=sys.stderr)
