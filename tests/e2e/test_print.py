"""All that can be printed, as PDF."""

import re
from itertools import product

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.classroom import NAMES, a_class, decided, id_of
from tests.e2e.classes import LONGEST_NAME, after_a_year_at, placed
from tests.e2e.pictures import (
    DOTS_PER_MM,
    page_dots,
    pdf_bitmaps,
    pdf_texts,
    printed_qr_codes,
    sums_in,
)
from tests.in_play import TALLEST
from tests.soak import in_soak
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.play.settings import Settings
from tresteg.rules import HIGH, SHORT
from tresteg.saves.links.link import write_link
from tresteg.school import fields
from tresteg.school.facts import MAX_NAME
from tresteg.teacher.classroom.grid import STANDINGS
from tresteg.views.names import animal_name
from tresteg.words import languages, words_for

TO_KIT = "tab print", "paper kit"
TITLE_MM = 21
NAME = "<b>Åk 1</b>"
OUTSIDE_THEIR_BIBS = """() => [...document.querySelectorAll(":is(.front, .flap, .bibs) > *")]
    .filter((part) => {
        const [own, holder] = [part, part.parentNode.closest(".front, .flap, .sheet")]
            .map((one) => one.getBoundingClientRect());
        return own.top < holder.top - 1 || own.bottom > holder.bottom + 1
            || own.left < holder.left - 1 || own.right > holder.right + 1;
    })
    .map((part) => part.outerHTML.slice(0, 80))"""


@pytest.fixture
def teacher(shared_player, site_url):
    """Opens a tab of her page on a device that has followed a link, and may hold a class."""

    def teacher(*taps, of=None, **linked):
        player, page = shared_player, shared_player.page
        if player.screen != "first":
            page.evaluate("history.replaceState(null, '', location.pathname)")
            player.follow("v=1&end", "[data-screen=first]")
            player.enter_teachers_page()
            player.tap("more", "tab games", "erase", "yes")
        if of:
            player.store_class(of)
        link = write_link(Settings(**{"language": "sv"} | linked))
        page.goto(f"{site_url}#{link}")
        player.enter_teachers_page()
        player.tap(*taps)
        player.with_codes()
        return player

    return teacher


def inked_box(dots, below=0):
    """Left, right, top and bottom, in millimetres."""
    ink = dots[below * DOTS_PER_MM :].min(axis=2) < 200
    return (
        np.array([np.flatnonzero(ink.any(axis))[[0, -1]] for axis in (0, 1)]).ravel() / DOTS_PER_MM
    )


def ink_on(pdf, number):
    """From 0 for a white page to 1 for a black one."""
    return 1 - page_dots(pdf, number).mean() / 255


def at_level(level, size, lessons):
    return placed(a_class(size, lessons), level)


def squeezed(text):
    return "".join(text.split())


def called(size):
    """The pupils of `a_class`, by their names where they have any."""
    return [
        *NAMES,
        *(animal_name(words_for("sv"), animal) for animal in list(Animal)[len(NAMES) :]),
    ][:size]


def on_turned_paper(page):
    """As in Safari before 18.2, which turns the paper whatever the page asks for."""
    last = "document.styleSheets[document.styleSheets.length - 1]"
    place = page.evaluate(f"{last}.insertRule('@page {{ size: auto }}', {last}.cssRules.length)")
    pdf = page.pdf(format="A4", landscape=True)
    page.evaluate(f"{last}.deleteRule({place})")
    return pdf


def numbers(text):
    return sorted(map(int, re.findall(r"\d+", text)))


@pytest.mark.parametrize(
    ("paper", "language"), [("A4", "sv"), in_soak("Letter", "en"), ("Letter", "ar")]
)
def test_the_kit_is_five_sheets_of_vector_art_that_line_up(teacher, paper, language):
    player = teacher(*TO_KIT, board=TALLEST, board_name=NAME, language=language)
    page = player.page
    page.evaluate("() => { printed = false; print = () => (printed = true) }")
    player.tap("print")
    assert page.evaluate("printed")
    pdf = page.pdf(format=paper)

    texts = pdf_texts(pdf)
    assert (len(texts), pdf_bitmaps(pdf)) == (5, [])
    assert numbers(texts[0]) == sorted([1, 2, 3, 4, 5, 5, 6, 7, 8, 9] * 2)
    assert NAME.rstrip(">") in texts[2]  # In Arabic, Poppler moves the last sign.
    assert "Sten Rydh" in texts[3]

    fronts, turned_backs = page_dots(pdf, 1), page_dots(pdf, 2)[:, ::-1]
    assert inked_box(fronts, TITLE_MM) == pytest.approx(inked_box(turned_backs, TITLE_MM), abs=0.6)
    # Eight squares lie across it, each with room for a piece.
    left, right, _, _ = inked_box(page_dots(pdf, 3))
    assert right - left >= 8 * 23


