from tests.tables import MemoryStorage
from tresteg.play.store import Store
from tresteg.rules import SHORT, STANDARD, Board, RuleSet
from tresteg.rules.board import BoardFault
from tresteg.teacher.boards import NamedBoard, kept_boards, replace_board
from tresteg.teacher.draft import Draft
from tresteg.teacher.forecast import Forecast


def test_two_tabs_keep_each_others_boards():
    storage, built_in = MemoryStorage(), NamedBoard(STANDARD)
    hers, his, renamed = NamedBoard(SHORT, "1A"), NamedBoard(SHORT, "1B"), NamedBoard(SHORT, "2A")
    replace_board(Store(storage), built_in, hers)
    replace_board(Store(storage), built_in, his)
    replace_board(Store(storage), hers, renamed)
    assert kept_boards(Store(storage)) == [his, renamed]
    replace_board(Store(storage), his, None)
    assert kept_boards(Store(storage)) == [renamed]


def test_a_draft_is_typed_square_by_square_and_keeps_to_three_to_eight_rows():
    draft = Draft(NamedBoard(SHORT))
    draft.put("2*")
    assert draft.checked.fault is BoardFault.FIRST_ROW
    draft.put("1")
    assert draft.checked.rows[0] == "2* 1 3 4"
    for change, rows in ((draft.add_row, 8), (draft.remove_row, 3)):
        for _ in range(9):
            change()
        assert len(draft.checked.rows) == rows
    assert draft.cursor < len(draft.cells)


def finished(board):
    forecast = Forecast(board, RuleSet.A)
    while not forecast.finished:
        forecast.work()
    return forecast


def test_the_forecast_agrees_with_the_rule_book_and_warns_of_a_hopeless_board():
    standard = finished(STANDARD)
    assert 12 <= standard.usual <= 14 < standard.most <= 17
    assert not standard.endless
    assert finished(Board.from_rows(["1 2 3 4", *["6 6 6 6"] * 6, "6 6 6 6*"])).usual > 25
