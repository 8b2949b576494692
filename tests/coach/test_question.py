"""Every card is a question."""

import re
from unittest.mock import patch

import pytest

from tests import in_play as at
from tests.classroom import TERM_START, as_stored, played, school_class, tried
from tests.desk import Desk, Device, desk_at, text_of
from tresteg.art.icons import unequal
from tresteg.learn.animals import Animal
from tresteg.learn.help import Shown
from tresteg.learn.path import Level
from tresteg.message import Digit, Rub
from tresteg.play.log import Reply
from tresteg.rules import Player
from tresteg.value import replace

FIRST_CARD = (*at.ON_A1, "roll 4, move a1 a2 4")
# A 7, with the 3 in hand.
SECOND_CARD = (*at.ONE_CARD, "roll 3 6, move a2 b3 3")
FOX = {"animals": ("fox", "owl")}


def asked(rules="A", before=SECOND_CARD, **more):
    desk = desk_at(rules, *before, **FOX | more)
    desk.tap("pile")
    return desk


def shown(desk):
    return desk.find("question")[0].attributes["data-shown"]


def evidence(desk, animal=Animal.FOX):
    """What another tab finds stored of the pupil's answers."""
    rounds = Desk(device=desk.device).world.playing.wearing(animal).progress.rounds
    return [(one.family.part, one.answer, one.shown) for played in rounds for one in played.tries]


def answers(desk):
    return sorted(int(tap.split()[1]) for tap in desk.taps() if tap.startswith("answer"))


def in_frames(desk):
    (frames,) = desk.find("counters")
    return int(frames.attributes["aria-label"].split()[-1])


def type_in(desk, digits):
    for digit in str(digits):
        desk.send(Digit(int(digit)))


def test_the_card_fills_the_stage_and_nothing_else_can_be_seen_or_played():
    desk = asked(before=(*at.THREE_CARDS, "pair 3 7, roll 3 5 6, move a2 b3 3"))
    assert desk.text("equation") == "2 + ? = 10"
    assert answers(desk) == [1, 2, 3, 4, 5, 6, 7, 8, 9]
    assert not desk.find("card") and not desk.find("pair")
    others = {tap for tap in desk.taps() if not tap.startswith("answer")}
    assert others == {"help", "mute", "pause", "picture", "repeat", "wait"}
    assert (desk.pointed, desk.marked) == (None, set())


def test_the_friend_colour_comes_only_with_the_right_answer():
    desk = asked()
    assert "friend-mark" not in desk.html("table")
    desk.tap("answer 4")
    assert "friend-mark" not in desk.html("table")
    desk.tap("hurry", "answer 3")
    assert (desk.text("equation"), desk.html("equation").count("friend-mark")) == ("7 + 3 = 10", 2)
    desk.hurry()
    assert desk.html("cards").count("friend-mark") == 2
    assert desk.game.position.yellow.pairs == ()


@pytest.mark.parametrize(("wrong", "verdict"), [(2, "too few"), (5, "too many")])
def test_a_wrong_answer_drops_its_counters_is_plainly_not_ten_and_costs_nothing(wrong, verdict):
    desk = asked()
    actions = desk.actions
    desk.answer(wrong)
    assert desk.caption == f"7 and {wrong} do not make 10. That is {verdict}."
    assert unequal() in desk.html("equation") and "=" not in desk.text("equation")
    assert desk.html("amounts").count('class="drop"') == wrong
    desk.wait()
    assert wrong not in answers(desk)
    desk.answer(3)
    assert desk.actions == actions


def test_a_miss_brings_a_way_to_see_it_and_a_second_marks_the_answer():
    desk = asked()
    assert shown(desk) == "numerals"
    assert "amount" not in desk.html("figure") and "<circle" not in desk.html("equation")
    desk.tap("answer 1", "hurry")
    assert desk.caption == "Fill up to 10. How many does it take?"
    assert (in_frames(desk), desk.marked) == (7, set())
    desk.tap("answer 2", "hurry")
    assert desk.caption == "7 + 3 = 10. Tap 3!"
    assert (desk.marked, desk.notes.timer) == ({"answer 3"}, None)
    desk.tap("answer 3")
    assert (desk.caption, desk.numerals("amounts")) == ("Yes! 7 + 3 = 10.", ["10", "7", "3"])


