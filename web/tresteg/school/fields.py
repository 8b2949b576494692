"""The things that can be decided. A field or a value that is not known here is kept unread."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from tresteg.learn.animals import Animal
from tresteg.learn.cups import Cup
from tresteg.learn.help import Help
from tresteg.learn.lessons import NEVER, Correction
from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId
from tresteg.school.facts import MAX_LABEL, MAX_NAME, Decision, Plain, Subject
from tresteg.school.locker import Secret, secret_of
from tresteg.value import Value, replace

T = TypeVar("T")
Decisions = Mapping[tuple[Subject, str], Decision]


def _as_it_is(value: Any) -> Any:
    return value


class Field(Value, Generic[T]):
    name: str
    read: Callable[[Any], T]  # Raises ValueError or TypeError.
    write: Callable[[T], Plain] = _as_it_is

    def to(self, value: T, counter: int, subject: Subject = None) -> Decision:
        return Decision(subject, self.name, counter, self.write(value))

    def of(self, decisions: Decisions, subject: Subject = None) -> T | None:
        decision = decisions.get((subject, self.name))
        try:
            return self.read(decision.value) if decision else None
        except (ValueError, TypeError):
            return None

    def counter(self, decisions: Decisions, subject: Subject = None) -> int | None:
        decision = decisions.get((subject, self.name))
        return decision.counter if decision else None


def _time(value: Any) -> int:
    return min(max(int(value), 0), NEVER)


def _pupil(value: Any) -> PupilId:
    return PupilId(int(value))


def _name(value: Any) -> str:
    return str(value)[:MAX_NAME]


# Of the class.
LABEL = Field("label", lambda value: str(value)[:MAX_LABEL])
LISTED = Field("listed", bool)  # She has said who is in it. Otherwise each animal is a pupil.
FIRST_LEVEL = Field("first-level", Level)
CEILING = Field("ceiling", Level)  # Until she has set one, nobody on her list goes on.
SHOWS_MEDALS = Field("shows-medals", bool)  # Only a yes shows them, so a lost line cannot.
LOCKERS = Field("lockers", bool)
PASSED = Field("passed", bool)  # It says nothing, and only takes the counter past another's.

# Of a pupil.
ANIMAL = Field("animal", Animal)
NAME = Field("name", _name)  # It never leaves the teacher's device in a link or a code.
SURNAME = Field("surname", _name)  # From a pasted list, to know the pupil in the next one.
LEVEL = Field("level", Level)  # Where the pupil began.
HELD = Field("held", bool)
HELP = Field("help", Help)
DOUBLE_WAIT = Field("double-wait", bool)
SECRET = Field[Secret]("secret", secret_of, lambda to: tuple(map(int, to)))  # Of the locker.
REMOVED = Field("removed", bool)  # Nothing takes it back.
FORGOTTEN = Field("forgotten", _time)  # Floors and single answers up to this time are void.

# Of a round.
OWNER = Field("owner", _pupil)
STRUCK = Field("struck", bool)
ERASED = Field("erased", _pupil)  # It went with this pupil, unless it has become another's.
CORRECTED = Field[Correction](
    "corrected", lambda value: Correction(*map(_time, value)), lambda to: (to.when, to.latest)
)

# Notes about the class. They change no link, so each has a counter of its own.
OWNED = Field("owned", bool)  # She made the class here, or opened its file here.
SHARED = Field("shared", int)  # A checksum of who was in the link that she last shared.
SAVED_AT = Field("saved-at", _time)  # When the class file was last saved.
SAVED_ANSWERS = Field("saved-answers", int)
# Of a pupil: the pictures that the locker was opened with on this device.
OPENED = replace(SECRET, name="opened")
# Of a pupil: the cups that this device has celebrated.
CELEBRATED = Field[Mapping[Level, Cup]](
    "celebrated",
    lambda value: {Level(level): Cup(cup) for level, cup in value},
    lambda to: tuple((str(level), int(cup)) for level, cup in to.items()),
)
NOTES = frozenset(
    field.name for field in (OWNED, SHARED, SAVED_AT, SAVED_ANSWERS, OPENED, CELEBRATED)
)
