"""One pupil at home. That is a class of its own, so nothing played there reaches the school's."""

import zlib

from tresteg.school.facts import ClassId
from tresteg.school.pupil import Pupil
from tresteg.school.roster import Roster
from tresteg.school.school_class import SchoolClass
from tresteg.school.sharing import entry_of
from tresteg.value import replace

_PREFIX = "home-"


def is_home(class_id: ClassId) -> bool:
    return class_id.startswith(_PREFIX)


def home_of(school_class: SchoolClass, pupil: Pupil) -> SchoolClass:
    """With the pupil's level, medals and cups, and no locker."""
    entry = replace(entry_of(pupil, shows_medals=True), locker=())
    last_seen = pupil.progress.last_seen or 0
    roster = Roster(school_class.version, "", (entry,), last_seen, last_seen, 1, pupil.ceiling)
    class_id = f"{_PREFIX}{zlib.crc32(f'{school_class.id} {pupil.id}'.encode()):08x}"
    return SchoolClass(ClassId(class_id), {}).with_facts(roster)
