"""What release 1.0.0 promised to code and to scripts. The lists may grow, and never change."""

import inspect
import json
from pathlib import Path

import pytest

from tests.positions import GAMES, fresh, game
from tresteg import rules
from tresteg.cli import build, serve, solve
from tresteg.cli.main import main

# Each callable's arguments in order, with "=" after an optional one.
ARGUMENTS = {
    "Board": "rows",
    "BoardError": "fault row= found=",
    "Draw": "",
    "End": "",
    "Home": "origin cards",
    "IllegalActionError": "action rule",
    "Lay": "pair",
    "Move": "origin target pay",
    "Open": "yellow red",
    "Player": "pile start= squares= cards= pairs= dice=",
    "Position": "rules board yellow red turn= dice= card_due=",
    "Record": "setup actions=",
    "RecordError": "fault detail= number=",
    "Roll": "dice",
    "Sum": "terms",
    "apply": "position action",
    "broken_rule": "position action",
    "decode": "source",
    "dice_due": "position",
    "legal_actions": "position",
    "parse_action": "text",
}
MEMBERS = {
    "Board": "from_rows numbers card_squares reach on_last_row",
    "Player": "home places",
    "Position": "player mover with_mover winner",
    "Record": "from_json to_json positions",
    "Rule": """GAME_OVER OPEN_FIRST ALREADY_OPENED ROLL_FIRST ALREADY_ROLLED DICE_COUNT DIE_FACE
        NO_SUCH_DIE NO_PIECE TOO_FAR TAKEN WRONG_NUMBER CARD_DUE NO_CARD_DUE NO_SUCH_CARD NOT_TEN
        NOT_LAST_ROW NO_PAIR_TO_PAY NO_SUMS NO_PAIRS NO_CARD_TO_PAY""",
    "RuleSet": "A B C has_pairs has_sums",
    "Side": "YELLOW RED other",
    "Sum": "of value dice",
}
OTHERS = "BUILT_IN SHORT STANDARD START Action MalformedActionError"


def test_every_name_is_still_exported():
    assert {*ARGUMENTS, *MEMBERS, *OTHERS.split()} <= set(rules.__all__) <= set(vars(rules))
    assert rules.BUILT_IN.items() >= {"standard": rules.STANDARD, "short": rules.SHORT}.items()


@pytest.mark.parametrize("name", ARGUMENTS)
def test_new_arguments_come_last_and_are_optional(name):
    parameters = inspect.signature(getattr(rules, name)).parameters.values()
    now = [given.name + "=" * (given.default is not given.empty) for given in parameters]
    released = ARGUMENTS[name].split()
    assert now[: len(released)] == released
    assert all(new.endswith("=") for new in now[len(released) :])


@pytest.mark.parametrize("name", MEMBERS)
def test_a_class_keeps_its_members(name):
    assert [
        member for member in MEMBERS[name].split() if not hasattr(getattr(rules, name), member)
    ] == []


def test_a_player_made_without_a_target_plays_for_ten():
    player = rules.Player((), 3, frozenset(), (3, 7, 2), (), 2)
    position = rules.Position(rules.RuleSet.A, rules.STANDARD, player, player, rules.Side.RED)
    assert rules.legal_actions(position) == [rules.Lay((3, 7))]
    assert rules.broken_rule(position, rules.Lay((2, 3))) is rules.Rule.NOT_TEN


def test_a_position_cannot_be_changed():
    position = fresh()
    for thing, field in [(position, "turn"), (position.red, "dice"), (position.board, "rows")]:
        with pytest.raises(AttributeError):
            setattr(thing, field, None)


@pytest.mark.parametrize("name", ["A", "B", "C"])
def test_a_record_of_format_1_is_written_as_it_was_read(name):
    keys = "format", "rules", "board", "piles", "actions"
    assert rules.Record.from_json(game(name)).to_json() == {key: game(name)[key] for key in keys}


@pytest.mark.parametrize(
    ("module", "line", "expected"),
    [
        (serve, "serve", {"host": "127.0.0.1", "port": 8000}),
        (serve, "serve --host localhost --port 9", {"host": "localhost", "port": 9}),
        (build, "build", {"folder": None}),
        (build, "build site", {"folder": Path("site")}),
        (solve, "solve", {"board": None}),
        (solve, "solve mine.txt --rules b", {"board": Path("mine.txt"), "rules": "B"}),
    ],
)
def test_a_command_takes_its_arguments(module, line, expected, monkeypatch):
    given = {}
    monkeypatch.setattr(module, "run", lambda args: given.update(vars(args)) or 0)
    assert main(line.split()) == 0
    assert {name: given[name] for name in expected} == expected


def test_replay_prints_a_line_for_each_file(capsys):
    assert main(["replay", *(str(GAMES / f"{name}.json") for name in "AC")]) == 0
    last = [(GAMES / f"{name}.positions.jsonl").read_text().splitlines()[-1] for name in "AC"]
    printed = capsys.readouterr().out.splitlines()
    assert list(map(json.loads, printed)) == list(map(json.loads, last))
