"""What is chosen on this device, by the teacher or by the children, and remembered."""

from typing import Any, Literal, NamedTuple

from tresteg.play.seats import Help, Seat
from tresteg.rules import STANDARD, Board, RuleSet, Side
from tresteg.strategy.strength import Strength

FORMAT = 1

Opponent = Strength | Literal["friend"]
OPPONENTS: tuple[Opponent, ...] = ("friend", *Strength)


class Settings(NamedTuple):
    # The teacher's choices. None leaves the choice to the children.
    rules: RuleSet | None = None
    help: Help | None = None
    opponent: Opponent | None = None
    board: Board = STANDARD
    board_name: str = ""
    friend_marks: bool = True
    frames: bool = True
    real_dice: bool = False
    locked: bool = False
    # Anyone's, unless locked. Without a language the browser's is used.
    language: str | None = None
    speech: bool = True
    effects: bool = True
    # The children's.
    muted: bool = False
    yellow_help: Help = Help.STUCK
    red_help: Help = Help.STUCK
    red_player: Opponent = "friend"

    @property
    def seats(self) -> dict[Side, Seat]:
        red = self.opponent or self.red_player
        return {
            Side.YELLOW: self.help or self.yellow_help,
            Side.RED: red if isinstance(red, Strength) else self.help or self.red_help,
        }

    def with_choice(self, name: str, value: object) -> "Settings":
        """The value may be spelled as in JSON."""
        return self._replace(**{name: _read(name, value)})

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **self._asdict(), "board": self.board.rows}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Settings":
        """A missing key gets its default. Raises ValueError for a wrong one."""
        if data.get("format") != FORMAT:
            raise ValueError(f'"format" must be {FORMAT}')
        return cls(**{name: _read(name, data[name]) for name in cls._fields if name in data})


_CHOICES: dict[str, tuple[object, ...]] = {
    "rules": (None, *RuleSet),
    "help": (None, *Help),
    "opponent": (None, *OPPONENTS),
    "yellow_help": (*Help,),
    "red_help": (*Help,),
    "red_player": OPPONENTS,
}


def _read(name: str, value: Any) -> Any:
    if name == "board":
        if isinstance(value, list | tuple) and all(isinstance(row, str) for row in value):
            return Board.from_rows(value)
    elif name in ("board_name", "language"):
        if isinstance(value, str) or value == Settings._field_defaults[name]:
            return value
    elif value in (choices := _CHOICES.get(name, (True, False))):
        return choices[choices.index(value)]
    raise ValueError(f'"{name}" has a wrong value')
