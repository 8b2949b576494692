"""One-tap steps, cards that turn themselves, and the wanted card."""

import pytest

from tests import in_play as at
from tests.classroom import TERM_START, as_stored, played, school_class
from tests.desk import Desk, Device, desk_at
from tests.positions import random_game
from tresteg.message import Drop
from tresteg.play.events import Played, Slip
from tresteg.play.messages import PickSquare
from tresteg.play.table import Table, steps
from tresteg.value import replace

FOX = {"animals": ("fox", "owl")}


@pytest.mark.parametrize("taps", ["square a2", "square a1, square a2", "die 0 > square a2"])
def test_a_square_that_only_one_piece_can_step_to_takes_one_tap(taps):
    desk = desk_at("A", *at.ON_A1, "roll 4")
    desk.play(taps)
    assert desk.actions[-1] == "move a1 a2 4"


@pytest.mark.parametrize("taps", ["square b1", "die 0 > square b1"])
def test_where_two_pieces_can_make_the_step_the_child_chooses(taps):
    desk = desk_at("A", *at.ON_A1, "roll 2")
    assert (desk.play(taps), desk.actions[-1]) == (["slip.no_piece"], "roll 2")
    (marked,) = desk.find("square", data_marked=True)
    assert marked.attributes["data-tap"] == "square b1"
    desk.tap("square a1")
    assert "move a1 b1 2" in desk.actions


@pytest.mark.parametrize(
    ("taps", "last"),
    [
        (["start 1"], "move start b1 2"),
        (["square d5", "start 2"], "roll 2 5"),
        (["card 0", "start 2"], "roll 2 5"),
    ],
)
def test_the_square_waits_only_for_the_next_tap_and_for_a_piece_that_can_go_there(taps, last):
    desk = desk_at("A", *at.ONE_CARD, "roll 2 5")
    desk.tap("square b1", *taps)
    assert desk.actions[-1] == last


def test_a_piece_that_is_dragged_elsewhere_does_not_take_the_square_that_waits():
    table = Table(at.game_after("A", at.turns(*at.ONE_CARD, "roll 2 5")))
    waiting, _ = table.handle(PickSquare("b1"))
    _, played = waiting.handle(Drop(PickSquare("a2"), PickSquare("b2")))
    assert str(played.action) == "move a2 b2 5"


@pytest.mark.parametrize("rules", "ABC")
def test_a_tap_on_a_square_is_a_step_exactly_where_one_piece_can_make_it_with_a_die(rules):
    record, met = random_game(1, rules, most=150), set()
    game = replace(at.game_after(rules, []), setup=record.setup)
    for action in record.actions:
        game = game.after(Played.of(game.arrangement, action))
        position = game.position
        if not position.dice or position.card_due or position.winner:
            continue
        for square in position.board.numbers.keys() - position.mover.squares:
            plain = [s for s in steps(position) if s.target == square and len(s.pay.terms) == 1]
            table, event = Table(game).handle(PickSquare(square))
            made = [played.action for played in table.game.history[len(game.history) :]]
            assert made == (plain if len(plain) == 1 else [])
            assert (event is Slip.NO_PIECE) == (len(plain) > 1)
            met.add(min(len(plain), 2))
    assert met == {0, 1, 2}


def test_a_card_that_is_due_turns_itself_up_after_a_moment_or_at_a_tap():
    for turn in (Desk.wait, lambda desk: desk.tap("pile")):
        desk = desk_at("A", *at.ON_A1, "roll 4")
        desk.tap("square a2")
        assert 1000 <= desk.notes.timer <= 2000 and "draw" not in desk.actions
        turn(desk)
        assert (desk.actions[-1], desk.told) == ("draw", ["question"])


def test_undo_works_in_that_moment_and_then_no_card_comes():
    desk = desk_at("A", *at.ON_A1, "roll 4")
    desk.tap("square a2", "undo")
    assert desk.is_still
    desk.wait()
    assert desk.actions[-1] == "roll 4"


def wanted(desk):
    labels = (card.attributes["aria-label"] for card in desk.find("card", data_tap=True))
    return [int(label.split()[-1]) for label in labels if "wants" in label]


@pytest.mark.parametrize(("level", "friend"), [("10", 7), ("13", 8), ("tens", 70)])
def test_the_friend_that_was_named_stands_beside_its_card(level, friend):
    desk = desk_at("A", *at.ONE_CARD, "", levels=(level, "10"))
    assert wanted(desk) == [friend] and str(friend) in desk.numerals("cards")


@pytest.mark.parametrize(
    ("rules", "more"), [("A", {"yellow": "own"}), ("C", {}), ("A", {"link": "ask=off"})]
)
def test_no_card_is_wanted_on_my_own_under_c_or_without_questions(rules, more):
    desk = desk_at(rules, *at.ONE_CARD, "", **more)
    assert (wanted(desk), desk.numerals("cards")) == ([], ["3"])


def test_no_card_is_wanted_while_it_is_being_asked_for():
    desk = desk_at("A", *at.ON_A1, "roll 4, move a1 a2 4")
    desk.tap("pile")
    assert wanted(desk) == [] and "7" not in desk.numerals("table")


def test_a_silver_pairs_cards_want_nothing():
    silver = played("fox", TERM_START, [3, 7] * 4)
    device = Device(as_stored(school_class(silver, class_id="0")))
    desk = Desk(device=device)
    desk.begin("A", "fox", "owl")
    game = replace(at.game_after("A", at.turns(*at.THREE_CARDS), **FOX), medals=desk.game.medals)
    assert wanted(Desk(game, device=device)) == [9]


def test_the_square_still_waits_for_a_child_who_takes_her_time():
    desk = desk_at("A", *at.ONE_CARD, "roll 2 5")
    desk.tap("square b1")
    for _reminder in range(2):
        desk.wait()
        assert "More than one piece" in desk.text("message")
    desk.tap("start 1")
    assert desk.actions[-1] == "move start b1 2"


def test_the_bulb_helps_with_the_square_that_waits():
    desk = desk_at("A", *at.ONE_CARD, "roll 1 3")
    desk.tap("square a1", "help", "help")
    (pointed,) = desk.find("square", data_pointed=True)
    assert pointed.attributes["data-tap"] == "square a1"
