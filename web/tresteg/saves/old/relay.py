"""The saved relay of format 1, where a question was a card of the runner's level."""

from typing import Any

from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.rules import Side
from tresteg.saves.formats.reading import in_format
from tresteg.saves.formats.relay import FORMAT

_LENGTH = 12  # Questions for each runner.
_CHECK_AT_FIVE = 6  # Questions. It has more today.


def upgraded(data: dict[str, Any]) -> dict[str, Any] | None:
    """As today's JSON, or None for a check that has no place to go on from. Raises ValueError."""
    with in_format(data, 1):
        levels = {side: Level(entry[2]) for side, entry in zip(Side, data["lineup"], strict=True)}
        form = "friend" if data["check"] else "unknown"
        replies = [
            [side, card, levels[side].pile.target - card, form, answer, shown]
            for side, card, answer, shown in data["replies"]
        ]
        at_five = [side for side, *_ in data["replies"] if levels[side] is Level.FIVE]
        if data["check"] and any(at_five.count(side) >= _CHECK_AT_FIVE for side in Side):
            return None
        if asked := data["question"]:
            runners = [
                side
                for side, entry in zip(Side, data["lineup"], strict=True)
                if entry[0] in [*Help]
            ]
            counts = {side: sum(reply[0] == side for reply in replies) for side in runners}
            left = (
                s for s in runners if not data["check"] or counts[s] < 2 * len(levels[s].groups)
            )
            side = Side(replies[-1][0]) if asked["tries"] else min(left, key=counts.__getitem__)
            other = levels[side].pile.target - asked["card"]
            asks = asked["card"], other, "minus" if asked["minus"] else "friend"
            asked = asked | {"asks": asks, "task": "asking"}
        lineup = [[*entry, None, 0] for entry in data["lineup"]]
        today = {"lineup": lineup, "replies": replies, "question": asked, "asides": []}
        return data | today | {"format": FORMAT, "length": _LENGTH}
