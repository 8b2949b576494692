"""The settings as JSON."""

from typing import Any

from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.play.settings import OPPONENTS, Opening, Settings
from tresteg.rules import Board, RuleSet
from tresteg.saves.formats.reading import class_id_of, in_format, one_of
from tresteg.value import replace

FORMAT = 1
SWITCH = True, False
CHOICES: dict[str, tuple[Any, ...]] = {
    "rules": (None, *RuleSet),
    "help": (None, *Help),
    "opponent": (None, *OPPONENTS),
    "level": (None, *Level),
    "opening": (*Opening,),
    "yellow_help": (*Help,),
    "red_help": (*Help,),
    "red_player": OPPONENTS,
}


def to_json(settings: Settings) -> dict[str, Any]:
    return {"format": FORMAT, **vars(settings), "board": settings.board.rows}


def from_json(data: dict[str, Any]) -> Settings:
    """A missing key gets its default. Raises ValueError for a wrong one."""
    with in_format(data, FORMAT):
        known = (name for name in Settings.field_names if name in data)
        read = Settings(**{name: read_setting(name, data[name]) for name in known})
    if read.rules:
        read.rules.checked(read.board)
    # Under a lock only a link can have chosen these.
    return replace(read, linked=(read.language, read.speech, read.effects)) if read.locked else read


def read_setting(name: str, value: Any) -> Any:
    match name:
        case "board":
            return Board.from_rows(value)
        case "class_id":
            return class_id_of(value)
        case "linked":
            language, speech, effects = value
            return (
                read_setting("language", language),
                one_of(speech, SWITCH),
                one_of(effects, SWITCH),
            )
        case "board_name" | "language" if isinstance(value, str):
            return value
        case "board_name" | "language":
            return one_of(value, [getattr(Settings(), name)])
    return one_of(value, CHOICES.get(name, SWITCH))
