"""The relay and the check."""

import re
from collections import Counter
from itertools import groupby

import pytest

from tests.classroom import as_stored, decided, played, school_class
from tests.desk import Desk, Device
from tests.teacher.pages import NOW, Teacher, held
from tresteg.art.svg import ORANGE
from tresteg.learn.animals import Animal
from tresteg.learn.family import Form, Result
from tresteg.learn.path import Level
from tresteg.learn.question import Task
from tresteg.learn.rounds import RoundKind
from tresteg.learn.standing import Standing
from tresteg.learn.thresholds import DAY
from tresteg.message import Digit
from tresteg.rules.position import Side
from tresteg.school import fields
from tresteg.ui.effects import Tune
from tresteg.views.nodes import inner_html

OWL_AT_FIVE = decided(fields.LEVEL, Level.FIVE, "owl")


def running(link="open=warmup", *facts, two=("animal fox", "animal owl")):
    device = Device(as_stored(school_class(*facts, class_id="0")))
    desk = Desk(link=f"v=1&{link}&end", device=device)
    desk.tap(*two)
    desk.pass_asides()
    return desk


def rounds(desk, animal="fox"):
    return desk.world.playing.wearing(Animal(animal)).progress.rounds


def wrong(desk):
    question = desk.question
    return next(n for n in question.choices or [1, 2] if n != question.solution)


def step(desk, *misses):
    for answer in (*misses, desk.question.solution):
        desk.answer(answer)
        desk.wait()
    desk.pass_asides()


def holder(desk):
    """Who runs ahead with the baton."""
    (card,) = desk.find("racer", data_leads=True)
    return re.search(r"fluent-(\w+)", inner_html(card))[1]


def asked_in_turn(desk):
    asked = []
    while desk.screen == "relay":
        asked.append((holder(desk), desk.owner, desk.question.level))
        step(desk)
    return asked


def test_the_baton_passes_at_each_answer_and_each_is_asked_twelve_at_their_own_level():
    desk = running("open=warmup", OWL_AT_FIVE)
    assert asked_in_turn(desk) == [("fox", "yellow", "10"), ("owl", "red", "5")] * 12
    kept = [(r.kind, r.level, len(r.tries)) for a in ("fox", "owl") for r in rounds(desk, a)]
    assert kept == [(RoundKind.RELAY, "10", 12), (RoundKind.RELAY, "5", 12)]
    assert (desk.screen, len(desk.find("medals")), desk.stored("game")) == ("landing", 2, None)
    assert desk.find(data_new=True)


def test_a_child_alone_runs_twelve():
    desk = running(two=("animal fox", "computer"))
    assert len(desk.find("racer")) == 1
    assert asked_in_turn(desk) == [("fox", "yellow", "10")] * 12


def today(animal, known, asked=20):
    tries = [3] * known + [(3, 7, 1)] * (asked - known)
    return played(animal, NOW - 60, tries)


@pytest.mark.parametrize(
    ("earlier", "length"),
    [
        ((today("fox", 18), today("owl", 18)), 20),
        ((today("fox", 20), today("owl", 17)), 12),
        ((today("fox", 12, 12), today("owl", 12, 12)), 20),
        ((today("fox", 12, 12), today("owl", 11, 11)), 12),
        ((played("fox", NOW - DAY, [3] * 20), played("owl", NOW - DAY, [3] * 20)), 12),
    ],
    ids=["both quick", "one slower", "one relay", "too few to tell", "yesterday"],
)
def test_two_who_have_known_nine_in_ten_today_run_twenty_each(earlier, length):
    desk = running("open=warmup", *earlier)
    desk.reload()
    desk.run_relay()
    assert Counter(reply.side for reply in desk.relay.replies) == dict.fromkeys(Side, length)


def test_it_is_a_choice_beside_the_games_unless_questions_are_off():
    assert not running("ask=off").offers("relay")
    desk = running("rules=A")
    desk.tap("relay")
    assert desk.screen == "relay"


def test_a_known_answer_costs_one_tap_or_key_and_under_a_second():
    desk = running()
    while desk.question.solution == 1 or holder(desk) != "fox":  # A typed 1 may be ten.
        step(desk)
    desk.send(Digit(desk.question.solution))
    assert "part-whole" in desk.html("amounts") and desk.notes.timer < 1000
    desk.notes.is_speaking = True
    desk.wait()
    assert holder(desk) == "owl"


def test_it_also_asks_by_subtraction_on_the_diagram():
    desk = running(two=("animal fox", "computer"))
    while desk.question.form is not Form.MINUS:
        step(desk)
    card = desk.question.family.part
    assert desk.text("equation") == f"10 − {card} = ?"
    assert desk.numerals("amounts") == ["10", str(card), "?"]
    desk.answer(10 - card)
    assert desk.caption == f"Yes! 10 − {card} = {10 - card}."


def test_a_miss_keeps_the_baton_and_only_the_first_try_is_kept():
    desk = running()
    card, first = desk.question.family.part, wrong(desk)
    desk.answer(first)
    desk.reload()
    desk.hurry()
    assert (holder(desk), desk.question.family.part, desk.offers(f"answer {first}")) == (
        "fox",
        card,
        False,
    )
    step(desk)
    assert [(tried.family.part, tried.answer) for tried in rounds(desk)[0].tries] == [(card, first)]
    assert holder(desk) == "owl"


