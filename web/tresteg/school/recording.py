"""Adding a first try to a class, on the device where it was given."""

from collections.abc import Callable

from tresteg.learn.family import FirstTry
from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId, Round, RoundId, RoundKind
from tresteg.learn.thresholds import LONGEST_ROUND
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value, replace


class NewTry(Value):
    pupil: PupilId
    kind: RoundKind
    level: Level
    tried: FirstTry
    is_first: bool  # Of this pupil's in this game, relay or check.


def round_with(
    school_class: SchoolClass, new: NewTry, device: int, now: int, next_number: Callable[[], int]
) -> Round:
    """The pupil's latest round of that kind here, made longer, or else a new one."""
    held = () if new.is_first else school_class.contents(new.pupil).rounds
    ours = (played for played in held if played.id.device == device)
    last = next((r for r in ours if isinstance(r, Round) and r.kind is new.kind), None)
    register = school_class.register
    counter = register.roster.version[0] if register.roster else register.counter
    if last and last.id.is_numbered and last.level is new.level:
        # She may have ruled on it since, and the ruling was not about this try.
        is_unruled = last.counter == counter
        if is_unruled and 0 <= now - last.id.began <= LONGEST_ROUND:
            return replace(last, tries=(*last.tries, new.tried))
    known_as = RoundId(new.pupil, device, next_number(), now)
    link_time = register.roster.made if register.roster else 0
    return Round(known_as, new.kind, new.level, (new.tried,), counter, link_time)
