"""Each level's screens at each promised size in each language, and some tight corners."""

from itertools import cycle, product

import pytest
from playwright.sync_api import expect

from tests import in_play as at
from tests.e2e.level_scenes import PARTS, all_but_won_at, champions, level_scenes
from tests.e2e.scenes import SIZES, faults_on_the_way, late_position, layout_faults
from tests.e2e.stand_ins import ALL_VOICES
from tests.in_play import game_after, turns
from tresteg.learn.path import PATH
from tresteg.rules import Board
from tresteg.words import languages

LOCALES = sorted(languages())
LINES = "(p) => Math.round(p.offsetHeight / parseFloat(getComputedStyle(p).lineHeight))"
LEGIBLE = """(numerals) => numerals.filter((numeral) => {
    const { visibility, fontSize } = getComputedStyle(numeral);
    return visibility === "visible" && parseFloat(fontSize) >= 13
        && parseFloat(fontSize) <= numeral.closest(".square").offsetHeight;
}).length"""


def faults_at(player, scenes, sizes):
    return faults_on_the_way(player, scenes, sizes, lambda *_: layout_faults(player))


@pytest.mark.parametrize("locale", LOCALES)
def test_by_turns_each_level_shows_a_part_of_its_screens_in_a_language_at_two_sizes(
    start_held, locale
):
    player, faults = start_held(locale=locale, script=ALL_VOICES), {}
    turns_taken = zip(PATH, cycle(PARTS), cycle(LOCALES))
    visits = [(level, part) for level, part, language in turns_taken if language == locale]
    larger = cycle(size for size in SIZES if size != "phone")
    for scene in level_scenes(player, visits):
        faults |= faults_at(player, [scene], [next(larger), "phone"])
    assert faults == {}


@pytest.mark.soak
@pytest.mark.parametrize("locale", LOCALES)
def test_every_screen_of_every_level_fits_every_size(start_held, locale):
    player = start_held(locale=locale, script=ALL_VOICES)
    assert faults_at(player, level_scenes(player, product(PATH, PARTS)), SIZES) == {}


def test_at_level_20_the_endings_buttons_are_in_sight_on_a_chromebook(start_held):
    player = start_held()
    player.store_class(champions())
    player.load(all_but_won_at("20"))
    player.play_action()
    player.hurry()
    expect(player.page.locator(".result .medal")).to_have_count(20)
    for tap in ("again", "first", "map"):
        expect(player.target(tap)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", ["chromebook", "small-laptop", "phone"])
def test_a_clue_of_two_lines_keeps_clear_of_the_bubble(table, size):
    player = table(late_position(), size=size)
    player.tap("die 0", "sign -", "die 1", "sign +", "die 2", "square b3", "square a4", "square a3")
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
