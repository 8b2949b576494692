"""Gathering a lesson: code after code through the camera, or pasted as links."""

from typing import assert_never

from tresteg.art.icons import icon
from tresteg.learn.rounds import Round
from tresteg.message import Back, Entered, Escape, Message
from tresteg.saves.formats.results import Results
from tresteg.saves.links import fragment
from tresteg.saves.links.fragment import LinkError, LinkFault
from tresteg.saves.links.results import pasted_fragments, read_results
from tresteg.school.facts import NO_CLASS, ClassId, SealedRound
from tresteg.screens.gathering import attendance, lesson_of, outcome, saving
from tresteg.screens.refusals import link_refusal
from tresteg.ui.broadcasts import CameraFailed, CameraFault, CameraStarted, CodeSeen
from tresteg.ui.effects import Effect, Sound, Tune
from tresteg.ui.frames import dialog, unsaved_notice
from tresteg.ui.screen import Close, Screen, Send, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import class_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, notice, tool
from tresteg.words import N_, Words

REFUSALS_SHOWN, CODES_SHOWN = 30, 2
_FAULTS = {
    CameraFault.DENIED: N_(
        "The camera is not allowed. Allow it in the browser's settings, or use the "
        "phone's own camera app, or paste the links."
    ),
    CameraFault.MISSING: N_(
        "No camera could be started. Use a phone's own camera app, or paste the links."
    ),
    CameraFault.STOPPED: N_("The camera has stopped. It may be unplugged, or used by another app."),
}


class Keep(Message):
    """One at a time, so that each meets the class as the one before has left it."""

    results: Results


class AddPasted(Message):
    word = "add"


class UseCamera(Message):
    word = "camera"
    number: int


ScannerMessage = (
    CodeSeen | CameraStarted | CameraFailed | UseCamera | Entered | AddPasted | Keep | Escape | Back
)


class Scanner(Screen[ScannerMessage]):
    hears = CodeSeen, CameraStarted, CameraFailed, Escape, Back
    modal = True
    class_id: ClassId
    chosen: int = 0  # Of the cameras.
    started: CameraStarted | None = None
    fault: CameraFault | None = None
    seen: frozenset[str] = frozenset()  # The camera reads each code many times over.
    pasted: str = ""
    emptied: int = 0  # Counts the times that the pasted text was taken, and its field emptied.
    added: tuple[Results, ...] = ()  # By the last paste, or of the latest codes.
    refusals: tuple[str, ...] = ()
    gathered: tuple[Results, ...] = ()  # Since the scanner was opened.

    @property
    def camera(self) -> int | None:
        return None if self.fault else self.chosen

    def update(self, message: ScannerMessage, world: World) -> Step:
        match message:
            case CodeSeen(text):
                return (self,) if text in self.seen else self._scanned(text, world)
            case CameraStarted():
                return (replace(self, started=message),)
            case CameraFailed(fault):
                return (replace(self, fault=fault),)
            case UseCamera(number):
                return (replace(self, chosen=number, fault=None),)
            case Entered(text):
                return (replace(self, pasted=text, refusals=()),)
            case AddPasted() | Escape() | Back() if self.pasted.strip():
                later = replace(
                    self._taking(self.pasted, world), pasted="", emptied=self.emptied + 1
                )
                tune = Tune.NOT_YET if later.refusals else Tune.BEEP
                return later, *later._keeping(tune)
            case AddPasted() | Escape() | Back():
                return self, Send(Close())
            case Keep(results):
                return self, saving(results, world.school_class(results.class_id), world)
            case _:
                assert_never(message)

    def _scanned(self, text: str, world: World) -> Step:
        """A device beeps once, when nothing of it is lacking, however long its pages turn."""
        seen = replace(self, seen=self.seen | {text})
        later = seen._taking(text, world)
        if not later.added:
            is_news = later.refusals != self.refusals
            return replace(later, added=self.added), *[Sound(Tune.NOT_YET)] * is_news
        page = later.added[0]
        held = list(world.school_class(page.class_id).stored_rounds)
        before = list(filter(page.is_of_code, self.gathered))
        if before and before[-1].page_wanted(held, before) is None:
            return seen, *later._keeping()
        come = [fact for fact in page.facts if isinstance(fact, Round | SealedRound)]
        once_saved = {played.id: played for played in (*held, *come)}
        is_whole = page.page_wanted(once_saved.values(), before) is None
        others = (other for other in self.added if not page.is_of_code(other))
        refusals = self.refusals if before else ()  # They stay until another device is scanned.
        shown = replace(later, added=(page, *others)[:CODES_SHOWN], refusals=refusals)
        return shown, *later._keeping(*[Tune.BEEP] * is_whole)

    def _keeping(self, *tunes: Tune) -> list[Effect | Send]:
        return [*(Send(self.own(Keep(results))) for results in self.added), *map(Sound, tunes)]

    def _taking(self, text: str, world: World) -> "Scanner":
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
        return replace(
            self,
            added=tuple(added),
            refusals=tuple(refusals[:REFUSALS_SHOWN]),
            gathered=(*self.gathered, *added),
        )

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

    def _picture(self, t: Words) -> Child:
        if self.fault:
            again = button(UseCamera(0), t("Start the camera"), icon("camera"))
            return h("div", notice(t(_FAULTS[self.fault]), again))
        started = self.started
        video = h(
            "video",
            id="camera",
            autoplay=True,
            playsinline=True,
            aria_label=t("The camera's picture"),
        )
        other = tool(UseCamera(self.chosen + 1), t("Another camera"), icon("turn"), "other-camera")
        return h(
            "div.camera",
            video,
            bool(started and started.cameras > 1) and other,
            data_mirrored=bool(started and started.faces_her),
        )

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.class_id)
        lesson = lesson_of(self.gathered, school_class, world.seconds)
        classless = t(
            "That device was not opened with your class link. Its results are under No label."
        )
        told = (
            (
                outcome(t, results, world.school_class(results.class_id), lesson, self.gathered),
                results.class_id != self.class_id and notice(classless),
            )
            for results in self.added
        )
        field = h(
            "textarea", tap=Entered(), data_field="results", rows=1, dir="ltr", key=self.emptied
        )
        beside = (
            unsaved_notice(world),
            map(notice, self.refusals),
            told,
            attendance(world, school_class, lesson),
            h(
                "div.actions",
                h("label.field-label.wide", t("Or paste the pupils' links"), field),
                button(AddPasted(), t("Add"), icon("plus"), disabled=not self.pasted.strip()),
            ),
            button(Back(), t("Done"), icon("check"), "done", go=True),
        )
        title = t("Scan results") + ": " + class_name(t, school_class.label)
        content = h("div.scanning", self._picture(t), h("div.gathered", beside))
        return dialog(self, world, "scanner", title, content, close=Back())
