"""The pictures and choices for who plays, and with how much help."""

from tresteg.art.board import half
from tresteg.art.icons import bulb, hand, icon, medal
from tresteg.art.pieces import friend, piece, robot
from tresteg.art.svg import Markup
from tresteg.play.seats import Help, Seat
from tresteg.play.settings import OPPONENTS, Opponent
from tresteg.rules import Board, Side
from tresteg.strategy.strength import Strength
from tresteg.ui.nodes import Child, Node
from tresteg.ui.widgets import option, options
from tresteg.words import Words

HELP_PICTURES = {Help.SHOW: hand, Help.STUCK: bulb, Help.OWN: medal}


def opponent_face(opponent: Opponent) -> Markup:
    return robot(list(Strength).index(opponent) + 1) if isinstance(opponent, Strength) else friend()


def face(side: Side, seat: Seat, cheering: bool = False) -> Markup:
    return opponent_face(seat) if isinstance(seat, Strength) else piece(side, cheering)


def continue_picture(board: Board) -> Child:
    return [half(board, side) for side in Side], icon("play")


def help_options(t: Words, side: Side, chosen: Seat) -> Node:
    return options(
        t("seat.help", side=side),
        (
            option(f"level {side} {level}", t(f"level.{level}"), picture(), level is chosen)
            for level, picture in HELP_PICTURES.items()
        ),
    )


def opponent_options(t: Words, chosen: Opponent) -> Node:
    return options(
        t("seat.opponent"),
        (
            option(f"opponent {name}", t(f"opponent.{name}"), opponent_face(name), name == chosen)
            for name in OPPONENTS
        ),
    )