def test_with_landscape_chosen_the_kit_is_still_five_whole_sheets(teacher):
    page = teacher(*TO_KIT).page
    upright = list(map(numbers, pdf_texts(page.pdf(format="A4"))))
    for obeys in (True, False):
        pdf = page.pdf(format="A4", landscape=True) if obeys else on_turned_paper(page)
        height, width, _ = page_dots(pdf, 1).shape
        assert (height > width) == obeys
        assert list(map(numbers, pdf_texts(pdf))) == upright


@pytest.mark.parametrize(
    ("level", "target", "different"), [in_soak("5", 5, 6), in_soak("20", 20, 19), ("100", 100, 20)]
)
def test_the_cards_and_the_rules_follow_the_chosen_level(teacher, level, target, different):
    texts = pdf_texts(teacher(*TO_KIT, f"set level {level}").page.pdf(format="A4"))
    cards = numbers(texts[0])
    assert [a + b for a, b in zip(cards, reversed(cards), strict=True)] == [target] * 20
    assert len(set(cards)) == different
    assert f"blir {target}." in texts[3]


@pytest.mark.parametrize(("tap", "board"), [("board 1", SHORT), ("board 2", HIGH)])
def test_a_short_board_fills_its_sheet_and_the_high_one_comes_with_its_rules(teacher, tap, board):
    pdf = teacher(*TO_KIT, tap).page.pdf(format="A4")
    texts = pdf_texts(pdf)
    assert numbers(texts[2].replace("2006", "")) == numbers(" ".join(board.rows * 2))
    assert ("(A)" in texts[3], "(B)" in texts[3]) == (board is SHORT, True)
    left, right, top, bottom = inked_box(page_dots(pdf, 3))
    assert (right - left) * (bottom - top) >= 0.8 * 196 * 260


def test_the_kit_that_saves_ink_has_far_less_of_it_and_all_the_numbers(teacher):
    player = teacher(*TO_KIT)
    full = player.page.pdf(format="A4")
    player.tap("ink")
    saving = player.page.pdf(format="A4")
    assert list(map(numbers, pdf_texts(saving))) == list(map(numbers, pdf_texts(full)))
    less, more = ([ink_on(pdf, number) for number in range(1, 6)] for pdf in (saving, full))
    assert sum(less) < sum(more) / 2, (less, more)


def test_the_large_qr_code_prints_once(teacher, site_url):
    pdf = teacher("tab link", "choices", "row rules", "set rules B", "show").page.pdf(format="A4")
    (text,) = pdf_texts(pdf)
    assert printed_qr_codes(pdf) == [f"{site_url}#v=1&rules=B&language=sv&end"] == text.split()[1:]
    left, right, _, _ = inked_box(page_dots(pdf, 1))
    assert right - left >= 120


