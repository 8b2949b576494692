"""The rule book, sentence by sentence."""

import pytest

from tests.positions import after, fresh, legal, refusal, yellow
from tresteg.rules import (
    SHORT,
    STANDARD,
    START,
    Board,
    BoardError,
    Move,
    Roll,
    Rule,
    Side,
    broken_rule,
    dice_due,
    legal_actions,
)
from tresteg.rules.board import BoardFault
from tresteg.rules.cards import pairs_among
from tresteg.rules.piles import DECK


def test_a_pile_holds_five_pairs_of_ten_friends():
    assert pairs_among(DECK, 10) == [(1, 9), (2, 8), (3, 7), (4, 6), (5, 5)]
    assert pairs_among([5, 3, 6], 10) == []


def test_the_standard_board_has_each_number_four_times():
    assert sorted(STANDARD.numbers.values()) == sorted([1, 2, 3, 4, 5, 6] * 4)


@pytest.mark.parametrize("board", [STANDARD, SHORT])
def test_no_square_equals_a_neighbour_and_each_number_has_a_card_square(board):
    for square, number in board.numbers.items():
        assert number not in [board.numbers[other] for other in board.reach[square]]
    assert {board.numbers[square] for square in board.card_squares} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("rows", "fault", "row"),
    [
        (["1 2 3 4*"] * 2, BoardFault.ROW_COUNT, 0),
        (["1 2 3 4*"] * 9, BoardFault.ROW_COUNT, 0),
        (["1 2 3 4*", "1 2 3", "1 2 3 4"], BoardFault.ROW_LENGTH, 2),
        (["1 2 3 4*", "1 2 3 4", "1 2 3 13"], BoardFault.CELL, 3),
        (["1 2 3 4*", "1 2 3 4", "1 2 3 4**"], BoardFault.CELL, 3),
        (["1 2 3 4*", "1 2 3 4", "1 2 3 0"], BoardFault.CELL, 3),
        (["12 2 3 4*"] * 3, BoardFault.FIRST_ROW, 1),
        (["1 2 3 3*"] * 3, BoardFault.FIRST_ROW, 1),
        (["1 2 3 4"] * 3, BoardFault.NO_CARD, 0),
    ],
)
def test_an_invalid_board_names_its_fault(rows, fault, row):
    with pytest.raises(BoardError) as caught:
        Board.from_rows(rows)
    assert (caught.value.fault, caught.value.row) == (fault, row)


@pytest.mark.parametrize("height", [3, 8])
def test_any_board_of_three_to_eight_rows_is_valid(height):
    board = Board.from_rows(["4 3* 2 1", *["6 6 6 6"] * (height - 1)])
    assert board.on_last_row(f"a{height}")


def test_a1_the_higher_die_begins_and_rolls_afresh():
    assert after(fresh(), "open 5 2").turn is Side.YELLOW
    assert after(fresh(), "open 1 2").turn is Side.RED
    assert refusal(after(fresh(), "open 4 2"), "move start d1 4") is Rule.ROLL_FIRST
    assert refusal(fresh(), "roll 3") is Rule.OPEN_FIRST
    assert refusal(yellow(), "open 1 2") is Rule.ALREADY_OPENED


def test_a1_a_tie_is_rolled_again():
    assert after(fresh(), "open 3 3") == fresh()


def test_a2_a_turn_is_one_roll_of_all_earned_dice():
    assert refusal(yellow(earned=2), "roll 3") is Rule.DICE_COUNT
    assert refusal(yellow(dice=(3,)), "roll 3") is Rule.ALREADY_ROLLED
    assert refusal(yellow(), "end") is Rule.ROLL_FIRST
    assert broken_rule(yellow(), Roll((7,))) is Rule.DIE_FACE


def test_a2_each_die_pays_one_step_in_any_order_with_any_pieces():
    rolled = yellow(dice=(5, 2, 3))
    played = after(rolled, "move start b1 2", "move start c1 3", "move b1 b2 5")
    assert (played.yellow.squares, played.dice) == ({"b2", "c1"}, ())
    assert refusal(played, "move start b1 2") is Rule.NO_SUCH_DIE


