"""A sitting as JSON: the record, with what the rules ignore under the key "sitting"."""

from collections.abc import Container
from typing import Any

from tresteg.play.log import Kind, Note, Topic
from tresteg.play.seats import Help, parse_seat
from tresteg.play.sitting import Sitting
from tresteg.rules import Record, RecordError, Side
from tresteg.rules.cards import DECK
from tresteg.rules.dice import FACES
from tresteg.rules.record import RecordFault

_NOTE_SIZES = {Topic.PAIR: (2,), Topic.SUM: (3, 4), Topic.STEP: (0, 2), Topic.GOAL: (0,)}
_SIGNED_FACES = {sign * face for sign in (1, -1) for face in FACES}
LAST_DATE = 10**14  # Milliseconds; every calendar can show it.


def to_json(sitting: Sitting) -> dict[str, Any]:
    return Record(sitting.positions[0]).to_json() | {
        "actions": sitting.spelled,
        "sitting": {
            "seats": sitting.seats,
            "started": sitting.started,
            "real_dice": sitting.real_dice,
            "opening_die": sitting.opening_die,
            "log": sitting.log,
        },
    }


def from_json(data: dict[str, Any]) -> Sitting:
    """A bare record opens as a game between two children. Raises RecordError."""
    sitting = Sitting(Record.from_json(data), dict.fromkeys(Side, Help.STUCK))
    try:
        if "sitting" in data:
            _restore(sitting, data["sitting"])
    except (KeyError, TypeError, ValueError) as error:
        raise RecordError(RecordFault.NOT_RECORD, '"sitting" is damaged') from error
    return sitting


def _restore(sitting: Sitting, data: dict[str, Any]) -> None:
    sitting.seats = {side: parse_seat(data["seats"][side]) for side in Side}
    sitting.started = _whole(data["started"], range(LAST_DATE))
    sitting.real_dice = data["real_dice"] is True
    if data["opening_die"] is not None and sitting.position.turn is None:
        sitting.opening_die = _whole(data["opening_die"], FACES)
    sitting.log = [_note(entry, len(sitting.actions)) for entry in data["log"]]


def _note(entry: list[Any], actions: int) -> Note:
    at, side, kind, topic, numbers = entry
    if len(numbers) not in _NOTE_SIZES[topic]:
        raise ValueError(numbers)
    allowed = DECK if topic == Topic.PAIR else _SIGNED_FACES
    checked = tuple(_whole(number, allowed) for number in numbers)
    return Note(_whole(at, range(actions + 1)), Side(side), Kind(kind), Topic(topic), checked)


def _whole(value: object, allowed: Container[int]) -> int:
    if type(value) is not int or value not in allowed:
        raise ValueError(value)
    return value
