"""Whatever a reader is given, it answers with a value or with its own clear refusal."""

import json
import os
import random
import re
import zlib
from base64 import b32decode, b32encode, b64decode, b64encode
from binascii import crc_hqx
from functools import cache, partial
from pathlib import Path

import pytest

from tests.classroom import id_of
from tests.desk import MORNING, Desk, Device
from tests.in_play import TALLEST
from tests.saves.devices import (
    answer,
    answers,
    class_file,
    lesson_link,
    paste,
    read_pasted,
    result_link,
    teacher,
    unfold,
)
from tests.soak import in_soak
from tresteg import words
from tresteg.play.settings import Settings
from tresteg.rules import BoardError, RecordError, decode
from tresteg.saves.formats import boards, draft, game, relay, settings
from tresteg.saves.formats.board_text import BoardTextError, read_board, write_board
from tresteg.saves.formats.class_file import ClassFileError
from tresteg.saves.formats.facts import from_line, to_line
from tresteg.saves.links.fragment import LinkError
from tresteg.saves.links.link import facts_in, follow_link
from tresteg.saves.old.relay import upgraded
from tresteg.saves.storage import ledger, mirror
from tresteg.school.facts import MAX_NAME
from tresteg.school.name_list import read_list
from tresteg.screens.refusals import link_refusal
from tresteg.teacher.classroom.class_files import read_class
from tresteg.teacher.refusals import class_file_refusal, record_refusal, text_refusal

SCRAPS = [*'\0\n\t "\\{}[]*&=%#-_,k09', "\ud800", "\ufeff", "٣", "²", "%ff", "1e999", "9" * 5000]
VALUES = [None, True, -1, 0, 1, 3, 100, 2.5, 10**30, [], [[]], [3, 7], {}, {"": 1}]
VALUES += ["", "\ud800", "pair", "sum", "red", "A", "C", "best", "fox", "draw", "12*", "1 2 3 4"]
FIRST, SECOND, THIRD = (
    json.loads((Path(__file__).parent / f"stored/format-{n}.json").read_text("utf-8"))
    for n in (1, 2, 3)
)
STORED = {key: json.dumps(data) for key, data in SECOND["storage"].items()}
CHILDS = THIRD["child's storage"]
OLD_RELAY = CHILDS["relay"].replace('"abc"', '"0"')  # The class of the settings.
STORED["relay"] = json.dumps(upgraded(json.loads(OLD_RELAY)))
NAMES = 'Nr;Elev;Klass\r\n1;"Ek, Alva";1A\r\n2;Lind, Bo;1A\r\n3;نور;1A'
OLD_GAME = json.dumps(FIRST["storage"]["game"])
BOARD, RESULT = write_board(TALLEST, "Åk 1"), SECOND["result link"]


@pytest.fixture(params=[100, in_soak(int(os.environ.get("FUZZ_ROUNDS", 1000)))])
def rounds(request):
    return request.param


@cache
def todays(name):
    """The third sample's class, as this release hands it out."""
    her = teacher(device=Device(THIRD["facts"] | {"boards": STORED["boards"]}))
    if name == "result link":
        return result_link(Desk(link=lesson_link(her), device=her.device))
    return class_file(her) if name == "class file" else lesson_link(her).partition("#")[2]


def scrambled(rng, text):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        put = rng.choice(["", rng.choice(SCRAPS), text[rng.randrange(len(text) + 1) :][:12]])
        text = text[:start] + put + text[start + rng.choice([0, 1, 1, 8]) :]
    return text


def as_file(rng, text):
    encoded = scrambled(rng, text).encode(rng.choice(["utf-8", "utf-16"]), "surrogatepass")
    return encoded[: rng.choice([None, None, -1])]


def as_cut_file(rng, text):
    return as_file(rng, text[: rng.choice([100, None])])


def with_other_value(rng, text):
    data = holder = json.loads(text)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85):
            holder[key] = rng.choice(VALUES)
            return json.dumps(data)
        holder = holder[key]


def changed(rng, data):
    at = rng.randrange(len(data))
    put = rng.choice([rng.randbytes(1), b"\xff", b"\0"])
    return data[:at] + put + data[at + rng.choice([1, 1, 1, 6, 99]) :]


def with_other_bytes(rng, link):
    """Its checksum is right, so the fields are read."""
    owner, letters = re.search(r"(?:animal|class)=(\w+).*(?:data|pupils)=(\w+)", link).groups()
    body = changed(rng, b32decode(letters + "=" * (-len(letters) % 8))[:-4])
    whole = body + zlib.crc32(owner.encode() + body).to_bytes(4)
    return link.replace(letters, b32encode(whole).decode().rstrip("="))


