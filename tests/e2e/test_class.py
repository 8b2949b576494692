"""A lesson's way out and back between real pages: by the clipboard, a drawn code and a file."""

import csv

from playwright.sync_api import expect

from tests.e2e.pictures import read_qr_code

MEDALS = "(medals) => medals.map((medal) => medal.dataset.medal)"


def copied_link(teacher):
    teacher.tap("tab link", "copy", "tab class")
    return teacher.page.evaluate("navigator.clipboard.readText()")


def test_a_lesson_goes_out_in_a_link_and_comes_back_in_a_code(start_held):
    teacher = start_held(permissions=["clipboard-read"])
    teacher.enter_teachers_page()
    teacher.type("label", "1A")
    teacher.tap("make", "members")
    teacher.type("names", "Klass 1A\nAlva\nBo")
    teacher.tap("names", "confirm", "done", "pupil panda", "level 5", "close")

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
    teacher.tap("pupil panda")
    chips = teacher.page.locator(".rounds .chip").all_text_contents()
    assert [chip.replace(" ", "") for chip in chips if "=" in chip] == asked
    assert teacher.page.eval_on_selector_all(".term [data-medal]", MEDALS) == won
