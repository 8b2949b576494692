"""Games in progress, written as the actions that lead to them."""

from itertools import count
from random import Random

from tresteg.learn.path import Level
from tresteg.play.chance import five_pairs
from tresteg.rules import STANDARD, Board, Player, Position, Record, RuleSet, Side, parse_action
from tresteg.saves.formats import game as game_format
from tresteg.value import replace

PILE = (3, 7, 1, 2, 4, 5, 5, 6, 8, 9)
TALLEST = Board.from_rows([*STANDARD.rows, "1 4* 2 3", "5* 6 3 1*"])
_started = count(1_790_000_000_000, 600_000)


def turns(*yellows):
    """Yellow's turns, each a list of actions with commas between. Red copies all but the last."""
    actions = ["open 5 2"]
    for turn in yellows[:-1]:
        actions += [*turn.split(", "), "end"] * 2
    return actions + (yellows[-1].split(", ") if yellows[-1] else [])


def dealt(level):
    """As PILE is: a pair first, and then two cards that are none."""
    if level == "10":
        return Player(PILE)
    pile = Level(level).pile
    low = sorted(card for pair in five_pairs(Random(0).randrange, pile) for card in pair)
    order = (2, 7, 0, 1, 3, 4, 5, 6, 8, 9)
    return Player(tuple(low[place] for place in order), target=pile.target)


def game_after(
    rules,
    actions,
    yellow="stuck",
    red="stuck",
    board=STANDARD,
    real_dice=False,
    animals=(None, None),
    levels=("10", "10"),
):
    """It is read as a saved game is."""
    setup = Position(RuleSet(rules), board, *map(dealt, levels))
    extra = {
        "seats": {"yellow": yellow, "red": red},
        "animals": dict(zip(Side, animals, strict=True)),
        "started": next(_started),
        "real_dice": real_dice,
        "opening_die": None,
        "log": [],
    }
    record = Record(setup, tuple(map(parse_action, actions)))
    game = game_format.from_json(record.to_json() | {"sitting": extra})
    # Several levels deal the same pile, so the cards do not tell which it is.
    return replace(game, levels=dict(zip(Side, map(Level, levels), strict=True)))


ON_A1 = ("roll 1, move start a1 1",)
# On a2 with the 3, and two dice.
ONE_CARD = (*ON_A1, "roll 4, move a1 a2 4, draw")
# On b3 with the 3 and the 7.
TWO_CARDS = (*ONE_CARD, "roll 3 6, move a2 b3 3, draw")
# On a2 with the 3, the 7 and the 1.
_SHUTTLE = "roll 3 4, move a2 b3 3, draw, move b3 a2 4, draw"
THREE_CARDS = (*ONE_CARD, _SHUTTLE)
# On b3 with the whole pile turned up.
TEN_CARDS = (*ONE_CARD, *[_SHUTTLE] * 4, "roll 3 6, move a2 b3 3, draw")
# The turn after TEN_CARDS.
FIVE_PAIRS = "pair 3 7, pair 1 9, pair 2 8, pair 4 6, pair 5 5, roll 4 2 1"
# On b6 with the 3 and the 7. Under C that has earned a third die.
LAST_ROW = (*TWO_CARDS, "roll 4 1, move b3 b4 4, move b4 c5 1", "roll 6 6, move c5 b6 6")
LAST_ROW_C = (*TWO_CARDS, "roll 4 1 6, move b3 b4 4, move b4 c5 1, move c5 b6 6")
# On b6 with the 3 alone.
LAST_ROW_POOR = (
    *ONE_CARD,
    "roll 5 2, move a2 b2 5, move b2 c3 2",
    "roll 4 1, move c3 b4 4, move b4 c5 1",
    "roll 6 6, move c5 b6 6",
)
