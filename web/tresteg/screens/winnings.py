"""What each child has won, as the end of a game and the end of a relay both show it."""

from tresteg.art.icons import icon
from tresteg.learn.animals import Animal
from tresteg.learn.evidence import NO_CLASS
from tresteg.learn.medals import Medals
from tresteg.message import Message
from tresteg.play.seats import Entrant
from tresteg.rules.levels import Level
from tresteg.school.pupils import SchoolClass
from tresteg.screens.seat import may_choose_level
from tresteg.ui.world import World
from tresteg.views.choices import level_picture
from tresteg.views.medals import medal_row
from tresteg.views.names import level_name
from tresteg.views.nodes import Child
from tresteg.views.widgets import button


class MoveUp(Message):
    word = "up"
    animal: Animal
    level: Level


def is_in_class(world: World) -> bool:
    """The teacher is going to come round for the code."""
    return world.settings.class_id != NO_CLASS or world.playing.is_listed


def winnings(world: World, school_class: SchoolClass, entrant: Entrant, before: Medals) -> Child:
    """The medals, and the offer of the next level. None for one who has no evidence there."""
    t, pupil, level = world.t, school_class.pupil(entrant.animal), entrant.level
    if not (entrant.animal and level in pupil.levels and world.settings.ask):
        return None
    offer = None
    if may_choose_level(world) and (higher := pupil.next_level(level)):
        label, taken = t("Try {level}!", level=level_name(t, higher)), pupil.level is higher
        picture = icon("check" if taken else "up"), level_picture(higher)
        offer = button(MoveUp(entrant.animal, higher), label, picture, disabled=taken)
    return medal_row(t, level, pupil.medals(level), before), offer
