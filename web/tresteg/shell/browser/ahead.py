"""Work that is done ahead, one step at a time between taps, so that no tap waits for it all."""

from collections.abc import Iterator
from importlib import import_module
from itertools import chain

from tresteg.learn.animals import Animal
from tresteg.school.school_class import SchoolClass
from tresteg.shell.browser.timer import Timer
from tresteg.ui.world import World

BETWEEN_STEPS = 15  # Milliseconds.
_TABLE = (
    "coach.coach",
    "views.captions.stage",
    "views.table",
    "screens.season",
    "screens.relay",
    "screens.table",
    "strategy.hints",
    "art.qr",
    "screens.results",
)
_TEACHERS_PAGE = (
    "teacher.page",
    "teacher.classroom.pupil_page",
    "teacher.classroom.overview",
    "teacher.classroom.class_link",
)
_LARGEST_OF_ASYNCIO = "logging", "concurrent.futures", "socket", "subprocess", "inspect"


def for_the_children(world: World) -> Iterator[object]:
    for name in _TABLE:
        yield import_module(f"tresteg.{name}")
    from tresteg.saves.links.holdings import Holdings

    school_class = world.playing  # What a code needs of each section is kept once it is made.
    for section in school_class.sections:
        yield school_class.contents(section)
        yield Holdings.of(SchoolClass(school_class.id, {section: school_class.facts(section)}))


def for_the_teacher(world: World) -> Iterator[object]:
    """Modules, and what each pupil needs, are all kept once they are made."""
    for name in _TEACHERS_PAGE:
        yield import_module(f"tresteg.{name}")
    from tresteg.school.advice import need_of, news
    from tresteg.teacher.parts import current_class

    if school_class := current_class(world):
        for pupil in filter(None, map(school_class.wearing, Animal)):
            yield [need_of(pupil)]
        yield news(school_class)
    yield from map(import_module, _LARGEST_OF_ASYNCIO)
    yield import_module("asyncio").get_event_loop()  # For the camera.


class Ahead:
    def __init__(self) -> None:
        self._steps: Iterator[object] = iter(())
        self._timer = Timer(self._take_a_step)

    def add(self, steps: Iterator[object]) -> None:
        """What was asked for last is what is about to be needed."""
        self._steps = chain(steps, self._steps)
        self._timer.start(BETWEEN_STEPS)

    def _take_a_step(self) -> None:
        if next(self._steps, None) is not None:
            self._timer.start(BETWEEN_STEPS)
