"""The record format and `tresteg replay`."""

import json
import random
from argparse import Namespace

import pytest

from tests.positions import GAMES, game
from tresteg.cli import replay
from tresteg.rules import MalformedActionError, Record, RecordError, Sum, decode, parse_action


def read(source):
    return list(Record.from_json(decode(source)).positions())


@pytest.mark.parametrize("name", ["A", "B", "C", "B-corners", "C-corners"])
def test_each_position_of_a_reference_game(name):
    lines = (GAMES / f"{name}.positions.jsonl").read_text().splitlines()
    positions = read(json.dumps(game(name)))[1:]
    assert list(map(replay.describe, positions)) == list(map(json.loads, lines))


def test_a_childs_sum_is_written_in_the_one_spelling():
    assert str(Sum.of([5, -3, 1])) == "5+1-3"
    assert str(Sum.of([-1, -3, 5])) == "5-3-1"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "roll",
        "roll 7",
        "roll ٣",
        "end\n",
        "End",
        "pair 7 3",
        "move b2 c3 5-3+1",
        "move b2 c3 1+3",
        "move b2 start 1",
        "home c6 7 3",
        "pair 10 9",
        "pair 05 95",
        "pair 0 101",
        "move b2 c3 7",
    ],
)
def test_any_other_spelling_is_malformed(text):
    with pytest.raises(MalformedActionError):
        parse_action(text)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": True}, '"format" must be 1'),
        ({"format": 3}, "needs a newer Tresteg"),
        ({"rules": ["A"]}, '"rules" must be'),
        ({"board": ["1 2 3 4", "1 2 3 13*", "1 2 3 4"]}, "row 2 has '13\\*'"),
        ({"piles": {"yellow": [1, 2]}}, "give yellow the cards"),
        ({"actions": "end"}, '"actions" must be a list'),
        ({"actions": ["open 2 1", 5]}, "action 2: an action must be a string"),
        ({"actions": ["open 2 1", "roll 1", "move start b1 1"]}, "action 3: .* rule A3"),
        ({"actions": ["open 1 1"] * 20_001}, "more than 20000 actions"),
        ({"note": "x" * 1_000_000}, "larger than 1 MB"),
        ({"note": json.loads("[" * 40 + "]" * 40)}, "nested"),
    ],
)
def test_an_invalid_record_names_the_cause(change, message):
    with pytest.raises(RecordError, match=message):
        read(json.dumps(game("A") | change))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_other_keys_and_encodings_change_nothing(encoding):
    text = json.dumps(game("A") | {"note": 'räv \\" ' + "[" * 99}, ensure_ascii=False, indent=2)
    assert read(text.replace("\n", "\r\n").encode(encoding)) == read(json.dumps(game("A")))


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    rng, whole, refused = random.Random(1), json.dumps(game("B")).encode(), 0
    for _ in range(1500):
        at = rng.randrange(len(whole))
        junk = rng.choice([b"", b"null", b"[", b'"', b"1e999", b"9" * 5000, rng.randbytes(2)])
        try:
            read(whole[:at] + junk + whole[at + rng.randrange(4) :])
        except RecordError:
            refused += 1
    assert 1000 < refused < 1500


def test_replay_goes_on_after_a_bad_file_and_exits_with_1(tmp_path, capsys):
    (tmp_path / "cut.json").write_text('{"format": 1,')
    files = [tmp_path / "cut.json", tmp_path / "missing.json", GAMES / "A.json"]
    assert replay.run(Namespace(files=files)) == 1
    cut, missing, whole = map(json.loads, capsys.readouterr().out.splitlines())
    assert "not JSON" in cut["error"]
    assert "cannot be read" in missing["error"]
    assert whole["winner"] == whole["turn"]
    assert replay.run(Namespace(files=files[2:])) == 0
