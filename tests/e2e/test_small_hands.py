"""Taps as children make them."""

import pytest
from playwright.sync_api import expect

from tests import in_play as at
from tests.e2e.fingers import BOTH_HANDS, Fingers, drum, slide, standing_time
from tests.e2e.level_scenes import asking
from tests.e2e.scenes import all_but_won
from tests.e2e.stand_ins import WATCH_TIMERS
from tests.in_play import game_after, turns
from tresteg.learn.family import Family, Form
from tresteg.rules import Side
from tresteg.value import replace

FLAT_FINGER, PALM = 83, 230


def is_chosen(player, tap):
    return player.target(tap).get_attribute("aria-pressed") == "true"


@BOTH_HANDS
def test_a_slide_of_14_px_on_the_second_card_still_lays_the_pair(table, hand):
    player = table(game_after("A", turns(*at.THREE_CARDS, "roll 5 3")), hand)
    player.tap("card 0")
    x, y = player.centre("card 1")
    slide(player, (x, y), (x + 14, y))
    assert player.actions[-1] == "pair 3 7"


@BOTH_HANDS
@pytest.mark.parametrize("dice", ["5 1", "6 1"], ids=["onto a step", "onto a miss"])
def test_a_slide_of_20_px_from_a_pieces_edge_only_picks_it_up(table, hand, dice):
    player = table(game_after("A", turns(*at.ONE_CARD, f"roll {dice}")), hand)
    box = player.target("square a2").bounding_box()
    x, y = box["x"] + box["width"] - 4, box["y"] + box["height"] / 2
    slide(player, (x, y), (x + 20, y))
    assert (player.actions[-1], player.game.log) == (f"roll {dice}", ())
    assert is_chosen(player, "square a2")


@BOTH_HANDS
@pytest.mark.parametrize("pause", [450, 900])
def test_a_double_tap_that_hurries_a_step_does_not_roll_but_a_further_tap_does(table, hand, pause):
    spot = table(game_after("A", turns(""))).centre("roll")
    player = table(game_after("A", turns("roll 2")), hand)
    player.tap("start 0", "square b1")
    player.queue_dice(3)
    press = player.page.touchscreen.tap if hand == "touch" else player.page.mouse.click
    # The first tap hurries the step, and the dice come up under the finger.
    assert player.offers("hurry")
    with standing_time(player) as let_pass:
        press(*spot)
        let_pass(450)
        press(*spot)
        assert player.actions[-2:] == ["move start b1 2", "end"]
        let_pass(pause)
        press(*spot)
    assert player.actions[-3:] == ["move start b1 2", "end", "roll 3"]


def test_a_right_click_is_a_tap_and_opens_no_menu(table):
    player = table(game_after("A", turns("roll 2")), "mouse")
    page = player.page
    page.evaluate("addEventListener('contextmenu', (event) => (window.menu = event))")
    for tap in ("start 0", "square b1"):
        page.mouse.click(*player.centre(tap), button="right")
    assert player.actions[-2] == "move start b1 2"
    assert page.evaluate("menu.defaultPrevented")


def test_a_flat_finger_taps_and_a_palm_does_not(table):
    player = table(game_after("A", turns(*at.ONE_CARD, "roll 5 1")))
    fingers = Fingers(player)
    fingers.tap(1, "square a2", width=FLAT_FINGER)
    with standing_time(player):  # So that only its width can tell it from a finger.
        fingers.tap(1, "square b2", width=PALM)
    assert player.actions[-1] == "roll 5 1"
    fingers.tap(1, "square b2", width=FLAT_FINGER)
    assert player.actions[-1] == "move a2 b2 5"


def test_play_goes_on_under_a_resting_palm_and_a_second_childs_finger(table):
    player = table(game_after("A", turns(*at.ONE_CARD, "roll 5 1")))
    fingers = Fingers(player)
    fingers.put(1, "done", width=PALM)
    fingers.put(2, (1200, 500))
    fingers.tap(3, "square a2", "square b2")
    fingers.lift(1)
    fingers.lift(2)
    assert player.actions[-1] == "move a2 b2 5"
    assert player.page.evaluate("visualViewport.scale") == 1


def test_two_fingers_that_land_together_play_one_thing(table):
    player = table(game_after("A", turns(*at.ONE_CARD, "roll 5 1")))
    fingers = Fingers(player)
    fingers.tap(1, "square a2")
    fingers.put(1, "square b2")
    fingers.put(2, "done")
    for finger in (1, 2):
        fingers.lift(finger)
    assert player.actions[-1] == "move a2 b2 5"


@BOTH_HANDS
def test_a_double_tap_does_one_thing(table, hand):
    player = table(game_after("A", turns("roll 6")), hand, "phone")
    drum(player, "done")
    assert player.actions[-1] == "end"
    player.hurry()
    drum(player, "roll")
    assert player.actions[-1].startswith("roll")
    assert player.game.actor is Side.RED

    table(game_after("A", turns(*at.THREE_CARDS, "roll 1 2")), hand)
    drum(player, "card 0")
    assert is_chosen(player, "card 0")
    drum(player, "done")  # The first tap is met by a nudge about the pair.
    assert player.actions[-1] == "roll 1 2"


