"""What a child can mean by a tap or a drag on the table."""

from tresteg.message import Broadcast, Drop, Escape, Message


class Throw(Message):
    word = "roll"


class Rolled(Broadcast):
    """The dice have landed, the program's or real ones."""

    dice: tuple[int, ...]


class TakeCard(Message):
    word = "pile"


class PickStart(Message):
    word = "start"
    piece: int


class PickSquare(Message):
    word = "square"
    square: str


class PickCard(Message):
    word = "card"
    place: int


class PickPair(Message):
    word = "pair"
    place: int


class PickDie(Message):
    word = "die"
    place: int


class Sign(Message):
    sign: int  # 1 or -1.

    @property
    def spelled(self) -> str:
        return "sign +" if self.sign > 0 else "sign -"


class Goal(Message): ...


class Done(Message): ...


class Undo(Message): ...


class OutOfTurn(Message):
    """A tap on the things of the player who is waiting."""

    word = "wait"


class AskHelp(Message):
    word = "help"


class TapPicture(Message):
    """A tap on the stage's picture, which only shows the things to use."""

    word = "bubble"


class Handle(Message):
    """A tap on the frames, or a counter dragged in them."""

    word = "frames"


class Hidden(Message):
    """The partner has covered enough."""


class Answer(Message):
    number: int


# A tap on one of the mover's own things.
Touch = TakeCard | PickStart | PickSquare | PickCard | PickPair | PickDie | Sign | Goal | Done
TableMessage = Touch | Drop | Rolled | Undo | OutOfTurn | Escape
