"""Taps and drags as children make them."""

import pytest
from playwright.sync_api import expect

from tests import sittings as at
from tests.e2e.agreement import assert_agrees
from tests.e2e.scenes import SIZES, all_but_won, viewport
from tests.sittings import sitting, turns
from tresteg.rules import Side

# Time stands still, so presses come in a burst however slow the machine is.
FREEZE = "() => { const now = performance.now(); performance.now = () => now + 5000 }"
PIECE_ON_TOP = """([x, y]) => {
    document.querySelectorAll(".piece").forEach((piece) => (piece.style.pointerEvents = "auto"));
    return Boolean(document.elementFromPoint(x, y).closest(".yellow .piece"));
}"""


class Fingers:
    """Several touches at once, which Playwright itself cannot make."""

    def __init__(self, player):
        self._player, self._down = player, {}
        self._session = player.page.context.new_cdp_session(player.page)

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def put(self, finger, where, radius=8):
        x, y = self._player.centre(where) if isinstance(where, str) else where
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send(kind, self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, finger, *taps):
        for tap in taps:
            self.put(finger, tap)
            self.lift(finger)

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", [])


def drum(player, tap):
    x, y = player.centre(tap)
    player.page.evaluate(FREEZE)
    if player.hand == "touch":
        for slip in (0, 4, -3):
            player.page.touchscreen.tap(x + slip, y)
    else:
        player.page.mouse.click(x, y, click_count=3)


@pytest.mark.parametrize("hand", ["mouse", "touch"])
def test_drumming_does_one_thing(start, hand):
    player = start(sitting("A", turns("roll 6")), hand=hand, viewport=viewport((390, 844)))
    drum(player, "done")
    assert player.actions[-1] == "end"
    drum(player, "roll")
    assert player.actions[-1].startswith("roll")
    assert player.sitting.actor is Side.RED

    player.reload()
    player.load(sitting("A", turns(*at.THREE_CARDS, "roll 1 2")))
    drum(player, "card 0")
    expect(player.target("card 0")).to_have_attribute("aria-pressed", "true")
    drum(player, "done")
    assert player.cues == ["help.nudge_pair"]


@pytest.mark.parametrize("hand", ["mouse", "touch"])
def test_drumming_and_stray_taps_leave_the_winners_card_alone(start, hand):
    game = all_but_won()
    player = start(game, hand=hand)
    last = next(square for square in game.position.mover.squares)
    player.tap(f"square {last}")
    drum(player, "goal")
    player.page.mouse.click(5, 5)
    player.page.keyboard.press("Escape")
    player.page.go_back()
    assert player.screen == "ending"


@pytest.mark.parametrize("size", ["chromebook", "ipad-portrait", "phone"])
def test_klar_and_the_dice_to_roll_never_take_each_others_place(start, size):
    player = start(sitting("A", turns("")), viewport=viewport(SIZES[size]))
    rolls = [player.target("roll").bounding_box()]
    player.roll(6)
    done = player.target("done").bounding_box()
    player.tap("done")
    for roll in [*rolls, player.target("roll").bounding_box()]:
        first, second = sorted([roll, done], key=lambda box: box["x"])
        beside = first["x"] + first["width"] <= second["x"]
        assert beside or roll["y"] + roll["height"] <= done["y"]


def test_a_held_key_is_one_press(start):
    player = start(sitting("A", turns("roll 6")))
    player.target("done").focus()
    for _ in range(8):
        player.page.keyboard.down("Enter")
    assert player.actions[-2:] == ["roll 6", "end"]


def test_play_goes_on_under_a_resting_palm_and_a_second_childs_finger(start):
    player = start(sitting("A", turns(*at.ONE_CARD, "roll 5 1")), hand="touch")
    fingers = Fingers(player)
    fingers.put(1, "done", radius=60)
    fingers.put(2, (1200, 500))
    fingers.tap(3, "square a2", "square b2")
    fingers.lift(1)
    fingers.lift(2)
    assert player.actions[-1] == "move a2 b2 5"
    assert player.page.evaluate("visualViewport.scale") == 1


def test_two_fingers_that_land_together_play_one_thing(start):
    player = start(sitting("A", turns(*at.ONE_CARD, "roll 5 1")), hand="touch")
    fingers = Fingers(player)
    fingers.tap(1, "square a2")
    fingers.put(1, "square b2")
    fingers.put(2, "done")
    fingers.lift(1)
    fingers.lift(2)
    assert player.actions[-1] == "move a2 b2 5"


