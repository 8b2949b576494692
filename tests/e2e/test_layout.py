"""Each level's screens at each promised size in each language, and some tight corners."""

from itertools import cycle, product

import pytest
from playwright.sync_api import expect

from tests import in_play as at
from tests.e2e.level_scenes import PARTS, all_but_won_at, champions, level_scenes
from tests.e2e.scenes import LAYOUT_FAULTS, SIZES, layout_faults, viewport
from tests.e2e.stand_ins import ALL_VOICES
from tests.in_play import game_after, turns
from tresteg.learn.path import PATH
from tresteg.rules import Board
from tresteg.words import languages

LOCALES = sorted(languages())
# The borrowed pictures take no room of their own, and copying them would take most of the time.
LAY_OUT_KEPT = """(layoutFaults) => {
    const live = [...app.childNodes], symbols = document.querySelector(".symbols");
    const borrowed = [...symbols.childNodes];
    symbols.replaceChildren();
    const found = [...kept].map(([scene, html]) => {
        app.innerHTML = html;
        return [scene, layoutFaults()];
    });
    app.replaceChildren(...live);
    symbols.replaceChildren(...borrowed);
    return found;
}"""
LINES = "(p) => Math.round(p.offsetHeight / parseFloat(getComputedStyle(p).lineHeight))"
LEGIBLE = """(numerals) => numerals.filter((numeral) => {
    const { visibility, fontSize } = getComputedStyle(numeral);
    return visibility === "visible" && parseFloat(fontSize) >= 13
        && parseFloat(fontSize) <= numeral.closest(".square").offsetHeight + 1;
}).length"""


def faults_at(player, scenes, sizes=SIZES):
    """A new size costs far more than a layout, so all the scenes are laid out at one at a time."""
    page, faults = player.page, {}
    page.evaluate("document.documentElement.style.opacity = 0")  # Nothing needs painting.
    page.evaluate("window.kept = new Map()")
    for scene in scenes:
        page.evaluate("(scene) => { kept.set(scene, app.innerHTML) }", scene)
    for size in sizes:
        player.resize(viewport(SIZES[size]))
        found = page.evaluate(f"({LAY_OUT_KEPT})({LAYOUT_FAULTS})")
        assert found
        faults |= {(scene, size): some for scene, some in found if some}
    return faults


@pytest.mark.parametrize("locale", LOCALES)
def test_by_turns_each_level_shows_a_part_of_its_screens_in_a_language_at_every_size(
    start_held, locale
):
    player = start_held(locale=locale, script=ALL_VOICES)
    turns_taken = zip(PATH, cycle(PARTS), cycle(LOCALES))
    visits = [(level, part) for level, part, language in turns_taken if language == locale]
    assert faults_at(player, level_scenes(player, visits)) == {}


@pytest.mark.soak
@pytest.mark.parametrize("locale", LOCALES)
def test_every_screen_of_every_level_fits_every_size(start_held, locale):
    player = start_held(locale=locale, script=ALL_VOICES)
    assert faults_at(player, level_scenes(player, product(PATH, PARTS))) == {}


def test_at_level_20_the_endings_buttons_are_in_sight_on_a_chromebook(start_held):
    player = start_held()
    player.store_class(champions())
    player.load(all_but_won_at("20"))
    player.play_action()
    player.hurry()
    expect(player.page.locator(".result .medals .medal")).to_have_count(20)
    for tap in ("again", "first", "map"):
        expect(player.target(tap)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", ["chromebook", "small-laptop", "phone"])
def test_a_clue_of_two_lines_keeps_clear_of_the_bubble(table, size):
    player = table(game_after("A", turns(*at.LAST_ROW_POOR, "roll 5 2"), "own"), size=size)
    player.tap("square b6", "goal")
    clue, bubble = player.page.locator(".message p"), player.page.locator(".show")
    assert clue.evaluate(LINES) >= 2
    text = clue.bounding_box()
    assert bubble.bounding_box()["y"] - (text["y"] + text["height"]) >= 2


@pytest.mark.parametrize("rows", [6, 7, 8])
def test_on_a_phone_no_board_scrolls_and_the_waiting_lanes_numerals_can_be_read(table, rows):
    board = Board.from_rows(at.TALLEST.rows[:rows])
    for actions in turns("roll 2"), turns(*at.TEN_CARDS, at.FIVE_PAIRS):
        player = table(game_after("A", actions, board=board), size="phone")
        assert layout_faults(player) == []
        free = player.page.locator(".lane.red .square:not([aria-pressed]) .numeral")
        assert free.evaluate_all(LEGIBLE) == free.count() >= 4 * rows - 1