@pytest.mark.parametrize(
    ("more", "taps", "kept"),
    [
        ({}, "help, help, answer 3", (3, Shown.ANSWER)),
        ({}, "answer 3", (3, Shown.NUMERALS)),
        ({}, "picture, answer 3", (3, Shown.PICTURE)),
        ({"yellow": "own"}, "help, answer 3", (3, Shown.PICTURE)),
        ({"yellow": "show"}, "answer 3", (3, Shown.PICTURE)),
        ({}, "answer 4, hurry, answer 3", (4, Shown.NUMERALS)),
    ],
)
def test_the_first_try_is_the_evidence_with_what_was_on_the_screen(more, taps, kept):
    desk = asked(**more)
    desk.play(taps)
    assert evidence(desk) == [(7, *kept)]
    assert desk.game.replies == (Reply("yellow", tried("10", 7, *kept)),)
    assert evidence(desk, Animal.OWL) == []


def test_a_picture_seen_under_show_me_counts_though_the_help_is_changed_before_the_answer():
    desk = asked(yellow="show")
    desk.tap("pause", "settings", "level yellow own", "close", "close", "answer 3")
    assert evidence(desk) == [(7, 3, Shown.PICTURE)]


def test_a_reload_forgets_neither_the_question_nor_a_picture_that_was_asked_for():
    desk = asked()
    desk.reload()
    assert (desk.text("equation"), shown(desk)) == ("7 + ? = 10", "numerals")
    desk.tap("picture")
    desk.reload()
    desk.answer(3)
    assert evidence(desk) == [(7, 3, Shown.PICTURE)]


def test_neither_a_reload_nor_undo_nor_another_tab_gives_a_second_first_try():
    desk = asked()
    desk.answer(4)
    assert not desk.offers("undo")
    desk.reload()
    assert 4 not in answers(desk) and not desk.offers("undo")
    desk = Desk(device=desk.device)
    desk.tap("resume", "answer 3")
    desk.reload()
    assert not desk.offers("undo") and answers(desk) == []
    assert evidence(desk) == [(7, 4, Shown.NUMERALS)]


def test_laying_a_pair_is_no_evidence():
    desk = desk_at("A", *at.THREE_CARDS, **FOX)
    desk.play("card 0, card 1")
    assert "pair 3 7" in desk.actions
    assert (evidence(desk), desk.game.replies) == ([], ())


def test_nothing_is_remembered_of_a_guest():
    desk = asked(animals=(None, None))
    desk.answer(3)
    assert desk.world.classes == {}


def test_under_c_the_card_shows_only_its_dots_and_earns_no_medal():
    desk = asked("C")
    assert (desk.caption, desk.numerals("figure")) == ("How many dots are there?", ["?"])
    assert desk.html("figure").count("<circle") == 7
    desk.tap("answer 3")
    assert unequal() in desk.html("equation") and "7" not in desk.text("stage").split()[:-9]
    desk.tap("hurry", "answer 6", "hurry")
    assert desk.numerals("figure") == [*"1234567", "?"]
    assert (desk.marked, desk.play("answer 7")) == ({"answer 7"}, ["verdict"])
    assert desk.caption == "Yes, there are 7!"
    assert evidence(desk) == []


def test_the_computer_asks_the_child_about_its_own_card_and_waits():
    desk = desk_at("A", *at.ON_A1, "roll 6", red="best", animals=("fox", None))
    desk.queue_dice(4)
    desk.tap("done")
    desk.hurry()
    assert desk.owner == "red" and desk.caption.startswith(
        "Help the computer! Who is the ten-friend"
    )
    assert [row.attributes["class"] for row in desk.find("answers")] == ["answers yellow"]
    desk.reload()
    desk.settle()
    desk.answer(7)
    desk.hurry()
    assert (desk.owner, evidence(desk)) == ("yellow", [(3, 7, Shown.PICTURE)])


