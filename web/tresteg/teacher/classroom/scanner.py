"""Gathering a lesson: code after code through the camera, or pasted as links."""

from typing import assert_never

from tresteg.art.icons import icon
from tresteg.message import Entered, Message
from tresteg.saves.formats.results import Results
from tresteg.saves.links import fragment
from tresteg.saves.links.fragment import LinkError, LinkFault
from tresteg.saves.links.results import pasted_fragments, read_results
from tresteg.school.facts import NO_CLASS, ClassId
from tresteg.screens.gathering import attendance, lesson_of, outcome, saving
from tresteg.screens.refusals import link_refusal
from tresteg.ui.broadcasts import CameraFailed, CodeSeen
from tresteg.ui.effects import Effect, Sound, Tune
from tresteg.ui.frames import dialog, unsaved_notice
from tresteg.ui.screen import Close, Screen, Send, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import class_name
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, notice

REFUSALS_SHOWN = 30


class Keep(Message):
    """One at a time, so that each meets the class as the one before has left it."""

    results: Results


class AddPasted(Message):
    word = "add"


ScannerMessage = CodeSeen | CameraFailed | Entered | AddPasted | Keep


class Scanner(Screen[ScannerMessage]):
    hears = (CodeSeen, CameraFailed)
    modal = True
    class_id: ClassId
    failure: CameraFailed | None = None
    last_seen: str = ""  # The camera reads one code many times over.
    pasted: str = ""
    emptied: int = 0  # Counts the times that the pasted text was taken, and its field emptied.
    added: tuple[Results, ...] = ()  # By the last scan or paste.
    refusals: tuple[str, ...] = ()
    gathered: tuple[Results, ...] = ()  # Since the scanner was opened.

    @property
    def wants_camera(self) -> bool:
        return self.failure is None

    def update(self, message: ScannerMessage, world: World) -> Step:
        match message:
            case CodeSeen(text):
                return (
                    (self,)
                    if text == self.last_seen
                    else replace(self, last_seen=text)._take(text, world)
                )
            case CameraFailed():
                return (replace(self, failure=message),)
            case Entered(text):
                return (replace(self, pasted=text, refusals=()),)
            case AddPasted():
                return self._take(self.pasted, world)
            case Keep(results):
                return self, saving(results, world.school_class(results.class_id), world)
            case _:
                assert_never(message)

    def _take(self, text: str, world: World) -> Step:
        """A link that is refused is named by its place, and does not hold up the others."""
        t, added, refusals = world.t, list[Results](), list[str]()
        try:
            fragments = pasted_fragments(text)
        except LinkError as error:
            fragments, refusals = [], [link_refusal(t, error)]
        for number, link in enumerate(fragments, 1):
            if isinstance(read := self._read(link, world), Results):
                added.append(read)
            else:
                which = (
                    t("Link {number} was not added", number=number)
                    if len(fragments) > 1
                    else t("The results were not added")
                )
                refusals.append(f"{which}: {read}")
        emptying = text == self.pasted and not refusals
        later = replace(
            self,
            pasted="" if emptying else self.pasted,
            emptied=self.emptied + emptying,
            added=tuple(added),
            refusals=tuple(refusals[:REFUSALS_SHOWN]),
            gathered=(*self.gathered, *added),
        )
        effects: list[Effect | Send] = [Send(self.own(Keep(results))) for results in added]
        effects.append(Sound(Tune.NOT_YET if refusals else Tune.BEEP))
        return later, *effects

    def _read(self, link: str, world: World) -> Results | str:
        """The results, or why they are refused. Those of no class go to the class with no label."""
        t = world.t
        try:
            if not fragment.is_of(fragment.RESULTS, link):
                raise LinkError(LinkFault.CLASS_LINK)
            results = read_results(link)
        except LinkError as error:
            return link_refusal(t, error)
        if results.class_id not in (self.class_id, NO_CLASS):
            return t("The code is of another class: {name}.", name=class_name(t, results.label))
        return (
            t("There is no room for more answers. Erase an old class first.")
            if world.room <= 0
            else results
        )

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        camera = h(
            "div.camera",
            h(
                "video",
                id="camera",
                autoplay=True,
                playsinline=True,
                aria_label=t("The camera's picture"),
            ),
        )
        if self.failure and self.failure.denied:
            camera = notice(
                t(
                    "The camera is not allowed. Allow it in the browser's settings, or use the "
                    "phone's own camera app, or paste the links."
                )
            )
        elif self.failure:
            camera = notice(
                t("No camera could be started. Use a phone's own camera app, or paste the links.")
            )
        classless = t(
            "That device was not opened with your class link. Its results are under No label."
        )
        told = (
            (
                outcome(t, results, world.school_class(results.class_id), self.gathered),
                results.class_id != self.class_id and notice(classless),
            )
            for results in self.added
        )
        field = h(
            "textarea", tap=Entered(), data_field="results", rows=1, dir="ltr", key=self.emptied
        )
        waiting = self.pasted.strip() and not self.refusals  # Done must not throw it away.
        beside = (
            unsaved_notice(world),
            map(notice, self.refusals),
            told,
            attendance(world, school_class, lesson_of(self.gathered, school_class, world.seconds)),
            h(
                "div.actions",
                h("label.field-label.wide", t("Or paste the pupils' links"), field),
                button(AddPasted(), t("Add"), icon("plus"), disabled=not self.pasted.strip()),
            ),
            button(AddPasted() if waiting else Close(), t("Done"), icon("check"), "done", go=True),
        )
        title = t("Scan results") + ": " + class_name(t, school_class.label)
        return dialog(
            self, world, "scanner", title, h("div.scanning", camera, h("div.gathered", beside))
        )
