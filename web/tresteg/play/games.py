"""Setting up a new sitting."""

import time

from tresteg.play.chance import Chance, deal
from tresteg.play.settings import Settings
from tresteg.play.sitting import Sitting
from tresteg.rules import Record, RuleSet


def set_up(settings: Settings, rules: RuleSet, chance: Chance) -> Sitting:
    record = Record(deal(chance, rules, settings.board))
    return Sitting(record, settings.seats, _now(), settings.real_dice)


def rematch(last: Sitting, chance: Chance) -> Sitting:
    record = Record(deal(chance, last.position.rules, last.position.board))
    return Sitting(record, last.seats, _now(), last.real_dice)


def _now() -> int:
    return int(time.time() * 1000)