def test_the_first_screen_and_dialogs_take_a_slipping_finger_beside_a_resting_one(start):
    player = start(hand="touch")
    fingers = Fingers(player)
    fingers.put(1, (20, 300))
    for tap, screen in [("play A", "game"), ("pause", "pause"), ("first", "first")]:
        x, y = player.centre(tap)
        for slip in (0, 15, 30):
            fingers.put(2, (x + slip, y))
        fingers.lift(2)
        assert player.screen == screen


def test_a_slipping_finger_does_not_scroll_instead_and_the_gate_gets_the_focus(start):
    player = start(hand="touch")
    fingers, (x, y) = Fingers(player), player.centre("settings")
    for slip in (0, 15, 30):
        fingers.put(1, (x, y + slip))
    fingers.lift(1)
    assert player.screen == "settings"
    player.tap("close", "teacher")
    expect(player.page.locator("[data-field=answer]")).to_be_focused()


def test_pieces_and_cards_can_be_dragged(start):
    player = start(sitting("A", turns(*at.LAST_ROW, "roll 2 4")), hand="touch")
    player.drag("card 1", "card 0")
    player.drag("square b6", "goal")
    fingers = Fingers(player)
    fingers.put(1, "start 1")
    fingers.put(1, "square a1")
    fingers.put(1, "square d1")
    fingers.lift(1)
    assert player.actions[-3:] == ["pair 3 7", "home b6 3 7", "move start d1 4"]


def test_a_drag_that_goes_wrong_puts_the_piece_back(start):
    player = start(sitting("A", turns("roll 2")), hand="touch")
    page, fingers = player.page, Fingers(player)
    dragged = page.locator("[data-dragged], .lane[data-dragging]")

    def turn_the_screen():
        page.set_viewport_size(viewport((657, 1366)))
        expect(dragged).to_have_count(0)
        fingers.lift(1)

    def leave_the_screen():
        fingers.put(1, (-40, 300))
        fingers.lift(1)

    for mishap in (fingers.cancel, leave_the_screen, turn_the_screen):
        fingers.put(1, "start 0")
        fingers.put(1, "square b1")
        expect(dragged).to_have_count(2)
        mishap()
        expect(dragged).to_have_count(0)
        assert player.actions[-1] == "roll 2"
    player.tap("start 0", "square b1")
    assert player.actions[-2] == "move start b1 2"


def test_a_piece_dropped_on_the_other_lane_glides_back_over_it(start):
    player = start(sitting("A", turns("roll 2")), hand="touch", reduced_motion="no-preference")
    page, fingers = player.page, Fingers(player)
    red = page.locator(".lane.red").bounding_box()
    spot = red["x"] + red["width"] / 2, red["y"] + red["height"] / 2
    fingers.put(1, "start 0")
    fingers.put(1, spot)
    expect(page.locator("[data-dragged]")).to_have_count(1)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    fingers.lift(1)
    expect(page.locator("[data-dragged]")).to_have_count(0)
    assert page.evaluate(PIECE_ON_TOP, spot)


def test_a_long_press_opens_no_menu_and_a_pull_refreshes_nothing(start):
    watch = "addEventListener('contextmenu', (event) => (window.menu = event))"
    player = start(sitting("A", turns("roll 2")), hand="touch", script=watch)
    page, fingers = player.page, Fingers(player)
    player.target("square c3").click(button="right")
    assert page.evaluate("menu.defaultPrevented")
    page.locator(".message p").dblclick()
    assert page.evaluate("String(getSelection())") == ""
    expect(page.locator("html")).to_have_css("overscroll-behavior", "none")
    for y in (100, 300, 600):
        fingers.put(1, (683, y))
    fingers.lift(1)
    assert page.evaluate("[scrollY, Boolean(window.menu)]") == [0, True]


def test_back_only_pauses_the_game(start):
    player = start(sitting("A", turns("roll 2")))
    for screen in ("pause", "game", "pause"):
        player.page.go_back()
        player.wait_until("history.state === 'table'")
        assert player.screen == screen
    assert player.actions[-1] == "roll 2"


def test_taps_on_the_waiting_side_or_in_the_computers_turn_play_nothing_for_anyone(start):
    player = start(sitting("A", turns("roll 2"), red="best"))
    red_start, red_square = (
        player.page.locator(f".lane.red [data-tap='{tap}']") for tap in ("start 0", "square d1")
    )
    red_start.click(force=True)
    assert player.cues == ["miss.wait"]
    player.queue_dice(3)
    player.tap("done")
    while player.sitting.computers_turn:
        red_square.click(force=True)
    assert player.actions[-3:] == ["roll 3", "move start c1 3", "end"]
    assert_agrees(player.page, player.sitting)
