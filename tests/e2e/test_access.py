"""Every screen at every size, under axe, by keyboard and for a screen reader."""

import pytest
from playwright.sync_api import expect

from tests import sittings as at
from tests.e2e.harness import AXE
from tests.e2e.player import Player
from tests.e2e.scenes import LAYOUT_FAULTS, SIZES, at_the_table, late_position, viewport, walk
from tests.e2e.stand_ins import ALL_VOICES
from tests.sittings import sitting, turns

AXE_FAULTS = """async () => {
    const options = { rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run(document, options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}"""


@pytest.mark.parametrize(
    ("size", "locale"),
    [*((size, "sv-SE") for size in SIZES), ("phone", "en-GB"), ("small-laptop", "ar")],
)
def test_nothing_scrolls_overlaps_or_is_too_small(start, size, locale):
    player = start(viewport=viewport(SIZES[size]), locale=locale, script=ALL_VOICES)
    faults = {}
    # The other screens only flow, so the two extremes of shape are enough for them.
    everything = size in ("chromebook", "phone") and locale == "sv-SE"
    for scene in (walk if everything else at_the_table)(player):
        least = 56 if size == "chromebook" and scene != "tallest-board" else 44
        faults[scene] = player.page.evaluate(LAYOUT_FAULTS, least)
    assert {scene: found for scene, found in faults.items() if found} == {}


def test_axe_finds_nothing_on_any_screen(start):
    player = start(script=ALL_VOICES)
    player.page.evaluate(AXE.read_text())
    faults = {scene: player.page.evaluate(AXE_FAULTS) for scene in walk(player)}
    assert {scene: found for scene, found in faults.items() if found} == {}


class KeyboardPlayer(Player):
    """Reaches each thing with Tab alone, and presses Enter."""

    def tap(self, *taps):
        for tap in taps:
            for _ in range(60):
                if self.page.evaluate("document.activeElement.dataset.tap") == tap:
                    break
                self.page.keyboard.press("Tab")
            else:
                raise AssertionError(f"Tab does not reach {tap}")
            assert (
                self.page.evaluate("getComputedStyle(document.activeElement).outlineStyle")
                == "solid"
            )
            self.page.keyboard.press("Enter")


def test_a_whole_game_by_keyboard_alone(open_page, site_url):
    player = KeyboardPlayer(open_page()).open(site_url + "#v=1&rules=B&board=short&end")
    player.tap("play B")
    player.play_to_the_end()
    player.tap("again")
    assert player.actions == []


def test_arrows_walk_the_board_and_focus_follows_the_game(start):
    player = start(sitting("A", turns(*at.ON_A1, "roll 4")))
    keys, focused = player.page.keyboard, player.page.locator(":focus")
    player.tap("square a1")
    for key in ("ArrowRight", "ArrowUp", "ArrowLeft", "Space"):
        keys.press(key)
    expect(focused).to_have_attribute("data-tap", "pile")
    keys.press("Enter")
    expect(player.page.locator(".mat.red :focus")).to_have_attribute("data-tap", "roll")

    player.target("settings").press("Enter")
    keys.press("Escape")
    expect(focused).to_have_attribute("data-tap", "settings")


def test_a_screen_reader_gets_names_and_hears_each_event(start):
    player = start(sitting("A", turns(*at.ONE_CARD, "")), locale="en-GB")
    log = player.page.get_by_role("log")
    player.roll(5, 3)
    expect(log).to_contain_text("Yellow rolled 5, 3.")
    mine = player.page.get_by_role("group", name="Yellow")
    for name in ("Die 5", "Number card 3", "4, card square a2, Yellow piece", "3, card square b3"):
        mine.get_by_role("button", name=name, exact=True).click(trial=True)
    player.tap("square a2", "square b3")
    expect(log).to_have_text("Yellow stepped to 3, square b3. Turn up a card!")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_follows_the_preference_and_comes_to_rest(start, motion, moves):
    watch = "onanimationstart = (event) => event.target.closest('.table') && (window.moved = true)"
    player = start(late_position(), reduced_motion=motion, script=watch)
    player.tap("square b3", "square a4")
    player.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
    assert player.page.evaluate("[Boolean(window.moved), document.getAnimations()]") == [moves, []]


def test_pieces_stand_on_whole_pixels_where_they_are_sharp(start):
    pieces = start(late_position()).page.locator(".piece")
    offsets = pieces.evaluate_all("""(pieces) => pieces
        .map((piece) => new DOMMatrix(getComputedStyle(piece).transform))
        .flatMap((matrix) => [matrix.e, matrix.f])""")
    assert any(offsets)
    assert offsets == [round(offset) for offset in offsets]


def test_a_game_can_be_played_at_200_percent_zoom(start):
    player = start(viewport=viewport((683, 328)), device_scale_factor=2)
    player.tap("play B")
    for _ in range(45):
        player.play_action()
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 683
    expect(player.page.locator(".message")).to_be_in_viewport()
