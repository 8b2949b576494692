"""Imports modules one at a time while nobody taps, so that no tap has to wait for them all."""

from importlib import import_module

from tresteg.shell.browser.timer import Timer

BETWEEN_IMPORTS = 60  # Milliseconds.
FOR_THE_CHILDREN = (
    "tresteg.coach.coach",
    "tresteg.views.captions.stage",
    "tresteg.views.table",
    "tresteg.screens.relay",
    "tresteg.screens.table",
    "tresteg.strategy.hints",
    "tresteg.art.qr",
)
FOR_THE_TEACHER = (
    "tresteg.teacher.page",
    "tresteg.teacher.pupil",
    "tresteg.teacher.overview",
    "tresteg.teacher.class_link",
    # The camera awaits, and these are the largest parts of `asyncio`.
    "logging",
    "concurrent.futures",
    "socket",
    "subprocess",
    "inspect",
    "dataclasses",
)


class Importer:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._timer = Timer(self._import_one)

    def add(self, names: tuple[str, ...]) -> None:
        self._waiting += names
        self._timer.start(BETWEEN_IMPORTS)

    def _import_one(self) -> None:
        import_module(self._waiting.pop(0))
        if self._waiting:
            self._timer.start(BETWEEN_IMPORTS)
