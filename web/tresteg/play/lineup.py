"""From who wants to play to a dealt game. What the teacher has fixed goes before a child's own."""

from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.path import AUTHORS
from tresteg.play.chance import Chance, deal
from tresteg.play.game import Game
from tresteg.play.seats import Entrant
from tresteg.play.settings import Settings
from tresteg.rules import Position, RuleSet, Side
from tresteg.school.school_class import SchoolClass
from tresteg.strategy.strength import Strength
from tresteg.value import replace

Lineup = tuple[Entrant, Entrant]


def child(
    animal: Animal | None, side: Side, settings: Settings, school_class: SchoolClass
) -> Entrant:
    if not (pupil := school_class.wearing(animal)):
        return Entrant(settings.help or settings.guests_help(side), None, settings.level or AUTHORS)
    level = pupil.level if school_class.is_listed else pupil.level_from(AUTHORS)
    seat, lessons = settings.help or pupil.help, pupil.progress.lessons
    return Entrant(seat, animal, settings.level or level, pupil.id, lessons)


def computer(settings: Settings) -> Entrant:
    chosen = settings.opponent or settings.red_player
    return Entrant(chosen if isinstance(chosen, Strength) else Strength.EASY)


def as_fixed(lineup: Lineup, settings: Settings) -> Lineup:
    """The same two under today's settings. The computer plays at the child's level."""
    yellow, red = (
        replace(entrant, seat=settings.help or entrant.seat, level=settings.level or entrant.level)
        if isinstance(entrant.seat, Help)
        else entrant
        for entrant in lineup
    )
    if isinstance(settings.opponent, Strength):
        red = computer(settings)
    elif settings.opponent and isinstance(red.seat, Strength):
        red = Entrant(settings.help or settings.red_help, None, yellow.level)
    return yellow, replace(red, level=yellow.level) if isinstance(red.seat, Strength) else red


def lineup_of(game: Game) -> Lineup:
    return game.entrant(Side.YELLOW), game.entrant(Side.RED)


def is_as_fixed(game: Game, settings: Settings) -> bool:
    """Whether a new game for the same two would be played as this one is."""
    same = (game.setup.board, game.real_dice) == (settings.board, settings.real_dice)
    two = lineup_of(game)
    return same and game.setup.rules in settings.rule_sets and as_fixed(two, settings) == two


def afresh(lineup: Lineup, settings: Settings, school_class: SchoolClass) -> Lineup:
    """The same two as they are now. On a teacher's list a new cup's level lasts out the lesson."""

    def now(entrant: Entrant, side: Side) -> Entrant:
        if not (pupil := school_class.pupil(entrant.pupil)):
            return entrant
        seated = child(pupil.animal, side, settings, school_class)
        if school_class.is_listed:
            first = pupil.chosen_level or entrant.level
            is_not_moved_by_her = first.place <= entrant.level.place < seated.level.place
            goes_on = not (is_not_moved_by_her and pupil.progress.new_cup is entrant.level)
        else:  # The child may have chosen the level.
            goes_on = bool(pupil.progress.cup(entrant.level))
        return seated if goes_on else replace(seated, level=entrant.level)

    return as_fixed((now(lineup[0], Side.YELLOW), now(lineup[1], Side.RED)), settings)


def set_up(
    lineup: Lineup,
    rules: RuleSet,
    settings: Settings,
    school_class: SchoolClass,
    chance: Chance,
    now: int,
) -> Game:
    sides = dict(zip(Side, as_fixed(lineup, settings), strict=True))
    rules = rules if rules in settings.rule_sets else settings.rule_sets[0]
    yellow, red = (deal(chance, entrant.level) for entrant in sides.values())
    return Game(
        Position(rules, settings.board, yellow, red),
        {side: entrant.seat for side, entrant in sides.items()},
        {side: entrant.animal for side, entrant in sides.items()},
        {side: entrant.pupil for side, entrant in sides.items()},
        {side: entrant.level for side, entrant in sides.items()},
        {side: entrant.medals(school_class) for side, entrant in sides.items()},
        now,
        settings.real_dice,
        school_class.id,
        lessons=(lineup[0].lessons, lineup[1].lessons),
    )
