"""Short ways to set a position or to play a game in a test."""

import json
import random
from pathlib import Path

from tresteg.learn.path import Level
from tresteg.play.chance import deal
from tresteg.rules import (
    STANDARD,
    End,
    Home,
    IllegalActionError,
    Lay,
    Open,
    Player,
    Position,
    Record,
    Roll,
    RuleSet,
    Side,
    apply,
    dice_due,
    legal_actions,
    parse_action,
)
from tresteg.rules.piles import DECK

GAMES = Path(__file__).parent / "games"


def game(name):
    """One of the reference games, as JSON."""
    return json.loads((GAMES / f"{name}.json").read_text())


def fresh(rules="A", board=STANDARD):
    return Position(RuleSet(rules), board, Player(DECK), Player(DECK))


def yellow(rules="A", *, on="", dice=None, home=0, earned=1, board=STANDARD, **things):
    """Yellow's turn, with pieces `on` some squares."""
    squares = frozenset(on.split())
    player = Player(DECK, 3 - len(squares) - home, squares, dice=earned)._replace(**things)
    return fresh(rules, board)._replace(yellow=player, turn=Side.YELLOW, dice=dice)


def after(position, *actions):
    for text in actions:
        position = apply(position, parse_action(text))
    return position


def refusal(position, action):
    """The rule that forbids the action, or None."""
    try:
        after(position, action)
    except IllegalActionError as error:
        return error.rule
    return None


def legal(position):
    return sorted(map(str, legal_actions(position)))


def random_game(seed, rules, board=STANDARD, most=400, levels=None):
    """Random legal play that leans towards pairs and the goal, so that most games end."""
    rng = random.Random(seed)
    piles = [Player(tuple(rng.sample(DECK, len(DECK)))) for _ in Side]
    if levels:
        piles = [deal(rng.randrange, Level(level)) for level in levels]
    setup = position = Position(RuleSet(rules), board, *piles)
    actions = []
    while not position.winner and len(actions) < most:
        choices = legal_actions(position)
        if dice := tuple(rng.randint(1, 6) for _ in range(dice_due(position))):
            choices.append(Roll(dice) if position.turn else Open(*dice))
        weights = [{Home: 30, Lay: 10, End: 0.3}.get(type(choice), 1) for choice in choices]
        actions += rng.choices(choices, weights)
        position = apply(position, actions[-1])
    return Record(setup, tuple(actions))
