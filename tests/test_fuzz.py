"""Whatever a reader is given, it answers with a value or with its own clear refusal."""

import json
import os
import random
import zlib
from base64 import b32decode, b32encode
from functools import partial
from pathlib import Path

import pytest

from tests.desk import Device
from tests.sittings import TALLEST
from tests.teacher.pages import Teacher, read_pasted
from tresteg import words
from tresteg.play.settings import Settings
from tresteg.rules import BoardError, RecordError, decode
from tresteg.saves import boards, draft, game, pupils, settings
from tresteg.saves.board_text import BoardTextError, read_board, write_board
from tresteg.saves.fragment import LinkError
from tresteg.saves.link import follow_link
from tresteg.screens.refusals import link_refusal
from tresteg.teacher.refusals import record_refusal, text_refusal

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 200))  # Give more for a longer hunt.
SCRAPS = [*'\0\n\t "\\{}[]*&=%#-_,k09', "\ud800", "\ufeff", "٣", "²", "%ff", "1e999", "9" * 5000]
VALUES = [None, True, -1, 0, 1, 3, 100, 2.5, 10**30, [], [[]], [3, 7], {}, {"": 1}]
VALUES += ["", "\ud800", "pair", "sum", "red", "A", "C", "best", "fox", "draw", "12*", "1 2 3 4"]
FIRST, SECOND = (
    json.loads((Path(__file__).parent / f"stored/format-{n}.json").read_text("utf-8"))
    for n in (1, 2)
)
STORED = {key: json.dumps(data) for key, data in SECOND["storage"].items()}
OLD_GAME = json.dumps(FIRST["storage"]["game"])
BOARD, RESULT = write_board(TALLEST, "Åk 1"), SECOND["result link"]


def scrambled(rng, text):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        put = rng.choice(["", rng.choice(SCRAPS), text[rng.randrange(len(text) + 1) :][:12]])
        text = text[:start] + put + text[start + rng.choice([0, 1, 1, 8]) :]
    return text


def as_file(rng, text):
    encoded = scrambled(rng, text).encode(rng.choice(["utf-8", "utf-16"]), "surrogatepass")
    return encoded[: rng.choice([None, None, -1])]


def with_other_value(rng, text):
    data = holder = json.loads(text)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85):
            holder[key] = rng.choice(VALUES)
            return json.dumps(data)
        holder = holder[key]


def with_other_bytes(rng, link):
    """Its checksum is right, so the fields are read."""
    letters = link.partition("data=")[2].removesuffix("&end")
    body = bytearray(b32decode(letters + "=" * (-len(letters) % 8))[:-4])
    at = rng.randrange(len(body))
    body[at : at + rng.choice([1, 1, 1, 6, 99])] = rng.choice([rng.randbytes(1), b"\xff", b"\0"])
    whole = body + zlib.crc32(b"fox" + body).to_bytes(4)
    return link.replace(letters, b32encode(whole).decode().rstrip("="))


def read_game(source):
    return game.from_json(decode(source))


def read_link(text):
    return follow_link(text, Settings())


def visit(teacher, *tabs):
    if teacher.offers("resume"):
        teacher.tap(
            "resume", "help" if teacher.offers("help") else "mute", "pause", "stop", "first"
        )
    for tab in tabs:
        teacher.open(tab)


def use_game(source):
    text = source if isinstance(source, str) else json.dumps(decode(source))
    teacher = Teacher(device=Device({"game": text, "pupils": STORED["pupils"]}))
    visit(teacher, "games")
    teacher.type("file", text.encode(errors="replace"))
    teacher.tap("review 0", "end", "previous")


def use_link(text):
    teacher = Teacher(link=text.replace("#", "%23"))
    teacher.enter_teachers_page()
    assert teacher.link


def use_result(text):
    teacher = Teacher().open("class")
    teacher.paste_results(text)
    for cell in teacher.grid():
        teacher.tap(f"cell {cell}", "close")
    assert pupils.from_json(decode(teacher.stored("pupils"))).pupils


def use_stored(key, text):
    teacher = Teacher(device=Device(STORED | {key: text}))
    visit(teacher, "class", "boards", "link")
    teacher.tap("use")


def fuzz(read, use, damaged, refused):
    """Gives the refusals. Some of what is read goes through the screens too, which is slower."""
    rng, refusals, accepted = random.Random(1), [], {}
    for _ in range(ROUNDS):
        source = damaged(rng)
        try:
            accepted[repr(read(source))] = source
        except refused as error:
            refusals.append(error)
    assert refusals and accepted
    for source in list(accepted.values())[: ROUNDS // 60] if use else ():
        use(source)
    return refusals


@pytest.mark.parametrize(
    ("read", "use", "sample", "damage"),
    [
        pytest.param(read_game, use_game, OLD_GAME, scrambled, id="game"),
        pytest.param(read_game, None, STORED["game"], as_file, id="game file"),
        pytest.param(read_game, use_game, OLD_GAME, with_other_value, id="old game's values"),
        pytest.param(read_game, use_game, STORED["game"], with_other_value, id="game's values"),
        pytest.param(read_game, use_game, STORED["past/1"], with_other_value, id="picks"),
        pytest.param(read_board, None, BOARD, scrambled, id="board"),
        pytest.param(read_board, None, BOARD, as_file, id="board file"),
        pytest.param(read_link, use_link, SECOND["link"], scrambled, id="link"),
        pytest.param(read_link, use_link, SECOND["own board link"], scrambled, id="board link"),
        pytest.param(read_pasted, use_result, RESULT, scrambled, id="result"),
        pytest.param(read_pasted, use_result, RESULT, with_other_bytes, id="result's fields"),
    ],
)
def test_damaged_input_is_read_or_refused_in_words(read, use, sample, damage):
    refused = BoardError, BoardTextError, LinkError, RecordError
    for error in fuzz(read, use, lambda rng: damage(rng, sample), refused):
        describe = {LinkError: link_refusal, RecordError: record_refusal}.get(
            type(error), text_refusal
        )
        assert all(0 < len(describe(words.words_for(c), error)) < 400 for c in words.languages())


@pytest.mark.parametrize("damage", [scrambled, with_other_value])
@pytest.mark.parametrize("form", [settings, boards, pupils, draft])
def test_damaged_storage_is_read_or_found_unreadable(form, damage):
    key = form.__name__.rpartition(".")[2]
    assert fuzz(
        lambda text: form.from_json(decode(text)),
        partial(use_stored, key),
        lambda rng: damage(rng, STORED[key]),
        ValueError,
    )
