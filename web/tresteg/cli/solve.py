"""Print the number of turns that one player needs on average under best play."""

import argparse
import sys
from pathlib import Path

from tresteg.rules import STANDARD, Board, BoardError, RuleSet
from tresteg.saves.formats.board_text import MAX_BYTES, BoardTextError, read_board
from tresteg.strategy.purse import Purse
from tresteg.strategy.track import ALL_AT_START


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
        help="the rule set (default: A, or B on a board with numbers over 6)",
    )
    parser.add_argument(
        "--turn", action="store_true", help="where both ends could be row 1, take the last line"
    )


def run(args: argparse.Namespace) -> int:
    from tresteg.cli.solver.iteration import solve

    try:
        board = _read(args.board, args.turn) if args.board else STANDARD
        rules = RuleSet(args.rules or (RuleSet.B if board.is_high else RuleSet.A))
        rules.checked(board)
    except OSError as error:
        print(f"{args.board}: cannot be read: {error.strerror}", file=sys.stderr)
        return 1
    except (BoardError, BoardTextError) as error:
        print(f"{args.board}: {error}", file=sys.stderr)
        return 1
    turns = solve(board, rules, _show_progress)
    print(f"{turns[ALL_AT_START, Purse()]:.4f}")
    return 0


def _read(path: Path, turn: bool) -> Board:
    with path.open("rb") as file:
        text = read_board(file.read(MAX_BYTES + 1))
    if text.other_way_up and not turn:
        note = "both ends could be row 1; the first line was taken, and --turn takes the last"
        print(f"{path}: {note}", file=sys.stderr)
    if text.turned or (turn and text.other_way_up):
        print(f"{path}: read with the goal at the top", file=sys.stderr)
    return (turn and text.other_way_up) or text.board


def _show_progress(done: int, total: int) -> None:
    print(f"\rsolving: {done}/{total}", end="\n" if done == total else "", file=sys.stderr)