@pytest.mark.parametrize("level", Level)
def test_each_level_asks_for_its_own_target_and_takes_digit_keys(level):
    desk = asked(before=FIRST_CARD, levels=(level.value, "10"))
    card = desk.game.position.yellow.cards[0]
    friend = level.pile.target - card
    assert desk.text("equation") == f"{card} + ? = {level.pile.target}"
    assert set(answers(desk)) >= (set() if level is Level.HUNDRED else {friend, card})
    assert bool(answers(desk)) == (level is not Level.HUNDRED)
    type_in(desk, friend)
    if level is Level.HUNDRED:
        desk.tap(f"answer {friend}")
    assert desk.caption == f"Yes! {card} + {friend} = {level.pile.target}."


def test_a_digit_that_may_begin_a_longer_answer_waits_for_the_next():
    desk = asked(before=FIRST_CARD, levels=("20", "10"))
    type_in(desk, 1)
    assert (evidence(desk), desk.taps(data_focus="now")) == ([], ["answer 1"])
    type_in(desk, 2)
    assert [answer for _, answer, _ in evidence(desk)] == [12]


def test_a_key_that_is_no_answer_or_is_crossed_out_is_no_try():
    desk = asked()
    type_in(desk, 0)
    assert evidence(desk) == []
    desk.tap("answer 4", "hurry")
    type_in(desk, 4)
    assert (desk.told, desk.marked) == (["question"], set())


def test_on_the_keypad_nothing_is_an_answer_until_it_is_confirmed():
    desk = asked(before=FIRST_CARD, levels=("100", "10"))
    desk.tap("digit 4", "digit 1", "rub", "digit 2")
    assert "+ 42 = 100" in desk.text("equation")
    desk.send(Rub())
    assert (answers(desk), evidence(desk)) == ([4], [])


def test_on_the_keypad_the_same_miss_twice_is_answered_and_then_the_hand_spells_the_answer():
    desk = asked(before=FIRST_CARD, levels=("100", "10"))
    for _ in range(2):
        desk.answer(10)
        assert desk.caption.endswith("too few.")
        desk.hurry()
    desk.tap("digit 1")
    for _ in ("rub", "tens", "ones", "confirm"):
        desk.tap(desk.pointed)
    assert desk.told == ["verdict"]


def test_a_number_begun_during_a_verdict_is_dropped_whole():
    desk = asked(levels=("20", "20"))
    desk.device.pace = 0
    desk.answer(next(n for n in (1, 2) if n != desk.game.question.solution))
    desk.send(Digit(1))
    desk.wait()
    desk.device.time += 400
    desk.send(Digit(9))
    assert (len(desk.game.question.tries), desk.numerals("equation")[-1]) == (1, "?")
    desk.device.time += 2000
    desk.send(Digit(1))
    desk.send(Digit(9))
    assert desk.game.question.tries[-1] == 19


def test_a_screen_reader_is_told_the_typed_digits_and_the_dots_to_count():
    desk = asked(levels=("100", "100"))
    desk.tap("digit 6", "digit 3")
    assert text_of(desk.find(id="announcer")[0]) == "63"
    assert text_of(asked("C").find(id="announcer")[0]).count("dot,") == 6


@pytest.mark.parametrize(
    ("level", "card", "words", "numerals"),
    [
        ("20", 13, "One ten is full. How many more fill the other", ["?"]),
        ("20", 6, "From 6, fill the first ten. Then ten more", ["+4", "+10"]),
        ("tens", 30, "Think in tens, as in 3 + ? = 10", ["?"]),
        ("100", 37, "Hop from 37 to the next ten", ["+3", "+60", "37", "40", "100"]),
    ],
)
@pytest.mark.parametrize("way", ["bulb", "miss"])
def test_each_level_beyond_ten_has_its_way_to_see_the_answer(level, card, words, numerals, way):
    desk = helped_about(card, level, way)
    assert desk.caption.startswith(words)
    assert (desk.numerals("amounts"), desk.marked) == (numerals, set())
    assert "fingers" not in desk.html("amounts")


