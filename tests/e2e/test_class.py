"""A lesson's way out and back between real pages: by the clipboard, a drawn code and a file."""

import csv

from playwright.sync_api import expect

from tests.e2e.level_scenes import champions
from tests.e2e.pictures import read_qr_code
from tests.e2e.stand_ins import WATCH_TIMERS
from tresteg.school.locker import Picture
from tresteg.views.locker import picture_name
from tresteg.words import words_for

MEDALS = "(medals) => medals.map((medal) => medal.dataset.medal)"

NOTE_CODES = """() => {
    window.shown = new Set();
    const code = ".code-pages > :not([data-ahead]) .qr";
    const note = () => shown.add(app.querySelector(code).innerHTML);
    new MutationObserver(note).observe(app, { subtree: true, childList: true, attributes: true });
    note();
}"""


def copied_link(teacher):
    teacher.tap("tab link", "copy", "tab class")
    return teacher.page.evaluate("navigator.clipboard.readText()")


def test_a_lesson_goes_out_in_a_link_and_comes_back_in_a_code(start_held):
    teacher = start_held(permissions=["clipboard-read"])
    teacher.enter_teachers_page()
    teacher.type("label", "1A")
    teacher.tap("make", "members")
    teacher.type("names", "Klass 1A\nAlva\nBo")
    teacher.tap("names", "confirm", "done", "at 10", "pupil panda", "level 5")
    on_the_bib = teacher.page.get_attribute(".pupil-page .secret", "aria-label")
    secret = [one for one in Picture if picture_name(words_for("sv"), one) in on_the_bib]
    teacher.tap("close", "close")

    device = start_held(url=copied_link(teacher), hand="touch")
    expect(device.page.locator(".class-label")).to_have_text("1A")
    device.tap("animal panda", "computer")
    asked = []
    for _ in range(12):
        device.pass_asides()
        answer = device.question.solution
        if device.question.is_of_a_pair:  # And not an amount at a glance.
            question = device.page.get_attribute("[data-question]", "data-question")
            asked.append(question.replace("?", str(answer)).replace("-", "−"))
        device.tap(f"answer {answer}", "hurry")
    assert any(sum_.startswith("5−") for sum_ in asked)
    expect(device.page.locator(".won-row [data-medal]")).to_have_count(0)
    device.open_locker(secret)
    won = device.page.eval_on_selector_all(".won-row [data-medal]", MEDALS)
    assert "silver" in won

    device.tap("results")
    teacher.tap("scan")
    teacher.type("results", read_qr_code(device.with_codes().screenshot()))
    teacher.tap("add")
    expect(teacher.page.locator(".gathered .count")).to_have_text("1 av 26")
    teacher.reload()
    teacher.enter_teachers_page()
    rows = csv.reader(teacher.download("csv").read_text("utf-8-sig").splitlines(), delimiter=";")
    assert [(row[1], row[7]) for row in rows if row[6] == "Bo"] == [("5", "Kan")] * 4
    teacher.tap("at 5", "pupil panda", "rounds")
    chips = teacher.page.locator(".rounds .chip").all_text_contents()
    assert [chip.replace(" ", "") for chip in chips if "=" in chip] == asked
    assert teacher.page.eval_on_selector_all(".term [data-medal]", MEDALS) == won


def test_the_code_never_shows_a_blank_between_its_pages(start_held):
    player = start_held(script=WATCH_TIMERS)
    page = player.page
    player.store_class(champions())
    player.tap("results")
    player.with_codes().evaluate(NOTE_CODES)
    turns = [
        *[lambda: page.evaluate("runTimers()")] * 3,
        lambda: player.tap("page"),  # By hand, and not to the page that was drawn ahead.
        lambda: page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3.6e6 }"),
        lambda: player.tap("page"),  # All its pages are new, since they tell the time.
    ]
    for turn in turns:
        turn()
        player.with_codes()
    expect(page.locator(".page-number")).to_have_text("Sida 6")
    assert page.evaluate("[shown.size >= 6, shown.has('')]") == [True, False]
