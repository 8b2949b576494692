"""The rules in pictures, for the screen and for paper."""

from enum import Enum

from tresteg.art import cards
from tresteg.art.board import goal, square
from tresteg.art.dice import die, unrolled_die
from tresteg.art.icons import TO, done_button
from tresteg.art.pieces import Figure, piece
from tresteg.learn.path import Level
from tresteg.rules import RuleSet, Side
from tresteg.views.choices import sample_pair
from tresteg.views.nodes import Child, h
from tresteg.views.widgets import pictures
from tresteg.words import N_, Words


class RuleCard(Enum):
    """A value is the rule's sentence."""

    BEGIN = N_("Roll one die each. Whoever gets more begins. At first you have one die each.")
    STEP = N_(
        "Each die gives one step, to an empty square next to the piece that shows the "
        "same number. From the start you go to the first row, then any way, diagonally "
        "too."
    )
    DONE = N_("No square fits, or you want to stay? Then you are done.")
    CARD = N_("On a card square, turn up a number card. Your first card earns two dice.")
    SUM = N_("You may also take one step with two or three dice, using plus and minus.")
    PAIR = N_("Put together two cards that make {target}. Your first {friends} earn three dice.")
    SECOND_CARD = N_("Your second card earns three dice.")
    GOAL = N_(
        "From the top row you go to the goal, with no die. It costs a pair of "
        "{friends}, which goes under the pile."
    )
    GOAL_CARD = N_(
        "From the top row you go to the goal, with no die. It costs a card, which goes "
        "under the pile."
    )
    WIN = N_("The first with three pieces in the goal gets the winner's card.")


_BASIC = RuleCard.BEGIN, RuleCard.STEP, RuleCard.DONE, RuleCard.CARD
RULE_CARDS = {
    RuleSet.A: (*_BASIC, RuleCard.PAIR, RuleCard.GOAL, RuleCard.WIN),
    RuleSet.B: (*_BASIC, RuleCard.SUM, RuleCard.PAIR, RuleCard.GOAL, RuleCard.WIN),
    RuleSet.C: (*_BASIC, RuleCard.SECOND_CARD, RuleCard.GOAL_CARD, RuleCard.WIN),
}


def rule_text(t: Words, card: RuleCard, level: Level) -> str:
    return t(card.value, target=level.pile.target)


def rule(t: Words, card: RuleCard, level: Level) -> Child:
    yellow, red = map(Figure, Side)
    deck, (a, b) = cards.Deck(level.pile.target), sample_pair(level)
    low, high, runner = cards.card(deck, a), cards.card(deck, b), piece(yellow)
    row: dict[RuleCard, Child] = {
        RuleCard.BEGIN: (runner, unrolled_die(), piece(red)),
        RuleCard.STEP: (die(4), TO, square(4)),
        RuleCard.DONE: (die(6), TO, done_button()),
        RuleCard.CARD: (square(3, Side.YELLOW), TO, low, cards.dice_card(2)),
        RuleCard.SUM: (die(5), "−", die(3), TO, square(2)),
        RuleCard.PAIR: (low, "+", high, TO, cards.dice_card(3)),
        RuleCard.SECOND_CARD: (low, high, TO, cards.dice_card(3)),
        RuleCard.GOAL: (runner, cards.pair(deck, a, b), TO, goal()),
        RuleCard.GOAL_CARD: (runner, high, TO, goal()),
        RuleCard.WIN: ([piece(yellow, cheering=True)] * 3, cards.winners_card()),
    }
    return pictures(row[card]), h("span", rule_text(t, card, level))