@pytest.mark.parametrize(("level", "card"), [("5", 2), ("8", 3), ("10", 7)])
@pytest.mark.parametrize("way", ["bulb", "miss"])
def test_within_ten_the_way_to_see_it_is_frames_that_are_filled_by_tap_or_drag(level, card, way):
    desk, whole = helped_about(card, level, way), int(level)
    assert desk.caption == f"Fill up to {whole}. How many does it take?"
    assert (desk.marked, desk.pointed, in_frames(desk)) == (set(), "frames", card)
    desk.drag("frames", "")
    assert in_frames(desk) == card + 1
    desk.tap(*["frames"] * (whole - card - 1))
    assert (in_frames(desk), desk.offers("frames"), desk.told) == (whole, False, ["question"])


def helped_about(card, level, way):
    desk = asked_about(card, level)
    if way == "bulb":
        desk.tap("help")
    else:
        desk.answer(card)
        desk.wait()
    return desk


def asked_about(card, level):
    """With that card on top of yellow's pile."""
    level = Level(level)
    target = level.pile.target
    others = [n for pair in level.pile.pairs if card not in pair for n in pair] * 2
    player = Player((card, target - card, *others[:8]), target=target)
    with patch.object(at, "dealt", return_value=player):
        return asked(before=FIRST_CARD, levels=(level, level))


def test_at_a_hundred_a_wrong_answer_is_shown_where_it_lands():
    desk = asked_about(37, "100")
    desk.answer(73)
    assert desk.numerals("amounts")[-2:] == ["100", "110"]


@pytest.mark.parametrize(("tries", "coloured"), [([(3, 7, 1)] * 8, 3), ([3, 7] * 4, 1)])
def test_a_silver_pairs_cards_get_their_colour_only_when_laid(tries, coloured):
    device = Device(as_stored(school_class(played("fox", TERM_START, tries), class_id="0")))
    desk = Desk(device=device)
    desk.begin("A", "fox", "owl")
    game = replace(at.game_after("A", at.turns(*at.THREE_CARDS), **FOX), medals=desk.game.medals)
    desk = Desk(game, device=device)
    assert desk.html("cards").count("friend-mark") == coloured
    desk.play("card 0, card 1, hurry")
    assert (desk.text("pair"), desk.html("pair").count("friend-mark")) == ("3 + 7", 1)


def test_the_open_question_is_named_in_ascii_until_it_is_answered():
    desk = asked()
    desk.tap("answer 4", "hurry")
    assert len(desk.find(data_question="7+?=10")) == 1
    desk.answer(3)
    assert not desk.find(data_question=True)


@pytest.mark.parametrize(("level", "card"), [("10", 9), ("20", 10), ("tens", 90), ("13", 3)])
def test_typing_ten_never_answers_one_and_the_one_shows_while_it_waits(level, card):
    desk = asked_about(card, level)
    type_in(desk, 1)
    assert (evidence(desk), desk.text("equation").split()[2]) == ([], "1")
    type_in(desk, 0)
    assert [answer for _, answer, _ in evidence(desk)] == [10]


def test_a_one_that_waits_has_the_focus_for_enter_and_can_be_rubbed_out():
    desk = asked_about(9, "10")
    type_in(desk, 1)
    desk.send(Rub())
    assert (desk.text("equation"), desk.taps(data_focus="now")) == ("9 + ? = 10", [])
    type_in(desk, 1)
    desk.tap(*desk.taps(data_focus="now"))
    assert desk.caption == "Yes! 9 + 1 = 10."


def test_a_third_digit_leaves_the_box_as_it_is_and_says_so():
    desk = asked_about(37, "100")
    desk.tap("digit 6", "digit 3", "digit 3")
    assert desk.text("equation") == "37 + 63 = 100"
    assert desk.notes.said[-1].startswith("The box is full")


def test_the_first_hint_for_96_gives_nothing_to_copy():
    desk = helped_about(96, "100", "bulb")
    assert "4" not in re.findall(r"\d+", desk.text("figure") + desk.caption)


def test_one_dot_is_not_said_to_be_many():
    desk = asked("C", (*at.TWO_CARDS, "roll 4 3 6, move b3 a2 4"))
    desk.answer(1)
    assert desk.caption == "Yes, there is 1!"
