"""The relay and the check."""

import re
from collections import Counter

import pytest

from tests.classroom import as_stored, decided, played, school_class
from tests.desk import Desk, Device
from tests.teacher.pages import NOW, Teacher, held, teacher_of
from tresteg.art.svg import ORANGE
from tresteg.learn.animals import Animal
from tresteg.learn.medals import Standing, groups
from tresteg.learn.path import Level
from tresteg.learn.rounds import RoundKind
from tresteg.learn.thresholds import DAY
from tresteg.message import Digit
from tresteg.school import fields
from tresteg.ui.effects import Tune
from tresteg.views.nodes import inner_html

OWL_AT_FIVE = decided(fields.LEVEL, Level.FIVE, "owl")
GOLD = [played("fox", NOW - days * DAY, list(range(1, 10)) * 4) for days in (3, 1)]


def running(link="open=warmup", *facts, two=("animal fox", "animal owl")):
    device = Device(as_stored(school_class(*facts, class_id="0")))
    desk = Desk(link=f"v=1&{link}&end", device=device)
    desk.tap(*two)
    return desk


def rounds(desk, animal="fox"):
    return desk.world.playing.wearing(Animal(animal)).progress.rounds


def wrong(desk):
    question = desk.question
    return next(n for n in question.level.pile.cards if n != question.solution)


def step(desk, *misses):
    for answer in (*misses, desk.question.solution):
        desk.answer(answer)
        desk.wait()


def holder(desk):
    """Who is drawn large with the baton."""
    (card,) = desk.find("runner-card", data_active=True)
    return re.search(r"fluent-(\w+)", inner_html(card))[1]


def asked_in_turn(desk):
    asked = []
    while desk.screen == "relay":
        asked.append((holder(desk), desk.owner, desk.question.target))
        step(desk)
    return asked


def test_the_baton_passes_at_each_answer_and_each_is_asked_twelve_at_their_own_level():
    desk = running("open=warmup", OWL_AT_FIVE)
    assert asked_in_turn(desk) == [("fox", "yellow", 10), ("owl", "red", 5)] * 12
    kept = [(r.kind, r.level, len(r.tries)) for a in ("fox", "owl") for r in rounds(desk, a)]
    assert kept == [(RoundKind.RELAY, "10", 12), (RoundKind.RELAY, "5", 12)]
    assert (desk.screen, len(desk.find("medals")), desk.stored("game")) == ("landing", 2, None)
    assert desk.find(data_new=True)


def test_a_child_alone_runs_twelve():
    desk = running(two=("animal fox", "computer"))
    assert len(desk.find("runner-card")) == 1
    assert asked_in_turn(desk) == [("fox", "yellow", 10)] * 12


def test_it_is_a_choice_beside_the_games_unless_questions_are_off():
    assert not running("ask=off").offers("relay")
    desk = running("rules=A")
    desk.tap("relay")
    assert desk.screen == "relay"


def test_a_known_answer_costs_one_tap_or_key_and_under_a_second():
    desk = running()
    desk.send(Digit(desk.question.solution))
    assert "part-whole" in desk.html("amounts") and desk.notes.timer < 1000
    desk.notes.is_speaking = True
    desk.wait()
    assert holder(desk) == "owl"


def test_it_also_asks_by_subtraction_on_the_diagram():
    desk = running(two=("animal fox", "computer"))
    step(desk)
    step(desk)
    card = desk.question.card
    assert desk.text("equation") == f"10 − {card} = ?"
    assert desk.numerals("amounts") == ["10", str(card), "?"]
    desk.answer(10 - card)
    assert desk.caption == f"Yes! 10 − {card} = {10 - card}."


def test_a_miss_keeps_the_baton_and_only_the_first_try_is_kept():
    desk = running()
    card, first = desk.question.card, wrong(desk)
    desk.answer(first)
    desk.reload()
    desk.hurry()
    assert (holder(desk), desk.question.card, desk.offers(f"answer {first}")) == (
        "fox",
        card,
        False,
    )
    step(desk)
    assert [(tried.family.part, tried.answer) for tried in rounds(desk)[0].tries] == [(card, first)]
    assert holder(desk) == "owl"


def test_a_reload_at_any_point_goes_on_where_it_was_in_the_same_round():
    desk = running(two=("animal fox", "computer"))
    for _ in range(12):
        page = desk.html("relay")
        desk.reload()
        assert desk.html("relay") == page
        desk.answer(desk.question.solution)
        desk.reload()
        desk.hurry()
    desk.reload()
    assert (desk.screen, [len(played.tries) for played in rounds(desk)]) == ("landing", [12])


def test_every_answer_moves_them_on_and_known_ones_give_longer_strides_and_a_longer_jump():
    strides, jumps = [], []
    for way in ("missed", "helped", "known"):
        desk, places = running(two=("guest", "computer")), [0.0]
        while desk.screen == "relay":
            if way == "helped":
                desk.tap("help")
            step(desk, *[wrong(desk)] * (way == "missed"))
            places += (float(team.attributes["style"][5:]) for team in desk.find("team"))
        assert places == sorted(set(places)) and places[-1] < 1
        strides.append(places[1])
        jumps.append(desk.text("length"))
    assert strides[0] == strides[1] < strides[2]
    assert jumps == ["4 m", "8 m", "12 m"]


def test_guests_leave_nothing_behind():
    desk = running(two=("guest", "guest"))
    desk.run_relay()
    assert (desk.screen, desk.find("medals"), desk.world.classes) == ("landing", [], {})


def test_once_more_is_a_new_round_for_the_same_two():
    desk = running()
    desk.run_relay()
    desk.tap("again")
    step(desk)
    assert [len(played.tries) for played in rounds(desk)] == [12, 1]


