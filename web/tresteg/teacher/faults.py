"""Why a link, a board or a game's file was refused, in the teacher's language."""

from tresteg.rules import BoardError, RecordError
from tresteg.teacher.board_text import BoardTextError
from tresteg.teacher.link import LinkError
from tresteg.words import Words

Refusal = BoardError | BoardTextError | LinkError | RecordError
_GROUPS = {BoardError: "board", BoardTextError: "text", LinkError: "link", RecordError: "record"}


def describe(t: Words, error: Refusal) -> str:
    sentence = t(f"{_GROUPS[type(error)]}.{error.fault.name.lower()}", **vars(error))
    if isinstance(error, LinkError | RecordError) and isinstance(error.__cause__, BoardError):
        return f"{sentence} {describe(t, error.__cause__)}"
    # The technical detail is in English, for whoever mends the file.
    if isinstance(error, RecordError) and error.detail:
        return f"{sentence} (\u2066{error.detail}\u2069)"
    return sentence
