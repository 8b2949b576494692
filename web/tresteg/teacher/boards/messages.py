"""What can be done in the board editor."""

from tresteg.message import Digit, Entered, FileChosen, Message, Tick
from tresteg.saves.formats.board_text import BoardText
from tresteg.saves.formats.boards import NamedBoard


class Edit(Message):
    named: NamedBoard
    agreed: bool = False  # To lose the changes that are not saved.


class Cell(Message):
    place: int


class Put(Message):
    cell: str


class Resize(Message):
    rows: int


class Turn(Message): ...


class Read(Message): ...


class Take(Message):
    """Replace the board in the editor with one that was read from text."""

    text: BoardText
    then_save: bool


class SaveBoard(Message):
    replacing: bool = False


class Delete(Message):
    agreed: bool = False


class NameEntered(Entered): ...


class DownloadBoard(Message):
    word = "download"


EditorMessage = (
    Tick
    | Edit
    | Cell
    | Put
    | Digit
    | Resize
    | Turn
    | Entered
    | Read
    | FileChosen
    | Take
    | SaveBoard
    | Delete
    | DownloadBoard
)
