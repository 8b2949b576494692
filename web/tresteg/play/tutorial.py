"""A practice game on the real table and the real rules. Its dice and cards are written here."""

from tresteg.play.coach import Guidance, guide
from tresteg.play.cues import Cue, cue
from tresteg.play.pointing import next_tap
from tresteg.play.seats import Help, Seat
from tresteg.play.sitting import Sitting
from tresteg.play.table import Table
from tresteg.rules import (
    STANDARD,
    Action,
    Board,
    Draw,
    End,
    Home,
    Lay,
    Player,
    Position,
    Record,
    Roll,
    RuleSet,
    Side,
    broken_rule,
    parse_action,
)
from tresteg.rules.cards import DECK
from tresteg.strategy.strength import Strength

_BOARD = Board.from_rows(STANDARD.rows[:3])
_PILE = (3, 7, 1, 2, 4, 5, 5, 6, 8, 9)
_BEGINNING = [
    *("open 5 2", "roll 1", "move start a1 1", "end"),
    *("roll 3", "move start c1 3", "end"),
    *("roll 6", "end"),
    *("roll 5", "move c1 b2 5", "end"),
    *("roll 4", "move a1 a2 4", "draw", "end"),
    *("roll 6", "move b2 c2 6", "end"),
]
_ENDINGS = {
    RuleSet.A: ["roll 2 3", "move start b1 2", "move a2 b3 3", "draw", "pair 3 7", "home b3 3 7"],
    RuleSet.B: ["roll 2 1", "move a2 b3 2+1", "draw", "pair 3 7", "home b3 3 7"],
    RuleSet.C: ["roll 2 3", "move start b1 2", "move a2 b3 3", "draw", "home b3 3"],
}


class Tutorial(Table):
    def __init__(self, rules: RuleSet) -> None:
        self._script = [parse_action(text) for text in _BEGINNING + _ENDINGS[rules]]
        faces = (die for action in self._script if isinstance(action, Roll) for die in action.dice)
        setup = Position(rules, _BOARD, Player(_PILE), Player(DECK))
        seats: dict[Side, Seat] = {Side.YELLOW: Help.OWN, Side.RED: Strength.EASY}
        super().__init__(
            Sitting(Record(setup, (self._script[0],)), seats), lambda _: next(faces) - 1
        )
        self.news = [cue("news.practice", side=Side.YELLOW)]

    @property
    def finished(self) -> bool:
        return len(self.sitting.actions) >= len(self._script)

    def wanted(self, *_: object) -> Action | None:
        """The script's next action, for either side. None stands for the roll."""
        action = None if self.finished else self._script[len(self.sitting.actions)]
        return None if isinstance(action, Roll) else action

    def guidance(self) -> Guidance:
        usual = guide(self)
        if self.sitting.computers_turn or self.finished:
            return usual
        return Guidance(self._lesson(usual.prompt), next_tap(self, self.wanted()))

    def _lesson(self, usual: Cue) -> Cue:
        """Where a rule shows itself, the prompt explains it."""
        match self.wanted():
            case End() if self.position.dice:
                return cue("help.nothing_fits")
            case Draw():
                return cue("prompt.why_draw")
            case Lay() if self.selection.card is None:
                return cue("prompt.pair")
            case Home() if self.origin is None:
                return cue(
                    "prompt.pair_pays" if self.position.rules.has_pairs else "prompt.card_pays"
                )
        return usual

    def _attempt(self, action: Action) -> None:
        """Mistakes get their usual answers; a legal action off the script must wait."""
        scripted = isinstance(action, Roll) or str(action) == str(self.wanted())
        if scripted or broken_rule(self.position, action):
            super()._attempt(action)
        else:
            self._tell("miss.follow_hand")
