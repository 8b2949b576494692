"""What each child has won, as the end of a game and the end of a relay both show it."""

from tresteg.art.icons import icon
from tresteg.learn.medals import Medals
from tresteg.learn.rounds import PupilId
from tresteg.message import Message
from tresteg.play.seats import Entrant
from tresteg.rules.levels import Level
from tresteg.school.facts import NO_CLASS
from tresteg.school.school_class import SchoolClass
from tresteg.screens.seat import may_choose_level
from tresteg.ui.world import World
from tresteg.views.choices import level_picture
from tresteg.views.medals import medal_row
from tresteg.views.names import level_name
from tresteg.views.nodes import Child
from tresteg.views.widgets import button


class MoveUp(Message):
    word = "up"
    pupil: PupilId
    level: Level


def is_in_class(world: World) -> bool:
    """The teacher is going to come round for the code."""
    return world.settings.class_id != NO_CLASS or world.playing.is_listed


def winnings(world: World, school_class: SchoolClass, entrant: Entrant, before: Medals) -> Child:
    """The medals, and the offer of the next level. None for one who has no evidence there."""
    t, pupil, level = world.t, school_class.pupil(entrant.pupil), entrant.level
    if not (pupil and level in pupil.progress.levels and world.settings.ask):
        return None
    offer = None
    if may_choose_level(world) and (higher := pupil.progress.next_level(level)):
        label, taken = t("Try {level}!", level=level_name(t, higher)), pupil.level is higher
        picture = icon("check" if taken else "up"), level_picture(higher)
        name = f"up {pupil.animal} {higher}"
        offer = button(MoveUp(pupil.id, higher), label, picture, name, disabled=taken)
    return medal_row(t, level, pupil.progress.medals(level), before), offer