# Each language once and each level once is enough for a quick run.
@pytest.mark.parametrize(
    ("language", "level"),
    [
        (language, level) if (language == "sv") == (level == "10") else in_soak(language, level)
        for language, level in product(languages(), ["10", "20"])
    ],
)
def test_the_sheet_to_take_home_is_one_page_in_black_and_white(teacher, site_url, language, level):
    page = teacher("tab print", f"paper {language}", f"set level {level}", locked=True).page
    pdf = page.pdf(format="Letter", print_background=True)
    (text,) = pdf_texts(pdf)
    chosen = "" if level == "10" else f"&level={level}"
    assert printed_qr_codes(pdf) == [f"{site_url}#v=1{chosen}&language={language}&end"]
    assert np.ptp(page_dots(pdf, 1), axis=2).max() <= 2
    pairs = [(low, int(level) - low) for low in range(1, int(level) // 2 + 1)]
    assert set(sums_in(text)) >= set(pairs)
    sheet = page.locator(".sheet")
    assert words_for(language)("Colour the medals that you have won") in sheet.inner_text()
    assert sheet.locator(".to-colour .art").count() == 3 * len(pairs)


def test_the_list_of_animals_is_one_page(teacher):
    (text,) = pdf_texts(teacher("tab print", "paper animals").page.pdf(format="Letter"))
    assert all(animal_name(words_for("sv"), animal) in text for animal in Animal)


def test_each_pupil_has_a_bib_with_the_name_and_the_class_nine_to_a_sheet(teacher):
    texts = pdf_texts(teacher("tab print", of=a_class(26, 0)).page.pdf(format="Letter"))
    assert [text.count("1A") for text in texts] == [9, 9, 8]
    assert all(name in texts[place // 9] for place, name in enumerate(called(26)))


def test_bibs_with_flaps_and_the_longest_name_lose_nothing(teacher):
    assert len(LONGEST_NAME) == MAX_NAME
    names = [LONGEST_NAME, "W" * MAX_NAME]
    made = a_class(7, 0, label="Förskoleklass 1A", lockers=True)
    made = made.with_facts(*map(decided, [fields.NAME] * 2, names, ["fox", "panda"], [3, 3]))
    page = teacher("tab print", of=made).page
    for paper in "A4", "Letter":
        texts = pdf_texts(page.pdf(format=paper), "-raw")
        for word in made.label, words_for("sv")("Fold to the back"):
            assert [squeezed(text).count(squeezed(word)) for text in texts] == [6, 1]
        assert all(squeezed(name) in squeezed(texts[0]) for name in names)
    page.emulate_media(media="print")
    cut = page.evaluate(OUTSIDE_THEIR_BIBS)
    page.emulate_media(media="null")
    assert (cut, page.locator(".flap .art").count()) == ([], 14)


@pytest.mark.parametrize(
    "thirty", [a_class(30), at_level(Level.TWENTY, 30, 0)], ids=["at 5 and 10", "at 20"]
)
def test_a_class_of_thirty_is_one_dated_page(teacher, thirty):
    (text,) = pdf_texts(teacher("grid", of=thirty).page.pdf(format="Letter"))
    above, _, rows = text.partition("Nivå")
    assert all(name in rows for name in called(30))
    assert re.search(r"1A, \d{4}-\d\d-\d\d", above)
    assert all(words_for("sv")(name) in above for name in STANDINGS.values())
    assert "Skriv ut" not in text


def test_a_class_along_the_whole_path_prints_each_levels_table_unbroken(teacher):
    made = placed(a_class(30, 0), *Level)
    texts = pdf_texts(teacher("grid", of=made).page.pdf(format="Letter"))
    assert len(texts) <= 3
    assert sum(text.count("Nivå") for text in texts) == len(Level)  # A broken one repeats its head.
    assert all(name in "".join(texts) for name in called(30))


def all_levels_but_in_soak(*quick):
    return [level if level in quick else in_soak(level) for level in Level]


@pytest.mark.parametrize("level", all_levels_but_in_soak(Level.TEN, Level.TWENTY))
def test_a_pupils_term_of_forty_weeks_is_one_sheet_that_shows_no_other_child(teacher, level):
    t = words_for("sv")
    page = teacher(f"at {level}", "pupil panda", "rounds", of=after_a_year_at(level)).page
    for paper in "A4", "Letter":
        (text,) = map(squeezed, pdf_texts(page.pdf(format=paper), "-raw"))
        parts = LONGEST_NAME, t("Pairs, week by week"), t("Commonest wrong answers")
        assert all(squeezed(part) in text for part in parts)
        assert not any(squeezed(part) in text for part in ("Alva", t("Strike out")))


@pytest.mark.parametrize("level", all_levels_but_in_soak(Level.TWENTY))
def test_a_pupils_own_sheet_is_one_page_whose_code_opens_as_that_child(teacher, start, level):
    player = teacher(f"at {level}", "pupil panda", "home-sheet", of=after_a_year_at(level))
    pdf = player.page.pdf(format="Letter")
    (text,) = map(squeezed, pdf_texts(pdf, "-raw"))
    assert (squeezed(LONGEST_NAME) in text, "Alva" in text) == (True, False)
    to_practise = player.page.locator(".to-practise b").all_inner_texts()
    assert len(to_practise) == min(3, len(level.groups))
    assert all(squeezed(pair) in text for pair in to_practise)

    (link,) = printed_qr_codes(pdf)
    child = start(url=link)
    expect(child.page.locator("[data-tap^='animal ']")).to_have_count(1)
    child.tap("animal panda", "computer")
    runner = child.relay.lineup[0]
    assert (runner.pupil, runner.level) == (id_of("panda"), level)


@pytest.mark.parametrize("language", ["sv", in_soak("en"), in_soak("ar")])
def test_a_levels_guide_and_the_advice_are_a_page_each_and_the_year_splits_no_level(
    teacher, language
):
    player = teacher("more", f"guide {language}")
    _, advice = pdf_texts(player.page.pdf(format="Letter"))
    assert "Lgr22" in advice

    player.tap("year")
    *year, last = pdf_texts(player.page.pdf(format="Letter"), "-raw")
    assert ("Lgr22" in last, len(year) <= len(Level) / 2) == (True, True)
    parts = player.page.locator(".guide-part").all_inner_texts()
    assert len(parts) == len(Level)
    if language != "ar":  # Poppler gives Arabic in another order.
        assert all(any(squeezed(part) in squeezed(text) for text in year) for part in parts)