def test_a_reload_at_any_point_goes_on_where_it_was_in_the_same_round():
    desk = running(two=("animal fox", "computer"))
    while desk.screen == "relay":
        if desk.offers("frames") and desk.question.task is Task.HIDING:
            desk.tap("frames", "hidden")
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
    assert jumps == ["2.00 m", "2.81 m", "3.63 m"]


def test_guests_leave_nothing_behind():
    desk = running(two=("guest", "guest"))
    desk.run_relay()
    assert (desk.screen, desk.find("medals"), desk.world.classes) == ("landing", [], {})


def test_once_more_is_a_new_round_for_the_same_two():
    desk = running()
    desk.run_relay()
    desk.tap("again")
    desk.pass_asides()
    step(desk)
    assert [len(played.tries) for played in rounds(desk)] == [12, 1]


def test_the_links_level_holds_in_every_relay_and_in_the_game_after():
    desk = running("open=warmup&level=20", OWL_AT_FIVE)
    assert {level for *_, level in asked_in_turn(desk)} == {"20"}
    desk.tap("again")
    desk.pass_asides()
    assert {level for *_, level in asked_in_turn(desk)} == {"20"}
    desk.tap("play")
    assert (desk.game.setup.yellow.target, desk.game.setup.red.target) == (20, 20)


def test_a_check_asks_both_children_in_turn_every_pair_twice():
    desk = running("open=check", OWL_AT_FIVE)
    asked = [animal for animal, *_ in asked_in_turn(desk)]
    assert asked == ["fox", "owl"] * 8 + ["fox"] * 2
    (check,) = rounds(desk)
    assert check.kind is RoundKind.CHECK
    assert Counter(tried.family.part for tried in check.tries) == Counter([*range(1, 10), 5])


@pytest.mark.parametrize("level", Level)
def test_a_perfect_check_leaves_nothing_lacking(level):
    earlier = played("fox", NOW - DAY, [(card, card + 1, 2) for card in level.pile.cards], level)
    desk = running(f"open=check&level={level}", earlier, two=("animal fox", "computer"))
    desk.run_relay()
    standings = desk.world.playing.wearing(Animal.FOX).progress.standings(level)
    assert list(standings.values()) == [Standing.KNOWS] * len(level.groups)


def test_a_check_has_no_bulb_and_no_picture_even_late_or_under_show_me():
    desk = running("open=check&help=show")
    step(desk)
    while desk.notes.timer is not None:
        desk.wait()
    assert not desk.find("counters")
    assert not (desk.offers("help") or desk.offers("picture") or desk.find("amounts"))
    step(desk)
    assert [rounds(desk, animal)[0].tries[0].shown for animal in ("fox", "owl")] == [0, 1]


def test_a_check_looks_and_sounds_the_same_whatever_is_answered():
    told = []
    for is_right in (True, False):
        desk, seen = running("open=check", two=("guest", "computer")), []
        while desk.screen == "relay":
            desk.answer(desk.question.solution if is_right else wrong(desk))
            parts = map(desk.html, ("bar", "racer", "equation", "amounts", "cheer"))
            keys = re.sub(' data-chosen(="[^"]*")?', "", desk.html("answers"))
            assert len(desk.find(data_chosen=True)) == 1
            parts = *parts, keys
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
    desk = running()
    while "−" not in desk.text("equation"):
        step(desk)
    return desk


def test_the_picture_of_a_minus_question_crosses_out_what_is_taken_away():
    desk = at_a_minus_question()
    desk.settle()
    picture, question = desk.html("amounts"), desk.question
    assert picture.count("l14 -14") == question.family.part
    assert picture.count(f'fill="{ORANGE}"') == question.solution


def test_with_help_a_minus_question_stays_as_it_is_and_the_child_takes_the_counters_away():
    desk = at_a_minus_question()
    desk.tap("help")
    card = desk.question.family.part
    assert desk.text("equation") == f"10 − {card} = ?"
    desk.tap(*["frames"] * card)
    assert desk.find("counters", aria_label=f"Frames that show {10 - card}")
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


@pytest.mark.parametrize("level", ["10", "13", "100"])
def test_in_a_check_a_wrong_answer_never_stands_in_the_equation(level):
    desk = running(f"open=check&level={level}", two=("guest", "computer"))
    asked = re.findall(r"\d+", desk.text("equation"))
    desk.answer(wrong(desk))
    assert desk.question.judging and re.findall(r"\d+", desk.text("equation")) == asked


def by_the_house(desk):
    desk.tap("pause", "first", "animal fox", "animal owl")
    return desk


def by_back(desk):
    desk.go_back()
    desk.tap("first", "animal owl", "animal fox")
    return desk


def by_a_closed_tab(desk):
    later = Desk(device=desk.device)
    later.tap("resume")
    return later


def while_two_others_run(desk):
    desk.tap("pause", "first", "animal cat", "animal dog")
    desk.pass_asides()
    step(desk)
    return by_the_house(desk)


