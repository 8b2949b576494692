"""Something to tell the players: a key in the catalogues, and the values for words and picture."""

from typing import Any, NamedTuple


class Cue(NamedTuple):
    """The key's first part is its kind.

    prompt  what to do next
    event   what happened, for those who cannot see it
    news    what happened, and is worth showing and saying
    miss    why a tap did not work
    help    a nudge, a clue or an answer
    """

    key: str
    values: dict[str, Any]

    @property
    def kind(self) -> str:
        return self.key.partition(".")[0]


def cue(key: str, **values: Any) -> Cue:
    return Cue(key, values)
