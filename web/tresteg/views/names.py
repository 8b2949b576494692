"""What the game's things are called."""

import time

from tresteg.art.pieces import Figure
from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.play.seats import Entrant
from tresteg.play.settings import Opponent
from tresteg.rules import RuleSet, Side
from tresteg.school.pupil import Pupil
from tresteg.strategy.strength import Strength
from tresteg.words import N_, Words

ANIMALS = {
    Animal.FOX: N_("Fox"),
    Animal.PANDA: N_("Panda"),
    Animal.LION: N_("Lion"),
    Animal.RABBIT: N_("Rabbit"),
    Animal.FROG: N_("Frog"),
    Animal.CAT: N_("Cat"),
    Animal.DOG: N_("Dog"),
    Animal.TIGER: N_("Tiger"),
    Animal.KOALA: N_("Koala"),
    Animal.OWL: N_("Owl"),
    Animal.PIG: N_("Pig"),
    Animal.MONKEY: N_("Monkey"),
    Animal.BEAR: N_("Bear"),
    Animal.PENGUIN: N_("Penguin"),
    Animal.UNICORN: N_("Unicorn"),
    Animal.MOUSE: N_("Mouse"),
    Animal.COW: N_("Cow"),
    Animal.WOLF: N_("Wolf"),
    Animal.HAMSTER: N_("Hamster"),
    Animal.HEN: N_("Hen"),
    Animal.RACCOON: N_("Raccoon"),
    Animal.GIRAFFE: N_("Giraffe"),
    Animal.ZEBRA: N_("Zebra"),
    Animal.HORSE: N_("Horse"),
    Animal.DRAGON: N_("Dragon"),
    Animal.OCTOPUS: N_("Octopus"),
    Animal.GORILLA: N_("Gorilla"),
    Animal.BOAR: N_("Boar"),
    Animal.WHALE: N_("Whale"),
    Animal.TURTLE: N_("Turtle"),
}
SIDES = {Side.YELLOW: N_("Yellow"), Side.RED: N_("Red")}
HELP = {Help.SHOW: N_("Show me"), Help.STUCK: N_("Help if stuck"), Help.OWN: N_("On my own")}
OPPONENTS: dict[Opponent, str] = {
    "friend": N_("Friend"),
    Strength.EASY: N_("Easy"),
    Strength.MEDIUM: N_("Medium"),
    Strength.BEST: N_("Best"),
}
# A level that is not here is called by its name in the link.
_LEVELS = {
    Level.SUMS_10: ("±10", N_("Plus and minus within ten")),
    Level.TEENS: ("10+", N_("Ten and some more")),
    Level.FIFTEEN: ("15–18", N_("15 to 18")),
    Level.SUMS_20: ("±20", N_("Plus and minus across ten")),
    Level.TENS: ("30+70", N_("Tens")),
}
_RULE_SETS = {
    RuleSet.A: N_("{Friends}"),
    RuleSet.B: N_("Plus and minus"),
    RuleSet.C: N_("Count the dots"),
}


def animal_name(t: Words, animal: Animal) -> str:
    return t(ANIMALS[animal])


def pupil_name(t: Words, pupil: Pupil) -> str:
    return pupil.name.strip() or animal_name(t, pupil.animal)


def player_name(t: Words, figure: Figure) -> str:
    """What the piece shows. A guest's is a ghost or an alien."""
    if isinstance(figure.who, Strength):
        return t("The computer")
    if figure.who:
        return animal_name(t, figure.who)
    return t("Ghost") if figure.side is Side.YELLOW else t("Alien")


def entrant_name(t: Words, entrant: Entrant) -> str:
    if isinstance(entrant.seat, Strength):
        return t("The computer")
    return animal_name(t, entrant.animal) if entrant.animal else t("Guest")


def rules_name(t: Words, rules: RuleSet, target: int) -> str:
    return t(_RULE_SETS[rules], target=target)


def level_name(t: Words, level: Level) -> str:
    return t(_LEVELS[level][1]) if level in _LEVELS else str(level)


def level_about(t: Words, level: Level) -> str:
    """What it asks, in an adult's words."""
    if level in _LEVELS:
        return level_name(t, level)
    if level.row.first.crosses_ten:
        return t("Across ten, to {number}", number=level.wholes[-1])
    return t("Number friends of {number}", number=level.wholes[-1])


def level_sign(level: Level) -> str:
    """Short, and the same in any language."""
    return _LEVELS[level][0] if level in _LEVELS else str(level)


def with_sign(level: Level, name: str) -> str:
    """For a button that shows only the sign, which is what a user of voice control will say."""
    return f"{level_sign(level)}: {name}" if level in _LEVELS else name


def game_name(t: Words, rules: RuleSet, level: Level) -> str:
    """Where the target is drawn for each game, the friends are those of any number."""
    is_drawn = rules is RuleSet.A and len(level.row.piles) > 1
    return t("Number friends") if is_drawn else rules_name(t, rules, level.pile.target)


def class_name(t: Words, label: str) -> str:
    return label or t("No label")


def written_date(seconds: int) -> str:
    """As 2026-01-31, which Swedish uses and every reader can follow."""
    return time.strftime("%Y-%m-%d", time.localtime(seconds))


def written_time(seconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
