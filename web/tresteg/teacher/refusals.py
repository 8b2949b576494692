"""Why a file or a pasted board was refused, in words."""

from tresteg.rules import BoardError, RecordError
from tresteg.rules.record import RecordFault
from tresteg.saves.formats.board_text import BoardTextError, TextFault
from tresteg.saves.formats.class_file import ClassFileError, FileFault
from tresteg.screens.refusals import board_refusal
from tresteg.words import N_, Words

_TEXT_FAULTS = {
    TextFault.TOO_LARGE: N_("The text is larger than 1 MB."),
    TextFault.TOO_LONG: N_("The text has more than 100 lines or 20,000 characters."),
    TextFault.NOT_TEXT: N_("The file is not plain text. Save it as text or CSV."),
    TextFault.NO_ROWS: N_("The text has no row of numbers, such as 1 2 3 4."),
    TextFault.STRAY: N_("Line {row} has “{found}”, which is not a row of the board."),
    TextFault.ROW_LENGTH: N_("Line {row} needs 4 squares, but has {found}."),
    TextFault.CELL: N_(
        "Line {row} has “{found}”. A square is a number 1–12, with * for a card square."
    ),
    TextFault.FIRST_ROW: N_(
        "The row nearest the start must hold 1, 2, 3 and 4 once each. Neither line "
        "{row} nor line {found} does."
    ),
}
_FILE_FAULTS = {
    FileFault.TOO_LARGE: N_("The file is larger than 10 MB."),
    FileFault.NOT_CLASS_FILE: N_(
        "That is no class file. Its name is like tresteg-1A-2026-09-01.txt."
    ),
    FileFault.NEWER: N_("The file was saved by a newer release of Tresteg."),
}
_RECORD_FAULTS = {
    RecordFault.TOO_LARGE: N_("The file is larger than 1 MB."),
    RecordFault.NOT_JSON: N_("The file is not a saved game, or it is cut short."),
    RecordFault.NOT_RECORD: N_("The file is not a saved game."),
    RecordFault.NEWER: N_("The game was saved by a newer release of Tresteg."),
    RecordFault.BOARD: N_("The board in the file is invalid."),
    RecordFault.TOO_LONG: N_("The game has more than 20,000 actions."),
    RecordFault.ACTION: N_("Action {number} in the file does not follow the rules."),
}


def text_refusal(t: Words, error: BoardTextError | BoardError) -> str:
    if isinstance(error, BoardError):
        return board_refusal(t, error)
    return t(_TEXT_FAULTS[error.fault], row=error.row, found=error.found)


def record_refusal(t: Words, error: RecordError) -> str:
    sentence = t(_RECORD_FAULTS[error.fault], number=error.number)
    if isinstance(error.__cause__, BoardError):
        return f"{sentence} {board_refusal(t, error.__cause__)}"
    return sentence


def class_file_refusal(t: Words, error: ClassFileError) -> str:
    return t(_FILE_FAULTS[error.fault])
