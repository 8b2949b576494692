"""Print the position after the last action of each game record, as a line of JSON."""

import argparse
import json
from pathlib import Path
from typing import Any

from tresteg.rules import Player, Position, Record, RecordError, decode, dice_due, legal_actions
from tresteg.rules.record import MAX_BYTES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a game record")


def run(args: argparse.Namespace) -> int:
    failed = False
    for path in args.files:
        line = _replay(path)
        failed |= "error" in line
        print(json.dumps(line))
    return int(failed)


def _replay(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            *_, last = Record.from_json(decode(file.read(MAX_BYTES + 1))).positions()
    except OSError as error:
        return {"error": f"{path}: cannot be read: {error.strerror}"}
    except RecordError as error:
        return {"error": f"{path}: {error}"}
    return describe(last)


def describe(position: Position) -> dict[str, Any]:
    legal = [str(action) for action in legal_actions(position)]
    if dice_due(position):
        legal.append("roll" if position.turn else "open")
    return {
        "turn": position.turn,
        "winner": position.winner,
        "dice": None if position.dice is None else sorted(position.dice),
        "yellow": _describe_player(position.yellow),
        "red": _describe_player(position.red),
        "legal": sorted(legal),
    }


def _describe_player(player: Player) -> dict[str, Any]:
    return {
        "start": player.start,
        "squares": sorted(player.squares),
        "home": player.home,
        "cards": sorted(player.cards),
        "pairs": sorted(list(pair) for pair in player.pairs),
        "pile": list(player.pile),
        "dice": player.dice,
    }
