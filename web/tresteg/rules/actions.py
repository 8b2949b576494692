"""What a player can do, and the one way that the record spells each action."""

import re
from dataclasses import dataclass

from tresteg.rules.cards import Pair
from tresteg.rules.dice import Sum


@dataclass(frozen=True)
class Open:
    yellow: int
    red: int

    def __str__(self) -> str:
        return f"open {self.yellow} {self.red}"


@dataclass(frozen=True)
class Roll:
    dice: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(["roll", *map(str, self.dice)])


@dataclass(frozen=True)
class Move:
    origin: str
    target: str
    pay: Sum

    def __str__(self) -> str:
        return f"move {self.origin} {self.target} {self.pay}"


@dataclass(frozen=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Lay:
    pair: Pair

    def __str__(self) -> str:
        return f"pair {min(self.pair)} {max(self.pair)}"


@dataclass(frozen=True)
class Home:
    origin: str
    cards: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(["home", self.origin, *map(str, sorted(self.cards))])


@dataclass(frozen=True)
class End:
    def __str__(self) -> str:
        return "end"


Action = Open | Roll | Move | Draw | Lay | Home | End


class MalformedActionError(ValueError):
    """Text that is no action in any position."""


_CARD = r"( (100|[1-9]?[0-9]))"
_GRAMMAR = re.compile(
    rf"open( [1-6]){{2}}|roll( [1-6]){{1,3}}|draw|pair{_CARD}{{2}}|end"
    r"|move (start|[a-d][1-8]) [a-d][1-8] [1-6]([+-][1-6]){0,2}"
    rf"|home [a-d][1-8]{_CARD}{{1,2}}"
)


def parse_action(text: str) -> Action:
    if not _GRAMMAR.fullmatch(text):
        raise MalformedActionError(f"{text[:40]!r} is not an action")
    action = _from_words(text.split())
    if str(action) != text:
        raise MalformedActionError(f"{text!r} must be spelled {str(action)!r}")
    return action


def _from_words(words: list[str]) -> Action:
    match words:
        case ["open", yellow, red]:
            return Open(int(yellow), int(red))
        case ["roll", *dice]:
            return Roll(tuple(map(int, dice)))
        case ["move", origin, target, pay]:
            return Move(origin, target, Sum.of(map(int, re.findall(r"[+-]?\d", pay))))
        case ["pair", low, high]:
            return Lay((int(low), int(high)))
        case ["home", origin, *cards]:
            return Home(origin, tuple(map(int, cards)))
        case ["draw"]:
            return Draw()
        case _:
            return End()
