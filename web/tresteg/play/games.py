"""Setting up a new sitting from the settings."""

import time

from tresteg.play.chance import Chance, deal
from tresteg.play.settings import Settings
from tresteg.play.sitting import Sitting
from tresteg.rules import Record, RuleSet


def set_up(settings: Settings, rules: RuleSet, chance: Chance) -> Sitting:
    record = Record(deal(chance, rules, settings.board))
    return Sitting(record, settings.seats, int(time.time() * 1000), settings.real_dice)
