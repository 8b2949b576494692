"""Taking in result codes, whether they are scanned, pasted or opened as links."""

from collections.abc import Iterable
from typing import Never

from tresteg.art.icons import icon
from tresteg.learn.lessons import day_of
from tresteg.learn.medals import Floor
from tresteg.saves.formats.results import Results
from tresteg.school import fields, intake, sharing
from tresteg.school.facts import WEAKEST, SealedRound
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.ui.effects import SaveFacts
from tresteg.ui.frames import dialog, unsaved_notice
from tresteg.ui.messages import ToTeacher
from tresteg.ui.screen import Close, Screen
from tresteg.ui.world import World
from tresteg.views.names import class_name, pupil_name, written_date
from tresteg.views.nodes import Child, Node, h
from tresteg.views.pupils import pupil_chips
from tresteg.views.widgets import button, notice
from tresteg.words import Words

AGREE_ON_A_DAY = 3  # Devices.


def saving(results: Results, school_class: SchoolClass, world: World) -> SaveFacts:
    facts = [
        *results.facts,
        *intake.corrections(school_class, results.rounds, results.shown_at, world.seconds),
        *intake.clear_owners(school_class, results.rounds),
    ]
    if results.label:
        facts.append(fields.LABEL.to(results.label, WEAKEST))
    facts += sharing.passing(school_class, *results.version)
    return SaveFacts(results.class_id, tuple(facts))


def _brought(results: Results, school_class: SchoolClass) -> dict[Pupil, int]:
    """The pupils who have something from a code that is saved, each with the latest date of it."""
    ids = {played.id for played in results.rounds}
    owners = {school_class.owner_of(played) for played in ids}
    owners |= {fact.pupil for fact in results.facts if isinstance(fact, Floor)}
    found = {}
    for pupil in filter(None, map(school_class.pupil, sorted(owners))):
        dates = [played.when for played in pupil.progress.rounds if played.id in ids]
        if dates or any(floor in results.facts for floor in pupil.progress.floors):
            found[pupil] = max(dates, default=0)
    return found


def _newest(results: Results, school_class: SchoolClass) -> int:
    return max(_brought(results, school_class).values(), default=0)


def lesson_of(gathered: Iterable[Results], school_class: SchoolClass, now: int) -> int:
    """Today, unless several devices agree on an earlier day, as when she scans the day after."""
    dates = [_newest(results, school_class) for results in gathered if results.page == 1]
    latest = max(dates, default=0)
    agreeing = sum(day_of(when) == day_of(latest) for when in dates)
    return min(latest, now) if latest and agreeing >= AGREE_ON_A_DAY else now


def outcome(
    t: Words,
    results: Results,
    school_class: SchoolClass,
    lesson: int,
    scanned: Iterable[Results] = (),
) -> Child:
    """What a code gave, told once it is saved. `lesson` is when the one that she gathers was."""
    pages = [results, *filter(results.is_of_code, scanned)]
    first = min(pages, key=lambda page: page.page)
    brought = _brought(first, school_class)
    ids = {played.id for page in pages for played in page.rounds}
    newest = max(brought.values(), default=0)
    names = tuple(pupil_name(t, p) for p, when in brought.items() if day_of(when) == day_of(newest))
    unclear = any(r.id in ids for one in intake.unclear(school_class) for r in one.rounds)
    erased = (r.id for r in school_class.stored_rounds if isinstance(r, SealedRound) and r.size)
    told = t("Received: {name}", name=names) if names else t("That code had no results to add.")
    if names and 0 < day_of(newest) < day_of(lesson):
        told = t("Earlier results, from {date}: {name}", date=written_date(newest), name=names)
    wanted = results.page_wanted(school_class.stored_rounds, pages)
    return (
        wanted is not None
        and notice(t("That device has more. Scan its page {number} too.", number=wanted)),
        (bool(names) or not unclear)
        and h("p.outcome", told, role="status", data_partly=wanted is not None),
        unclear
        and notice(t("It is not clear whose some of the answers are. The class's page asks you.")),
        not (names or unclear or ids.isdisjoint(erased))
        and h("p.aside", t("Its answers were those of a pupil whom you have removed.")),
    )


def attendance(world: World, school_class: SchoolClass, when: int) -> Child:
    """How many have results from the lesson's day."""
    t, pupils = world.t, school_class.pupils
    missing = [p for p in pupils if day_of(p.progress.last_seen or 0) < day_of(when)]
    count = t("{number} of {total}", number=len(pupils) - len(missing), total=len(pupils))
    heading = t("Missing today")
    if day_of(when) != day_of(world.seconds):
        heading = t("Missing on {date}", date=written_date(when))
    return (
        h("p.count", count, role="status"),
        bool(missing) and h("div.missing", h("h3", heading), pupil_chips(t, missing)),
    )


class Received(Screen[Never]):
    """A code was opened as a link, as a phone's own camera does."""

    modal = True
    results: Results

    def view(self, world: World) -> Node:
        t, school_class = world.t, world.school_class(self.results.class_id)
        others_are_hers = any(other.is_owned for other in world.classes.values())
        apart = t("The code is not of a class of yours here. Its results are kept apart.")
        onward = (
            button(Close(), t("Done"), icon("check"), "done", go=True),
            button(Close(ToTeacher()), t("See the class"), icon("people"), "teacher"),
        )
        content = (
            unsaved_notice(world),
            others_are_hers and not school_class.is_owned and notice(apart),
            outcome(t, self.results, school_class, world.seconds),
            attendance(world, school_class, world.seconds),
            h("div.choices", onward),
        )
        return dialog(
            self, world, "received", class_name(t, school_class.label), content, close=None
        )