def test_a2_a_turn_may_end_with_dice_left():
    ended = after(yellow(dice=(1, 2)), "end")
    assert (ended.turn, ended.dice) == (Side.RED, None)


def test_a3_a_step_from_the_start_reaches_the_first_row():
    assert STANDARD.reach[START] == ("a1", "b1", "c1", "d1")
    assert refusal(yellow(dice=(5,)), "move start b2 5") is Rule.TOO_FAR
    assert refusal(yellow(on="b2 c2 d2", dice=(1,)), "move start a1 1") is Rule.NO_PIECE


def test_a3_a_step_reaches_eight_neighbours_backwards_too():
    assert set(STANDARD.reach["b2"]) == {"a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"}
    assert after(yellow(on="b2", dice=(1,)), "move b2 a1 1").yellow.squares == {"a1"}
    assert refusal(yellow(on="a1", dice=(3,)), "move a1 c1 3") is Rule.TOO_FAR
    assert refusal(yellow(on="a6", dice=(3,)), "move a6 a7 3") is Rule.TOO_FAR


def test_a3_the_square_is_empty_and_shows_the_die():
    assert refusal(yellow(on="a1", dice=(1,)), "move start a1 1") is Rule.TAKEN
    assert refusal(yellow(dice=(1,)), "move start b1 1") is Rule.WRONG_NUMBER


def test_a3_the_other_half_is_never_in_the_way():
    both = after(yellow(dice=(1,)), "move start a1 1", "end", "roll 1", "move start a1 1")
    assert both.yellow.squares == both.red.squares == {"a1"}


def test_a3_no_piece_returns_to_the_start_or_leaves_the_goal():
    assert legal(yellow(on="a1", home=2, dice=(1, 2, 3))) == ["end", "move a1 b1 2"]


def test_a4_a_card_square_makes_the_top_card_due_before_anything_else():
    due = after(yellow(on="a1", dice=(4, 6), cards=(3, 7)), "move a1 a2 4")
    assert legal(due) == ["draw"]
    assert refusal(due, "pair 3 7") is Rule.CARD_DUE
    drawn = after(due, "draw")
    assert (drawn.yellow.cards, drawn.yellow.pile) == ((3, 7, 1), DECK[1:])
    assert refusal(drawn, "draw") is Rule.NO_CARD_DUE


def test_a4_also_in_passing_and_on_a_square_visited_before():
    steps = ["move a1 a2 4", "draw", "move a2 a1 1", "move a1 a2 4", "draw"]
    assert after(yellow(on="a1", dice=(4, 1, 4)), *steps).yellow.cards == (1, 2)


def test_a4_with_an_empty_pile_no_card_is_due_then_or_later():
    stepped = after(yellow(on="a1 a6", dice=(4,), pile=(), pairs=((3, 7),)), "move a1 a2 4")
    assert "draw" not in legal(stepped)
    assert "draw" not in legal(after(stepped, "home a6 3 7"))


def test_a5_the_first_card_earns_two_dice_from_the_next_roll():
    drawn = after(yellow(on="a1", dice=(4,)), "move a1 a2 4", "draw")
    assert (drawn.yellow.dice, drawn.dice) == (2, ())
    assert dice_due(after(drawn, "end", "roll 1", "end")) == 2


def test_a5_laying_a_pair_earns_three_dice_and_holding_one_does_not():
    held = after(yellow(on="a1", dice=(4,), earned=2, cards=(9,)), "move a1 a2 4", "draw")
    assert held.yellow.dice == 2
    assert after(held, "pair 1 9").yellow.dice == 3


def test_a5_earned_dice_are_kept_when_the_cards_are_handed_in():
    assert after(yellow(on="a6", cards=(3, 7)), "pair 3 7", "home a6 3 7").yellow.dice == 3


