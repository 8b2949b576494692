"""What each child has won, as the end of a game and the end of a relay both show it."""

from tresteg.art.wear import on_the_shelf
from tresteg.learn.cups import Cup, has_star
from tresteg.learn.medals import PlacedMedals, by_group
from tresteg.learn.wear import things
from tresteg.play.seats import Entrant
from tresteg.rules.position import Side
from tresteg.school.facts import NO_CLASS
from tresteg.school.home import is_home
from tresteg.school.school_class import SchoolClass
from tresteg.screens.locker import locker_button
from tresteg.ui.world import World
from tresteg.views.medals import cup_view, medal_row
from tresteg.views.nodes import Child, h


def is_in_class(world: World) -> bool:
    """The teacher is going to come round for the code."""
    is_named = world.settings.class_id != NO_CLASS or world.playing.is_listed
    return is_named and not is_home(world.settings.class_id)


def winnings(
    world: World, school_class: SchoolClass, side: Side, entrant: Entrant, before: PlacedMedals
) -> Child:
    """The medals, the cup, and a new thing to wear. None for one who has no evidence there."""
    t, progress, level = world.t, school_class.progress(entrant.pupil), entrant.level
    if not (level in progress.levels and world.settings.ask):
        return None
    had, cup = by_group(level, before), progress.cup(level)
    is_new = cup is Cup.WITH_STAR and not has_star(level, had)
    new_things = things(progress.lessons)[len(things(entrant.lessons)) :]
    won = (
        medal_row(t, progress.medals(level), had if before else None),
        cup_view(t, level, cup, is_new) if cup else None,
    )
    return (
        locker_button(world, side, entrant) if school_class.is_locked(entrant.pupil) else won,
        [
            h(
                "span.new-thing",
                on_the_shelf(thing),
                role="img",
                aria_label=t("A new thing to wear"),
            )
            for thing in new_things[-1:]
        ],
    )
