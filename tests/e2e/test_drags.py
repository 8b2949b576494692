"""Things dragged by mouse and by finger, and drags that go wrong."""

import re

from playwright.sync_api import expect

from tests import in_play as at
from tests.e2e.agreement import assert_agrees
from tests.e2e.fingers import BOTH_HANDS, Fingers, slide
from tests.e2e.level_scenes import asking
from tests.e2e.scenes import viewport
from tests.in_play import game_after, turns
from tresteg.learn.family import Family, Form

PIECE_ON_TOP = """([x, y]) => {
    document.querySelectorAll(".piece").forEach((piece) => (piece.style.pointerEvents = "auto"));
    return Boolean(document.elementFromPoint(x, y).closest(".yellow .piece"));
}"""


@BOTH_HANDS
def test_cards_pairs_dice_and_pieces_can_be_dragged(table, hand):
    player = table(game_after("A", turns(*at.LAST_ROW, "roll 2 4")), hand)
    for thing, onto, action in [
        ("card 1", "card 0", "pair 3 7"),
        ("pair 0", "goal", "home b6 3 7"),
        ("die 0", "square b1", "move start b1 2"),
        ("start 2", "square d1", "move start d1 4"),
    ]:
        slide(player, thing, onto)
        assert action in player.actions[-2:]
        player.hurry()


@BOTH_HANDS
def test_dragging_the_others_piece_is_answered_and_plays_nothing(table, hand):
    player = table(game_after("A", turns("roll 2")), hand)
    prompt = player.text("message")
    boxes = (
        player.page.locator(f".lane.red [data-tap='{tap}']").bounding_box()
        for tap in ("start 0", "square b1")
    )
    slide(player, *((box["x"] + 30, box["y"] + 30) for box in boxes))
    assert player.text("message") != prompt
    assert player.actions[-1] == "roll 2"
    assert_agrees(player.page, player.game)


@BOTH_HANDS
def test_counters_move_by_tap_by_drag_and_by_key(table, hand):
    player = table(game_after("A", turns("")), hand)
    player.load_relay(asking("10", Family(4, 6), Form.FRIEND, guests=True))
    player.tap("help")
    page, frames = player.page, player.target("frames")
    box = frames.bounding_box()
    first_cell = box["x"] + 20, box["y"] + box["height"] / 2

    def next_disc():
        disc = page.locator("#next-disc").bounding_box()
        return disc["x"] + disc["width"] / 2, disc["y"] + disc["height"] / 2

    moves = [
        lambda: player.tap("frames"),
        lambda: slide(player, next_disc(), first_cell),
        lambda: slide(player, next_disc(), (box["x"] - 30, box["y"])),
        lambda: frames.press("Enter"),
        lambda: page.keyboard.press("Space"),
    ]
    for moved, move in enumerate(moves, 1):
        move()
        assert player.question.moved == moved
        expect(frames).to_have_accessible_name(re.compile(rf"\b{4 + moved}\b"))
    expect(page.locator("[data-dragged]")).to_have_count(0)
    assert player.question.tries == ()


def test_a_drag_that_goes_wrong_puts_the_piece_back(table):
    player = table(game_after("A", turns("roll 2")))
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
    player = start(game_after("A", turns("roll 2")), hand="touch", reduced_motion="no-preference")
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


def test_in_a_low_window_a_finger_scrolls_the_page_but_drags_the_counters(table):
    player = table(game_after("A", turns("")))
    player.resize(viewport((900, 420)))
    player.load_relay(asking("10", Family(4, 6), Form.FRIEND, guests=True))
    player.tap("help")
    x, y = player.centre("frames")
    slide(player, (x, y), (x, y - 120))
    assert (player.question.moved, player.page.evaluate("scrollY")) == (1, 0)
    slide(player, (20, 300), (20, 100))
    player.wait_until("scrollY > 0")
