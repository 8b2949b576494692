"""A practice game on the real table and the real rules. Its dice and cards are written here."""

from tresteg.coach.pointing import next_tap
from tresteg.coach.prompts import Guidance
from tresteg.coach.remarks import Prompt, Remark
from tresteg.learn.help import Help
from tresteg.play.chance import five_pairs
from tresteg.play.events import Played
from tresteg.play.game import Game
from tresteg.play.table import Table
from tresteg.rules import (
    Action,
    Board,
    Draw,
    Home,
    Lay,
    Player,
    Position,
    Roll,
    RuleSet,
    Side,
    parse_action,
)
from tresteg.value import replace

_BOARD = Board.from_rows(["1 2 3 4", "4* 5* 6 1", "6 3* 2 5"])
_BEGINNING = (
    "open 5 2, roll 1, move start a1 1, end, roll 3, move start c1 3, end, roll 6, end, "
    "roll 6, move c1 c2 6, end, roll 4, move a1 a2 4, draw, end, roll 5, move c2 d3 5, end, "
)
_TWO_STEPS = "roll 5 3, move a2 b2 5, draw, move b2 b3 3, draw, "
_PAIR = "pair {low} {high}, home b3 {low} {high}"
_ENDINGS = {
    RuleSet.A: _TWO_STEPS + _PAIR,
    RuleSet.B: "roll 4 1, move a2 b2 4+1, draw, end, roll 2, move start b1 2, end, "
    "roll 5 2, move b2 b3 5-2, draw, " + _PAIR,
    RuleSet.C: _TWO_STEPS + "home b3 {low}",
}


def practice_game(real: Game, played: int = 1) -> tuple[Game, tuple[Action, ...]]:
    """For the two of a real game. Yellow's first three cards are a pair with another between."""
    rules, level = real.setup.rules, real.entrant(Side.YELLOW).level
    other, second, (low, high), *rest = five_pairs(lambda count: count // 3, level.pile)
    pile = low, other[1], high, other[0], *second, *(card for pair in rest for card in pair)
    text = (_BEGINNING + _ENDINGS[rules]).format(low=low, high=high)
    script = tuple(map(parse_action, text.split(", ")))
    player = Player(pile, target=level.pile.target)
    seats = {side: Help.STUCK if real.help_of(side) else real.seats[side] for side in Side}
    game = Game(
        Position(rules, _BOARD, player, player),
        seats,
        real.animals,
        real.pupils,
        dict.fromkeys(Side, level),
        dict.fromkeys(Side, ()),
    )
    for action in script[: max(played, 1)]:
        game = game.after(Played.of(game.arrangement, action))
    return replace(game, lessons=real.lessons), script


def lesson(table: Table, wanted: Action, usual: Guidance) -> Guidance:
    """The hand leads, and where a rule shows itself the prompt explains it.

    The pair is the child's to find: the hand comes only as help does in a real game.
    """
    prompt = usual.prompt
    match wanted:
        case Lay():
            return usual
        case Draw():
            prompt = Remark(Prompt.WHY_DRAW)
        case Home(_, fare) if table.origin is None:
            prompt = Remark(Prompt.PAIR_PAYS if len(fare) > 1 else Prompt.CARD_PAYS, fare)
    return Guidance(prompt, next_tap(table, None if isinstance(wanted, Roll) else wanted))