def test_a6_a_pair_is_two_held_cards_that_make_ten():
    position = yellow(cards=(3, 5, 6, 7))
    laid = after(position, "pair 3 7").yellow
    assert (laid.cards, laid.pairs) == ((5, 6), ((3, 7),))
    assert refusal(position, "pair 3 6") is Rule.NOT_TEN
    assert refusal(position, "pair 5 5") is Rule.NO_SUCH_CARD


def test_a7_the_goal_costs_a_laid_pair_which_goes_under_the_pile_and_no_die():
    gone = after(yellow(on="c6", dice=(2,), pile=(9,), pairs=((3, 7),)), "home c6 3 7")
    assert (gone.yellow.home, gone.yellow.pairs, gone.yellow.pile) == (1, (), (9, 3, 7))
    assert gone.dice == (2,)
    assert refusal(yellow(on="c6", cards=(3, 7)), "home c6 3 7") is Rule.NO_PAIR_TO_PAY
    assert refusal(yellow(on="c5", pairs=((3, 7),)), "home c5 3 7") is Rule.NOT_LAST_ROW


def test_a7_the_goal_is_optional():
    position = yellow(on="c6", home=2, dice=(6,), pairs=((3, 7),))
    assert legal(position) == ["end", "home c6 3 7", "move c6 b6 6"]


def test_a8_pair_and_goal_are_allowed_before_the_roll():
    assert dice_due(after(yellow(on="a6", earned=2, cards=(5, 5)), "pair 5 5", "home a6 5 5")) == 3


def test_a9_the_third_piece_wins_at_once():
    won = after(yellow(on="a6", home=2, pairs=((1, 9),)), "home a6 1 9")
    assert (won.winner, won.turn, legal(won), dice_due(won)) == ("yellow", "yellow", [], 0)
    assert refusal(won, "roll 1") is Rule.GAME_OVER


@pytest.mark.parametrize(("alone", "total"), [(5, 4), (5, 2), (1, 2), (3, 4), (3, 6)])
def test_b_the_authors_example_of_5_3_1(alone, total):
    board = Board.from_rows(["1 2 3 4", f"{total} 1* 1 {alone}", "1 1 1 1"])
    position = after(yellow("B", on="a1 d1", dice=(5, 3, 1), board=board), f"move d1 d2 {alone}")
    assert any(isinstance(a, Move) and a.target == "a2" for a in legal_actions(position))


def test_b_three_dice_may_pay_together_even_wastefully_and_each_is_used_once():
    assert after(yellow("B", dice=(5, 3, 1)), "move start c1 5+1-3").dice == ()
    assert after(yellow("B", dice=(4, 3, 3)), "move start d1 4+3-3").dice == ()
    assert refusal(yellow("B", dice=(2, 1)), "move start d1 2+2") is Rule.NO_SUCH_DIE


@pytest.mark.parametrize("rules", "AC")
def test_only_b_has_sums(rules):
    assert refusal(yellow(rules, dice=(3, 1)), "move start d1 3+1") is Rule.NO_SUMS


def test_c_has_no_ten_friends():
    assert refusal(yellow("C", cards=(3, 7)), "pair 3 7") is Rule.NO_PAIRS


def test_c_the_goal_costs_any_one_card():
    position = yellow("C", on="a6", cards=(3, 7), pile=(9,))
    assert after(position, "home a6 7").yellow.pile == (9, 7)
    assert refusal(position, "home a6 3 7") is Rule.NO_CARD_TO_PAY


def test_c_the_second_card_received_earns_three_dice_even_if_the_first_is_gone():
    first = after(yellow("C", on="c5", dice=(5, 4)), "move c5 c6 5", "draw")
    assert first.yellow.dice == 2
    again = ["end", "roll 1", "end", "roll 4 1", "move start d1 4", "move d1 d2 1", "draw"]
    assert after(first, "home c6 1", *again).yellow.dice == 3
