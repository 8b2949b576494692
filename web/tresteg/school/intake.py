"""Taking in what a device's code holds: dating it, and finding what she must be asked about."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tresteg.learn.animals import Animal
from tresteg.learn.lessons import NEVER, Correction, DatedRound, can_follow
from tresteg.learn.rounds import PupilId, Round, RoundId
from tresteg.learn.thresholds import CLOCK_SLACK, EARLIEST_CLOCK, LONGEST_HOLIDAY
from tresteg.school import fields
from tresteg.school.facts import Decision
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value


def corrections(
    school_class: SchoolClass, rounds: Iterable[Round], shown_at: int | None, now: int
) -> Iterator[Decision]:
    """For rounds that are new here. `shown_at` is the device's clock as it showed the code."""
    held = {played.id for played in school_class.stored_rounds}
    everyone = [played for pupil in school_class.pupils for played in pupil.progress.rounds]
    last_lesson = max((played.when for played in everyone if not played.is_doubtful), default=0)
    # Where the two clocks disagree, hers holds, unless only the other fits the class's last lesson.
    if shown_at and not _is_soon_after(now, last_lesson) and _is_soon_after(shown_at, last_lesson):
        now = shown_at
    if now < EARLIEST_CLOCK:
        return
    clocks_agree = shown_at is not None and abs(shown_at - now) <= CLOCK_SLACK
    # Those that an earlier scan put in the future were dated by a wrong clock of hers.
    misdated = [p for p in everyone if clocks_agree and p.when > now + CLOCK_SLACK]
    for played in (*(played for played in rounds if played.id not in held), *misdated):
        correction = _correction(played, shown_at, now, clocks_agree, last_lesson)
        if played.id in held and not correction:
            correction = Correction(played.id.began, played.id.began)
        if correction:
            before = fields.CORRECTED.counter(
                school_class.beside_rounds(played.id.pupil), played.id
            )
            yield fields.CORRECTED.to(correction, max(before or 0, 0) + 1, played.id)


def _is_soon_after(moment: int, last_lesson: int) -> bool:
    return 0 < last_lesson - CLOCK_SLACK <= moment <= last_lesson + LONGEST_HOLIDAY


def _correction(
    played: Round, shown_at: int | None, now: int, clocks_agree: bool, last_lesson: int
) -> Correction | None:
    """None where its own date stands. A round lies between its link and its scanning."""
    began = played.id.began
    # A link from years ago may only show that her clock is far ahead, unless the device agrees.
    is_past = can_follow(now, played.link_time) or (played.link_time < now and not clocks_agree)
    link_time = played.link_time if is_past else 0

    def fits(moment: int) -> bool:
        return can_follow(moment, link_time) and moment <= now + CLOCK_SLACK

    if not played.id.is_numbered:
        return Correction(now, now) if began > now + CLOCK_SLACK else None
    shifted = began + now - shown_at if shown_at is not None and not clocks_agree else 0
    # If her clock may be behind, the scan does not tell by when the round had been played.
    latest = now if max(last_lesson, played.link_time) <= now + CLOCK_SLACK else NEVER
    if fits(shifted):  # Also if its own date fits, as one that is a week off does on an old link.
        return Correction(min(shifted, now), latest)
    if fits(began):
        return None if can_follow(began, played.link_time) else Correction(began, began)
    return Correction(min(link_time, now) or now, latest)


def clear_owners(school_class: SchoolClass, rounds: Iterable[Round]) -> Iterator[Decision]:
    """A round that names only an animal is its wearer's, if nobody else has ever had it."""
    register = school_class.register
    held = {played.id for played in school_class.stored_rounds}
    for played in rounds:
        animal = register.animal_given(played.id.pupil)
        if school_class.is_owned and animal in register.members and played.id not in held:
            wearers = [pupil for pupil in register.known if register.animal_given(pupil) is animal]
            if wearers == [register.members[animal]] != [played.id.pupil]:
                yield school_class.deciding(fields.OWNER, wearers[0], played.id)


class Unclear(Value):
    """One lesson's rounds, which name a pupil who is not in the class."""

    named: PupilId
    animal: Animal | None  # None if only her other device knows the pupil.
    rounds: tuple[DatedRound, ...]


def unclear(school_class: SchoolClass) -> list[Unclear]:
    """Oldest first. They count for nobody until she has said whose they are."""
    register = school_class.register
    if not school_class.is_owned:
        return []
    in_class = {*register.members.values(), *register.waiting}
    named = {*school_class.sections, *register.owners.values()} - in_class
    lessons = defaultdict[tuple[PupilId, RoundId], list[DatedRound]](list)
    for pupil in sorted(pupil for pupil in named if pupil is not None):
        for played in school_class.rounds_of(pupil):
            if played.id not in register.struck:
                lessons[pupil, played.lesson].append(played)
    found = (
        Unclear(pupil, register.animal_given(pupil), tuple(rounds))
        for (pupil, _), rounds in lessons.items()
    )
    return sorted(found, key=lambda one: one.rounds[0].when)