def test_the_links_level_holds_in_every_relay_and_in_the_game_after():
    desk = running("open=warmup&level=20", OWL_AT_FIVE)
    assert {target for *_, target in asked_in_turn(desk)} == {20}
    desk.tap("again")
    assert {target for *_, target in asked_in_turn(desk)} == {20}
    desk.tap("play")
    assert (desk.game.setup.yellow.target, desk.game.setup.red.target) == (20, 20)


def test_with_gold_the_next_level_is_offered_and_taking_it_holds():
    desk = running("open=warmup", *GOLD)
    desk.run_relay()
    assert [tap for tap in desk.taps() if tap.startswith("up")] == ["up fox 20"]
    desk.tap("up fox 20", "again")
    assert desk.question.target == 20


def test_the_ending_of_a_game_offers_the_next_level_too():
    desk = running("rules=A", *GOLD)
    desk.tap("play A", "pause", "stop", "up fox 20")
    assert desk.world.playing.wearing(Animal.FOX).level is Level.TWENTY


@pytest.mark.parametrize("by", ["link", "class"])
def test_the_next_level_is_not_offered_where_the_teacher_sets_the_levels(by):
    if by == "link":
        desk = running("open=warmup&level=10", *GOLD)
    else:
        teacher = teacher_of(*GOLD).open("link")
        teacher.tap("open lesson")
        desk = Desk(link=teacher.link)
        desk.tap("animal fox", "computer")
    desk.run_relay()
    assert len(desk.find(data_medal="gold")) == 5
    assert [tap for tap in desk.taps() if tap.startswith("up")] == []


def test_a_check_asks_both_children_in_turn_every_pair_twice():
    desk = running("open=check", OWL_AT_FIVE)
    asked = [animal for animal, *_ in asked_in_turn(desk)]
    assert asked == ["fox", "owl"] * 6 + ["fox"] * 4
    (check,) = rounds(desk)
    assert check.kind is RoundKind.CHECK
    assert Counter(tried.family.part for tried in check.tries) == Counter([*range(1, 10), 5])


@pytest.mark.parametrize("level", Level)
def test_a_perfect_check_leaves_nothing_lacking(level):
    earlier = played("fox", NOW - DAY, [(card, card + 1, 2) for card in level.pile.cards], level)
    desk = running(f"open=check&level={level}", earlier, two=("animal fox", "computer"))
    desk.run_relay()
    standings = desk.world.playing.wearing(Animal.FOX).progress.standings(level)
    assert standings == (Standing.KNOWS,) * len(groups(level))


def test_a_check_has_no_bulb_and_no_picture_even_late_or_under_show_me():
    desk = running("open=check&help=show")
    step(desk)
    while desk.notes.timer is not None:
        desk.wait()
    assert not (desk.offers("help") or desk.offers("picture") or desk.find("amounts"))
    step(desk)
    assert [rounds(desk, animal)[0].tries[0].shown for animal in ("fox", "owl")] == [0, 1]


def test_a_check_looks_and_sounds_the_same_whatever_is_answered():
    told = []
    for is_right in (True, False):
        desk, seen = running("open=check", two=("guest", "computer")), []
        while desk.screen == "relay":
            desk.answer(desk.question.solution if is_right else wrong(desk))
            parts = map(desk.html, ("bar", "runner-card", "answers", "amounts", "cheer"))
            seen.append((*parts, desk.find("stage")[0].attributes, desk.caption, desk.notes.timer))
            desk.wait()
        told.append((seen, desk.html("landed"), desk.notes.said, desk.notes.tunes))
    assert told[0] == told[1]
    assert not {Tune.RIGHT, Tune.NOT_YET} & set(desk.notes.tunes)


def test_a_check_ends_on_the_code_with_no_medals_and_the_next_two_get_a_check_too():
    desk = running("open=check")
    desk.run_relay()
    assert desk.find("qr") and not desk.find("medals")
    desk.tap("results", "copy", "close", "done", "animal cat", "animal dog")
    assert desk.question.is_check
    teacher = Teacher(link=desk.notes.copied[0])
    assert teacher.rounds("fox", "0") == held(*rounds(desk))


def at_a_minus_question():
    desk = Desk(link="v=1&open=warmup&end")
    desk.tap("animal fox", "animal owl")
    while "−" not in desk.text("equation"):
        desk.answer(desk.question.solution)
        desk.hurry()
    return desk


def test_the_picture_of_a_minus_question_crosses_out_what_is_taken_away():
    desk = at_a_minus_question()
    while desk.notes.timer:
        desk.wait()
    picture, question = desk.html("amounts"), desk.question
    assert picture.count("l14 -14") == question.card
    assert picture.count(f'fill="{ORANGE}"') == question.solution


def test_with_help_a_minus_question_is_written_as_the_sum_that_its_picture_shows():
    desk = at_a_minus_question()
    desk.tap("help")
    card = desk.question.card
    assert desk.text("equation") == f"{card} + ? = 10"
    desk.answer(10 - card)
    assert desk.text("equation") == f"10 − {card} = {10 - card}"


@pytest.mark.parametrize("opening", ["warmup", "check"])
def test_each_open_question_is_named_in_ascii_as_it_is_shown(opening):
    desk, signs = running(f"open={opening}", two=("animal fox", "computer")), set()
    while desk.screen == "relay":
        (name,) = (node.attributes["data-question"] for node in desk.find(data_question=True))
        assert name == desk.text("equation").replace(" ", "").replace("−", "-")
        signs.update(re.findall("[+-]", name))
        step(desk)
    assert signs == {"+", "-"} if opening == "warmup" else "+" in signs
