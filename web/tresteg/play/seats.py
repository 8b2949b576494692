"""Who sits at the table: a child with a level of help, or the computer with a strength."""

from enum import StrEnum

from tresteg.strategy.strength import Strength


class Help(StrEnum):
    SHOW = "show"
    STUCK = "stuck"
    OWN = "own"


Seat = Help | Strength


def parse_seat(name: object) -> Seat:
    seats: list[Seat] = [*Help, *Strength]
    for seat in seats:
        if seat == name:
            return seat
    raise ValueError("a seat must be a level of help or a strength of the computer")
