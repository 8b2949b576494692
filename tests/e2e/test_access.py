"""Every screen at every size, under axe, by keyboard and for a screen reader."""

import re
from itertools import chain, cycle

import pytest
from playwright.sync_api import expect

from tests import in_play as at
from tests.classroom import a_class
from tests.e2e.harness import AXE
from tests.e2e.level_scenes import card_due, champions, last_leg
from tests.e2e.player import Player
from tests.e2e.scenes import (
    SIZES,
    all_but_won,
    at_the_table,
    faults_on_the_way,
    late_position,
    layout_faults,
    relays,
    viewport,
    walk,
)
from tests.e2e.stand_ins import ALL_VOICES, HOLD_MOMENTS
from tests.in_play import game_after, turns
from tresteg.rules.board import MIN_ROWS, STANDARD, Board

AXE_FAULTS = """async () => {
    // Describing each element that passes would take much of the time.
    const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
    const { violations } = await axe.run(document, options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}"""

# Whether anything moved, and how much still does once all that can end has ended.
COME_TO_REST = """async () => {
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < 15_000) animation.finish();
    }
    await new Promise(requestAnimationFrame);
    return [window.moved, document.getAnimations().length];
}"""
NOTE_MOTION = """for (const type of ["animationstart", "transitionrun"]) {
    addEventListener(type, () => (window.moved = true));
}"""

STILL = f"{ALL_VOICES}; {HOLD_MOMENTS}"
ON_A_CHROMEBOOK = {
    ".square": 68,
    ".tray button.die": 100,
    ".cards:not(:has(> :nth-child(6))) .card": 90,
}
# axe is slow, and the scenes left out differ from others only in their numbers.
FOR_AXE = re.compile(
    r"^(?!level-100-card-|level-13-card-(step|.*landed|answer)|miss-(far|sum)|too-few|tallest|short|high|relay-(late|minus|right)|projector-)"
)
# A notice under the table would make the squares too small for a finger.
SCROLLING_ON_A_PHONE = ("cannot-save",)


def test_on_every_screen_things_are_large_nothing_overlaps_and_axe_finds_nothing(start):
    player = start(script=STILL)
    player.page.evaluate(AXE.read_text())

    def check(scene, size):
        if size == "phone" and scene in SCROLLING_ON_A_PHONE:
            player.page.set_viewport_size(viewport(SIZES["tall-phone"]))
        if size == "phone":
            return layout_faults(player)
        least = ON_A_CHROMEBOOK | ({".square": 56} if scene == "tallest-board" else {})
        found = layout_faults(player, least)
        return found + (player.page.evaluate(AXE_FAULTS) if FOR_AXE.match(scene) else [])

    assert faults_on_the_way(player, walk(player), ["chromebook", "phone"], check) == {}


# The other screens only flow, so the two extremes of shape are enough for them.
def table_scenes(player):
    return chain(relays(player), at_the_table(player))


def test_from_right_to_left_the_table_fits_a_phone_and_each_larger_size_by_turns(start):
    player, faults = start(locale="ar", script=STILL), {}
    larger = cycle(["small-laptop", "ipad-portrait", "whiteboard", "ipad-landscape"])
    for scene in table_scenes(player):
        sizes = next(larger), "phone"
        faults |= faults_on_the_way(player, [scene], sizes, lambda *_: layout_faults(player))
    assert faults == {}


@pytest.mark.soak
@pytest.mark.parametrize(
    ("locale", "sizes"),
    [
        ("ar", ["phone", "ipad-landscape"]),
        ("en-GB", ["small-laptop", "ipad-portrait", "whiteboard"]),
    ],
)
def test_at_other_sizes_the_table_never_scrolls_overlaps_or_is_too_small(start, locale, sizes):
    player = start(locale=locale, script=STILL)
    scenes = table_scenes(player)
    faults = faults_on_the_way(player, scenes, sizes, lambda *_: layout_faults(player))
    assert faults == {}


def test_on_a_phone_a_low_board_leaves_the_racks_room_for_every_card(table):
    player = table(card_due(), "mouse")
    actions = turns(*at.TEN_CARDS, at.FIVE_PAIRS)

    def scenes():
        for rows in range(MIN_ROWS, len(STANDARD.rows)):
            board = Board.from_rows(STANDARD.rows[:rows])
            for turn, more in ("own", []), ("next", ["end"]):
                player.load(game_after("A", actions + more, board=board))
                yield rows, turn

    faults = faults_on_the_way(
        player, scenes(), ["phone", "tall-phone"], lambda *_: layout_faults(player)
    )
    assert faults == {}


def test_a_pressed_button_is_no_layout_fault_but_a_misplaced_one_is(table):
    player = table(card_due(), "mouse", "phone")
    player.tap("pile")
    player.page.mouse.move(*player.centre("repeat"))
    player.page.mouse.down()
    pressed = layout_faults(player)
    player.target("repeat").evaluate("(button) => { button.style.top = '2px' }")
    misplaced = layout_faults(player)
    # The next test gets this page.
    player.target("repeat").evaluate("(button) => button.removeAttribute('style')")
    player.page.mouse.up()
    assert pressed == []
    assert "pictures equation meets repeat" in misplaced


def test_on_a_phone_the_way_on_from_the_practice_game_and_the_podium_is_in_sight(table):
    player = table(game_after("B", turns("")), "mouse", "phone")
    page = player.page
    player.tap("pause", "rules B", "practise B")
    for _ in range(100):
        if player.screen != "practice":
            break
        assert layout_faults(player) == []
        if player.offers("hurry"):
            player.tap("hurry")
        else:
            player.tap(*player.taps_with("data-pointed")[:1] or ["help"])
    expect(player.target("onward")).to_be_in_viewport(ratio=1)
    player.tap("onward")

    # Two rows of medals make the tallest podium.
    player.store_class(a_class(class_id="0"))
    player.load(all_but_won())
    player.play_action()
    player.hurry()
    expect(page.locator(".result .medals")).to_have_count(2)
    for tap in ("again", "first"):
        expect(player.target(tap)).to_be_in_viewport(ratio=1)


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


