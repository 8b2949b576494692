"""The pictures that children and teachers choose from: games, levels, help and opponents."""

from tresteg.art import amounts, cards
from tresteg.art.board import baton, square
from tresteg.art.choices import always_shown, help_when_asked, no_help, rods
from tresteg.art.dice import die
from tresteg.art.icons import icon
from tresteg.art.pieces import Figure, piece
from tresteg.art.svg import Markup
from tresteg.learn.family import Form
from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.play.lineup import Lineup
from tresteg.rules import RuleSet, Side
from tresteg.rules.cards import Pair
from tresteg.views.nodes import Child

HELP_PICTURES = {Help.SHOW: always_shown, Help.STUCK: help_when_asked, Help.OWN: no_help}


def sample_pair(level: Level) -> Pair:
    """The one that pictures of a level show: 3 and 7 at ten."""
    return level.pile.pairs[len(level.pile.pairs) * 7 // 10 - 1]


def rules_picture(rules: RuleSet, level: Level) -> Child:
    deck, (low, high) = cards.Deck(level.pile.target), sample_pair(level)
    return {
        RuleSet.A: (cards.card(deck, low), "+", cards.card(deck, high)),
        RuleSet.B: (die(5), "−", die(3)),
        RuleSet.C: (die(4), icon("next"), square(4)),
    }[rules]


def relay_picture(lineup: Lineup) -> Child:
    """The two with the baton between them, or one alone."""
    yellow, red = (
        piece(Figure(side, entrant.who, entrant.lessons))
        for side, entrant in zip(Side, lineup, strict=True)
    )
    return yellow, baton(), isinstance(lineup[1].seat, Help) and red


def level_picture(level: Level) -> Markup:
    if level is Level.TENS:
        return rods(sample_pair(level)[0] // 10)
    if Form.SUM in level.row.forms:
        first = level.row.first
        return amounts.amount(first.whole, first.part, first.other, amounts.Look.SMALL)
    return amounts.amount(level.pile.target, *sample_pair(level), amounts.Look.SMALL)
