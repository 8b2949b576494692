"""The games that were played: what is said of them, stepping through one, and their files."""

import json
import re

import pytest

from tests import in_play as at
from tests.desk import Desk, Device, text_of
from tests.in_play import game_after, turns
from tests.positions import GAMES
from tests.teacher.pages import Teacher
from tresteg.ui.messages import PlayOn


def seen(teacher, side):
    """In the newest game."""
    rows = teacher.find(**{"class": f"observed {side}"})[0].content[1:]
    return {
        row.attributes["data-seen"]: text_of(row.content[1]) for dl in rows for row in dl.content
    }


def go_home(teacher):
    teacher.hurry()
    teacher.tap("pause", "first")


@pytest.fixture
def played():
    """A wrong pair and a right one, and then a sum on the wrong square and on the right one."""
    teacher = Teacher(game_after("B", turns(*at.THREE_CARDS, "roll 5 2")))
    for taps in ("card 0, card 2", "card 0, card 1", "square a2, die 0, sign -, die 1, square a3"):
        teacher.tap(*taps.split(", "))
        teacher.hurry()
    teacher.tap("square b3")
    go_home(teacher)
    return teacher


def test_pairs_and_sums_are_shown_right_and_wrong_and_only_for_their_maker(played):
    assert seen(played.open("games"), "yellow") == {
        "pairs": "3 + 7",
        "wrong_pairs": "1 + 3",
        "sums": "5 − 2 = 3",
        "wrong_sums": "5 − 2 ≠ 6",
    }
    assert seen(played, "red") == {}


@pytest.mark.parametrize(
    ("rules", "taps", "shown"),
    [
        ("A", ["answer 7"], {"asked_numerals": "3 + 7 = 10"}),
        ("A", ["answer 6", "answer 7"], {"asked_numerals": "3 + 6 ≠ 10"}),
        ("A", ["help", "answer 7"], {"asked_picture": "3 + 7 = 10"}),
        ("A", ["help", "help", "answer 7"], {"asked_answer": "3 + 7 = 10"}),
        ("C", ["answer 3"], {"counted": "3 = 3"}),
    ],
)
def test_a_first_answer_is_shown_with_what_was_on_the_screen(rules, taps, shown):
    teacher = Teacher(game_after(rules, turns(*at.ON_A1, "roll 4, move a1 a2 4")))
    for name in ("pile", *taps):
        teacher.tap(name)
        teacher.hurry()
    go_home(teacher)
    assert seen(teacher.open("games"), "yellow") == shown


def test_stepping_through_a_game_retells_what_was_tried_and_changes_nothing(played):
    before, total = dict(played.device.storage), len(played.actions)
    played.open("games").tap("review 0", "previous")
    assert f"Action 0 of {total}" in played.caption
    played.tap("end", "next", "previous")
    assert "Ghost tried 5 − 2 on a square with 6" in played.caption
    played.tap("previous")
    assert "Ghost tried the cards 1 and 3" in played.caption
    played.tap("close")
    assert (played.screen, played.device.storage) == ("teacher-games", before)


def test_a_game_goes_by_file_to_another_device_and_is_played_on(played):
    played.open("games").tap("save 0")
    (text,) = played.notes.downloads.values()
    other = Teacher().open("games")
    other.type("file", text.replace("roll 5 2", "roll 5 1").encode())
    assert f"Action {len(played.actions)} in the file" in other.text("notice")
    other.type("file", text.encode("utf-16"))
    assert (other.text("notice"), other.stored("game")) == ("", None)
    other.tap("play-on")
    assert (other.screen, other.game) == ("game", played.game)


def test_playing_on_from_a_file_asks_first_and_keeps_the_unfinished_game(played):
    unfinished, record = played.stored("game"), json.loads((GAMES / "A.json").read_text())
    played.open("games").type("file", json.dumps(record | {"actions": ["open 5 2"]}).encode())
    played.tap("play-on")
    assert played.stored("game") == unfinished
    played.tap("yes")
    assert (played.actions, played.stored("past/1")) == (["open 5 2"], unfinished)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "could not be opened"),
        (b"", "not a saved game"),
        (b"1 2 3 4", "not a saved game"),
        (b'{"format": 3}', "newer release"),
        (b" " * 1_000_001, "larger than 1 MB"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_file_that_is_no_game_is_refused_with_the_cause(content, cause):
    teacher = Teacher().open("games")
    teacher.type("file", content)
    assert cause in teacher.text("notice")


def test_a_bare_record_opens_with_no_claims_about_answers_and_gives_no_medals():
    teacher = Teacher().open("games")
    teacher.type("file", (GAMES / "A.json").read_bytes())
    assert set(seen(teacher, "yellow")) == set(seen(teacher, "red")) == {"pairs"}
    assert (teacher.offers("play-on"), teacher.world.classes) == (False, {})


def test_the_last_ten_games_are_listed_newest_first():
    device = Device()
    for face in range(10):
        Desk(device=device).runtime.send(PlayOn(game_after("AB"[face % 2], turns("roll 1"))))
    teacher = Teacher(device=device)
    teacher.runtime.send(PlayOn(game_after("C", turns("roll 1"))))
    go_home(teacher)
    teacher.open("games")
    while teacher.notes.timer is not None:
        teacher.wait()
    names = [text_of(panel.content[0]).split(" · ")[1] for panel in teacher.find("game")]
    assert names == ["Count the dots", *["Plus and minus", "Ten-friends"] * 4, "Plus and minus"]


def test_a_miss_looks_unlike_a_right_answer(played):
    misses = played.open("games").find("chip", data_miss=True)
    assert [text_of(chip) for chip in misses] == ["1 + 3", "5 − 2 ≠ 6"]


def test_stepping_through_a_game_tells_a_wrong_answer_at_its_own_card():
    teacher = Teacher(game_after("A", turns(*at.ONE_CARD, "roll 3 6, move a2 b3 3")))
    teacher.play("pile, answer 4, hurry, answer 3")
    go_home(teacher)
    teacher.open("games").tap("review 0", "end")
    assert "answered 7 + 4 ≠ 10" in teacher.caption
    teacher.tap("previous")
    assert "answered" not in teacher.caption


@pytest.mark.parametrize(
    "content", [b'{"format": 1, "rules"', b'{"format": 1}', b"[]", b'{"format": 1, "rules": "X"}']
)
def test_a_bad_file_is_explained_in_her_own_language(content):
    teacher = Teacher(language="sv").open("games")
    teacher.type("file", content)
    assert teacher.text("notice").startswith("Filen är")
    assert not re.search(r"(?i)\b(line|the|is|expecting|missing|must)\b", teacher.text("notice"))
