"""What the teacher's page asks of a browser: keys, the clipboard and files."""

import json

from playwright.sync_api import expect

from tests import in_play as at
from tests.classroom import a_class
from tests.e2e.pictures import read_qr_code
from tests.e2e.stand_ins import WATCH_TIMERS
from tests.in_play import game_after, turns
from tresteg.rules import SHORT
from tresteg.saves.formats.board_text import read_board
from tresteg.words import words_for

MARKUP = '<img src=x onerror="alert(1)"> & </text>'
HELD_SHARING = """navigator.share = ({ url }) => new Promise((sent, failed) => {
    window.endSharing = (name) => (name ? failed(new DOMException("", name)) : sent(), url);
})"""


def choose_file(player, name, content):
    with player.page.expect_file_chooser() as chooser:
        player.page.click("label:has([type=file])")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_on_a_phone_the_gate_takes_keys_and_a_page_opens_at_its_top_but_stays_under_a_dialog(start):
    player = start(viewport={"width": 390, "height": 664})
    player.store_class(a_class(lessons=2))
    player.tap("teacher")
    player.page.keyboard.type("11\n")
    expect(player.page.locator(".dialog [role=status]")).to_contain_text("för vuxna")
    player.tap("close")
    player.enter_teachers_page()
    player.page.screenshot()
    expect(player.target("tab class")).to_be_in_viewport()

    player.tap("at 10", "pupil lion")
    assert player.page.evaluate("scrollY") == 0
    player.tap("rounds")
    player.centre("move 2")
    scrolled = player.page.evaluate("scrollY")
    player.tap("move 2", "close")
    player.page.screenshot()
    assert player.page.evaluate("scrollY") == scrolled > 0


def test_her_page_loads_behind_the_gate_with_no_module_missing(start):
    player = start(script=WATCH_TIMERS)
    player.wait_until("waiting.size === 0")
    player.page.evaluate(
        "() => { timersSet = 0; const set = waiting.set.bind(waiting);"
        "waiting.set = (...given) => (timersSet += 1, set(...given)) }"
    )
    player.tap("teacher")
    player.wait_until("timersSet >= 10 && waiting.size === 0")
    assert player.screen == "gate"


def test_a_class_link_is_copied_and_scanned_and_stays_on_the_childs_device(start, site_url):
    teacher = start(url=site_url + "?authuser=2", permissions=["clipboard-read"])
    teacher.enter_teachers_page()
    teacher.tap("tab link", "choices", "row rules", "set rules B", "row board", "board 1")
    teacher.tap("row language", "set language en", "copy")
    link = teacher.page.evaluate("navigator.clipboard.readText()")
    assert link == site_url + "#v=1&rules=B&language=en&board=short&end"
    teacher.tap("show")
    code = teacher.with_codes().locator(".dialog .qr")
    assert read_qr_code(code.screenshot()) == link
    assert code.bounding_box()["height"] >= 657 * 2 / 3

    child = start(url=link)
    # An installed game starts without the fragment.
    child.page.goto("about:blank")
    child.open(site_url).begin("B")
    assert child.game.position.board == SHORT
    child.page.goto(site_url + "#v=1&rules=Z&end")
    expect(child.page.locator(".dialog")).to_contain_text("rules=Z")


def test_a_class_goes_by_its_file_to_another_device_and_from_there_to_a_spreadsheet(start):
    phone, laptop = start(), start()
    phone.store_class(a_class(4, lessons=2))
    phone.enter_teachers_page()
    phone.tap("members")
    phone.type("name fox", MARKUP[:18])
    phone.tap("done", "grid")
    laptop.enter_teachers_page()
    choose_file(laptop, "1A.txt", phone.download("class-file").read_bytes())
    laptop.tap("grid")
    expect(laptop.target("pupil fox")).to_have_text(MARKUP[:18])

    phone.tap("file-saved")
    assert not phone.offers("overdue")
    tables = [device.download("csv").read_text("utf-8-sig") for device in (phone, laptop)]
    assert tables[0] == tables[1]
    assert MARKUP[:10] in tables[0]


def test_a_board_is_read_from_a_file_typed_on_estimated_and_saved_as_a_file(start):
    teacher = start()
    page = teacher.page
    teacher.enter_teachers_page()
    teacher.tap("more", "tab boards")
    for content, refusal in [(b"1" * 3_000_000, "större än 1 MB"), (b"", "ingen rad")]:
        choose_file(teacher, "plan.csv", content)
        expect(page.get_by_role("alert")).to_contain_text(refusal)
    text = "Åk 1\r\n" + "\r\n".join(row.replace(" ", ";") for row in reversed(at.TALLEST.rows))
    choose_file(teacher, "plan.csv", text.encode("utf-16"))
    expect(page.locator(".outcome")).to_contain_text("målet överst")
    expect(page.get_by_label("Namn")).to_have_value("Åk 1")

    teacher.tap("cell 0")
    page.keyboard.type("21")
    page.get_by_label("Namn").press_sequentially(" 3")
    expect(page.locator(".verdict")).to_contain_text("simulerade spel", timeout=30_000)
    read = read_board(teacher.download("download").read_bytes())
    assert read.board.rows == ("2 1 3 4", *at.TALLEST.rows[1:])

    page.get_by_label("Namn").fill(MARKUP)
    teacher.tap("save", "tab print", "paper kit")
    expect(page.locator(".sheet text", has_text=MARKUP)).to_have_count(1)
    expect(page.locator("img")).to_have_count(0)


def test_a_game_goes_to_a_file_and_back_and_the_same_file_can_be_chosen_again(start, tmp_path):
    player = start(game_after("B", turns(*at.THREE_CARDS, "roll 5 2")))
    played = json.loads(player.stored("game"))
    player.tap("pause", "first")
    player.enter_teachers_page()
    player.tap("more", "tab games")
    saved, file = player.download("save 0").read_bytes(), tmp_path / "spel.json"
    player.tap("erase", "yes")
    player.enter_teachers_page()
    player.tap("more", "tab games")

    file.write_bytes(saved.replace(b"roll 5 2", b"roll 5 7"))
    player.page.set_input_files("[type=file]", file)
    expect(player.page.get_by_role("alert")).to_contain_text(f"Drag {len(played['actions'])} ")
    file.write_bytes(saved)
    player.page.set_input_files("[type=file]", file)
    player.tap("play-on")
    assert (player.screen, json.loads(player.stored("game"))) == ("game", played)


def test_a_new_class_is_made_by_typing_its_label_and_enter(start):
    teacher = start()
    teacher.enter_teachers_page()
    for label in "1A", "1B":
        expect(teacher.page.locator("[data-field=label]")).to_be_focused()
        teacher.page.keyboard.type(f"{label}\n")
        expect(teacher.page.locator(".class .tab[aria-pressed=true]")).to_have_text(label)
        teacher.tap("new-class")


def test_a_link_that_could_not_be_sent_is_told_of_and_one_that_she_cancelled_is_not(start):
    teacher = start(script=HELD_SHARING)
    page, told = teacher.page, words_for("sv")("The link could not be sent. Copy it instead.")
    teacher.enter_teachers_page()
    teacher.tap("tab link")
    for error, notices in ("NotAllowedError", 1), ("AbortError", 0), ("DataError", 1), ("", 0):
        teacher.tap("share")
        assert page.evaluate("endSharing", error) == page.input_value("#class-link")
        teacher.await_frame()
        expect(page.locator(".notice", has_text=told)).to_have_count(notices)