def with_other_fact(rng, text):
    """One line is well formed, but says something else."""
    line = rng.choice(re.findall(r"(?m)^(?:\[.+|[\w+/]+)$", text))
    if line.startswith("["):
        return text.replace(line, with_other_value(rng, line))
    body = changed(rng, b64decode(line + "==")[:-2])
    return text.replace(line, b64encode(body + crc_hqx(body, 0).to_bytes(2)).decode().rstrip("="))


def with_other_line(rng, text):
    """As `with_other_fact`, in today's file."""
    line = rng.choice(re.findall(r"(?m)^(.+);$", text))
    data = from_line(line)
    if data[1:2] in (b"[", b"{"):
        return text.replace(line, to_line(data[:1] + with_other_value(rng, data[1:]).encode()))
    return text.replace(line, to_line(changed(rng, data)))


def read_game(source):
    return game.from_json(decode(source))


def read_link(text):
    return follow_link(text, Settings()), facts_in(text)


def visit(desk):
    """The saved game, and then the teacher's page."""
    if desk.offers("resume"):
        desk.tap("resume")
        desk.tap("help" if desk.offers("help") else "mute", "pause", "stop", "first")
    desk.enter_teachers_page()
    return desk


def look_at_the_class(her):
    """Whatever she was shown, she can pass on."""
    for name in unfold(her).taps():
        if name.startswith("pupil "):
            her.tap(name, "rounds", "home-sheet", "close")
    her.tap("csv")
    assert read_class(class_file(her).encode()).damaged_lines == 0
    assert read_link(lesson_link(her).partition("#")[2])


def use_game(source):
    text = source if isinstance(source, str) else json.dumps(decode(source))
    her = visit(Desk(device=Device({"game": text, "pupils": STORED["pupils"]})))
    her.tap("more", "tab games")
    her.wait()
    her.type("file", text.encode(errors="replace"))
    her.tap("review 0", "end", "previous")


def use_link(text):
    desk = Desk(link=text.replace("#", "%23"))
    assert lesson_link(visit(desk))


def use_result(text):
    her = teacher(device=Device(THIRD["facts"]))
    assert "not added" not in paste(her, text)
    her.tap(*(name for name in her.taps() if name == "class 0"))
    look_at_the_class(her)


def use_class_file(content):
    her = teacher()
    her.type("file", content)
    look_at_the_class(her)


def use_stored(key, text):
    desk = Desk(device=Device(STORED | {key: text}))
    if key == "relay":
        desk.notes.history.append("relay")
        desk.reload()
        assert (desk.screen == "first") != desk.world.can_play(desk.world.relay)
        desk.hurry()
        desk.run_relay()
        desk.tap(*["first"] * (desk.screen != "first"))
    visit(desk).tap("more", "tab boards", "tab class")
    (desk if desk.offers("tab link") else unfold(desk)).tap("tab link", "use")


def fuzz(read, use, damaged, refused, rounds):
    """Gives the refusals. Some of what is read goes through the screens too, which is slower."""
    rng, refusals, accepted = random.Random(1), [], {}
    for _ in range(rounds):
        source = damaged(rng)
        try:
            accepted[repr(read(source))] = source
        except refused as error:
            refusals.append(error)
    assert refusals and accepted
    for source in list(accepted.values())[: rounds // 60] if use else ():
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
        pytest.param(read_link, use_link, THIRD["link"], scrambled, id="lesson link"),
        pytest.param(read_link, use_link, THIRD["link"], with_other_bytes, id="linked pupils"),
        pytest.param(read_pasted, use_result, THIRD["result link"], scrambled, id="rounds"),
        pytest.param(
            read_pasted, use_result, THIRD["result link"], with_other_bytes, id="rounds' fields"
        ),
        pytest.param(read_class, use_class_file, THIRD["class file"], as_file, id="class file"),
        pytest.param(read_link, use_link, "link", with_other_bytes, id="today's pupils"),
        pytest.param(read_pasted, use_result, "result link", with_other_bytes, id="today's code"),
        pytest.param(read_class, use_class_file, "class file", as_cut_file, id="today's file"),
    ],
)
def test_damaged_input_is_read_or_refused_in_words(read, use, sample, damage, rounds):
    sample = todays(sample) if sample in THIRD else sample
    in_words = {
        LinkError: link_refusal,
        RecordError: record_refusal,
        ClassFileError: class_file_refusal,
    }
    refused = BoardError, BoardTextError, *in_words
    for error in fuzz(read, use, lambda rng: damage(rng, sample), refused, rounds):
        describe = in_words.get(type(error), text_refusal)
        assert all(0 < len(describe(words.words_for(c), error)) < 400 for c in words.languages())


