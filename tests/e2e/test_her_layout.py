"""Her page at its fullest, on her laptop and her phone, and the projector from the back row."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.e2e.classes import along_the_path, lately, placed, with_every_concern
from tests.e2e.scenes import SIZES, layout_faults, viewport
from tests.soak import in_soak
from tresteg.learn.path import Level
from tresteg.words import languages

# What reaches out of its panel, or does not fit its own box.
OVERFLOWING = """() => [...document.querySelectorAll(".class :is(button, h2, h3, p)")]
    .filter((part) => {
        const own = part.getBoundingClientRect();
        const holder = part.closest(".panel, .class").getBoundingClientRect();
        const isOut = own.left < holder.left - 1 || own.right > holder.right + 1;
        return own.width && (isOut || part.scrollWidth > part.clientWidth + 1);
    })
    .map((part) => part.dataset.tap ?? part.textContent)"""
SIZE_OF_TEXT = "(all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize))"


@pytest.mark.parametrize("locale", [one if one == "sv" else in_soak(one) for one in languages()])
def test_the_path_and_the_advice_for_26_need_no_scrolling_and_nothing_overflows_a_phone(
    start, locale
):
    teacher, faults = start(locale=locale), {}
    page = teacher.page
    classes = {
        "along the path": along_the_path(),
        "at one level": placed(lately(ceiling="100"), Level.TEN),
        "every concern": with_every_concern(),
    }
    for name, made in classes.items():
        if teacher.screen != "first":
            teacher.tap("more", "tab games", "erase", "yes")
        teacher.store_class(made)
        teacher.enter_teachers_page()
        expect(teacher.target("overdue")).to_be_visible()
        expect(page.locator(".crowd-at .face")).to_have_count(26)
        expect(page.locator("[data-advice]")).to_have_count(3)
        for size in "phone", "chromebook":
            teacher.resize(viewport(SIZES[size]))
            faults[name, size] = layout_faults(teacher) + page.evaluate(OVERFLOWING)
        foot = page.evaluate(
            "scrollY + app.querySelector('.advice').getBoundingClientRect().bottom"
        )
        faults[name, "foot"] = [foot] * (foot > SIZES["chromebook"][1])
    expect(page.locator("[data-row]:has(.more-pupils)")).to_have_count(6)
    assert {where: found for where, found in faults.items() if found} == {}


def test_the_whole_stair_at_20_is_in_sight_in_large_text(start):
    teacher = start()
    teacher.enter_teachers_page()
    teacher.tap("projector", "level 20", "show stair", *["nudge 1"] * 20)
    sums = teacher.page.locator(".stair b")
    expect(sums).to_have_count(21)
    for size, least in ("chromebook", 26), ("whiteboard", 44):
        teacher.resize(viewport(SIZES[size]))
        assert min(sums.evaluate_all(SIZE_OF_TEXT)) >= least
        boxes = sums.evaluate_all("(all) => all.map((one) => one.getBoundingClientRect().toJSON())")
        room = teacher.page.locator(".projected").bounding_box()
        assert all(box["height"] < 1.5 * boxes[0]["height"] for box in boxes), "a sum is broken"
        assert all(upper["bottom"] <= lower["top"] + 1 for upper, lower in pairwise(boxes[:11]))
        assert max(box["bottom"] for box in boxes) <= room["y"] + room["height"]


def test_no_leap_makes_the_projector_scroll_sideways(start):
    teacher, faults = start(), {}
    teacher.enter_teachers_page()
    teacher.tap("projector", "level 14", "show way")
    for leap in range(3):
        teacher.tap("leap")
        for size in ("ipad-portrait", "chromebook"):
            teacher.resize(viewport(SIZES[size]))
            faults[leap, size] = layout_faults(teacher)
    assert not any(faults.values()), faults