def test_every_kind_of_action_from_the_first_screen_to_the_podium_by_keyboard_alone(
    open_page, site_url
):
    page = open_page()
    page.add_init_script(HOLD_MOMENTS)
    player = KeyboardPlayer(page).open(site_url)
    player.begin("B")
    player.roll(5)
    player.roll(2)
    player.hurry()
    player.roll(6)
    player.tap("done")
    assert player.actions == ["open 5 2", "roll 6", "end"]

    player.load(game_after("B", turns(*at.ONE_CARD, "roll 5 2")))
    player.tap("square a2", "die 0", "sign -", "die 1", "square b3")
    player.hurry()
    player.tap("pile", "answer 3")
    player.hurry()
    player.tap("card 0", "card 1")
    assert player.actions[-4:] == ["move a2 b3 5-2", "draw", "pair 3 7", "end"]

    player.load(all_but_won())
    player.play_to_the_end()
    player.tap("again")
    assert player.actions == []


def test_arrows_and_digits_play_and_focus_follows_the_game(table):
    player = table(game_after("A", turns(*at.ON_A1, "roll 4")), "mouse")
    keys, focused = player.page.keyboard, player.page.locator(":focus")
    player.tap("square a1")
    for key in ("ArrowRight", "ArrowUp", "ArrowLeft", "Space"):
        keys.press(key)
    expect(focused).to_have_attribute("data-tap", "pile")
    # A second Enter must not answer the question.
    for key in ("Enter", "Enter"):
        keys.press(key)
    assert player.game.question.tries == ()
    for key in ("7", "Enter", "Enter"):
        keys.press(key)
    expect(player.page.locator(".stage.red :focus")).to_have_attribute("data-tap", "roll")

    player.target("pause").press("Enter")
    keys.press("Escape")
    expect(focused).to_have_attribute("data-tap", "pause")


def test_enter_on_a_card_before_the_roll_leaves_the_focus_on_the_cards(table):
    player = table(game_after("A", turns(*at.THREE_CARDS, "")), "mouse")
    player.target("card 0").press("Enter")
    expect(player.page.locator(":focus")).to_have_attribute("data-tap", "card 0")
    for key in ("Tab", "Enter"):
        player.page.keyboard.press(key)
    assert player.actions[-2:] == ["end", "pair 3 7"]


def test_a_screen_reader_gets_names_and_hears_each_event(start_held):
    player = start_held(game_after("A", turns(*at.ONE_CARD, "")), locale="en-GB")
    log = player.page.get_by_role("log")
    player.roll(5, 3)
    expect(log).to_contain_text("Ghost rolled 5, 3.")
    mine = player.page.get_by_role("group", name="Ghost: lane").first
    held = player.page.get_by_role("group", name="Ghost: cards and dice")
    for group, names in [
        (held, ["Die 5", "Number card 3, which wants 7: 3 + 7"]),
        (mine, ["4, card square a2, with Ghost on it", "3, card square b3"]),
    ]:
        for name in names:
            group.get_by_role("button", name=name, exact=True).click(trial=True)
    player.tap("square a2", "square b3")
    expect(log).to_have_text("Ghost stepped to 3, square b3. Here comes a card!")


def test_motion_follows_the_preference_and_comes_to_rest(start):
    watch = "onanimationstart = (event) => event.target.closest('.table') && (window.moved = true)"
    player = start(script=watch)
    page = player.page
    for motion, moves in [("reduce", False), ("no-preference", True)]:
        page.emulate_media(reduced_motion=motion)
        player.load(late_position())
        player.tap("square b3", "square a4")
        page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
        assert page.evaluate("[Boolean(window.moved), document.getAnimations()]") == [moves, []]


def test_the_relay_and_the_map_follow_the_preference_for_motion_and_come_to_rest(start_held):
    player = start_held(script=NOTE_MOTION)
    page = player.page
    player.store_class(champions())
    for motion, moves, level in [("reduce", False, "12"), ("no-preference", True, "13")]:
        page.emulate_media(reduced_motion=motion)
        player.load_relay(last_leg(level))
        page.evaluate(COME_TO_REST)
        answer = f"answer {player.question.wanted}"
        for tap, screen in [(answer, "relay"), ("hurry", "landing"), ("hurry", "cup")]:
            page.evaluate("moved = false")
            player.tap(tap)
            assert (player.screen, page.evaluate(COME_TO_REST)) == (screen, [moves, 0])
        player.hurry()
        player.tap("map")
        assert (player.screen, page.evaluate(COME_TO_REST)[1]) == ("map", 0)
        player.tap("close")


def test_pieces_stand_on_whole_pixels_where_they_are_sharp(table):
    pieces = table(late_position()).page.locator(".piece")
    offsets = pieces.evaluate_all("""(pieces) => pieces
        .map((piece) => new DOMMatrix(getComputedStyle(piece).transform))
        .flatMap((matrix) => [matrix.e, matrix.f])""")
    assert any(offsets)
    assert offsets == [round(offset) for offset in offsets]


def test_a_game_can_be_played_at_200_percent_zoom(start):
    player = start(viewport=viewport((683, 328)), device_scale_factor=2, script=HOLD_MOMENTS)
    player.begin("B")
    while not player.game.replies:
        player.play_action()
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 683
    assert "draw" in player.actions