@BOTH_HANDS
def test_a_double_tap_on_a_wrong_answer_is_one_try(table, hand):
    player = table(game_after("A", turns(*at.ON_A1, "roll 4, move a1 a2 4")), hand)
    player.tap("pile")
    drum(player, "answer 9")
    assert player.game.question.tries == (9,)
    assert player.offers("hurry"), "the verdict was hurried away unseen"


def test_a_right_answer_pressed_twice_does_not_answer_the_next_question(start_held):
    player = start_held(script=WATCH_TIMERS, hand="touch")
    for pause in (100, 600, 1100):
        player.load_relay(asking("10", Family(6, 4), Form.FRIEND, guests=True))
        spot = player.centre("answer 4")
        with standing_time(player) as let_pass:
            player.page.touchscreen.tap(*spot)
            player.page.evaluate("runTimers()")
            let_pass(pause)
            player.page.touchscreen.tap(*spot)
            assert (player.offers("hurry"), player.question.tries) == (False, ())
            let_pass(1300)
            player.page.touchscreen.tap(*spot)
            assert len(player.question.tries) == 1


@BOTH_HANDS
def test_a_child_who_taps_the_right_answer_every_900_ms_after_a_miss_is_heard(table, hand):
    player = table(game_after("A", turns("")), hand)
    player.load_relay(asking("10", Family(6, 4), Form.FRIEND, guests=True))
    press = player.page.touchscreen.tap if hand == "touch" else player.page.mouse.click
    wrong, right = player.centre("answer 5"), player.centre("answer 4")
    with standing_time(player) as let_pass:
        press(*wrong)
        for _ in range(2):  # The first only ends the verdict.
            let_pass(900)
            press(*right)
    assert player.question.tries == (5, 4)


@BOTH_HANDS
def test_drumming_and_stray_taps_leave_the_winners_card_alone(table, hand):
    player = table(all_but_won(), hand)
    player.play_action()
    while player.offers("hurry"):
        drum(player, "hurry", 3)
    player.page.mouse.click(5, 5)
    player.page.keyboard.press("Escape")
    player.page.go_back()
    assert player.screen == "ending"


@pytest.mark.parametrize("size", ["chromebook", "ipad-portrait", "phone"])
def test_klar_and_the_dice_to_roll_never_take_each_others_place(table, size):
    player = table(game_after("A", turns("")), size=size)
    rolls = [player.target("roll").bounding_box()]
    player.roll(6)
    done = player.target("done").bounding_box()
    player.tap("done")
    player.hurry()
    for roll in [*rolls, player.target("roll").bounding_box()]:
        first, second = sorted([roll, done], key=lambda box: box["x"])
        beside = first["x"] + first["width"] <= second["x"]
        assert beside or roll["y"] + roll["height"] <= done["y"]


def test_a_held_key_is_one_press(table):
    player = table(game_after("A", turns("roll 6")))
    player.target("done").focus()
    for _ in range(8):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    assert player.actions[-2:] == ["roll 6", "end"]


def test_a_double_click_selects_nothing_and_a_pull_refreshes_nothing(table):
    player = table(game_after("A", turns("roll 2")))
    page = player.page
    page.locator(".message p").dblclick()
    assert page.evaluate("String(getSelection())") == ""
    expect(page.locator("html")).to_have_css("overscroll-behavior", "none")
    slide(player, (683, 100), (683, 600))
    assert (page.evaluate("scrollY"), player.screen) == (0, "game")


def test_the_first_screen_and_dialogs_take_a_slipping_finger_alone_or_beside_a_resting_one(start):
    player = start(hand="touch")
    x, y = player.centre("settings")
    slide(player, (x, y), (x, y + 30))
    assert player.screen == "settings"
    player.tap("close", "teacher")
    expect(player.page.locator("[data-field=answer]")).to_be_focused()
    player.tap("close")

    fingers = Fingers(player)
    fingers.put(1, (20, 300))
    for tap in ("animal fox", "guest", "play A", "begin", "pause"):
        x, y = player.centre(tap)
        for slip in (0, 15, 30):
            fingers.put(2, (x + slip, y))
        fingers.lift(2)
    assert (player.screen, player.game.animals[Side.YELLOW]) == ("pause", "fox")


def test_a_finger_that_goes_on_tapping_where_the_counters_lay_moves_the_next_one(table):
    player = table(game_after("A", turns("")))
    relay = asking("11", Family(7, 4), Form.SUM, guests=True)
    player.load_relay(replace(relay, question=replace(relay.question, wait=0)))
    x, y = player.centre("frames")
    low = y + player.target("frames").bounding_box()["height"] * 0.4
    for moved in (1, 2, 3):
        player.page.touchscreen.tap(x, low)
        assert player.question.moved == moved