@pytest.mark.parametrize("leave", [by_the_house, by_back, by_a_closed_tab, while_two_others_run])
@pytest.mark.parametrize(("opening", "tries"), [("warmup", 12), ("check", 10)])
def test_a_relay_or_a_check_that_is_left_goes_on_and_reaches_her_once(opening, tries, leave):
    desk = running(f"open={opening}")
    for _ in range(5):
        step(desk)
    page = desk.html("relay")
    desk = leave(desk)
    assert desk.html("relay") == page
    desk.run_relay()
    desk.tap("results", "copy")
    teacher = Teacher(link=desk.notes.copied[-1])
    for animal in ("fox", "owl"):
        assert [len(kept) for _, kept in teacher.rounds(animal, "0")] == [tries]


def test_the_wait_stands_still_in_the_pause():
    desk = running()
    desk.tap("pause")
    assert (desk.screen, desk.notes.timer) == ("pause", None)
    desk.tap("close")
    assert desk.screen == "relay" and desk.notes.timer


@pytest.mark.parametrize("opening", ["warmup", "check"])
def test_whose_turn_it_is_is_said_with_each_question_unless_the_child_runs_alone(opening):
    desk = running(f"open={opening}")
    while desk.screen == "relay":
        assert desk.notes.said[-1].lower().startswith((f"{holder(desk)}!", f"the {holder(desk)}!"))
        step(desk)
    alone = running(f"open={opening}", two=("animal fox", "computer"))
    assert alone.notes.said[-1] == alone.caption


def opened(level, *facts, two=("animal fox", "animal owl")):
    device = Device(as_stored(school_class(*facts, class_id="0")))
    desk = Desk(link=f"v=1&open=warmup&level={level}&end", device=device)
    desk.tap(*two)
    return desk


@pytest.mark.parametrize("level", Level)
def test_an_opening_can_be_done_by_following_the_hand_and_a_miss_in_it_is_no_try(level):
    desk = opened(level)
    for _ in Side:
        assert desk.question.task is Task.OPENING
        for _ in range(60):
            if desk.pointed != "frames":
                break
            desk.tap("frames")
        assert desk.pointed != "frames"
        desk.answer(next(n for n in desk.question.choices or [1] if n != desk.question.wanted))
        desk.hurry()
        owner = desk.relay.runner
        while desk.question.task is Task.OPENING and desk.relay.runner is owner:
            desk.answer(desk.question.wanted)
            desk.hurry()
    assert (desk.question.task, desk.relay.replies) == (Task.ASKING, ())
    assert not desk.world.playing.has_answers


def test_in_an_opening_the_partner_covers_the_part():
    desk, owners = opened("10"), []
    while desk.pointed == "frames":
        owners.append(desk.owner)
        desk.tap("frames")
    assert [owner for owner, _ in groupby([*owners, desk.owner])] == ["yellow", "red", "yellow"]


def test_only_a_child_who_has_not_met_the_level_gets_its_opening():
    desk = opened("10", played("fox", NOW - DAY, [3, 7]))
    assert (desk.question.task, desk.owner) == (Task.OPENING, "red")
    desk.answer(desk.question.solution)
    desk.hurry()
    assert (desk.question.task, desk.owner) == (Task.ASKING, "yellow")


def test_in_two_legs_the_partner_hides_a_part_and_the_runner_names_it_and_that_is_no_asking():
    desk, legs = running(), []
    while desk.screen == "relay":
        if desk.question.task is Task.HIDING:
            hider, before = desk.owner, desk.relay.replies
            assert not desk.offers("hidden") and not desk.offers("answer 3")
            desk.tap("frames", "frames", "frames", "hidden")
            legs.append((hider, desk.owner, desk.text("equation")))
            desk.tap("answer 4", "hurry", "answer 3")
            assert desk.relay.replies == before
        else:
            desk.answer(desk.question.solution)
        desk.hurry()
    assert legs == [("red", "yellow", "7 + ? = 10"), ("yellow", "red", "7 + ? = 10")]
    kept = [tried.result for a in ("fox", "owl") for r in rounds(desk, a) for tried in r.tries]
    assert kept == [Result.KNOWN] * 24


@pytest.mark.parametrize("partner", ["computer", "animal owl"])
def test_with_no_partner_or_an_idle_one_the_computer_hides(partner):
    desk = running(two=("animal fox", partner))
    while desk.question.task is Task.ASKING:
        desk.answer(desk.question.solution)
        desk.hurry()
    if partner != "computer":
        assert (desk.question.task, desk.notes.timer) == (Task.HIDING, 20_000)
        desk.wait()
    assert desk.question.task is Task.NAMING
    assert len(desk.find(data_covered=True)) == desk.question.solution > 0


@pytest.mark.parametrize("level", [level for level in Level if level is not Level.HUNDRED])
def test_every_answer_up_to_twenty_takes_one_tap(level):
    desk = running(f"open=warmup&level={level}", two=("animal fox", "computer"))
    while desk.screen == "relay":
        assert desk.offers(f"answer {desk.question.solution}") and not desk.offers("digit 1")
        step(desk)
