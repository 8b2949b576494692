"""The game record: a set-up and its actions, as JSON."""

import json
import re
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from tresteg.rules.actions import Action, MalformedActionError, parse_action
from tresteg.rules.board import Board, BoardError
from tresteg.rules.effects import apply
from tresteg.rules.piles import AUTHORS_PILE, DECK, TARGETS, is_pile
from tresteg.rules.position import Player, Position, RuleSet, Side
from tresteg.rules.refusal import IllegalActionError

FORMATS = 1, 2
MAX_BYTES = 1_000_000
MAX_ACTIONS = 20_000
MAX_DEPTH = 32


class RecordFault(StrEnum):
    """Why a file is no record. A value is the English message."""

    TOO_LARGE = "the file is larger than 1 MB"
    NOT_JSON = "the file is not JSON: {detail}"
    NOT_RECORD = "the file is not a game record: {detail}"
    NEWER = "the record has format {detail}, which needs a newer Tresteg"
    BOARD = "the board is invalid: {detail}"
    TOO_LONG = "the record has more than 20000 actions"
    ACTION = "action {number}: {detail}"


class RecordError(ValueError):
    """`__cause__` holds the board's or the action's own error, where there is one."""

    def __init__(self, fault: RecordFault, detail: object = "", number: int = 0) -> None:
        super().__init__(fault.format(detail=detail, number=number))
        self.fault, self.detail, self.number = fault, str(detail), number


class Record(NamedTuple):
    setup: Position
    actions: tuple[Action, ...] = ()

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Record":
        """Check the form of what `decode` gave. `positions` checks that the play is legal."""
        with_levels = _format(data.get("format")) > 1
        if data.get("rules") not in list(RuleSet):
            raise RecordError(RecordFault.NOT_RECORD, '"rules" must be "A", "B" or "C"')
        rules = RuleSet(data["rules"])
        yellow, red = (_player(data, side, with_levels) for side in Side)
        setup = Position(rules, _board(data, rules), yellow, red)
        if setup.board.is_high and not with_levels:
            raise RecordError(RecordFault.BOARD, "numbers over 6 need format 2")
        return cls(setup, tuple(_actions(data)))

    def to_json(self) -> dict[str, Any]:
        """In the oldest format that holds the game."""
        targets = {side.value: self.setup.player(side).target for side in Side}
        authors = not self.setup.board.is_high and all(
            player.target == AUTHORS_PILE.target and tuple(sorted(player.pile)) == DECK
            for player in map(self.setup.player, Side)
        )
        return {
            **({"format": 1} if authors else {"format": 2, "targets": targets}),
            "rules": self.setup.rules.value,
            "board": list(self.setup.board.rows),
            "piles": {side.value: list(self.setup.player(side).pile) for side in Side},
            "actions": [str(action) for action in self.actions],
        }

    def positions(self) -> Iterator[Position]:
        """The set-up, then the position after each action."""
        position = self.setup
        yield position
        for number, action in enumerate(self.actions, 1):
            try:
                position = apply(position, action)
            except IllegalActionError as error:
                raise RecordError(RecordFault.ACTION, error, number) from error
            yield position


def decode(source: str | bytes) -> dict[str, Any]:
    """The JSON object in a file."""
    if len(source) > MAX_BYTES:
        raise RecordError(RecordFault.TOO_LARGE)
    text = source if isinstance(source, str) else text_of(source)
    if not text.strip():
        raise RecordError(RecordFault.NOT_JSON, "it is empty")
    if _too_deep(text):
        raise RecordError(RecordFault.NOT_RECORD, f"it is nested more than {MAX_DEPTH} deep")
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise RecordError(RecordFault.NOT_JSON, error) from error
    if not isinstance(data, dict):
        raise RecordError(RecordFault.NOT_RECORD, "it must be one JSON object")
    return data


def text_of(content: bytes) -> str:
    """UTF-8 or UTF-16. Our files are ASCII but for a title, so a stray byte costs only that."""
    return content.decode(json.detect_encoding(content), errors="replace")


def _too_deep(text: str) -> bool:
    """Deep nesting overflows the browser's stack, which Python there cannot survive."""
    depth = 0
    for token in re.findall(r'"(?:[^"\\]+|\\.)*+"?|[][{}]', text, re.DOTALL):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            return True
    return False


def _format(version: object) -> int:
    if type(version) is not int or version < min(FORMATS):
        raise RecordError(RecordFault.NOT_RECORD, '"format" must be 1 or 2')
    if version > max(FORMATS):
        raise RecordError(RecordFault.NEWER, str(version)[:20])
    return version


def _list(data: dict[str, Any], key: str) -> list[Any]:
    value = data.get(key)
    if not isinstance(value, list):
        raise RecordError(RecordFault.NOT_RECORD, f'"{key}" must be a list')
    return value


def _board(data: dict[str, Any], rules: RuleSet) -> Board:
    rows = _list(data, "board")
    if not all(isinstance(row, str) for row in rows):
        raise RecordError(RecordFault.NOT_RECORD, 'each row of "board" must be a string')
    try:
        return rules.checked(Board.from_rows(rows))
    except BoardError as error:
        raise RecordError(RecordFault.BOARD, error) from error


def _by_side(data: dict[str, Any], key: str, side: Side) -> object:
    both = data.get(key)
    return both.get(side) if isinstance(both, dict) else None


def _player(data: dict[str, Any], side: Side, with_levels: bool) -> Player:
    target = _by_side(data, "targets", side) if with_levels else AUTHORS_PILE.target
    if type(target) is not int or target not in TARGETS:
        raise RecordError(RecordFault.NOT_RECORD, f'"targets" must give {side} a number 5 to 100')
    pile = _by_side(data, "piles", side)
    numbers = isinstance(pile, list) and all(type(card) is int for card in pile)
    cards = tuple(pile) if isinstance(pile, list) and numbers else ()
    if is_pile(cards, target) if with_levels else tuple(sorted(cards)) == DECK:
        return Player(cards, target=target)
    wanted = f"five pairs that make {target}"
    if not with_levels:
        wanted = f"the cards {' '.join(map(str, DECK))}"
    raise RecordError(RecordFault.NOT_RECORD, f'"piles" must give {side} {wanted}')


def _actions(data: dict[str, Any]) -> Iterator[Action]:
    texts = _list(data, "actions")
    if len(texts) > MAX_ACTIONS:
        raise RecordError(RecordFault.TOO_LONG)
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise RecordError(RecordFault.ACTION, "an action must be a string", number)
        try:
            yield parse_action(text)
        except MalformedActionError as error:
            raise RecordError(RecordFault.ACTION, error, number) from error