@pytest.mark.parametrize("damage", [scrambled, with_other_value])
@pytest.mark.parametrize("form", [settings, boards, relay, draft])
def test_damaged_storage_is_read_or_found_unreadable(form, damage, rounds):
    key = form.__name__.rpartition(".")[2]
    assert fuzz(
        lambda text: form.from_json(decode(text)),
        partial(use_stored, key),
        lambda rng: damage(rng, STORED[key]),
        ValueError,
        rounds,
    )


@pytest.mark.parametrize("damage", [scrambled, with_other_value])
def test_a_damaged_relay_of_the_old_format_is_read_or_found_unreadable(damage, rounds):
    assert fuzz(
        lambda text: relay.from_json(upgraded(decode(text)) or {}),
        partial(use_stored, "relay"),
        lambda rng: damage(rng, OLD_RELAY),
        ValueError,
        rounds,
    )


@pytest.mark.parametrize("is_old", [True, False], ids=["format 1", "format 2"])
def test_a_fact_with_other_values_is_read_or_counted_as_damaged(is_old, rounds):
    rng, damage = random.Random(1), with_other_fact if is_old else with_other_line
    sample = THIRD["class file"] if is_old else todays("class file")
    files = [damage(rng, sample).encode() for _ in range(rounds)]
    assert {read_class(content).damaged_lines for content in files} >= {0, 1}
    for content in [file for file in files if not read_class(file).damaged_lines][: rounds // 20]:
        use_class_file(content)


@pytest.mark.parametrize("place", ["storage", in_soak("database")])
@pytest.mark.parametrize(
    "key", ["facts/abc/fox", "facts/abc/class", mirror.DEVICE, "facts-cleared", "serial", "found"]
)
def test_whatever_is_stored_beside_them_the_other_pupils_are_there_and_can_play_on(
    key, place, rounds
):
    rng, sample = random.Random(1), CHILDS.get(key, '{"old": 1}')
    texts = [scrambled(rng, sample) for _ in range(rounds // 60)]
    for text in [*texts, '{"old": 1e999}', "[" * 100_000, "0" * 8 + "9" * 20]:
        device = Device(CHILDS)
        device.database = dict(THIRD["child's database"])
        # The copy is read only where it is ahead.
        device.database["serial"] = str(int(CHILDS["serial"]) + 1)
        getattr(device, place)[key + "@0-a" * (place == "database" and "/" in key)] = text
        desk = answer(Desk(link="#class=abc&open=warmup", device=device), "owl", 1)
        assert answers(Desk(link=result_link(desk)), "abc")["owl"] == 3, text[:40]


@pytest.mark.parametrize("place", ["storage", "database"])
@pytest.mark.parametrize(
    "key",
    [
        ledger.key_of("abc", id_of("fox")),
        ledger.key_of("abc", None),
        mirror.DEVICE,
        mirror.ROUNDS,
        mirror.ERASED,
        mirror.SERIAL,
        mirror.FOUND,
    ],
)
def test_whatever_is_under_one_of_todays_keys_the_other_pupils_can_play_on(key, place, rounds):
    rng, moved = random.Random(1), Desk(device=Device(CHILDS)).device
    texts = [scrambled(rng, moved.storage.get(key, '{"old": 1}')) for _ in range(rounds // 60)]
    for text in [*texts, '{"old": 1e999}', "[" * 100_000, "9" * 17, "9" * 20]:
        device = Device(moved.storage)
        device.database = dict(moved.database)
        getattr(device, place)[key + f"#{2 * MORNING}-a" * (place == "database")] = text
        desk = answer(Desk(link="#class=abc&open=warmup", device=device), "owl", 1)
        assert answers(Desk(link=result_link(desk)), "abc")["owl"] == 3, text[:40]


@pytest.mark.parametrize("damage", [scrambled, with_other_value])
def test_damaged_pupils_of_the_old_format_are_read_or_kept_aside(damage, rounds):
    rng, whole = random.Random(1), {"fox": 10, "owl": 3}
    for _ in range(rounds // 5):
        text = damage(rng, STORED["pupils"])
        desk = Desk(device=Device({"pupils": text}))
        wanted = {} if '"pupils": {}' in text else whole
        assert answers(desk) == wanted or desk.stored("aside/1/pupils") == text


def test_any_text_gives_a_list_of_names_that_fit_on_one_line(rounds):
    rng = random.Random(1)
    for _ in range(rounds * 5):
        lines = read_list(scrambled(rng, NAMES.replace(";", rng.choice(";,\t"))))
        assert all(line.text.strip() for line in lines)
        names = [line.name for line in lines if line.name]
        assert all(0 < len(name) <= MAX_NAME and name.splitlines() == [name] for name in names), (
            lines
        )


@pytest.mark.parametrize("text", ["Student,Name\nStudent,Name\nAlva,Ek", "Elev;\nElev;\nBo;Ek"])
def test_rows_that_hold_only_a_role_give_no_blank_line(text):
    lines = read_list(text)
    assert lines and all(line.text for line in lines)
