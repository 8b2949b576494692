"""Things dragged by mouse and by finger, and drags that go wrong."""

from playwright.sync_api import expect

from tests import in_play as at
from tests.e2e.agreement import assert_agrees
from tests.e2e.fingers import BOTH_HANDS, Fingers, slide
from tests.e2e.scenes import viewport
from tests.in_play import game_after, turns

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
