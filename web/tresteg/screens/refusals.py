"""Why a link or a board was refused, in words."""

from tresteg.rules import BoardError
from tresteg.rules.board import BoardFault
from tresteg.saves.links.fragment import LinkError, LinkFault
from tresteg.words import N_, Words

_LINK_FAULTS = {
    LinkFault.TOO_LONG: N_("The link is too long. The limit is 2000 characters."),
    LinkFault.NOT_LINK: N_("That is no link from Tresteg."),
    LinkFault.NEWER: N_("The link was made for a newer release of the game."),
    LinkFault.CUT: N_("The end of the link is missing. Copy the whole link again."),
    LinkFault.UNKNOWN: N_("The link has an unknown setting: {found}."),
    LinkFault.REPEATED: N_("The link has the same setting twice: {found}."),
    LinkFault.VALUE: N_("The link has a value that cannot be used: {found}."),
    LinkFault.BOARD: N_("The board in the link is invalid."),
    LinkFault.PASTE_TOO_LONG: N_("The text is too long. The limit is two million characters."),
    LinkFault.CLASS_LINK: N_(
        "That is a class link. Scan the code that the pupils' screen shows after a game."
    ),
    LinkFault.DAMAGED: N_("The link was changed on the way. Scan or copy it again."),
}
_BOARD_FAULTS = {
    BoardFault.ROW_COUNT: N_("A board has 3 to 8 rows, not {found}."),
    BoardFault.ROW_LENGTH: N_("Row {row} needs 4 squares, but has {found}."),
    BoardFault.CELL: N_(
        "Row {row} has “{found}”. A square is a number 1–12, with * for a card square."
    ),
    BoardFault.FIRST_ROW: N_("Row 1 must hold 1, 2, 3 and 4 once each."),
    BoardFault.NO_CARD: N_("The board needs at least one card square."),
    BoardFault.NO_CARD_IN_REACH: N_(
        "A card square must be in reach of one die from the start, over squares of 1–6."
    ),
    BoardFault.NEEDS_SUMS: N_(
        "A board with numbers over 6 can be played only with Plus and minus (B)."
    ),
}


def board_refusal(t: Words, error: BoardError) -> str:
    return t(_BOARD_FAULTS[error.fault], row=error.row, found=error.found)


def link_refusal(t: Words, error: LinkError) -> str:
    sentence = t(_LINK_FAULTS[error.fault], found=error.found)
    if isinstance(error.__cause__, BoardError):
        return f"{sentence} {board_refusal(t, error.__cause__)}"
    return sentence
