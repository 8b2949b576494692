"""Format 2 of the record: each side's own target, and high boards."""

import json

import pytest

from tests.positions import game, random_game
from tresteg.cli.main import main
from tresteg.rules import HIGH, SHORT, Record, RecordError

FIVES, HUNDREDS = [0, 5, 1, 4, 1, 4, 2, 3, 2, 3], [35, 65, 1, 99, 12, 88, 27, 73, 49, 51]
TURNS = [
    "open 2 1, roll 1, move start a1 1, draw, end",
    "roll 2, move start b1 2, draw, end",
    "roll 1 3, move a1 a2 3, draw, pair 0 5, move a2 a3 1, home a3 0 5, end",
    "roll 6 1, move b1 b2 6+1, draw",
]
RECORD = {
    "format": 2,
    "rules": "B",
    "targets": {"yellow": 5, "red": 100},
    "board": ["1* 2* 3 4", "3* 7* 8 9", "1 10 11 12"],
    "piles": {"yellow": FIVES, "red": HUNDREDS},
    "actions": ", ".join(TURNS).split(", "),
}


def with_red(target, pile):
    sides = {"targets": {"yellow": 5, "red": target}, "piles": {"yellow": FIVES, "red": pile}}
    return RECORD | sides | {"actions": []}


def test_replay_reads_it(tmp_path, capsys):
    (path := tmp_path / "game.json").write_text(json.dumps(RECORD))
    assert main(["replay", str(path)]) == 0
    both = {"start": 2, "pairs": []}
    assert json.loads(capsys.readouterr().out) == {
        "turn": "red",
        "winner": None,
        "dice": [],
        "yellow": both
        | {"squares": [], "home": 1, "cards": [], "pile": [*FIVES[2:], 0, 5], "dice": 3},
        "red": both
        | {"squares": ["b2"], "home": 0, "cards": [35, 65], "pile": HUNDREDS[2:], "dice": 2},
        "legal": ["end", "pair 35 65"],
    }


@pytest.mark.parametrize(
    "data",
    [RECORD, with_red(12, [6] * 10), with_red(100, [0, 100] * 5), with_red(10, [0, 10] * 5)],
)
def test_any_five_pairs_of_any_target_are_written_as_they_were_read(data):
    assert Record.from_json(data).to_json() == data


def test_the_highest_and_the_lowest_card_can_be_played():
    actions = [text.replace("35 65", "0 100") for text in [*RECORD["actions"], "pair 35 65"]]
    *_, last = Record.from_json(with_red(100, [100, 0] * 5) | {"actions": actions}).positions()
    assert last.red.pairs == ((0, 100),)


def test_a_game_that_fits_format_1_is_written_so():
    in_format_2 = game("B") | {"format": 2, "targets": {"yellow": 10, "red": 10}}
    written = Record.from_json(in_format_2).to_json()
    assert written == {key: game("B")[key] for key in written}
    assert set(written) == {"format", "rules", "board", "piles", "actions"}


@pytest.mark.parametrize(
    ("board", "levels", "expected"),
    [(SHORT, ("10", "10"), 1), (SHORT, ("10", "9"), 2), (SHORT, ("5", "10"), 2), (HIGH, None, 2)],
)
def test_another_level_or_a_high_board_needs_format_2(board, levels, expected):
    assert random_game(1, "B", board, most=5, levels=levels).to_json()["format"] == expected


def test_a_pile_of_other_ten_friends_needs_format_2_and_format_1_ignores_targets():
    piles = {"yellow": [0, 10] * 5, "red": [5] * 10}
    data = game("A") | {"format": 2, "targets": {"yellow": 10, "red": 10}, "piles": piles}
    assert Record.from_json(data).to_json()["format"] == 2
    assert Record.from_json(game("A") | {"targets": RECORD["targets"]}).setup.red.target == 10


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (RECORD | {"targets": None}, '"targets" must give yellow'),
        (RECORD | {"targets": {"yellow": 5}}, '"targets" must give red'),
        (with_red(4, [2] * 10), "give red a number 5 to 100"),
        (with_red(101, [1, 100] * 5), "give red a number 5 to 100"),
        (with_red(100.0, HUNDREDS), "give red a number 5 to 100"),
        (with_red("100", HUNDREDS), "give red a number 5 to 100"),
        (with_red(6, FIVES), "give red five pairs that make 6"),
        (with_red(5, FIVES[:8]), "five pairs"),
        (with_red(5, []), "five pairs"),
        (with_red(5, [-1, 6] * 5), "five pairs"),
        (with_red(5, [2.5] * 10), "five pairs"),
        (with_red(5, [True, 4] * 5), "five pairs"),
        (with_red(5, [1] * 6 + [4] * 4), "five pairs"),
        (RECORD | {"rules": "A"}, "over 6 needs rule set B"),
        (RECORD | {"rules": "C"}, "over 6 needs rule set B"),
        (RECORD | {"board": ["1 2 3 4", "7 7 7 7", "1* 2 3 4"]}, "with one die"),
        (RECORD | {"format": 1}, "give yellow the cards 1 2 3"),
        (game("B") | {"board": list(HIGH.rows)}, "need format 2"),
    ],
)
def test_an_invalid_record_names_the_cause(data, message):
    with pytest.raises(RecordError, match=message):
        Record.from_json(data)
