"""What each child has won, as the end of a game and the end of a relay both show it."""

from tresteg.learn.cups import Cup, has_star
from tresteg.learn.medals import PlacedMedals, by_group
from tresteg.learn.path import Level
from tresteg.play.seats import Entrant
from tresteg.school.facts import NO_CLASS
from tresteg.school.school_class import SchoolClass
from tresteg.ui.world import World
from tresteg.views.medals import cup_view, medal_row
from tresteg.views.nodes import Child


def is_in_class(world: World) -> bool:
    """The teacher is going to come round for the code."""
    return world.settings.class_id != NO_CLASS or world.playing.is_listed


def winnings(
    world: World,
    school_class: SchoolClass,
    entrant: Entrant,
    before: PlacedMedals,
    new_cup: Level | None = None,
) -> Child:
    """The medals and the cup. `new_cup` is one that her link has told of. None with no evidence."""
    t, progress, level = world.t, school_class.progress(entrant.pupil), entrant.level
    if not (level in progress.levels and world.settings.ask):
        return None
    had, cup = by_group(level, before), progress.cup(level)
    is_new = level is new_cup or (cup is Cup.WITH_STAR and not has_star(level, had))
    earlier = new_cup if new_cup and new_cup is not level and progress.cup(new_cup) else None
    return (
        cup_view(t, earlier, progress.cup(earlier), True) if earlier else None,
        medal_row(t, progress.medals(level), had if before else None),
        cup_view(t, level, cup, is_new) if cup else None,
    )
