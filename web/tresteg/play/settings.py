"""What is chosen on this device, by the teacher or by the children, and remembered."""

from enum import StrEnum
from typing import Literal

from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.rules import SHORT, STANDARD, Board, RuleSet, Side
from tresteg.school.facts import NO_CLASS, ClassId
from tresteg.strategy.strength import Strength
from tresteg.value import Value, replace

Opponent = Strength | Literal["friend"]
OPPONENTS: tuple[Opponent, ...] = ("friend", *Strength)
EASIEST_FIRST = RuleSet.C, RuleSet.A, RuleSet.B


class Opening(StrEnum):
    """What a class link opens into."""

    LESSON = "lesson"  # Relays and games by turns.
    GAME = "game"
    RELAY = "warmup"
    CHECK = "check"

    @property
    def board(self) -> Board:
        """Unless the link names another. The short one leaves a lesson time for more relays."""
        return SHORT if self is Opening.LESSON else STANDARD


class Settings(Value):
    # The teacher's choices. None leaves the choice to the children.
    class_id: ClassId = NO_CLASS
    rules: RuleSet | None = None
    help: Help | None = None
    opponent: Opponent | None = None
    level: Level | None = None
    board: Board = STANDARD
    board_name: str = ""
    ask: bool = True
    opening: Opening = Opening.GAME
    friend_marks: bool = True
    frames: bool = True
    real_dice: bool = False
    locked: bool = False
    # Anyone's, unless locked. Without a language the browser's is used.
    language: str | None = None
    speech: bool = True
    effects: bool = True
    # Those three as the last class link left them, to tell its choices from the children's.
    linked: tuple[str | None, bool, bool] = (None, True, True)
    # The children's choices. An animal keeps its own help, so these two are for guests.
    muted: bool = False
    yellow_help: Help = Help.STUCK
    red_help: Help = Help.STUCK
    red_player: Opponent = "friend"

    @property
    def rule_sets(self) -> list[RuleSet]:
        """Those that the children can choose from."""
        suited = [rules for rules in EASIEST_FIRST if rules.suits(self.board)]
        return [self.rules] if self.rules in suited else suited

    @property
    def opens_with_questions(self) -> bool:
        """Without questions a lesson is only games. A relay or a check is asked for by name."""
        return self.ask if self.opening is Opening.LESSON else self.opening is not Opening.GAME

    @property
    def usual_rules(self) -> RuleSet:
        """For when the children are not asked."""
        return RuleSet.A if RuleSet.A in self.rule_sets else self.rule_sets[0]

    @property
    def speaks(self) -> bool:
        return self.speech and not self.muted

    @property
    def sounds(self) -> bool:
        return self.effects and not self.muted

    def with_sound(self, speech: bool, effects: bool) -> "Settings":
        """Turning both off is stored as muting, so that the mute button can turn them on again."""
        if speech or effects:
            return replace(self, speech=speech, effects=effects, muted=False)
        return replace(self, muted=True)

    def mute_toggled(self) -> "Settings":
        if self.speech or self.effects or self.locked:
            return replace(self, muted=not self.muted)
        return self.with_sound(True, True)

    def guests_help(self, side: Side) -> Help:
        return self.red_help if side is Side.RED else self.yellow_help

    def with_guests_help(self, side: Side, help_: Help) -> "Settings":
        return (
            replace(self, red_help=help_) if side is Side.RED else replace(self, yellow_help=help_)
        )
