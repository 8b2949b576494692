"""Each thing that the table says has a picture. Mistakes and questions have files of their own."""

import pytest

from tests import in_play as at
from tests.desk import Desk, desk_at
from tresteg.art.icons import icon
from tresteg.art.pieces import Figure, piece
from tresteg.art.svg import Markup
from tresteg.coach.remarks import Remark
from tresteg.coach.tutor import advice
from tresteg.play.events import Slip
from tresteg.rules import Side, parse_action
from tresteg.strategy.hint import Hint, Reason
from tresteg.value import replace
from tresteg.views.captions.stage import caption_of
from tresteg.words import languages, words_for

TWO_DICE = (*at.ONE_CARD, "roll 5 1")
CAN_GO_HOME = (*at.LAST_ROW[:-1], f"{at.LAST_ROW[-1]}, pair 3 7")
# What must be drawn, by the classes and numerals of the pictures.
PROMPTS = {
    "prompt.step": ("A", TWO_DICE, "", ">?<"),
    "prompt.square": ("A", TWO_DICE, "square a2", ">?<"),
    "prompt.step_or_sum": ("B", TWO_DICE, "", ">?<"),
    "prompt.sign_or_step": ("B", TWO_DICE, "die 0", "die-face"),
    "prompt.next_die": ("B", TWO_DICE, "die 0, sign +", "die-face"),
    "prompt.sum_piece": ("B", TWO_DICE, "die 0, sign +, die 1", "die-face"),
    "prompt.sum": ("B", TWO_DICE, "square a2, die 0, sign +, die 1", "die-face"),
    "prompt.too_little": ("B", TWO_DICE, "die 1, sign -, die 0", "amount"),
    "prompt.no_square": ("B", (*at.ONE_CARD, "roll 5 3"), "die 0, sign +, die 1", "amount"),
    "prompt.draw": ("A", (*at.ON_A1, "roll 4"), "square a1, square a2", "card-face"),
    "prompt.friend": ("A", at.THREE_CARDS, "card 0", "card-face"),
    "prompt.pair": ("A", at.THREE_CARDS, "", "card-face"),
    "prompt.need_cards": ("A", (*at.LAST_ROW_POOR, "roll 5 2"), "", "card-face"),
    "prompt.nothing_fits": ("A", ["roll 6"], "", "die-face"),
    "prompt.can_go_home": ("A", CAN_GO_HOME, "", icon("next")),
    "prompt.goal": ("A", CAN_GO_HOME, "square b6", icon("next")),
    "advice.nudge_goal": ("A", CAN_GO_HOME, "done", icon("next")),
    "advice.nudge_pair": ("A", at.THREE_CARDS, "done", "card-face"),
    "advice.nudge_step": ("A", (*at.ON_A1, "roll 4"), "done", "die-face"),
    "advice.nudge_sum": ("B", (*at.ONE_CARD, "roll 2 4"), "done", "die-face"),
    "news.pair": ("A", at.THREE_CARDS, "card 0, card 1", "from-left"),
    "news.earned": ("A", at.THREE_CARDS, "card 0, card 1, hurry", "card-face"),
    "news.sum": ("B", TWO_DICE, "square a2, die 0, sign +, die 1, square a3", "amount"),
}
HINTS = {
    Reason.ROLL: None,
    Reason.DRAW: "draw",
    Reason.PAIR: "pair 3 7",
    Reason.GOAL: "home b6 3 7",
    Reason.NOTHING_FITS: "end",
    Reason.STAY: "end",
}


def assert_pictured_and_worded(scene):
    drawn = {part for part in caption_of(scene).picture if isinstance(part, Markup)}
    assert drawn - {piece(Figure(Side.YELLOW))}
    for language in languages():
        text = caption_of(replace(scene, t=words_for(language))).text
        assert text and "None" not in text and "{" not in text


@pytest.mark.parametrize("key", PROMPTS)
def test_a_prompt_or_a_moment_is_drawn_on_the_stage(key):
    rules, before, taps, wanted = PROMPTS[key]
    desk = desk_at(rules, *before)
    assert (desk.play(taps) if taps else desk.told)[0] == key
    assert wanted in desk.html("show") + desk.html("moment")
    assert_pictured_and_worded(desk.scene)


def test_for_a_roll_the_picture_is_the_hand_on_the_dice():
    for desk in (Desk(at.game_after("A", [])), desk_at("A", "")):
        assert desk.pointed == "roll" and "art hand" in desk.html("roll")


@pytest.mark.parametrize("slip", Slip)
def test_each_slip_has_a_picture(slip):
    desk = desk_at("B", *TWO_DICE)
    desk.tap("die 0")
    assert_pictured_and_worded(replace(desk.scene, remark=Remark(slip)))


@pytest.mark.parametrize("answer", [False, True])
@pytest.mark.parametrize("reason", Reason)
def test_each_clue_and_each_answer_has_a_picture(reason, answer):
    spellings = [HINTS[reason]] if reason in HINTS else ["move a2 b2 5", "move a2 a3 5+1"]
    for spelled in spellings:
        hint = Hint(spelled and parse_action(spelled), reason)
        scene = desk_at("B", *TWO_DICE).scene
        told = advice(scene.game.position, hint, answer)
        assert_pictured_and_worded(replace(scene, remark=told))


def test_arabic_reads_from_the_right_but_the_table_and_equations_keep_their_way():
    desk = desk_at("A", *at.THREE_CARDS, "", language="ar")
    desk.tap("card 0")
    assert desk.notes.language == "ar" and desk.find(data_caption=True, dir="rtl")
    assert desk.find("table", dir="ltr") and desk.find("equation", dir="ltr")
